import { computeDailyResults, computeDailyStreaks, type DailyResults } from '../daily/results';
import type { GameRecord } from '../history/game-record';
import { getElapsedSeconds, type Round } from '../rounds/round';
import { groupByRuleSet, filterCountedGames, getRuleSetKey, computeTally, type Tally } from './statistics';

/** The tally of a won round's rule set, without and with that round. */
export interface Standing {
  readonly before: Tally;
  readonly now: Tally;
  readonly dailyStreak: number;
}

/** Compares the win `round` with the other games of its rule set. Returns `undefined` if the win did not count. */
export function computeStanding(
  round: Round,
  endedGames: readonly GameRecord[],
  today: string,
  daily?: DailyResults,
): Standing | undefined {
  const games = filterCountedGames(endedGames);
  const ruleSetGames = groupByRuleSet(games).get(getRuleSetKey({ rules: round.game.rules })) ?? [];
  const index = ruleSetGames.findIndex(({ id }) => id === round.id);
  const record = ruleSetGames[index];
  // If a game is won, undone and won again, the record is of the first win, and the second has no standing.
  if (
    record?.result !== 'won' ||
    record.moveCount !== round.game.cursor ||
    record.seconds !== getElapsedSeconds(round)
  ) {
    return undefined;
  }
  const dailyStreak = computeDailyStreaks(daily ?? computeDailyResults(games), today).current;
  return { before: computeTally(ruleSetGames.slice(0, index)), now: computeTally(ruleSetGames), dailyStreak };
}
