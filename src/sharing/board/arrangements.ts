import { getAllCards } from '../../engine/layout';
import { sumBy } from '../../engine/math';
import { getPile, getPileSize } from '../../engine/position';
import type { TokenizedBoard, BoardEntry } from '../../tokens/board-entries';
import type { LabelTopic } from '../../tokens/labels';
import { isCardToken, type BoardToken } from '../../tokens/board-tokens';
import { parseAsColumns, parseAsPattern, parseAsRows, hasShapeOfDeal, type TableGeometry, type Shape } from './shapes';

// Decides which lines are the columns or the pattern, and which pile each other line belongs to.

export interface Arrangement {
  readonly shape: Shape;
  /** The entries of the other piles. */
  readonly sideEntries: readonly BoardEntry[];
  /** Lines with no label that are left over for the stock. */
  readonly unlabelledEntries: readonly BoardEntry[];
  /** Score of how well it explains the text. Only the highest-scoring arrangements are offered. */
  readonly fit: number;
}

/** A label, and the unlabelled lines that follow it. */
interface Section {
  readonly head?: BoardEntry;
  readonly lines: BoardEntry[];
}

/** More lines than this can only be a deck. */
const MAX_LAYOUT_LINES = 40;
/** An arrangement is discarded if its leftover tokens exceed a full stock by more than this. */
const MAX_EXCESS_TOKENS = 13;
export const FIT_SCORES = { labelled: 3, drawn: 2, dealt: 1, wrappedDeck: -3 };

const LAYOUT_TOPICS: readonly (LabelTopic | undefined)[] = ['layout', 'column', 'row'];
const isLayout = (entry: BoardEntry | undefined) => LAYOUT_TOPICS.includes(entry?.topic);

export function generateArrangements(text: TokenizedBoard, geometry: TableGeometry): Arrangement[] {
  // A program that numbers all its piles lists the empty ones beside the columns too.
  const columnCount = geometry.columns.length;
  const numbersAllPiles = text.entries.some(({ number = 0 }) => number > columnCount);
  const isEmptySidePile = ({ topic, number = 1, tokens }: BoardEntry) =>
    numbersAllPiles && !topic && tokens.length === 0 && (number === 0 || number > columnCount);
  const sections = splitSections(text.entries.filter((entry) => !isEmptySidePile(entry)));
  const isLabelled = text.entries.some(({ topic }) => topic === 'column' || topic === 'row');
  const lineCount = sections.flatMap(({ lines }) => lines).length;
  return [
    ...(isLabelled
      ? arrangeLabelledLines(text, sections, geometry)
      : lineCount > MAX_LAYOUT_LINES
        ? []
        : arrangeUnlabelledLines(text, sections, geometry)),
    ...arrangeAsDeck(text, geometry),
  ];
}

function splitSections(entries: readonly BoardEntry[]): Section[] {
  const sections: Section[] = [{ lines: [] }];
  for (const entry of entries) {
    if (!entry.topic) sections.at(-1)?.lines.push(entry);
    else if (entry.topic === 'layout' && entry.tokens.length > 0)
      sections.push({ head: { ...entry, tokens: [] }, lines: [{ ...entry, topic: undefined }] });
    else sections.push({ head: entry, lines: [] });
  }
  return sections;
}

/** Assigns each unlabelled line to the pile whose label precedes it, if any. */
function collectSideEntries(sections: readonly Section[]): Pick<Arrangement, 'sideEntries' | 'unlabelledEntries'> {
  const isPile = ({ head }: Section) => head !== undefined && head.topic !== 'refills' && !isLayout(head);
  return {
    sideEntries: sections
      .filter(isPile)
      .flatMap(({ head, lines }) => (head ? [head, ...lines.map((line) => ({ ...line, topic: head.topic }))] : [])),
    unlabelledEntries: sections.flatMap((section) => (isPile(section) ? [] : section.lines)),
  };
}

