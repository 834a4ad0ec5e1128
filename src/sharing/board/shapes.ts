import { isSpot, getPatternRows } from '../../engine/pattern';
import { getPileRole, getPileSize, type PileId, type Position } from '../../engine/position';
import { getPilesByRole, type PileSpec, type Variant } from '../../engine/variant';
import type { BoardEntry } from '../../tokens/board-entries';
import { isCardToken, type BoardToken } from '../../tokens/board-tokens';
import type { Assumption, TextOrientation } from '../../records/setup/assumption';
import { buildAlignedGrid, buildPackedGrid, buildPatternGrid, type Grid } from './grid';

// Interprets lines as a game's columns or pattern.

/** The geometry of a variant's table, as the parser needs it. */
export interface TableGeometry {
  readonly variant: Variant;
  readonly dealt: Position;
  readonly columns: readonly PileId[];
  readonly spots: readonly (readonly PileSpec[])[];
}

type CountMismatch = Readonly<{ game: string; count: number; found: number; line: number }>;
export type ShapeFault =
  (CountMismatch & { readonly code: 'columnCount' }) | (CountMismatch & { readonly code: 'rowLength' });

export interface Shape {
  readonly way: TextOrientation;
  /** The tokens of each column or spot, from the bottom. */
  readonly piles: Readonly<Record<PileId, readonly BoardToken[]>>;
  /** Other piles that were drawn above the columns. */
  readonly topRowEntries?: readonly BoardEntry[];
  /** The spacing of the text is that of the table. */
  readonly isAligned?: boolean;
  /** Every line has as many tokens as its row has spots. */
  readonly fillsRows?: boolean;
  readonly guesses?: readonly Assumption[];
  readonly fault?: ShapeFault;
  /** Number of tokens on the lines after the last column. */
  readonly excessTokenCount?: number;
}

export function getTableGeometry(variant: Variant): TableGeometry {
  const { pileSpecs } = variant;
  return {
    variant,
    dealt: variant.deal(1),
    columns: getPilesByRole(variant, 'column'),
    spots: getPatternRows(variant).map((row) => pileSpecs.filter(({ id }) => row.includes(id))),
  };
}

export const hasShapeOfDeal = ({ variant, dealt }: TableGeometry, { piles }: Shape): boolean =>
  variant.pileSpecs.every(
    ({ id }) => (getPileRole(id) !== 'column' && !isSpot(id)) || (piles[id]?.length ?? 0) === getPileSize(dealt, id),
  );

/** Drops trailing gaps, and trailing backs if `isPadded`. Such a token under a card is a hidden card. */
function trimColumnPadding(tokens: readonly BoardToken[], isPadded: boolean): readonly BoardToken[] {
  const isCardByIndex = tokens.map((token) => isCardToken(token) || (token.kind === 'back' && !isPadded));
  return tokens.slice(0, isCardByIndex.lastIndexOf(true) + 1);
}

const haveSameLength = (lines: readonly BoardEntry[]) => new Set(lines.map(({ tokens }) => tokens.length)).size === 1;

const indexByColumnId = ({ columns }: TableGeometry, tokens: readonly (readonly BoardToken[])[]) =>
  Object.fromEntries(columns.map((id, index) => [id, tokens[index] ?? []]));

/** Each line is a column. `mayLackColumns` lets empty ones be left out. */
export function parseAsColumns(geometry: TableGeometry, lines: readonly BoardEntry[], mayLackColumns: boolean): Shape {
  const count = geometry.columns.length;
  const { placed, isCertain } = assignColumnIndexes(lines, count);
  const columns = placed.map((entry) => trimColumnPadding(entry?.tokens ?? [], haveSameLength(lines)));
  const piles = indexByColumnId(geometry, columns);
  if (lines.length === count || (lines.length < count && isCertain && mayLackColumns)) return { way: 'columns', piles };
  if (lines.length < count && mayLackColumns)
    return { way: 'columns', piles, guesses: [{ code: 'emptyColumns', count: count - lines.length }] };
  const line = (lines[count] ?? lines.at(-1))?.line ?? 1;
  const { game } = geometry.variant.rules;
  const excessTokenCount = lines.slice(count).flatMap(({ tokens }) => tokens).length;
  return {
    way: 'columns',
    piles,
    excessTokenCount,
    fault: { code: 'columnCount', game, count, found: lines.length, line },
  };
}

