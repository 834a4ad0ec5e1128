import type { Card } from './cards';
import { DISCARD, getPile, getPileSize, type PileId, type Position, type Step } from './position';
import type { Variant } from './variant';

/**
 * Returns the unknown cards that are visible after a turn, in reveal order. They must be named before the next move.
 */
export function findUnnamedCards(
  { pileSpecs }: Variant,
  before: Position,
  { position, step }: { readonly position: Position; readonly step?: Step },
): Card[] {
  const drawnCount = getPileSize(position, 'w') - getPileSize(before, 'w');
  const listVisibleCards = (id: PileId) => {
    const { cards, faceDown } = getPile(position, id);
    return id === DISCARD ? [] : cards.slice(id === 'w' ? -Math.max(1, drawnCount) : faceDown);
  };
  const piles = new Set([...(step ? [step.from] : []), ...pileSpecs.map(({ id }) => id)]);
  return [...piles].flatMap(listVisibleCards).filter(({ unknown }) => unknown);
}