const isInPlay = ({ entries }: TokenizedBoard) =>
  entries.some(({ topic, number }) => topic === 'foundation' || topic === 'cell' || topic === 'waste' || number);

/** Where some columns or rows have labels, the lines between them are wrapped, or are columns too. */
function arrangeLabelledLines(
  text: TokenizedBoard,
  sections: readonly Section[],
  geometry: TableGeometry,
): Arrangement[] {
  const isLine = ({ head }: Section) => head?.topic === 'column' || head?.topic === 'row';
  const last = sections.findLast(isLine);
  // Only an empty column needs its colon.
  if (sections.every((section) => !isLine(section) || !section.head?.label)) {
    const entries = text.entries.map((entry) => (entry.topic === 'column' ? { ...entry, topic: undefined } : entry));
    return geometry.columns.length > 0 ? arrangeUnlabelledLines(text, splitSections(entries), geometry, 'columns') : [];
  }
  const isWrappedLine = (section: Section) =>
    isLine(section) && (section !== last || section.head?.tokens.length === 0);
  const lines = sections.flatMap((section) => {
    const { head } = section;
    if (!head || !isLine(section)) return [];
    return {
      ...head,
      tokens: [head, ...(isWrappedLine(section) ? section.lines : [])].flatMap(({ tokens }) => tokens),
    };
  });
  const orientation = last?.head?.topic === 'row' ? 'rows' : 'columns';
  const rest = collectSideEntries(sections.filter((section) => !isWrappedLine(section)));
  return generateShapes(text, geometry, lines, orientation).map((shape) => ({
    shape,
    ...rest,
    fit: computeFitScore(geometry, shape),
  }));
}

function generateShapes(
  text: TokenizedBoard,
  geometry: TableGeometry,
  lines: readonly BoardEntry[],
  orientation?: 'columns' | 'rows',
): Shape[] {
  if (geometry.columns.length === 0) return orientation === 'columns' ? [] : parseAsPattern(geometry, lines);
  return [
    ...(orientation === 'rows' ? [] : [parseAsColumns(geometry, lines, isInPlay(text))]),
    ...(orientation === 'columns' ? [] : parseAsRows(geometry, lines)),
  ];
}

const computeFitScore = (geometry: TableGeometry, shape: Shape): number =>
  (shape.isAligned ? FIT_SCORES.drawn : 0) +
  (shape.fillsRows || hasShapeOfDeal(geometry, shape) ? FIT_SCORES.dealt : 0);

/**
 * Tries each prefix and suffix of a section as the layout. A boundary that is not visible in the text must give a
 * likely shape.
 */
