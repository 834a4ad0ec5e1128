import type { OptionValue } from '../engine/variant';
import { GAMES } from '../games';
import { splitNormalizedLines } from '../tokens/board-lines';
import type { OptionPhrase } from '../tokens/phrases';
import { NUMBER_IN_WORDS, parseNumberWords } from '../tokens/number-words';

/** Replaces each character of an option phrase, so that its count is not parsed as a deal number. */
export const OPTION_PLACEHOLDER = '\u{e000}';
/** Replaces a time, a date, an address or a channel name. */
const NOISE_PLACEHOLDER = '\u{e001}';
/** A line break before a lowercase letter, which may come from wrapping. Any other is `\n`. */
export const SOFT_LINE_BREAK = '\r';

/** Applies to a message with a deal or a puzzle. */
export const MAX_MESSAGE_LENGTH = 2_000;

export const GAME_NAMES = GAMES.map(({ sharing }) => sharing.pattern.source.replaceAll(' ', '[\\s-]')).join('|');

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface OptionMention extends Span {
  readonly phrase: OptionPhrase;
  readonly words: string;
  readonly value: OptionValue;
}

/** A lowercase message without chat or mail markup, with its option phrases extracted into `mentions`. */
export interface NormalizedMessage {
  readonly text: string;
  readonly mentions: readonly OptionMention[];
}

const TIME = String.raw`\d{1,2}(?::\d\d){1,2}(?: ?[ap]m\b)?|\b\d{1,2}(?:\.\d\d)? ?[ap]m\b`;
const DATE = String.raw`\d{4}-\d\d-\d\d|\d{1,2}/\d{1,2}/\d{2,4}|\d{1,2}\.\d{1,2}\.\d{4}`;
const NOISE_PATTERN = new RegExp(
  String.raw`(?<![#\d])(?:${TIME}|${DATE})|https?://\S+|(?<![\w.])[\w.]*@[\w.-]*\w|#(?!(?:${GAME_NAMES}) ?#?\d)[a-z][\w-]*`,
  'g',
);
const DEAL_IN_WORDS = new RegExp(
  String.raw`(#|\b(?:deal|game|number|no)\s|^(?:${GAME_NAMES}) )(${NUMBER_IN_WORDS})`,
  'g',
);

const normalizeText = (text: string): string =>
  splitNormalizedLines(text)
    .join('\n')
    .replace(/(?<=\d)_(?=\d{3})/g, ',')
    .replace(/[`"“”„«»*~\\\p{Co}]|(?<![a-zA-Z\d])_+|_+(?![a-zA-Z\d])/gu, '')
    .replace(/(?<![a-z\d])['‘’]|['‘’](?![a-z\d])/gi, '')
    .replace(/\p{Extended_Pictographic}|(?<!\S):[a-z_]+:(?!\S)/gu, ' ')
    .replace(/(?:[^\S\n]|[>_])+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/(?<!\n)\n(?=\p{Ll})/gu, SOFT_LINE_BREAK)
    .toLowerCase()
    .replace(/\b(no|nr)\.\s?(?=\d)/g, 'no ')
    .trim();

export function normalizeMessage(raw: string): NormalizedMessage {
  let text = normalizeText(raw).replace(NOISE_PATTERN, NOISE_PLACEHOLDER);
  const mentions: OptionMention[] = [];
  for (const phrase of new Set(GAMES.flatMap(({ sharing }) => sharing.phrases ?? []))) {
    for (const { 0: words, 1: count = '', index: start } of text.matchAll(phrase.pattern)) {
      const end = start + words.length;
      mentions.push({ phrase, words, value: phrase.parseValue(count), start, end });
      text = text.slice(0, start) + OPTION_PLACEHOLDER.repeat(words.length) + text.slice(end);
    }
  }
  return { text: convertDealWordsToDigits(text), mentions };
}

/** Pads the digits with zeros, so that all offsets are preserved. */
const convertDealWordsToDigits = (text: string): string =>
  text.replace(DEAL_IN_WORDS, (match, prefix: string, words: string) => {
    const digits = String(parseNumberWords(words));
    return /^\d+$/.test(digits) && digits.length <= words.length ? prefix + digits.padStart(words.length, '0') : match;
  });
