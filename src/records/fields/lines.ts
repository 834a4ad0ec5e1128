// A line is a game's serialized move sequence, starting at the deal.

/** The line fields common to a stored round and a history record. */
export interface StoredLines {
  readonly moves: string;
  /** Alternative lines of the same game, played after an undo or in another window. */
  readonly otherLines?: readonly string[];
}

export const AUTOMATIC_MOVE_PREFIX = '+';

export const getLines = ({ moves, otherLines = [] }: StoredLines): string[] => [moves, ...otherLines];

export const countMoves = (line: string): number => (line ? line.split(' ').length : 0);

/** Strips the automatic-move prefixes, and appends a space so that prefix tests match whole moves. */
const normalizeLine = (line: string) => `${line.replaceAll(AUTOMATIC_MOVE_PREFIX, '')} `;

const isContinuation = (line: string, prefix: string): boolean =>
  prefix === '' || normalizeLine(line).startsWith(normalizeLine(prefix));

/** Whether every line of `other` is a prefix of a line of `copy`. Only then may `other` be discarded. */
export const containsLines = (copy: StoredLines, other: StoredLines): boolean =>
  getLines(other).every((prefix) => getLines(copy).some((line) => isContinuation(line, prefix)));

/** Returns the lines that are not a prefix of another, longest first. */
export function findMaximalLines(lines: readonly string[]): string[] {
  const maximalLines: string[] = [];
  for (const line of lines.toSorted((a, b) => countMoves(b) - countMoves(a))) {
    if (!maximalLines.some((longer) => isContinuation(longer, line))) maximalLines.push(line);
  }
  return maximalLines;
}

/** Uses `moves` as the main line, and the `candidates` that are not a prefix of it as `otherLines`. */
export function buildStoredLines(moves: string, candidates: readonly string[]): StoredLines {
  const otherLines = findMaximalLines(candidates).filter((line) => !isContinuation(moves, line));
  return otherLines.length > 0 ? { moves, otherLines } : { moves };
}
