import * as v from 'valibot';
import { findGame } from '../../games';
import { CountSchema, IdSchema, isWithinNestingLimit, parseJson } from '../fields/fields';

/** A record from a later version that this one cannot count. It is preserved and exported unchanged. */
export interface ForeignRecord {
  /** Canonical JSON, independent of whitespace and field order. */
  readonly key: string;
  readonly line: string;
}

const CURRENT_VERSION_FIELDS = {
  version: v.literal(1),
  id: IdSchema,
  writtenAt: CountSchema,
  endedAt: CountSchema,
  result: v.string(),
  moves: v.string(),
};
const UnknownGameSchema = v.pipe(
  v.string(),
  v.check((game) => !findGame(game)),
);

const ForeignSchema = v.union([
  v.object({ version: v.pipe(v.number(), v.gtValue(1)), id: v.string() }),
  v.object({ ...CURRENT_VERSION_FIELDS, rules: v.object({ game: UnknownGameSchema }) }),
  v.object({ ...CURRENT_VERSION_FIELDS, deal: v.null(), layout: v.nonNullish(v.unknown()) }),
]);

const sortObjectKeys = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/**
 * `source` is the JSON that `stored` was parsed from. It is preserved, since serializing again could round a number.
 */
export function parseForeignRecord(stored: unknown, source?: string): ForeignRecord | undefined {
  if (!isWithinNestingLimit(stored) || !v.is(ForeignSchema, stored)) return undefined;
  return { key: JSON.stringify(stored, sortObjectKeys), line: source?.trim() ?? JSON.stringify(stored) };
}

export const parseForeignRecordLines = (lines: string): ForeignRecord[] =>
  lines.split('\n').flatMap((line) => (line && parseForeignRecord(parseJson(line), line)) || []);

/** Returns the distinct `records` that are not in `existing`. */
export function deduplicateForeignRecords(
  records: readonly ForeignRecord[],
  existing: readonly ForeignRecord[] = [],
): ForeignRecord[] {
  const seen = new Set(existing.map(({ key }) => key));
  return records.filter(({ key }) => !seen.has(key) && seen.add(key));
}
