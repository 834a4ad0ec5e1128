import type { DailyResults } from '../daily/results';

export const TOTALS_KEY = 'headline';

/** The totals that the status bar shows without reading the history. This type is the stored schema. */
export interface StatisticsTotals {
  readonly version: 2;
  readonly played: number;
  readonly won: number;
  readonly helpedWins: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly vegasBalance: number;
}

const EMPTY_TOTALS: StatisticsTotals = {
  version: 2,
  played: 0,
  won: 0,
  helpedWins: 0,
  streak: 0,
  bestStreak: 0,
  vegasBalance: 0,
};

// Validated by hand: this runs at activation, which loads no library.
export function parseStatisticsTotals(stored: unknown): StatisticsTotals {
  const fields = Object(stored) as Record<string, unknown>;
  const isValid = Object.keys(EMPTY_TOTALS).every((name) => Number.isInteger(fields[name]));
  const isKnownVersion = fields.version === EMPTY_TOTALS.version || areTotalsOutdated(stored);
  return isValid && isKnownVersion ? { ...(stored as StatisticsTotals), version: 2 } : EMPTY_TOTALS;
}

/** Version 1 included duel turns. It is displayed until the statistics are recomputed. */
export const areTotalsOutdated = (stored: unknown): boolean => (Object(stored) as { version?: unknown }).version === 1;

export const DAILY_WINS_KEY = 'dailies';
const MAX_DATE_COUNT = 3;

/** Serializes, for the status bar, the wins on the last `MAX_DATE_COUNT` dates up to `lastDate` that have a result. */
export const serializeRecentDailyWins = (results: DailyResults, lastDate: string): unknown => ({
  version: 1,
  won: Object.entries(results)
    .filter(([date]) => date <= lastDate)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .slice(-MAX_DATE_COUNT)
    .flatMap(([date, { games }]) => Object.keys(games).flatMap((game) => (games[game] ? `${date} ${game}` : []))),
});

export function hasStoredDailyWin(stored: unknown, date: string, game: string): boolean {
  const { version, won } = Object(stored) as Record<string, unknown>;
  return version === 1 && Array.isArray(won) && won.includes(`${date} ${game}`);
}
