import { parse, type Token } from '@messageformat/parser';
import { getL10nPseudoLocalized } from '@vscode/l10n-dev';
import { readFileSync } from 'node:fs';

const readBundle = (path: string): Record<string, string> => JSON.parse(readFileSync(path, 'utf8'));

export const LANGUAGES = ['de', 'es', 'fr', 'ja', 'pt-br', 'ru', 'zh-cn'];

export const readShippedBundle = (language: string) => readBundle(`l10n/bundle.l10n.${language}.json`);

export const readTestBundle = (language: 'ru' | 'ja') =>
  readBundle(`test/data/bundles/model-translated.${language}.json`);

/** Returns the tokens of `message` in order, including those nested in plurals and selects. */
export function parseMessageTokens(message: string): Token[] {
  const flattenToken = (token: Token): Token[] => [
    token,
    ...('cases' in token ? token.cases : []).flatMap(({ tokens }) => tokens.flatMap(flattenToken)),
  ];
  return parse(message).flatMap(flattenToken);
}

/** Pseudo-localizes the text of `message` and preserves its ICU syntax. */
const pseudoLocalize = (message: string): string =>
  parseMessageTokens(message)
    .filter(({ type }) => type === 'content')
    .reduceRight(
      (result, { ctx: { offset, text } }) =>
        result.slice(0, offset) + getL10nPseudoLocalized({ text }).text + result.slice(offset + text.length),
      message,
    );

export const createPseudoBundle = (): Record<string, string> =>
  Object.fromEntries(Object.keys(readBundle('l10n/bundle.l10n.json')).map((text) => [text, pseudoLocalize(text)]));
