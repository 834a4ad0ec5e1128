import { SUITS, type Card, type Face, type Suit } from './cards';

export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'] as const;
export const CELLS = ['a', 'b', 'c', 'd'] as const;
/** Foundations that take one suit, card by card. */
export const SUIT_FOUNDATIONS = { C: 'fc', D: 'fd', H: 'fh', S: 'fs' } as const;

export const DISCARD = 'x';

/** Each game defines its own pile ids. The id encodes the role: see `getPileRole`. */
export type PileId = string;
/** A `spot` holds one dealt card of a pattern. Cards in the `discard` are out of the game. */
export type PileRole = 'stock' | 'waste' | 'cell' | 'foundation' | 'column' | 'spot' | 'discard';

export interface Pile {
  /** Bottom to top. The stock's top card is the next one drawn. */
  readonly cards: readonly Card[];
  /** How many cards, counted from the bottom, lie face down. */
  readonly faceDown: number;
}

export interface Position {
  readonly piles: Readonly<Partial<Record<PileId, Pile>>>;
  /** The number of times that the stock has been refilled from the waste. */
  readonly refills: number;
  /** Points from moves alone. A variant derives the score from them. */
  readonly points: number;
}

/** Piles whose cards have no ids yet. An unknown card is `undefined`. */
export type SetupPiles = Readonly<
  Partial<Record<PileId, { readonly cards: readonly (Face | undefined)[]; readonly faceDown: number }>>
>;

/** A transfer of the top `count` cards of pile `from` to pile `to`. */
export interface Step {
  readonly from: PileId;
  readonly to: PileId;
  readonly count: number;
}

/** A digit is a column, `s` the stock, `w` the waste, `x` the discard, another letter a cell, `f…` a foundation, `p…` a spot. */
export function getPileRole(id: PileId): PileRole {
  if (id.length > 1) return id.startsWith('f') ? 'foundation' : 'spot';
  if (id <= '9') return 'column';
  if (id === 's') return 'stock';
  if (id === DISCARD) return 'discard';
  return id === 'w' ? 'waste' : 'cell';
}

const EMPTY_PILE: Pile = { cards: [], faceDown: 0 };

export const getPile = (position: Position, id: PileId): Pile => position.piles[id] ?? EMPTY_PILE;
export const getPileSize = (position: Position, id: PileId): number => getPile(position, id).cards.length;
export const getTopCard = (position: Position, id: PileId): Card | undefined => getPile(position, id).cards.at(-1);

/** Returns the bottom card of the top `count` cards: the lead card of that run. */
export const getLeadCard = (position: Position, id: PileId, count: number): Card | undefined =>
  getPile(position, id).cards.at(-count);

export const createFaceUpPile = (cards: readonly Card[]): Pile => ({ cards, faceDown: 0 });
export const createFaceDownPile = (cards: readonly Card[]): Pile => ({ cards, faceDown: cards.length });
export const createTopUpPile = (cards: readonly Card[]): Pile => ({ cards, faceDown: Math.max(0, cards.length - 1) });

export function withPiles(position: Position, changedPiles: Position['piles']): Position {
  // Hot path: spreading an object with integer keys is three times slower than these loops.
  const piles: Partial<Record<PileId, Pile>> = {};
  for (const id of Object.keys(position.piles)) piles[id] = position.piles[id];
  for (const id of Object.keys(changedPiles)) piles[id] = changedPiles[id];
  return { piles, refills: position.refills, points: position.points };
}

/** Applies a step without checking the rules, and turns the exposed card face up. */
export function transferCards(position: Position, { from, to, count }: Step): Position {
  const source = getPile(position, from);
  const target = getPile(position, to);
  const remaining = source.cards.slice(0, -count);
  return withPiles(position, {
    [from]: { cards: remaining, faceDown: Math.min(source.faceDown, Math.max(0, remaining.length - 1)) },
    [to]: { cards: [...target.cards, ...source.cards.slice(-count)], faceDown: target.faceDown },
  });
}

export const getFoundationHeight = (position: Position, suit: Suit): number =>
  getPileSize(position, SUIT_FOUNDATIONS[suit]);

export const getFoundationSuit = (id: PileId): Suit | undefined => SUITS.find((suit) => SUIT_FOUNDATIONS[suit] === id);

export const getPileIds = (position: Position): PileId[] => Object.keys(position.piles);

export const findPileOfCard = (position: Position, cardId: number): PileId | undefined =>
  getPileIds(position).find((pile) => getPile(position, pile).cards.some(({ id }) => id === cardId));

export const countFoundationCards = (position: Position): number =>
  getPileIds(position).reduce((sum, id) => sum + (getPileRole(id) === 'foundation' ? getPileSize(position, id) : 0), 0);

export const countFaceDownInColumns = (position: Position): number =>
  COLUMNS.reduce((sum, id) => sum + getPile(position, id).faceDown, 0);

export const countStockAndWaste = (position: Position): number =>
  getPileSize(position, 's') + getPileSize(position, 'w');

export const areAllOnFoundations = (position: Position): boolean =>
  getPileIds(position).every((id) => getPileRole(id) === 'foundation' || getPileSize(position, id) === 0);
