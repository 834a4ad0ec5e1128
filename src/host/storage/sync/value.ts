import * as v from 'valibot';
import { CountSchema, IdSchema } from '../../../records/fields/fields';
import { ShareSchema, type MachineShare } from './share';

export const SYNC_VERSION = 1;

export const ResetTimestampsSchema = v.record(IdSchema, CountSchema);
export type ResetTimestamps = v.InferOutput<typeof ResetTimestampsSchema>;

/** A set of dates: for each month, a number with one bit for each day. */
const DateBitsetSchema = v.record(
  v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])$/)),
  v.pipe(CountSchema, v.maxValue(2 ** 31 - 1)),
);
export type DateBitset = v.InferOutput<typeof DateBitsetSchema>;

const SyncedValueSchema = v.object({
  version: v.literal(SYNC_VERSION),
  /** For each machine, the logical timestamp up to which its games were reset. */
  cleared: ResetTimestampsSchema,
  shares: v.record(IdSchema, ShareSchema),
  /** The days that count for the daily streak. */
  daily: DateBitsetSchema,
  /** For each game, the days whose daily deal was won. */
  dailyWins: v.optional(v.record(IdSchema, DateBitsetSchema), {}),
  bestStreak: CountSchema,
  /** The most recently played game. `round` is omitted once it has ended, or if it is too large. */
  game: v.object({ playedAt: CountSchema, round: v.optional(v.unknown()) }),
});
/** The value that Settings Sync carries between machines. This type is the stored schema. */
export type SyncedValue = v.InferOutput<typeof SyncedValueSchema>;

export const EMPTY_SYNCED_VALUE: SyncedValue = {
  version: SYNC_VERSION,
  cleared: {},
  shares: {},
  daily: {},
  dailyWins: {},
  bestStreak: 0,
  game: { playedAt: 0 },
};

/** An invalid value parses as empty. */
export const parseSyncedValue = (stored: unknown): SyncedValue =>
  v.parse(v.fallback(SyncedValueSchema, EMPTY_SYNCED_VALUE), stored);

/**
 * Merges two records, with `resolve` for a key in both. Keys are sorted, so that equal values serialize identically.
 */
export function mergeByKey<T>(
  first: Readonly<Record<string, T>>,
  second: Readonly<Record<string, T>>,
  resolve: (first: T, second: T) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(first));
  for (const [key, value] of Object.entries(second))
    merged.set(key, merged.has(key) ? resolve(merged.get(key) as T, value) : value);
  return Object.fromEntries([...merged].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Compares `getRanks` lexicographically. A tie is broken by the JSON text, so that all machines agree. */
function selectHigherRanked<T>(first: T, second: T, getRanks: (value: T) => number[]): T {
  const secondRanks = getRanks(second);
  const firstDifference = getRanks(first)
    .map((rank, index) => rank - (secondRanks[index] ?? 0))
    .find((difference) => difference !== 0);
  return (firstDifference === undefined ? JSON.stringify(first) > JSON.stringify(second) : firstDifference > 0)
    ? first
    : second;
}

const selectLaterShare = (first: MachineShare, second: MachineShare): MachineShare =>
  selectHigherRanked(first, second, ({ from, revision, through, version = 1, listed }) => [
    from,
    revision,
    through,
    version,
    listed.length,
  ]);

const selectLaterGame = (first: SyncedValue['game'], second: SyncedValue['game']): SyncedValue['game'] =>
  selectHigherRanked(first, second, ({ playedAt, round }) => [playedAt, Number(round === undefined)]);

const mergeDateBitsets = (first: DateBitset, second: DateBitset): DateBitset =>
  mergeByKey(first, second, (days, secondDays) => days | secondDays);

/** Merges two synced values. Idempotent: merging the same or an older value changes nothing. */
export function mergeSyncedValues(first: SyncedValue, changes: Partial<SyncedValue>): SyncedValue {
  const second = { ...EMPTY_SYNCED_VALUE, ...changes };
  const cleared = mergeByKey(first.cleared, second.cleared, Math.max);
  // Days and the best streak are not attributed to a machine, so they are dropped from a value that missed a reset.
  // Each machine adds its own again when it recomputes.
  const discardIfStale = (value: SyncedValue) =>
    Object.entries(cleared).every(([machine, timestamp]) => value.cleared[machine] === timestamp)
      ? value
      : EMPTY_SYNCED_VALUE;
  const [a, b] = [discardIfStale(first), discardIfStale(second)];
  const shares = Object.entries(mergeByKey(first.shares, second.shares, selectLaterShare));
  return {
    version: SYNC_VERSION,
    cleared,
    shares: Object.fromEntries(shares.filter(([machine, { through }]) => through > (cleared[machine] ?? 0))),
    daily: mergeDateBitsets(a.daily, b.daily),
    dailyWins: mergeByKey(a.dailyWins, b.dailyWins, mergeDateBitsets),
    bestStreak: Math.max(a.bestStreak, b.bestStreak),
    game: selectLaterGame(first.game, second.game),
  };
}
