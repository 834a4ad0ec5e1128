import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { ok, err, type Result } from '../../engine/result';
import { parseLogEntry, type LogEntry } from '../puzzle/log-entries';
import { MAX_ENTRY_LENGTH, parseExportDocument, parseExportLines } from './export-entries';
import { parseForeignRecord, type ForeignRecord } from './foreign-records';
import { parseGameRecord, type GameRecord } from '../history/game-record';
import { createSliceMeter, type SlicedJob } from '../fields/slices';

const FORMAT = 'klondike-history';
const VERSION = 1;
const HEADER = `{"format":"${FORMAT}","version":${VERSION},"games":[`;
const PUZZLE_LIST_START = '\n],"puzzles":[';
const FOOTER = '\n]}\n';
const LIST_START = /"(?:games|puzzles)"\s*:\s*\[/;
/** `format` and `version` are searched for within this many characters of each end of the file. */
const MAX_FRAME_LENGTH = 10_000;
/** Fixed cost added to each entry's length, so that a file of tiny invalid entries also yields between slices. */
const ENTRY_COST = 500;

/** The limit for imports and exports. The text must fit in one string, and V8's longest has 536 million characters. */
export const MAX_EXPORT_BYTES = 500_000_000;
export const TOO_LARGE_TO_IMPORT = err({ code: 'fileTooLarge', megabytes: MAX_EXPORT_BYTES / 1e6 });

export type ImportRefusal =
  | { readonly code: 'notAnExport' | 'exportIsNewer' | 'exportIsDamaged' | 'exportEncoding' }
  | { readonly code: 'fileTooLarge' | 'historyTooLarge'; readonly megabytes: number };

export interface SerializedExport {
  readonly bytes: Uint8Array;
  /** The number of entries omitted because they exceed `MAX_ENTRY_LENGTH`. */
  readonly omittedCount: number;
}

export interface ExportContents {
  readonly records: GameRecord[];
  readonly foreign: ForeignRecord[];
  readonly puzzles: LogEntry[];
  readonly damaged: number;
  readonly incomplete: boolean;
}

export function* serializeExport(
  records: readonly GameRecord[],
  foreign: readonly ForeignRecord[] = [],
  puzzles: readonly LogEntry[] = [],
  maxBytes = MAX_EXPORT_BYTES,
): SlicedJob<Result<SerializedExport, ImportRefusal>> {
  const entries = [...records, ...[...foreign, ...puzzles].map(({ line }) => line)];
  const isSliceFull = createSliceMeter();
  const chunks: Uint8Array[] = [];
  let [text, separator, byteCount, omittedCount] = [HEADER, '\n', 0, 0];
  for (let index = 0; index <= entries.length; index++) {
    const entry = entries[index];
    const line = typeof entry === 'object' ? JSON.stringify(entry) : entry;
    if (line !== undefined && index === records.length + foreign.length)
      [text, separator] = [text + PUZZLE_LIST_START, '\n'];
    if (line === undefined) text += FOOTER;
    else if (line.length > MAX_ENTRY_LENGTH) omittedCount++;
    else [text, separator] = [text + separator + line, ',\n'];
    if (line !== undefined && !isSliceFull(line.length)) continue;
    const chunk = new TextEncoder().encode(text);
    chunks.push(chunk);
    [text, byteCount] = ['', byteCount + chunk.length];
    if (byteCount > maxBytes) return err({ code: 'historyTooLarge', megabytes: maxBytes / 1e6 });
    yield index / (entries.length + 1);
  }
  return ok({ bytes: concatBytes(chunks, byteCount), omittedCount });
}

function concatBytes(chunks: readonly Uint8Array[], byteCount: number): Uint8Array {
  const bytes = new Uint8Array(byteCount);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

export function* parseExport(bytes: Uint8Array): SlicedJob<Result<ExportContents, ImportRefusal>> {
  if (bytes.length > MAX_EXPORT_BYTES) return TOO_LARGE_TO_IMPORT;
  const text = legacyHookDecode(bytes, 'utf-8');
  yield 0;
  const prefix = text.slice(0, MAX_FRAME_LENGTH);
  if (!prefix.includes(FORMAT) && !text.slice(-MAX_FRAME_LENGTH).includes(FORMAT))
    return err(diagnoseInvalidExport(prefix));
  const listStart = LIST_START.exec(prefix);
  // If the first line is corrupt, the records on the other lines are still readable.
  const header = listStart ? prefix.slice(0, listStart.index + listStart[0].length) : prefix.replace(/[\r\n][^]*/, '');
  if (declaresNewerVersion(listStart ? header : prefix)) return err({ code: 'exportIsNewer' });

  const records: GameRecord[] = [];
  const foreign: ForeignRecord[] = [];
  const puzzles: LogEntry[] = [];
  let [damaged, offset] = [0, 0];
  const isSliceFull = createSliceMeter();
  const hasOriginalLayout = header === HEADER && /^\r?\n\S/.test(prefix.slice(header.length));
  const entries = (hasOriginalLayout ? parseExportLines : parseExportDocument)(text, header.length);
  let next = entries.next();
  for (; !next.done; next = entries.next()) {
    const { value, source, length } = next.value;
    const record = parseGameRecord(value);
    const entry = record ? undefined : parseLogEntry(value);
    const foreignRecord = (record ?? entry) ? undefined : parseForeignRecord(value, source);
    if (record) records.push(record);
    else if (entry) puzzles.push(entry);
    else if (foreignRecord) foreign.push(foreignRecord);
    else damaged++;
    offset += length;
    if (isSliceFull((length + ENTRY_COST) * (record ? 1 : 4))) yield Math.min(1, offset / text.length);
  }
  // If a tool has sorted the file's fields, the version comes after the games.
  if (declaresNewerVersion(next.value)) return err({ code: 'exportIsNewer' });
  const incomplete = !next.value.includes('}');
  if ((incomplete || !listStart) && records.length + foreign.length + puzzles.length === 0)
    return err({ code: 'exportIsDamaged' });
  return ok({ records, foreign, puzzles, damaged, incomplete });
}

const declaresNewerVersion = (frame: string): boolean =>
  Number(/"version"\s*:\s*([\d.e+]+)/i.exec(frame)?.[1]) > VERSION;

function diagnoseInvalidExport(prefix: string): ImportRefusal {
  if (prefix.replaceAll('\0', '').includes(FORMAT)) return { code: 'exportEncoding' };
  return { code: HEADER.startsWith(prefix.replace(/\s/g, '')) ? 'exportIsDamaged' : 'notAnExport' };
}
