import { parseJson } from '../fields/fields';

export const MAX_ENTRY_LENGTH = 10_000_000;

export interface ExportEntry {
  /** `undefined` if the JSON is invalid. */
  readonly value: unknown;
  /** The JSON source of `value`, if it was parsed individually. */
  readonly source?: string;
  /** The exact or estimated length in characters. */
  readonly length: number;
}

/**
 * Yields an export's entries, and returns the enclosing text, such as `]}`, which lacks `}` if the file is truncated.
 */
type ExportEntryGenerator = Generator<ExportEntry, string, void>;

/**
 * Matches a line that closes a list or the file, and may open the next list. Entries are self-describing, so the lists
 * are parsed as one.
 */
const STRUCTURE_LINE = /^(?:\][^{]*|\})$/;
/** Matches before and after each record of a reformatted file. No record contains an array of objects. */
const RECORD_BOUNDARY = /(?<=[,[])(?= *\{)|(?<=[}[])(?= *\])/g;

/** Lazily parses a file with one entry per line, from offset `start`, so that the caller can yield between entries. */
export function* parseExportLines(text: string, start: number): ExportEntryGenerator {
  let structure = '';
  for (const [line] of text.slice(start).matchAll(/\S[^\r\n]*/g)) {
    const source = line.trimEnd().replace(/,$/, '');
    if (STRUCTURE_LINE.test(source)) structure += source;
    else yield { value: source.length > MAX_ENTRY_LENGTH ? undefined : parseJson(source), source, length: line.length };
  }
  return structure;
}

/**
 * Parses a file in any other layout at once. If its JSON is invalid, parses each record after offset `start`
 * individually.
 */
export function* parseExportDocument(text: string, start: number): ExportEntryGenerator {
  const parsed = parseJson(text);
  if (parsed === undefined) {
    const unindented = text.slice(start).replace(/[\r\n]{1,2}[ \t]+/g, '');
    return yield* parseExportLines(unindented.replace(RECORD_BOUNDARY, '\n'), 0);
  }
  const { games, puzzles } = Object(parsed) as Record<string, unknown>;
  const values = [games, puzzles].filter(Array.isArray).flat() as unknown[];
  for (const value of values) yield { value, length: text.length / values.length };
  return text.slice(text.lastIndexOf(']'));
}
