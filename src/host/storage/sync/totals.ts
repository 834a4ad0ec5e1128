import type { DailyResults } from '../../../records/daily/results';
import type { Summary } from '../../../records/statistics/summary';
import {
  listClaims,
  isGameWin,
  migrateEntry,
  EMPTY_UNLISTED_SUMMARY,
  resolveClaims,
  sumTotals,
  type MachineShare,
} from './share';
import type { DateBitset, SyncedValue } from './value';

/** A share computed before a reset keeps only its listed games from after the reset. */
function applyResetsToShares({ shares, cleared }: SyncedValue): Record<string, MachineShare> {
  const applyReset = (share: MachineShare, from = 0): MachineShare =>
    share.from >= from
      ? share
      : { ...share, rest: EMPTY_UNLISTED_SUMMARY, listed: share.listed.filter(([, timestamp]) => timestamp > from) };
  return Object.fromEntries(Object.entries(shares).map(([id, share]) => [id, applyReset(share, cleared[id])]));
}

/** Returns the totals of all machines, counting each game once. The streak follows timestamp order. */
export function computeSyncedTotals(value: SyncedValue) {
  const shares = applyResetsToShares(value);
  const unlistedSummaries = Object.values(shares).map(({ rest }) => rest);
  const listed = [...resolveClaims(listClaims(shares)).values()].map(({ entry }) => migrateEntry(entry));
  const losses = listed.filter(([, , result]) => result === 'lost').map(([, timestamp]) => timestamp);
  const lostAt = Math.max(0, ...losses, ...unlistedSummaries.map((rest) => rest.lostAt));
  const streak = unlistedSummaries.reduce(
    (sum, { wins, winsFrom }) => sum + (winsFrom > lostAt ? wins : 0),
    listed.filter((entry) => isGameWin(entry) && entry[1] > lostAt).length,
  );
  const totals = sumTotals([
    ...unlistedSummaries.map((rest) => rest.totals),
    ...listed.map(([, , , gameTotals]) => gameTotals),
  ]);
  return { totals, streak, bestStreak: Math.max(streak, value.bestStreak) };
}

/** Returns `local` with the totals and daily wins of all machines. */
export function withAllMachines(local: Summary, value: SyncedValue): Summary {
  const { totals, streak, bestStreak } = computeSyncedTotals(value);
  const [played = 0, won = 0, helpedWins = 0, vegasGames = 0, vegasBalance = 0, ...duels] = totals;
  return {
    ...local,
    headline: { version: 2, played, won, helpedWins, streak, bestStreak, vegasBalance },
    duels: { won: duels[0] ?? 0, lost: duels[1] ?? 0, tie: duels[2] ?? 0 },
    daily: withSyncedDays(local.daily, value),
    allMachines: { vegasGames },
  };
}

const decodeDates = (days: DateBitset): string[] =>
  Object.entries(days).flatMap(([month, bits]) =>
    [...Array(31).keys()]
      .filter((day) => bits & (1 << day))
      .map((day) => `${month}-${String(day + 1).padStart(2, '0')}`),
  );

function withSyncedDays(local: DailyResults, { daily, dailyWins }: SyncedValue): DailyResults {
  const results = { ...local };
  for (const date of decodeDates(daily)) results[date] = { games: {}, ...results[date], inStreak: true };
  for (const [game, days] of Object.entries(dailyWins))
    for (const date of decodeDates(days))
      results[date] = { inStreak: false, ...results[date], games: { ...results[date]?.games, [game]: true } };
  return results;
}