/** Orders `lines` by their column numbers. Without numbers, a blank line among them is an empty column. */
function assignColumnIndexes(
  lines: readonly BoardEntry[],
  count: number,
): { placed: (BoardEntry | undefined)[]; isCertain: boolean } {
  const arrangeByIndex = (getIndex: (entry: BoardEntry) => number) => {
    const placed = Array.from({ length: count }, (_, index) => lines.find((entry) => getIndex(entry) === index));
    return placed.filter(Boolean).length === lines.length ? placed : undefined;
  };
  const base = lines[0]?.number === 0 ? 0 : 1;
  const numbered = arrangeByIndex(({ number = NaN }) => (number === 0 && base ? count : number) - base);
  if (numbered) return { placed: numbered, isCertain: true };
  const spaced = arrangeByIndex(({ line }) => line - (lines[0]?.line ?? 0));
  return { placed: spaced ?? [...lines], isCertain: spaced?.at(-1) !== undefined };
}

/** Each line is a row across the columns. The first may instead be a ruler, or the piles above the columns. */
export function parseAsRows(geometry: TableGeometry, lines: readonly BoardEntry[]): Shape[] {
  const width = geometry.columns.length;
  const rows = lines.map(({ tokens }) => tokens);
  if (rows.every((row) => row.length < 2)) return [];
  if (rows.some((row) => row.length > width)) return findRowLengthFault(geometry, lines);
  const [left, right] = [buildPackedGrid(rows, width, 'left'), buildPackedGrid(rows, width, 'right')];
  const aligned = buildAlignedGrid(rows, width);
  // A margin that every line has may only be an indent, so it shows nothing.
  const margin = Math.min(...(aligned ?? []).map((row) => row.findIndex(Boolean)).filter((start) => start >= 0));
  const isAligned = aligned?.some((row, index) =>
    row.slice(margin).some((token, columnIndex) => token !== left[index]?.[columnIndex]),
  );
  const generateShapes = (grid: Grid): Shape[] => {
    const [first = [], ...others] = grid;
    const isRuler = first.every((token) => token?.kind === 'gap');
    const isSeparated = (lines[1]?.line ?? 0) - (lines[0]?.line ?? 0) > 1;
    const mayBeAbove = isSeparated || geometry.variant.pileSpecs.some(({ id }) => getPileRole(id) === 'cell');
    return [
      ...convertGridToShape(geometry, grid, haveSameLength(lines)),
      ...(others.length > 0 && (isRuler || mayBeAbove)
        ? convertGridToShape(geometry, others, haveSameLength(lines))
        : []
      ).map((shape) => (isRuler ? shape : { ...shape, topRowEntries: parseTopRow(geometry, first) })),
    ];
  };
  if (aligned && isAligned)
    return [...generateShapes(aligned), ...findRowLengthFault(geometry, lines)].map((shape) => ({
      ...shape,
      isAligned,
    }));
  const isRagged = rows.some((row) => row.length < width);
  return [
    ...(aligned && margin > 0 ? generateShapes(aligned) : []),
    ...generateShapes(left).map((shape): Shape =>
      isRagged && !hasShapeOfDeal(geometry, shape) ? { ...shape, guesses: [{ code: 'shortRows' }] } : shape,
    ),
    ...(isRagged ? generateShapes(right).filter((shape) => hasShapeOfDeal(geometry, shape)) : []),
    ...findRowLengthFault(geometry, lines),
  ];
}

/**
 * Returns a shape with a `rowLength` fault for the first row of the wrong length, if the other rows match a deal or
 * mostly fill the columns.
 */
