import { computeMean } from '../../engine/math';
import type { PileSpec } from '../../engine/variant';
import type { BoardToken } from '../../tokens/board-tokens';

// Assigns tokens to grid cells from their alignment.

type Rows = readonly (readonly BoardToken[])[];

/** Rows with each token at the index of its column. */
export type Grid = readonly (readonly (BoardToken | undefined)[])[];

const getCenterOffset = ({ x, text }: BoardToken): number => x + text.length / 2;

/** Builds a grid from delimiters or spacing. Returns `undefined` if `rows` do not fit in `width` columns. */
export function buildAlignedGrid(rows: Rows, width: number): Grid | undefined {
  const isDelimited = rows.every((row) => new Set(row.map(({ field }) => field)).size === row.length);
  const getColumnIndex = isDelimited ? createFieldIndexer(rows, width) : createSpacingIndexer(rows, width);
  const grid = rows.map((row) =>
    Array.from({ length: width }, (_, column) =>
      row.length === width ? row[column] : row.find((token) => getColumnIndex(token) === column),
    ),
  );
  return grid.flat().filter(Boolean).length === rows.flat().length ? grid : undefined;
}

function createFieldIndexer(rows: Rows, width: number): (token: BoardToken) => number {
  const extra = Math.max(0, ...rows.flat().map(({ field }) => field + 1 - width));
  return ({ field }) => field - extra;
}

/** Tokens that overlap horizontally share a column, and the columns are evenly spaced. */
function createSpacingIndexer(rows: Rows, width: number): (token: BoardToken) => number {
  const bands: { start: number; end: number }[] = [];
  for (const { x, text } of rows.flat().sort((a, b) => a.x - b.x)) {
    const last = bands.at(-1);
    if (last && x < last.end) last.end = Math.max(last.end, x + text.length);
    else bands.push({ start: x, end: x + text.length });
  }
  const getBandIndex = ({ x }: BoardToken) => bands.findIndex(({ end }) => x < end);
  if (bands.length >= width) return getBandIndex;
  const centers = bands.map(({ start, end }) => (start + end) / 2);
  const steps = centers.slice(1).map((center, index) => center - (centers[index] ?? 0));
  const adjacentSteps = steps.filter((step) => step < 1.5 * Math.min(...steps));
  const pitch = computeMean(adjacentSteps);
  const columns = centers.map((center) => Math.round((center - (centers[0] ?? 0)) / pitch));
  const emptyOnLeft = Math.min(width - 1 - (columns.at(-1) ?? 0), Math.floor((bands[0]?.start ?? 0) / pitch));
  return (token) => (columns[getBandIndex(token)] ?? 0) + Math.max(0, emptyOnLeft);
}

/** Builds a grid from `rows` without spacing, aligning short rows to `side`. */
export const buildPackedGrid = (rows: Rows, width: number, side: 'left' | 'right'): Grid =>
  rows.map((row) =>
    Array.from({ length: width }, (_, column) => row[side === 'left' ? column : column - width + row.length]),
  );

/** Maps each row's tokens to the indexes of its `spots`, if the text is aligned like the pattern. */
export function buildPatternGrid(rows: Rows, spots: readonly (readonly PileSpec[])[]): Grid | undefined {
  const anchors = rows
    .flatMap((row, index) =>
      row.length === spots[index]?.length
        ? row.map((token, spotIndex) => ({ textOffset: getCenterOffset(token), x: spots[index]?.[spotIndex]?.x ?? 0 }))
        : [],
    )
    .sort((a, b) => a.x - b.x);
  const [left, right] = [anchors[0], anchors.at(-1)];
  if (!left || !right || left.x === right.x) return undefined;
  const scale = (right.textOffset - left.textOffset) / (right.x - left.x);
  const isAligned = (token: BoardToken, { x }: PileSpec) =>
    Math.abs(left.textOffset + (x - left.x) * scale - getCenterOffset(token)) < 0.4 * scale;
  const grid = rows.map((row, index) =>
    (spots[index] ?? []).map((spot) => row.find((token) => isAligned(token, spot))),
  );
  return grid.flat().filter(Boolean).length === rows.flat().length ? grid : undefined;
}
