import type { Token } from '@messageformat/parser';
import type { SourceMessage } from '../../scripts/manifest/messages';
import { parseMessageTokens } from './bundles';
import { range } from './solver-runs';

const getArgumentTokens = (text: string) => parseMessageTokens(text).filter((token) => 'arg' in token);
const getCaseKeys = (token: Token) => ('cases' in token ? token.cases.map(({ key }) => key) : []);

/** Returns the arguments that `text` interpolates, excluding those used only as selectors. */
function getPrintedArguments(text: string): string[] {
  const hasNumber = (token: Token): boolean =>
    token.type === 'octothorpe' || ('cases' in token && token.cases.some(({ tokens }) => tokens.some(hasNumber)));
  const isPrinted = (token: Token) => (token.type === 'plural' ? hasNumber(token) : token.type !== 'select');
  return getArgumentTokens(text).flatMap((token) => (isPrinted(token) ? token.arg : []));
}

/** Returns the cases of the `form` argument in the terms of `bundle`. */
export const getGrammaticalForms = (bundle: Record<string, string>): Set<string> =>
  new Set(
    Object.values(bundle).flatMap((text) =>
      getArgumentTokens(text).flatMap((token) => (token.arg === 'form' ? getCaseKeys(token) : [])),
    ),
  );

/** Extracts the icons, link targets and line breaks, which a translation must preserve. */
export const extractMarkup = (text: string): string =>
  (text.match(/\$\([\w~-]+\)|\]\([^)]*\)|\n/g) ?? []).sort().join();

/** Lists the errors in `translation`. Throws if it does not parse. */
export function findTranslationErrors(
  { tag, text, argumentNames }: SourceMessage,
  translation: string,
  language: string,
  forms: Set<string>,
): string[] {
  const plurals = new Intl.PluralRules(language);
  // Russian's `many` is every whole number that is left, so `other` can stand for it.
  const requiredCategories = new Set(range(0, 100).map((count) => plurals.select(count).replace('many', 'other')));
  const tokens = getArgumentTokens(translation);
  const availableArguments = [...argumentNames, ...(tag === 'term' ? ['form'] : [])];
  const getSelectCases = (message: string) =>
    getArgumentTokens(message).flatMap((token) =>
      token.type === 'select' && token.arg !== 'form' ? getCaseKeys(token).map((key) => `${token.arg}: ${key}`) : [],
    );
  const findMissing = (expected: Iterable<string>, actual: string[]) =>
    [...new Set(expected)].filter((item) => !actual.includes(item));
  return [
    ...findMissing(getPrintedArguments(text), getPrintedArguments(translation)).map(
      (name) => `does not print {${name}}`,
    ),
    ...findMissing(getSelectCases(text), getSelectCases(translation)).map((choice) => `lacks the choice ${choice}`),
    ...findMissing(
      tokens.map(({ arg }) => arg),
      availableArguments,
    ).map((name) => `has no argument {${name}}`),
    ...tokens.flatMap((token) => {
      if (tag === 'simple' && token.type !== 'argument') return 'can only use {name}';
      if (token.type === 'selectordinal' || token['pluralOffset'] || token['param'])
        return 'uses syntax that is not supported';
      if (token.type === 'plural')
        return findMissing(requiredCategories, getCaseKeys(token)).map((key) => `lacks the plural ${key}`);
      if (token.type === 'select') return findMissing(['other'], getCaseKeys(token)).map(() => 'lacks “other”');
      const form = token.type === 'function' ? token.key.toLowerCase() : 'plain';
      return form === 'plain' || forms.has(form) ? [] : `asks for the form “${form}”, which no term has`;
    }),
    ...(extractMarkup(text) === extractMarkup(translation) ? [] : ['changes an icon, a link or a line break']),
  ];
}
