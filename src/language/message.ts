import { parse, type Token } from '@messageformat/parser';
import { capitalize, truncateText, sanitizeText, formatNumber } from './format';
import { formatWithFallback, memoizeByLanguage, getTranslation } from './locale';

/** A phrase to embed in a message, such as a card's name. Returns its text in the grammatical `form`. */
export type Term = (form?: string) => string;
type MessageArguments = Readonly<Record<string, string | number | boolean | Term>>;

const getPluralRules = memoizeByLanguage((tag) => new Intl.PluralRules(tag));
const tokenCache = new Map<string, Token[]>();

/** Translates and formats an ICU message, followed by its arguments: t`{card, The} has nowhere to go. ${{ card }}`. */
export const t = (message: TemplateStringsArray, values: MessageArguments = {}): string =>
  formatWithFallback(() => interpolateMessage(getTranslation(message), values));

function interpolateMessage(text: string, values: MessageArguments): string {
  if (!text.includes('{')) return text;
  const tokens = tokenCache.get(text) ?? parse(text);
  tokenCache.set(text, tokens);
  return formatTokens(tokens, values);
}

/** Like `t`, but returns a `Term`. Its translation can select on `form`, which nested terms inherit. */
export function term(message: TemplateStringsArray, values?: MessageArguments): Term {
  return (form = 'plain') => t(message, { ...values, form });
}

/** `count` is the value substituted for `#`. */
function formatTokens(tokens: readonly Token[], values: MessageArguments, count = 0): string {
  const parts = tokens.map((token) => {
    if (token.type === 'content') return token.value;
    if (token.type === 'octothorpe') return formatNumber(count);
    const value = values[token.arg] ?? '';
    const formatValue = (form: string) => (typeof value === 'function' ? value(form) : String(value));
    if (token.type === 'argument' || token.type === 'function') {
      const form = token.type === 'function' ? token.key : String(values.form ?? 'plain');
      const text = typeof value === 'number' ? formatNumber(value) : formatValue(form.toLowerCase());
      return /^[A-Z]/.test(form) ? capitalize(text) : text;
    }
    const isPlural = token.type === 'plural' && typeof value === 'number';
    const keys = [...(isPlural ? [`=${value}`, getPluralRules().select(value)] : [formatValue('gender')]), 'other'];
    const [matchingCase] = keys.flatMap((key) => token.cases.filter((option) => option.key === key));
    return formatTokens(matchingCase?.tokens ?? [], values, isPlural ? value : count);
  });
  return parts.join('');
}

/** Concatenates the truthy `parts`. The separator is translated, since some languages use no space. */
export const joinSentences = (...parts: (string | false | undefined)[]): string =>
  parts.reduce<string>((text, next) => (text && next ? t`{text} {next} ${{ text, next }}` : text + (next || '')), '');

/** Terminates `text`, such as a heading or a list, so that a screen reader speaks it as a sentence. */
export const toSentence = (text: string): string => t`{text}. ${{ text }}`;

/** Returns "`label`: `value`." as a sentence for a screen reader. */
export const formatLabelledValue = (label: string, value: string): string => t`{label}: {value}. ${{ label, value }}`;

/** Returns the first 24 graphemes of untrusted `text`, sanitized and in quotation marks. */
export const quoteText = (text: string): string => t`“{text}” ${{ text: sanitizeText(truncateText(text, 24)) }}`;
