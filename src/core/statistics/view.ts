import { sumBy } from '../../engine/math';
import { getGameTitle, getGameName } from '../../games';
import {
  formatCaption,
  formatDuration,
  NO_VALUE_TEXT,
  formatNumber,
  formatPercent,
  formatScore,
} from '../../language/format';
import { getLanguage } from '../../language/locale';
import { t } from '../../language/message';
import { formatMoveCount } from '../../language/names';
import type { StatisticsView, StatisticTile } from '../../protocol/statistics';
import { computeDailyStreaks } from '../../records/daily/results';
import type { GameRecord } from '../../records/history/game-record';
import { INITIAL_PROGRESS } from '../../records/puzzle/progress';
import { EMPTY_OPEN_ROUNDS, type OpenRounds } from '../../records/rounds/open-rounds';
import { isPlayedForDollars, TREND_WINDOW } from '../../records/statistics/statistics';
import type { RuleSetTally, Summary } from '../../records/statistics/summary';
import { formatDealName } from '../text/captions';
import { buildGameStatistics, buildPuzzleStatistics, buildReviewStatistics } from './progress-view';

export function buildStatisticsView(
  summary: Summary,
  today: string,
  openRounds: OpenRounds = EMPTY_OPEN_ROUNDS,
  puzzles = INITIAL_PROGRESS,
): StatisticsView {
  const columns = [
    t`Game`,
    t`Games`,
    t`Wins`,
    t`With help`,
    t`Win rate`,
    t`Streak`,
    t`Best streak`,
    t`Best time`,
    t`Best score`,
    t`Fewest moves`,
  ];
  return {
    games: buildGameStatistics(summary, today),
    puzzles: buildPuzzleStatistics(puzzles),
    ...buildReviewStatistics(summary, openRounds),
    tiles: buildTiles(summary, today),
    modes: { columns, rows: summary.modes.map(buildRuleSetRow).sort(([a], [b]) => a.localeCompare(b, getLanguage())) },
    trend: { window: TREND_WINDOW, rates: summary.trend },
    recent: summary.recent.map(buildRecordSummary),
    unreadable: summary.unreadable,
    includesOtherMachines: summary.allMachines !== undefined,
  };
}

function buildTiles({ headline, modes, duels, daily: results, allMachines }: Summary, today: string): StatisticTile[] {
  const { played, won, helpedWins, streak, bestStreak, vegasBalance } = headline;
  const daily = computeDailyStreaks(results, today);
  const vegasGames =
    allMachines?.vegasGames ?? sumBy(modes, (mode) => (isPlayedForDollars(mode.rules) ? mode.played : 0));
  const duelCounts = [duels.won, duels.lost, duels.tie];
  return [
    {
      label: t`Win rate`,
      value: formatPercent(won, played),
      note: t`of {count, plural, one {# game} other {# games}} ${{ count: played }}`,
    },
    { label: t`Wins`, value: formatNumber(won), note: t`{count} with help ${{ count: helpedWins }}` },
    { label: t`Streak`, value: formatNumber(streak), note: t`best {best} ${{ best: bestStreak }}` },
    { label: t`Daily streak`, value: formatNumber(daily.current), note: t`best {best} ${{ best: daily.best }}` },
    duelCounts.some(Boolean) && {
      label: t`Duels`,
      value: duelCounts.map(formatNumber).join('–'),
      note: t`won, lost, tied`,
    },
    vegasGames > 0 && {
      label: t`Vegas balance`,
      value: formatScore({ value: vegasBalance, unit: 'dollars' }),
      note: t`over {count, plural, one {# game} other {# games}} ${{ count: vegasGames }}`,
    },
  ].filter((tile) => tile !== false);
}

function buildRuleSetRow(mode: RuleSetTally): [title: string, ...figures: string[]] {
  const { rules, played, won, helpedWins, streak, bestStreak, bestSeconds, bestScore, fewestMoves } = mode;
  const unit = isPlayedForDollars(rules) ? 'dollars' : 'points';
  const formatBest = (value: number | undefined, format: (value: number) => string) =>
    value === undefined ? NO_VALUE_TEXT : format(value);
  return [
    getGameTitle(rules),
    ...[played, won, helpedWins].map(formatNumber),
    formatPercent(won, played),
    ...[streak, bestStreak].map(formatNumber),
    formatBest(bestSeconds, formatDuration),
    formatBest(bestScore, (value) => formatScore({ value, unit })),
    formatBest(fewestMoves, formatNumber),
  ];
}

/** Returns the duel's outcome for a duel turn. A practice turn may be another player's, so it is `played`. */
export function getRecordOutcome({ duel, practice, result }: GameRecord): 'won' | 'lost' | 'tie' | 'played' {
  if (!duel) return result === 'won' ? 'won' : 'lost';
  return (practice ? undefined : Object.values(duel).at(-1)) ?? 'played';
}

export function buildRecordSummary(record: GameRecord): StatisticsView['recent'][number] {
  const { id, rules, deal, moveCount, seconds, endedAt, daily, duel, practice, helped } = record;
  const outcome = getRecordOutcome(record);
  return {
    id,
    won: outcome === 'won',
    result: { won: t`Won`, lost: t`Lost`, tie: t`Tied`, played: t`Played` }[outcome],
    title: duel ? t`Duel` : daily ? t`Daily {game} ${{ game: getGameName(rules) }}` : getGameTitle(rules),
    detail: formatCaption(
      formatDealName(deal),
      formatMoveCount(moveCount),
      formatDuration(seconds),
      record.review && t`accuracy {accuracy} ${{ accuracy: record.review.accuracy }}`,
      helped && t`with help`,
      practice && t`practice`,
    ),
    endedAt,
  };
}
