import { sumBy } from '../../engine/math';
import { GAMES, createGame, resolveRules } from '../../games';
import { formatCaption, formatDuration, NO_VALUE_TEXT, formatNumber, formatPercent } from '../../language/format';
import { t } from '../../language/message';
import type { StatisticsView } from '../../protocol/statistics';
import type { PuzzleProgress } from '../../records/puzzle/progress';
import { isProvisional } from '../../records/puzzle/rating';
import { findWeakThemes } from '../../records/puzzle/weaknesses';
import { MISTAKE_KINDS, computeReviewProgress } from '../../records/review/result';
import { getActivityPolicy } from '../../records/rounds/activity';
import type { OpenRounds } from '../../records/rounds/open-rounds';
import { isUnfinished } from '../../records/rounds/round';
import type { Summary } from '../../records/statistics/summary';
import { formatThemeName } from '../puzzle/goal-text';
import { formatMistakeKind } from '../review/messages';
import { buildStaticPileViews } from '../table/piles';

// The first sections of the statistics view: results by game, in puzzles and in reviews.

/** Totals each game over its rule sets. An unplayed game links to its daily deal, which abandons no round. */
export function buildGameStatistics({ modes }: Summary, today: string): StatisticsView['games'] {
  return GAMES.map((type) => {
    const gameModes = modes.filter(({ rules }) => rules.game === type.id);
    const [played = 0, won = 0] = (['played', 'won'] as const).map((count) => sumBy(gameModes, (mode) => mode[count]));
    const best = Math.min(...gameModes.map(({ bestSeconds = Infinity }) => bestSeconds));
    const daily = type.getDailyDeal?.(today);
    return {
      title: type.messages.getName(),
      value: played > 0 ? formatPercent(won, played) : NO_VALUE_TEXT,
      note:
        played > 0
          ? formatCaption(
              t`{won} of {played} won ${{ won, played }}`,
              best < Infinity && t`best {best} ${{ best: formatDuration(best) }}`,
            )
          : t`No game has ended yet`,
      share: played > 0 ? won / played : undefined,
      piles: buildStaticPileViews(createGame(resolveRules({ game: type.id }), daily?.deal ?? 1)),
      opens: played === 0 && daily ? { type: 'dailyDeal', game: type.id, date: today } : undefined,
    };
  });
}

export function buildPuzzleStatistics(progress: PuzzleProgress): StatisticsView['puzzles'] {
  const { rating, ratings, solved, attemptsByPuzzle } = progress;
  const weaknesses = findWeakThemes(progress).map(({ theme, solved, tried }) => ({
    name: formatThemeName(theme),
    figure: t`{solved} of {tried} solved ${{ solved, tried }}`,
    share: solved / tried,
    opens: { type: 'puzzle', theme } as const,
  }));
  return {
    rating,
    isProvisional: isProvisional(progress.strength),
    ratings,
    solved,
    tried: attemptsByPuzzle.size,
    weaknesses,
  };
}

export function buildReviewStatistics(
  { progress }: Summary,
  openRounds: OpenRounds,
): Pick<StatisticsView, 'accuracy' | 'mistakes'> {
  // A game that is out of moves is not in the history until the next is dealt, but may have its review.
  const unfinishedProgress = computeReviewProgress(
    openRounds.rounds.filter((round) => isUnfinished(round) && getActivityPolicy(round).counts).reverse(),
  );
  const counts = MISTAKE_KINDS.map((kind) => ({
    kind,
    count: (progress.mistakes[kind] ?? 0) + (unfinishedProgress.mistakes[kind] ?? 0),
  }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return {
    accuracy: [...progress.accuracy, ...unfinishedProgress.accuracy],
    mistakes: counts.map(({ kind, count }) => ({
      name: formatMistakeKind(kind),
      figure: formatNumber(count),
      share: count / (counts[0]?.count ?? count),
      opens: { type: 'puzzle', mistake: kind },
    })),
  };
}
