export const SUITS = ['C', 'D', 'H', 'S'] as const;
export type Suit = (typeof SUITS)[number];

export const ACE = 1;
export const KING = 13;
export const RANKS = Array.from({ length: KING }, (_, index) => index + 1);

export interface Face {
  readonly rank: number;
  readonly suit: Suit;
}

export interface Card extends Face {
  /** The card's index in the shuffled deck. It identifies the card without revealing its face. */
  readonly id: number;
  /** Set until the card is named. Its face is a placeholder from the unassigned faces: never show or play it. */
  readonly unknown?: true;
}

const RANK_SYMBOLS = 'A23456789TJQK';

/** `AC AD AH AS 2C … KS`: the order that every shuffle starts from. */
export const DECK: readonly Face[] = Array.from({ length: KING }, (_, index) =>
  SUITS.map((suit) => ({ rank: index + 1, suit })),
).flat();

export const isRed = (suit: Suit): boolean => suit === 'D' || suit === 'H';
export const formatRank = (rank: number): string => RANK_SYMBOLS.charAt(rank - 1);
export const formatCard = ({ rank, suit }: Face): string => formatRank(rank) + suit;
/** Parses a rank symbol and a suit letter, such as `QH`, case-insensitively. Ten is `T` or `10`. */
export const parseFace = (text: string): Face | undefined => FACES_BY_TEXT.get(text.toUpperCase().replace('10', 'T'));
export const toFace = ({ rank, suit }: Face): Face => ({ rank, suit });

const FACES_BY_TEXT = new Map(DECK.map((face) => [formatCard(face), face]));