function findRowLengthFault(geometry: TableGeometry, lines: readonly BoardEntry[]): Shape[] {
  const { columns, dealt, variant } = geometry;
  const width = columns.length;
  const rows = lines.map(({ tokens }) => tokens);
  const getDealtColumns = (level: number) => columns.filter((id) => getPileSize(dealt, id) > level);
  const mismatchedRows = rows.filter((row, level) => row.length !== getDealtColumns(level).length);
  const isDeal =
    mismatchedRows.length === 1 && rows.length === Math.max(...columns.map((id) => getPileSize(dealt, id)));
  const level = rows.findIndex((row, index) =>
    isDeal ? row === mismatchedRows[0] : row.length > width || row.length < (rows[index + 1]?.length ?? 0),
  );
  const count = isDeal ? getDealtColumns(level).length : width;
  const { line = 1, tokens = [] } = lines[level] ?? {};
  const truncatedRows = rows.map((row, index) => row.slice(0, isDeal ? getDealtColumns(index).length : width));
  const aligned = isDeal ? undefined : buildAlignedGrid(truncatedRows, width);
  const isAligned = tokens.length > width && aligned?.some((row) => !row[0]);
  const isAmongFullRows = 2 * rows.filter((row) => row.length === width).length > rows.length;
  if (level < 0 || !(isAligned || ((isDeal || isAmongFullRows) && Math.abs(tokens.length - count) === 1))) return [];
  const getColumn = (id: PileId, index: number) =>
    (isAligned && aligned ? aligned : truncatedRows).flatMap(
      (row, rowIndex) => row[isDeal ? getDealtColumns(rowIndex).indexOf(id) : index] ?? [],
    );
  const fault = { code: 'rowLength', game: variant.rules.game, count, found: tokens.length, line } as const;
  return [{ way: 'rows', piles: indexByColumnId(geometry, columns.map(getColumn)), isAligned, fault }];
}

/** Returns no shape if a card lies on a blank cell of `grid`. */
function convertGridToShape(geometry: TableGeometry, grid: Grid, isPadded: boolean): Shape[] {
  const columns = geometry.columns.map((_, index) => grid.map((row) => row[index]));
  const hasHole = columns.some((column) =>
    column.some((token, row) => token && isCardToken(token) && row > 0 && !column[row - 1]),
  );
  const written = columns.map((column) => column.filter((token) => token !== undefined));
  const cards = written.map((tokens) => trimColumnPadding(tokens, isPadded));
  return hasHole ? [] : [{ way: 'rows', piles: indexByColumnId(geometry, cards) }];
}

/** Splits `row` into the foundations, at their offset on the table, and the cells or the waste before them. */
function parseTopRow({ variant: { pileSpecs } }: TableGeometry, row: Grid[number]): BoardEntry[] {
  const first = Math.floor(pileSpecs.find(({ id }) => getPileRole(id) === 'foundation')?.x ?? 0);
  const line = row.find(Boolean)?.line ?? 1;
  const gap: BoardToken = { kind: 'gap', text: '', style: '', line, x: 0, field: 0 };
  const tokens = row.map((token) => token ?? gap);
  const sideTokens = tokens.slice(0, first);
  return [
    { line, topic: 'foundation', tokens: tokens.slice(first), invalidTokens: [] },
    pileSpecs.some(({ id }) => getPileRole(id) === 'cell')
      ? { line, topic: 'cell', tokens: sideTokens, invalidTokens: [] }
      : { line, topic: 'waste', tokens: sideTokens.filter(({ face }) => face), invalidTokens: [] },
  ];
}

/** Each line is a row of the pattern, from the peak. Rows that are gone may be left out. */
export function parseAsPattern(geometry: TableGeometry, lines: readonly BoardEntry[]): Shape[] {
  const { spots, variant } = geometry;
  const rows = lines.map(({ tokens }) => tokens);
  if (rows.length > spots.length) return [];
  const grid = buildPatternGrid(rows, spots);
  const invalidRowIndex = rows.findIndex((row, index) => row.length !== spots[index]?.length);
  const piles: Record<PileId, BoardToken[]> = {};
  for (const [index, row] of [...spots.entries()].reverse()) {
    for (const [spotIndex, { id, coveredBy = [] }] of row.entries()) {
      const token = (grid ?? rows)[index]?.[spotIndex];
      piles[id] =
        token && (isCardToken(token) || coveredBy.some((coveringId) => piles[coveringId]?.length)) ? [token] : [];
    }
  }
  const fillsRows = invalidRowIndex < 0 && rows.length === spots.length;
  const shape = { way: 'rows', piles, isAligned: grid && rows.length > 2, fillsRows } as const;
  if (invalidRowIndex < 0 || grid) return [shape];
  const mismatch = {
    count: spots[invalidRowIndex]?.length ?? 0,
    found: rows[invalidRowIndex]?.length ?? 0,
    line: lines[invalidRowIndex]?.line ?? 1,
  };
  return [{ ...shape, fault: { code: 'rowLength', game: variant.rules.game, ...mismatch } }];
}
