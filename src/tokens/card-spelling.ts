import { KING, type Face, type Suit } from '../engine/cards';

// Patterns for the spellings of cards. A text is assumed to use one spelling throughout.

const SUIT_CHARACTERS: Readonly<Record<Suit, string>> = { C: 'c♣♧', D: 'd♦♢', H: 'h♥♡❤', S: 's♠♤' };
const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const GLYPH_SUITS = ['S', 'H', 'D', 'C'] as const;
const FIRST_GLYPH_CODE_POINT = 0x1f0a0;

export const SUIT = `[${Object.values(SUIT_CHARACTERS).join('')}]`;
export const SUIT_WORD = '(?:club|diamond|heart|spade)s?';
export const RANK = '(?:10|[2-9atjqk])';
export const RANK_WORD = `(?:${RANK_WORDS.join('|')})`;
export const RANK_NUMBER = '(?:1[0-3]|0?[1-9])';

/** A Latin letter or a digit. `\p{L}` takes milliseconds to compile each time that a case-insensitive pattern has it. */
export const ALPHANUMERIC = String.raw`[a-zà-ÿ\d]`;
export const RANK_ONLY = `(?<!${ALPHANUMERIC})(?:${RANK_NUMBER}|${RANK})(?!${ALPHANUMERIC})`;
const MIN_RANK_COUNT = 10;

const SYMBOL = '[♣♧♦♢♥♡❤♠♤]';
const RANK_OR_ZERO = '(?:10|[02-9atjqk])';
const WORD_END = String.raw`(?!${ALPHANUMERIC})`;
/** Unicode's playing cards, less the knights. */
const CARD_GLYPH = '[🂡-🂫🂭🂮🂱-🂻🂽🂾🃁-🃋🃍🃎🃑-🃛🃝🃞]';
const IN_WORDS = `(?:${RANK_WORD}|${RANK})(?: of | )${SUIT_WORD}`;

/** Matches `card` in a word that consists only of concatenated cards. */
const buildConcatenatedPattern = (card: string) =>
  String.raw`(?<=(?<!${ALPHANUMERIC})(?:${card}){0,104})${card}(?=(?:${card}){0,104}${WORD_END})`;
const buildRankFirstPattern = (rank: string) =>
  String.raw`(?<!${ALPHANUMERIC})${rank}(?: ?${SYMBOL}| ${SUIT}${WORD_END}(?![-=:]))|(?=${rank}${SUIT})${buildConcatenatedPattern(rank + SUIT)}`;

const SPELLINGS = [
  buildRankFirstPattern(RANK_OR_ZERO),
  buildRankFirstPattern(RANK_NUMBER),
  ...[RANK_OR_ZERO, RANK_NUMBER].map((rank) => `(?=${SUIT}${rank})${buildConcatenatedPattern(SUIT + rank)}`),
].map((spelling) => String.raw`${CARD_GLYPH}|\b${IN_WORDS}\b|${spelling}`);

export const [DEFAULT_SPELLING = ''] = SPELLINGS;

/** Returns the pattern that matches the most cards in `text`. */
export function detectSpelling(text: string): string {
  const counts = SPELLINGS.map((spelling) => text.match(new RegExp(spelling, 'giu'))?.length ?? 0);
  const hasRanks = Math.max(...counts) <= 1 && text.split(new RegExp(RANK_ONLY, 'gi')).length > MIN_RANK_COUNT;
  if (hasRanks && /\b[TJQK]\b|(?:[*?#x]+[ ,]+){4}/i.test(text)) return RANK_ONLY;
  // A few words such as "1S" are typos, not another spelling.
  const bestIndex = counts.findIndex((count) => count >= 0.9 * Math.max(...counts));
  return SPELLINGS[bestIndex] ?? '';
}

export const parseSuitWord = (word: string): Suit | undefined =>
  GLYPH_SUITS.find((suit) => SUIT_CHARACTERS[suit].includes(word.charAt(0).toLowerCase()));

/** Returns 0 if `word` is not a rank. */
export function parseRankWord(word: string): number {
  const lowercase = word.toLowerCase();
  return (
    Number(lowercase) ||
    RANK_WORDS.indexOf(lowercase) + 1 ||
    (lowercase.length === 1 ? 'a23456789tjqk'.indexOf(lowercase) + 1 : 0)
  );
}

const CARD_PARTS = new RegExp(`^(?:(.+?)(?: of | )?(${SUIT_WORD}|${SUIT})|(${SUIT})(.+))$`, 'iu');

/** Parses a `word` that one of the spelling patterns has matched. */
export function parseMatchedFace(word: string): Face {
  const glyphOffset = (word.codePointAt(0) ?? 0) - FIRST_GLYPH_CODE_POINT;
  if (glyphOffset > 0) {
    const rankOffset = glyphOffset % 16;
    return { rank: rankOffset < KING ? rankOffset : rankOffset - 1, suit: GLYPH_SUITS[glyphOffset >> 4] ?? 'S' };
  }
  const [, rankBefore, suitAfter, suit = suitAfter ?? '', rank = rankBefore ?? word] = CARD_PARTS.exec(word) ?? [];
  return { rank: parseRankWord(rank) || 10, suit: parseSuitWord(suit) ?? 'S' };
}
