import { ACE, formatCard, isRed, SUITS, type Card, type Face } from './cards';
import {
  getFoundationHeight,
  getPile,
  getPileRole,
  SUIT_FOUNDATIONS,
  type Pile,
  type PileId,
  type Position,
  type Step,
} from './position';
import type { Refusal } from './refusal';
import type { PileSpec } from './variant';

// Building rules that several games share.

export const getRankRefusal = (top: Face, lead: Face): Refusal | undefined =>
  top.rank === lead.rank + 1 ? undefined : { code: 'mustDescend' };

export const getColorRefusal = (top: Face, lead: Face): Refusal | undefined =>
  isRed(top.suit) === isRed(lead.suit) ? { code: 'mustAlternate' } : undefined;

export function getFoundationRefusal(position: Position, { to, count }: Step, card: Card): Refusal | undefined {
  if (count > 1) return { code: 'oneAtATime' };
  if (to !== SUIT_FOUNDATIONS[card.suit]) return { code: 'wrongFoundation', suit: card.suit };
  const height = getFoundationHeight(position, card.suit);
  if (card.rank === height + 1) return undefined;
  return { code: height === 0 ? 'startsWithAce' : 'mustAscend' };
}

/** Whether `canFollow` holds for each adjacent pair among the top `count` cards of `from`. */
export function isRun(
  position: Position,
  from: PileId,
  count: number,
  canFollow: (lower: Card, upper: Card) => boolean,
) {
  const run = getPile(position, from).cards.slice(-count);
  return run.every((card, index) => index === 0 || canFollow(run[index - 1] as Card, card));
}

/** A foundation move is safe if every card that could be built on the card can reach its foundation too. */
export function isSafeCard(position: Position, { rank, suit }: Card): boolean {
  return SUITS.every((otherSuit) => {
    const maxRankGap = otherSuit === suit ? 1 : isRed(otherSuit) === isRed(suit) ? 3 : 2;
    return getFoundationHeight(position, otherSuit) >= rank - maxRankGap;
  });
}

export const isFoundationStep = (step: Step): boolean => getPileRole(step.to) === 'foundation';

export const createFoundationSpecs = (firstX: number): PileSpec[] =>
  SUITS.map((suit, index) => ({ id: SUIT_FOUNDATIONS[suit], x: firstX + index, y: 0, startsWith: ACE }));

// Most piles are shared between consecutive positions, so their keys are cached.
const pileKeyCache = new WeakMap<Pile, string>();

/** Returns a key for the contents of `piles` that does not depend on their order. */
export function getUnorderedPilesKey(position: Position, piles: readonly PileId[]): string {
  const keys = piles.map((id) => {
    const pile = getPile(position, id);
    const key = pileKeyCache.get(pile) ?? pile.cards.map(formatCard).join('');
    pileKeyCache.set(pile, key);
    return key;
  });
  return keys.sort().join();
}