function arrangeUnlabelledLines(
  text: TokenizedBoard,
  sections: readonly Section[],
  geometry: TableGeometry,
  forcedOrientation?: 'columns',
): Arrangement[] {
  const titled = sections.filter(({ head, lines }) => head?.topic === 'layout' && lines.length > 0);
  return (titled.length > 0 ? titled : sections).flatMap((section) => {
    const { head, lines } = section;
    const labelOrientation =
      /^(?:columns|cascades|stacks)$|piles$/.test(head?.label?.name ?? '') && text.hasNestedLists
        ? 'columns'
        : undefined;
    const orientation =
      forcedOrientation ?? (text.hasColumnHeader || head?.label?.name === 'rows' ? 'rows' : labelOrientation);
    const lineGaps = lines.map(({ line }, index) => line - (lines[index - 1]?.line ?? -Infinity));
    const isVisibleBoundary = (boundary: number) =>
      boundary === 0 ||
      boundary === lines.length ||
      (lineGaps[boundary] ?? 0) > Math.max(1, Math.min(...lineGaps)) ||
      (lines[boundary]?.number === undefined) !== (lines[boundary - 1]?.number === undefined);
    const isTooLongForRow = (line: BoardEntry | undefined) =>
      !line || line.tokens.length > (geometry.spots.at(-1) ?? geometry.columns).length;
    const ranges = lines.flatMap((_, index) => [
      [0, index + 1] as const,
      ...(index > 0 ? [[index, lines.length] as const] : []),
    ]);
    return ranges.flatMap(([start, end]) => {
      const rest = collectSideEntries(
        sections.flatMap((candidate) =>
          candidate === section ? [{ head, lines: lines.slice(0, start) }, { lines: lines.slice(end) }] : candidate,
        ),
      );
      if (
        rest.unlabelledEntries.flatMap(({ tokens }) => tokens).length >
        getPileSize(geometry.dealt, 's') + MAX_EXCESS_TOKENS
      )
        return [];
      const hasVisibleBoundaries = isVisibleBoundary(start) && isVisibleBoundary(end);
      return generateShapes(text, geometry, lines.slice(start, end), orientation).flatMap((shape) => {
        const fit = computeFitScore(geometry, shape);
        const isLikely =
          shape.fillsRows ||
          hasShapeOfDeal(geometry, shape) ||
          (shape.way === 'columns'
            ? end - start === geometry.columns.length
            : end - start === geometry.spots.length ||
              (isTooLongForRow(lines[start - 1]) && isTooLongForRow(lines[end])));
        if (!hasVisibleBoundaries && !isLikely) return [];
        return { shape, ...rest, fit: hasVisibleBoundaries || fit > 0 ? fit : fit - 1 };
      });
    });
  });
}

/** Treats all cards as one sequence: in deal order, or column by column with the stock after or before. */
function arrangeAsDeck({ entries }: TokenizedBoard, geometry: TableGeometry): Arrangement[] {
  const { dealt, columns, spots } = geometry;
  const filled = entries.filter(({ tokens }) => tokens.length > 0);
  const lines = filled.filter(
    ({ topic, label }) => !topic || topic === 'layout' || (filled.length === 1 && label?.name === 'deck'),
  );
  const sideEntries = filled.filter((entry) => !lines.includes(entry));
  const tokens = lines.flatMap((line) => line.tokens);
  const [first] = lines;
  const isEven = lines.slice(1, -1).every((line) => Math.abs(line.tokens.length - (first?.tokens.length ?? 0)) <= 1);
  const isWrapped = lines.length > 1;
  if (!first || !tokens.every(isCardToken) || sideEntries.some(({ topic }) => topic !== 'stock' && topic !== 'waste'))
    return [];
  if (spots.length === 0 && (sideEntries.length > 0 || !isEven)) return [];

  const ids = [...columns, ...spots.flat().map(({ id }) => id)];
  const size = sumBy(ids, (id) => getPileSize(dealt, id));
  const createArrangement = (
    orientation: Shape['way'],
    getTokens: (id: string) => BoardToken[],
    stock: readonly BoardToken[],
  ): Arrangement => ({
    shape: { way: orientation, piles: Object.fromEntries(ids.map((id) => [id, getTokens(id)])) },
    sideEntries,
    unlabelledEntries: stock.length > 0 ? [{ line: stock[0]?.line ?? 1, tokens: stock, invalidTokens: [] }] : [],
    fit: isWrapped ? FIT_SCORES.wrappedDeck : FIT_SCORES.dealt,
  });
  if (tokens.length < size / 2) return [];
  const inDealOrder = createArrangement(
    'deck',
    (id) => getPile(dealt, id).cards.flatMap((card) => tokens[card.id] ?? []),
    tokens.slice(size),
  );
  if (spots.length > 0 || tokens.length !== getAllCards(dealt).length) return [inDealOrder];
  const arrangeByColumn = (start: number) => {
    const stock = [...tokens];
    const layout = stock.splice(start, size);
    return createArrangement('columnsInTurn', (id) => layout.splice(0, getPileSize(dealt, id)), stock);
  };
  return [inDealOrder, arrangeByColumn(0), arrangeByColumn(tokens.length - size)];
}
