import { addUnlistedGames, type MachineShare } from './share';
import { mergeByKey, type DateBitset, type SyncedValue } from './value';

/** Settings Sync carries the state of all extensions in one small payload. */
const MAX_SYNCED_BYTES = 19_000;
export const MAX_SYNCED_ROUND_BYTES = 8000;

export const countJsonBytes = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** Returns the `maxCount` entries of `record` with the highest `rank`. */
function takeTopEntries<T>(
  record: Record<string, T>,
  maxCount: number,
  rank: (key: string, value: T) => number,
): Record<string, T> {
  const ranked = Object.entries(record).sort((a, b) => rank(...b) - rank(...a));
  return mergeByKey(Object.fromEntries(ranked.slice(0, maxCount)), {}, (value) => value);
}

const mapValues = <T>(record: Record<string, T>, transform: (value: T) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, transform(value)]));

const createMonthLimiter = (maxCount: number) => (days: DateBitset) =>
  takeTopEntries(days, maxCount, (month) => Date.parse(month));

const createListingLimiter =
  (maxCount: number) =>
  (share: MachineShare): MachineShare => {
    const excessCount = Math.max(0, share.listed.length - maxCount);
    return {
      ...share,
      listed: share.listed.slice(excessCount),
      rest: addUnlistedGames(share.rest, share.listed.slice(0, excessCount)),
    };
  };

/** Applied in order until the synced value fits `MAX_SYNCED_BYTES`. Totals are dropped last. */
const REDUCTION_STEPS: ((value: SyncedValue) => Partial<SyncedValue>)[] = [
  ({ daily, dailyWins }) => ({
    daily: createMonthLimiter(300)(daily),
    dailyWins: mapValues(dailyWins, createMonthLimiter(24)),
  }),
  ({ dailyWins }) => ({ dailyWins: mapValues(dailyWins, createMonthLimiter(2)) }),
  ({ shares }) => ({ shares: mapValues(shares, createListingLimiter(20)) }),
  ({ shares }) => ({ shares: mapValues(shares, createListingLimiter(5)) }),
  // A game with a timestamp and no round would be read as ended, so the timestamp is reset too.
  () => ({ game: { playedAt: 0 } }),
  ({ shares }) => ({ shares: mapValues(shares, createListingLimiter(0)) }),
  ({ shares }) => ({ shares: takeTopEntries(shares, 50, (_, { through }) => through) }),
  ({ cleared }) => ({ cleared: takeTopEntries(cleared, 80, (_, timestamp) => timestamp) }),
];

export function fitToSizeLimit(value: SyncedValue, [reduce, ...remainingSteps] = REDUCTION_STEPS): SyncedValue {
  return !reduce || countJsonBytes(value) <= MAX_SYNCED_BYTES
    ? value
    : fitToSizeLimit({ ...value, ...reduce(value) }, remainingSteps);
}
