import type { DuelOutcome } from '../../engine/duel';
import { sumBy } from '../../engine/math';
import type { Rules } from '../../engine/variant';
import { getRuleSet, createGame } from '../../games';
import type { GameRecord } from '../history/game-record';
import type { StatisticsTotals } from './totals';

// Every function here takes ended games, oldest first.

export interface Tally {
  played: number;
  won: number;
  helpedWins: number;
  streak: number;
  bestStreak: number;
  /** The best values are taken from wins without help. */
  bestSeconds?: number;
  bestScore?: number;
  fewestMoves?: number;
}

/** A challenge with no moves is excluded from the statistics until it is answered. */
const isEmptyChallenge = ({ duel, moveCount }: GameRecord): boolean =>
  duel !== undefined && moveCount === 0 && Object.keys(duel).length === 0;

export const filterCountedGames = (games: readonly GameRecord[]): GameRecord[] =>
  games.filter((game) => !game.practice && !isEmptyChallenge(game));

/** Duel turns count only in `countDuelOutcomes`, and in no tally, win rate or streak. */
export const excludeDuels = (games: readonly GameRecord[]): GameRecord[] => games.filter(({ duel }) => !duel);

const MAX_MOVES_PER_SECOND = 10;

/** False for moves entered in bulk, as with Play Moves, which must not set a best time. */
export const isPlausibleDuration = (seconds: number, moveCount: number): boolean =>
  moveCount <= seconds * MAX_MOVES_PER_SECOND;

export function computeTally(endedGames: readonly GameRecord[]): Tally {
  const games = excludeDuels(endedGames);
  const totals: Tally = { played: games.length, won: 0, helpedWins: 0, streak: 0, bestStreak: 0 };
  for (const { result, helped, seconds, score, moveCount } of games) {
    if (result !== 'won') {
      totals.streak = 0;
      continue;
    }
    totals.bestStreak = Math.max(totals.bestStreak, ++totals.streak);
    totals.won++;
    if (helped) {
      totals.helpedWins++;
      continue;
    }
    if (isPlausibleDuration(seconds, moveCount)) totals.bestSeconds = Math.min(seconds, totals.bestSeconds ?? seconds);
    totals.fewestMoves = Math.min(moveCount, totals.fewestMoves ?? moveCount);
    if (score !== null) totals.bestScore = Math.max(score, totals.bestScore ?? score);
  }
  return totals;
}

/** Caches `derive` by object identity. Records with equal rules share one object. */
function memoizeByRules<T>(derive: (rules: Rules) => T): (rules: Rules) => T {
  const cache = new WeakMap<Rules, T>();
  return (rules) => {
    if (!cache.has(rules)) cache.set(rules, derive(rules));
    return cache.get(rules) as T;
  };
}

export const isPlayedForDollars = memoizeByRules((rules) => {
  const { variant, start } = createGame(rules, 1);
  return variant.computeScore?.(start, 0)?.unit === 'dollars';
});

const computeRulesKey = memoizeByRules((rules) => JSON.stringify(Object.entries(getRuleSet(rules)).sort()));

/** Games with the same key are counted together. */
export const getRuleSetKey = ({ rules }: { rules: Rules }): string => computeRulesKey(rules);

export function computeStatisticsTotals(games: readonly GameRecord[]): StatisticsTotals {
  const { played, won, helpedWins, streak, bestStreak } = computeTally(games);
  const vegasBalance = sumBy(games, ({ rules, score }) => (isPlayedForDollars(rules) ? (score ?? 0) : 0));
  return { version: 2, played, won, helpedWins, streak, bestStreak, vegasBalance };
}

export const groupByRuleSet = (games: readonly GameRecord[]) =>
  Map.groupBy(excludeDuels(games), (game) => getRuleSetKey(game)) as Map<string, [GameRecord, ...GameRecord[]]>;

export function countDuelOutcomes(games: readonly GameRecord[]): Record<DuelOutcome, number> {
  const counts = { won: 0, lost: 0, tie: 0 };
  for (const { duel } of games) if (duel) for (const outcome of Object.values(duel)) counts[outcome]++;
  return counts;
}

export const TREND_WINDOW = 20;

/** Returns the moving win rate over `TREND_WINDOW` games, after each of the last 100 games. */
export function computeWinRateTrend(games: readonly GameRecord[]): number[] {
  const recent = excludeDuels(games).slice(-100 - TREND_WINDOW);
  const rates = recent.map((_, index) => {
    const { played, won } = computeTally(recent.slice(Math.max(0, index + 1 - TREND_WINDOW), index + 1));
    return won / played;
  });
  return rates.slice(-100);
}
