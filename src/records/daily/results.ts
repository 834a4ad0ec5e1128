import * as v from 'valibot';
import { toEpochDay } from '../../engine/calendar';
import { DateSchema } from '../fields/fields';
import type { GameRecord } from '../history/game-record';
import { countsForDailyStreak } from '../rounds/round';

export const DailyResultsSchema = v.record(
  DateSchema,
  v.object({
    /** For each game whose daily deal was played, whether it was won. */
    games: v.record(v.string(), v.boolean()),
    /** Whether one of them was won on its date, and not finished by the solver. */
    inStreak: v.boolean(),
  }),
);
export type DailyResults = Readonly<v.InferOutput<typeof DailyResultsSchema>>;

export function computeDailyResults(endedGames: readonly GameRecord[]): DailyResults {
  const results: v.InferOutput<typeof DailyResultsSchema> = {};
  for (const record of endedGames) {
    const { daily, rules, result } = record;
    if (!daily) continue;
    const day = (results[daily] ??= { games: {}, inStreak: false });
    day.games[rules.game] ||= result === 'won';
    day.inStreak ||= result === 'won' && countsForDailyStreak(record);
  }
  return results;
}

export const hasWonDaily = (results: DailyResults, date: string, game: string): boolean =>
  results[date]?.games[game] === true;

/** Counts consecutive days with a daily win. A streak that ends yesterday is current, since today can still be won. */
export function computeDailyStreaks(results: DailyResults, today: string): { current: number; best: number } {
  const days = Object.entries(results)
    .flatMap(([date, { inStreak }]) => (inStreak ? [toEpochDay(date)] : []))
    .sort((a, b) => a - b);
  const streakLengthByDay = new Map<number, number>();
  for (const day of days) streakLengthByDay.set(day, (streakLengthByDay.get(day - 1) ?? 0) + 1);
  // A win can be dated tomorrow if the time zone has changed. A later date is from a wrong clock, and is skipped.
  const lastDay = days.findLast((day) => day <= toEpochDay(today) + 1) ?? -Infinity;
  const current = lastDay >= toEpochDay(today) - 1 ? (streakLengthByDay.get(lastDay) ?? 0) : 0;
  return { current, best: streakLengthByDay.values().reduce((best, streak) => Math.max(best, streak), 0) };
}
