import * as v from 'valibot';
import { getRuleSet } from '../../games';
import { computeDailyResults, DailyResultsSchema } from '../daily/results';
import { CountSchema, parseJson, RulesSchema } from '../fields/fields';
import { parseGameRecord, type GameRecord } from '../history/game-record';
import { computeReviewProgress, ReviewProgressSchema } from '../review/result';
import {
  groupByRuleSet,
  filterCountedGames,
  countDuelOutcomes,
  computeStatisticsTotals,
  computeTally,
  computeWinRateTrend,
} from './statistics';

/** A stored summary needs no migration: one of another version is ignored, and recomputed from the history. */
const VERSION = 3;
const RECENT_GAME_COUNT = 12;
const MAX_SUMMARY_LENGTH = 4_000_000;

const COUNT_FIELDS = {
  played: CountSchema,
  won: CountSchema,
  helpedWins: CountSchema,
  streak: CountSchema,
  bestStreak: CountSchema,
};
const BestValueSchema = v.optional(v.number());

const SummarySchema = v.object({
  headline: v.object({ version: v.literal(2), ...COUNT_FIELDS, vegasBalance: v.number() }),
  modes: v.array(
    v.object({
      rules: RulesSchema,
      ...COUNT_FIELDS,
      bestSeconds: BestValueSchema,
      bestScore: BestValueSchema,
      fewestMoves: BestValueSchema,
    }),
  ),
  duels: v.object({ won: CountSchema, lost: CountSchema, tie: CountSchema }),
  daily: DailyResultsSchema,
  trend: v.array(v.number()),
  progress: ReviewProgressSchema,
  recent: v.array(v.custom<GameRecord>((record) => parseGameRecord(record) !== undefined)),
  unreadable: CountSchema,
  /**
   * Present when `headline`, `duels` and `daily` include other machines. `modes`, one tally per rule set, never does.
   */
  allMachines: v.optional(v.object({ vegasGames: CountSchema })),
});

/** All displayed statistics, which stay small as the history grows. This type is the stored schema. */
export type Summary = v.InferOutput<typeof SummarySchema>;

export type RuleSetTally = Summary['modes'][number];

/** The result of aggregating ended games. */
export interface StatisticsResult {
  readonly summary: Summary;
  /** Oldest first. Omitted when `summary` was read from its file. */
  readonly games?: readonly GameRecord[];
}

/** The result of aggregating one machine's history. */
export interface LocalStatisticsResult extends Required<StatisticsResult> {
  /** The ids of the games in that machine's saves. */
  readonly savedIds: readonly string[];
}

export function computeSummary(endedGames: readonly GameRecord[], unreadableCount: number): Summary {
  const games = filterCountedGames(endedGames);
  return {
    headline: computeStatisticsTotals(games),
    modes: [...groupByRuleSet(games).values()].map((ruleSetGames) => ({
      rules: getRuleSet(ruleSetGames[0].rules),
      ...computeTally(ruleSetGames),
    })),
    duels: countDuelOutcomes(games),
    daily: computeDailyResults(games),
    trend: computeWinRateTrend(games),
    progress: computeReviewProgress(games),
    recent: endedGames.slice(-RECENT_GAME_COUNT).reverse(),
    unreadable: unreadableCount,
  };
}

const buildSourcesKey = (fileNames: Iterable<string>) => [...fileNames].sort().join();

export const serializeSummary = (summary: Summary, fileNames: Iterable<string>): string =>
  JSON.stringify({ version: VERSION, sources: buildSourcesKey(fileNames), summary });

/** Returns `undefined` unless `text` is a valid summary computed from exactly the history files `fileNames`. */
export function parseSummary(text: string, fileNames: Iterable<string>): Summary | undefined {
  if (text.length > MAX_SUMMARY_LENGTH) return undefined;
  const schema = v.object({
    version: v.literal(VERSION),
    sources: v.literal(buildSourcesKey(fileNames)),
    summary: SummarySchema,
  });
  const parsed = v.safeParse(schema, parseJson(text), { abortEarly: true });
  return parsed.success ? parsed.output.summary : undefined;
}
