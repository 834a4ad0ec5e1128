import type { Face, Suit } from '../../engine/cards';

export { countBits, findHighestBit, findLowestBit } from '../int32';

// A kind is a rank and a colour; its two cards are twins. A set of kinds is one word, with the black ranks in bits 0 to
// 12 and the red ones in bits 16 to 28. A set of cards is two such words: A for clubs and diamonds, B for spades and
// hearts. A card's number is its bit index, plus 32 in word B. Shift counts are modulo 32, so `1 << card` is the card's
// kind.

export const ALL_KINDS = 0x1fff1fff;
export const ACES = 0x00010001;
export const KINGS = 0x10001000;
export const WORD_B = 32;
export const NO_CARD = -1;

const SUIT_ORDER: readonly Suit[] = ['C', 'D', 'S', 'H'];

export const toBitCard = ({ rank, suit }: Face): number => SUIT_ORDER.indexOf(suit) * 16 + rank - 1;
export const getBitCardSuit = (card: number): Suit => SUIT_ORDER[card >> 4]!;
export const getTwin = (card: number): number => card ^ WORD_B;
export const isKing = (card: number): boolean => (card & 15) === 12;

export const swapColors = (kinds: number): number => ((kinds >> 16) | (kinds << 16)) & ALL_KINDS;
/** Returns the kinds that can be placed on any of `kinds`. */
export const getChildKinds = (kinds: number): number => ((kinds >> 17) | (kinds << 15)) & ALL_KINDS;
/** Returns the kinds on which any of `kinds` can be placed. */
export const getParentKinds = (kinds: number): number => ((kinds >> 15) | (kinds << 17)) & ALL_KINDS;

/** Returns the kinds of which the card set (`a`, `b`) has more cards than the set (`otherA`, `otherB`). */
export const getSurplusKinds = (a: number, b: number, otherA: number, otherB: number): number =>
  ((a | b) & ~(otherA | otherB)) | (a & b & ~(otherA & otherB));

export const countKings = (a: number, b: number): number =>
  ((a >> 12) & 1) + ((a >> 28) & 1) + ((b >> 12) & 1) + ((b >> 28) & 1);

// A step is a card and its destination: its foundation with the flag `TO_FOUNDATION`, otherwise a column. A play is a
// step together with the four foundation heights, one hex digit each, that it starts from.

export const TO_FOUNDATION = 64;
export const getStepCard = (step: number): number => step & 63;
export const encodePlay = (step: number, heights: number): number => step | (heights << 7);
export const getPlayStep = (play: number): number => play & 127;
export const getPlayHeights = (play: number): number => play >> 7;
export const sumHeights = (heights: number): number =>
  (heights & 15) + ((heights >> 4) & 15) + ((heights >> 8) & 15) + (heights >> 12);
/** Returns the amount that `card` adds to the packed heights when it moves to its foundation. */
export const getHeightUnit = (card: number): number => 1 << ((card >> 4) << 2);
