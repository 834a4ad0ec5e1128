import type { OptionValue } from '../engine/variant';
import { SMALL_NUMBER_WORD, parseNumberWords } from './number-words';

/** A phrase that sets an option. */
export interface OptionPhrase {
  readonly option: string;
  /** Global pattern for lowercase text. Its first group, if any, is passed to `parseValue`. */
  readonly pattern: RegExp;
  parseValue(count: string): OptionValue;
}

// Patterns for game options in natural language.

const COUNT = String.raw`(?<![#\d]|# )(\d+(?!\d)|${SMALL_NUMBER_WORD}|single|double)`;

/** In `source`, a space is any gap or hyphen between words, and `N` is a count in digits or words. */
const compilePhrasePattern = (source: string): RegExp =>
  new RegExp(String.raw`\b(?:${source.replaceAll(' ', String.raw`[\s:=-]{0,3}`).replaceAll('N', COUNT)})\b`, 'g');

export const parseCount = (count: string): number =>
  Number(count) || parseNumberWords(count.replace('single', 'one').replace('double', 'two'));

/** Creates a phrase that sets `option` to `value`. */
export const createConstantPhrase = (option: string, value: OptionValue, source: string): OptionPhrase => ({
  option,
  pattern: compilePhrasePattern(source),
  parseValue: () => value,
});

/** Creates a phrase that sets `option` to the count matched by `N` in `source`. */
export const createCountPhrase = (option: string, source: string): OptionPhrase => ({
  option,
  pattern: compilePhrasePattern(source),
  parseValue: parseCount,
});

const SCORING = '(?:scoring|scores?)';

export const SCORING_PHRASES: readonly OptionPhrase[] = [
  createConstantPhrase('scoring', 'none', `(?:no|without) ${SCORING}|scoring (?:none|off)|unscored`),
  createConstantPhrase('scoring', 'vegas', `(?:scoring )?(?:las )?vegas(?: (?:${SCORING}|rules|style))?`),
  createConstantPhrase('scoring', 'timed', `(?:scoring )?timed(?: ${SCORING})?`),
  createConstantPhrase('scoring', 'standard', `scoring standard|standard ${SCORING}|standard(?!\\s[a-z])`),
];
