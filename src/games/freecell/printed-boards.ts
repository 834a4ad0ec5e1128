import { formatCard } from '../../engine/cards';
import { CELLS, getPile, type PileId, type Position } from '../../engine/position';
import { FREECELL_COLUMNS } from './rules';

// Parses the boards that Freecell Solver prints after each move. There can be thousands, so only its own two formats
// are supported.

/** The cards of each column, and of each cell that has one. */
export interface PrintedBoard {
  readonly columns: string[];
  readonly cells: string[];
}

const CARD = /\b(?:10|[2-9ATJQK])[CDHS]\b/g;
const FOUNDATIONS = /\bH-\w+ +C-\w+ +D-\w+ +S-\w+/;
const RULER = /(?:-- +){7}--/;
const COLUMN = /^[\s>]*:/;
const CELLS_LABEL = /Freecells:/;
const END = /={3}|Move/;
const COLUMN_WIDTH = 4;

export function parsePrintedBoards(lines: readonly string[]): PrintedBoard[] {
  const boards: PrintedBoard[] = [];
  let board: PrintedBoard | undefined;
  let leftOffset: number | undefined;
  for (const line of lines) {
    if (FOUNDATIONS.test(line)) {
      [board, leftOffset] = [{ columns: [], cells: [] }, undefined];
      boards.push(board);
    } else if (END.test(line)) board = undefined;
    if (!board) continue;
    const cards = [...line.matchAll(CARD)].map(({ 0: name, index }) => ({
      name: name.replace('10', 'T'),
      end: index + name.length,
    }));
    if (FOUNDATIONS.test(line) || CELLS_LABEL.test(line)) for (const { name } of cards) board.cells.push(name);
    else if (COLUMN.test(line)) board.columns.push(cards.map(({ name }) => name).join(''));
    else if (leftOffset === undefined) leftOffset = RULER.exec(line)?.index;
    else {
      for (const { name, end } of cards) {
        const column = Math.min(Math.floor((end - leftOffset) / COLUMN_WIDTH), FREECELL_COLUMNS.length);
        board.columns[column] = (board.columns[column] ?? '') + name;
      }
    }
  }
  return boards;
}

const serializePiles = (position: Position, ids: readonly PileId[]) =>
  ids.map((id) => getPile(position, id).cards.map(formatCard).join(''));

const toSortedKey = (piles: readonly string[]) => piles.filter(Boolean).sort().join();

/** Compares regardless of the order of columns and cells, which the solver may sort. */
export const matchesPosition = ({ columns, cells }: PrintedBoard, position: Position): boolean =>
  toSortedKey(cells) === toSortedKey(serializePiles(position, CELLS)) &&
  toSortedKey(columns) === toSortedKey(serializePiles(position, FREECELL_COLUMNS));

export const hasSameColumnOrder = ({ columns }: PrintedBoard, position: Position): boolean =>
  serializePiles(position, FREECELL_COLUMNS).every((names, index) => names === (columns[index] ?? ''));
