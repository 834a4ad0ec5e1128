import type { Card } from './cards';
import { isCovered, generateLegalSteps } from './play';
import { DISCARD, getPile, getPileIds, getPileRole, getPileSize, type PileId, type Position } from './position';
import type { PileSpec, Variant } from './variant';

// Shared by the games that clear a pattern: overlapping rows of one-card spots.

/** The difference in `y` between consecutive rows. */
const ROW_OFFSET = 0.42;

/** `rows` holds the `x` of each spot. A spot's id is `p`, its row and its index in the row, both 1-based. */
export function createPatternSpecs(rows: readonly (readonly number[])[]): PileSpec[] {
  const listRowSpots = (row: number) => (rows[row] ?? []).map((x, index) => ({ id: `p${row + 1}${index + 1}`, x }));
  return rows.flatMap((_, row) =>
    listRowSpots(row).map(({ id, x }) => ({
      id,
      x,
      y: row * ROW_OFFSET,
      coveredBy: listRowSpots(row + 1).flatMap((below) => (Math.abs(below.x - x) < 1 ? below.id : [])),
    })),
  );
}

export const isSpot = (id: PileId): boolean => getPileRole(id) === 'spot';

/** Returns the spot ids by row, top row first. Empty for a game without a pattern. */
export function getPatternRows({ pileSpecs }: Variant): PileId[][] {
  const spots = pileSpecs.filter(({ id }) => isSpot(id));
  return [...new Set(spots.map(({ y }) => y))].map((y) => spots.flatMap((spot) => (spot.y === y ? spot.id : [])));
}

export const hasPattern = ({ pileSpecs }: Variant): boolean => pileSpecs.some(({ id }) => isSpot(id));

export const countPatternCards = (position: Position): number =>
  getPileIds(position).reduce((sum, id) => sum + (isSpot(id) ? getPileSize(position, id) : 0), 0);

/** Returns the occupied spots that are not covered. */
export const getFreeSpots = (variant: Variant, position: Position): PileId[] =>
  variant.pileSpecs.flatMap(({ id }) =>
    isSpot(id) && getPileSize(position, id) > 0 && !isCovered(variant, position, id) ? id : [],
  );

/** Returns the spots that are covered in `before` and free in `after`. */
export const getFreedSpots = (variant: Variant, before: Position, after: Position): PileId[] =>
  getFreeSpots(variant, after).filter((id) => isCovered(variant, before, id));

/** Returns the cards discarded between `before` and `after`, by descending rank. */
export const getDiscardedCards = (before: Position, after: Position): Card[] =>
  getPile(after, DISCARD)
    .cards.slice(getPileSize(before, DISCARD))
    .sort((a, b) => b.rank - a.rank);

/** Whether no step is legal in `start` or after any number of draws. */
export function isPatternStuck(variant: Variant, start: Position): boolean {
  for (let position = start; generateLegalSteps(variant, position).length === 0;) {
    const drawn = variant.useStock(position);
    if (!drawn.ok) return true;
    position = drawn.value;
  }
  return false;
}
