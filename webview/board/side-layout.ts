import type { PileView } from '../../src/protocol/piles';

/** The gap between the columns and the piles beside them, in card widths. */
const SIDE_GAP = 0.25;
const SIDE_ROW_COUNT = 2;

/**
 * Moves the top row to both sides, so that the columns get the full height of a wide, short viewport. Returns
 * `undefined` if there are no columns.
 */
export function moveTopRowToSides(piles: readonly PileView[]): PileView[] | undefined {
  const columns = piles.filter(({ role }) => role === 'column');
  const topRow = piles.filter(({ role }) => role !== 'column').sort((a, b) => a.x - b.x);
  if (columns.length === 0) return undefined;
  const startsWithFoundations = topRow[0]?.role === 'foundation';
  const left = topRow.filter(({ role }) => (role === 'foundation') === startsWithFoundations);
  const right = topRow.filter((pile) => !left.includes(pile));

  const countGridColumns = (side: readonly PileView[]) => Math.ceil(side.length / SIDE_ROW_COUNT);
  const arrangeInGrid = (side: readonly PileView[], startX: number) =>
    side.map((pile, index) => ({
      ...pile,
      x: startX + (index % countGridColumns(side)),
      y: Math.floor(index / countGridColumns(side)),
    }));
  const getFanWidth = (side: readonly PileView[]) => Number(side.some(({ fan }) => fan > 1));
  const tableauX = countGridColumns(left) + getFanWidth(left) + SIDE_GAP - Math.min(...columns.map(({ x }) => x));
  const rightSideX = tableauX + Math.max(...columns.map(({ x }) => x)) + 1 + SIDE_GAP + getFanWidth(right);
  return [
    ...arrangeInGrid(left, 0),
    ...columns.map((pile) => ({ ...pile, x: tableauX + pile.x, y: 0 })),
    ...arrangeInGrid(right, rightSideX),
  ];
}
