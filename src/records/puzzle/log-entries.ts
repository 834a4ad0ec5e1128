import * as v from 'valibot';
import { isDate } from '../../engine/calendar';
import { MAX_DEAL } from '../../engine/shuffle';
import { CountSchema, isWithinNestingLimit, MAX_EPOCH_MS, MovesSchema, parseJson, RulesSchema } from '../fields/fields';
import { createSliceMeter, visitInSlices, type SlicedJob } from '../fields/slices';
import { MAX_LAYOUT_LENGTH } from '../fields/stored-moves';
import { MISTAKE_KINDS } from '../review/result';
import type { LogEvent } from './log-events';
import { MAX_RATING, MIN_RATING } from './rating';

const VERSION = 1;
/** Fixed cost added to a line's length: validating a line costs more than parsing it. */
const VALIDATION_COST = 1000;

/** A line of the attempt log. One without `event` is from a later version, and is preserved unchanged. */
export interface LogEntry {
  readonly id: string;
  readonly at: number;
  readonly line: string;
  readonly event?: LogEvent;
}

const NameSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
export const RatingSchema = v.pipe(v.number(), v.minValue(MIN_RATING), v.maxValue(MAX_RATING));
const COMMON_EVENT_FIELDS = { id: NameSchema, at: CountSchema, date: v.custom<string>(isDate) };

const AttemptSchema = v.object({
  type: v.literal('attempt'),
  ...COMMON_EVENT_FIELDS,
  puzzle: NameSchema,
  solved: v.boolean(),
  rating: v.optional(RatingSchema),
  theme: v.optional(NameSchema),
});

export const MistakeSchema = v.object({
  type: v.literal('mistake'),
  ...COMMON_EVENT_FIELDS,
  kind: v.picklist(MISTAKE_KINDS),
  rules: RulesSchema,
  deal: v.nullable(v.pipe(CountSchema, v.minValue(1), v.maxValue(MAX_DEAL))),
  layout: v.optional(v.pipe(v.string(), v.maxLength(MAX_LAYOUT_LENGTH))),
  moves: MovesSchema,
});

const LogEventSchema = v.variant('type', [AttemptSchema, MistakeSchema]);
/** The fields common to all versions. */
const EnvelopeSchema = v.object({
  version: CountSchema,
  type: v.string(),
  id: NameSchema,
  at: v.pipe(CountSchema, v.maxValue(MAX_EPOCH_MS)),
});

export const toLogEntry = (event: LogEvent): LogEntry => ({
  id: event.id,
  at: event.at,
  line: JSON.stringify({ version: VERSION, ...event }),
  event,
});

/** `line` is the JSON that `stored` was parsed from, if that is on one line. */
export function parseLogEntry(stored: unknown, line?: string): LogEntry | undefined {
  if (!v.is(EnvelopeSchema, stored) || !isWithinNestingLimit(stored)) return undefined;
  const entry = { id: stored.id, at: stored.at, line: line ?? JSON.stringify(stored) };
  if (stored.version > VERSION) return entry;
  const parsed = v.safeParse(LogEventSchema, stored);
  if (parsed.success) return { ...entry, event: parsed.output };
  // A later version may add games and mistake kinds, but an attempt has no such field, so it must be corrupt.
  return stored.type === 'attempt' ? undefined : entry;
}

export function* serializeLogEntries(entries: readonly LogEntry[]): SlicedJob<string> {
  let text = '';
  yield* visitInSlices(entries, ({ line }) => (text += `${line}\n`));
  return text;
}

/** Parses a file, with `undefined` for each invalid line. No file is written empty, so an empty one counts as one. */
export function* parseLogEntries(text: string): SlicedJob<(LogEntry | undefined)[]> {
  const entries: (LogEntry | undefined)[] = [];
  const isSliceFull = createSliceMeter();
  for (const { 0: match, index } of text.matchAll(/\S[^\n]*/g)) {
    const line = match.trimEnd();
    entries.push(parseLogEntry(parseJson(line), line));
    if (isSliceFull(line.length + VALIDATION_COST)) yield index / text.length;
  }
  return entries.length > 0 ? entries : [undefined];
}

/** Returns the distinct `entries` that are not in `existing`. Compaction can leave an entry in two files. */
export function* deduplicateEntries(
  entries: readonly LogEntry[],
  existing: readonly LogEntry[] = [],
): SlicedJob<LogEntry[]> {
  const getKey = ({ at, id }: LogEntry) => `${at} ${id}`;
  const seen = new Set<string>();
  const distinct: LogEntry[] = [];
  yield* visitInSlices(existing, (entry) => seen.add(getKey(entry)));
  yield* visitInSlices(entries, (entry) => {
    const key = getKey(entry);
    if (!seen.has(key)) distinct.push(entry);
    seen.add(key);
  });
  return distinct;
}

export const getLogEvents = (entries: readonly LogEntry[]): LogEvent[] =>
  entries.map(({ event }) => event).filter((fact) => fact !== undefined);
