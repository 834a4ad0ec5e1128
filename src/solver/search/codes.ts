import { SUITS, type Face } from '../../engine/cards';

// A card is six bits: its rank, then its suit. Each game gives the codes below the aces its own meanings.
export const CARD_CODE_COUNT = 64;
/** The difference between the codes of consecutive ranks of one suit. */
export const SUIT_STEP = 4;

export const encodeFace = ({ rank, suit }: Face): number => rank * SUIT_STEP + SUITS.indexOf(suit);
export const decodeRank = (card: number): number => (card >> 2) & 15;
export const decodeSuit = (card: number): number => card & 3;

/** Encodes the card `upper` lying on `lower` as an index in [0, `PAIR_CODE_COUNT`). */
export const encodePair = (upper: number, lower: number): number => (upper << 6) | lower;
export const getUpperCard = (pair: number): number => pair >> 6;
export const getLowerCard = (pair: number): number => pair & 63;
export const PAIR_CODE_COUNT = CARD_CODE_COUNT * CARD_CODE_COUNT;
