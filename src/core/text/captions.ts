import type { Deal } from '../../engine/layout';
import type { StockRemaining } from '../../engine/variant';
import { getGameTitle, getGameName, getGameType } from '../../games';
import type { Grade } from '../../games/bank';
import { getDealGrade } from '../../games/winnable';
import { formatCaption, formatDuration, formatScore } from '../../language/format';
import { t } from '../../language/message';
import { formatMoveCount, formatPointCount } from '../../language/names';
import type { PileView } from '../../protocol/piles';
import type { RoundStats } from '../../protocol/table';
import { getDaily, serializeActivity, getCataloguePuzzle } from '../../records/rounds/activity';
import { countsForDailyStreak, computeRoundStats, type Round } from '../../records/rounds/round';
import { formatDealText } from '../../sharing/deal-text';

export function formatRoundTitle({ game: { rules }, activity }: Round): string {
  switch (activity.kind) {
    case 'game':
      return getGameTitle(rules);
    case 'daily':
      return t`Daily {game}, {date} ${{ game: getGameName(rules), date: activity.date }}`;
    case 'duel':
      return activity.counts || activity.rival?.kind === 'neighbour' ? t`Duel` : t`Duel, practice`;
    case 'practice':
      return t`{title}, practice ${{ title: getGameTitle(rules) }}`;
    case 'puzzle':
      return activity.series.daily
        ? t`Daily puzzle: {title} ${{ title: getGameTitle(rules) }}`
        : t`Puzzle: {title} ${{ title: getGameTitle(rules) }}`;
  }
}

export const formatDealGrade = (grade: Grade): string => ({ easy: t`easy`, medium: t`medium`, hard: t`hard` })[grade];

/** Returns the labels that follow the deal number: its grade, and whether help was used. */
export function getDealLabels({ game: { rules, deal }, activity, helped }: Round): string[] {
  const dailyDate = getDaily({ activity })?.date;
  const grade = dailyDate ? getGameType(rules).getDailyDeal?.(dailyDate).grade : getDealGrade(rules, deal);
  return [
    ...(grade ? [t`winnable, {grade} ${{ grade: formatDealGrade(grade) }}`] : []),
    ...(helped ? [t`with help`] : []),
  ];
}

/** A record has `null` for a board that was pasted or set up. */
export const formatDealName = (deal: Deal | null): string =>
  typeof deal === 'number' ? `#${deal}` : t`your own position`;

export function formatDealCaption(round: Round): string {
  const puzzle = getCataloguePuzzle(round);
  if (puzzle) return formatCaption(puzzle.id, t`rated {rating} ${{ rating: String(puzzle.rating) }}`);
  return formatCaption(formatDealName(round.game.deal), ...getDealLabels(round));
}

export function buildRulesGuide({ game: { rules, variant }, activity }: Round): string[] {
  const duelGuide = [
    t`In a duel both players get this deal, with no undo, restart or help. The tinted cards are face down: you can read them, but not move them. The strip shows the stock’s order.`,
    t`Your turn ends when you win, run out of moves, or choose End my turn. Finishing beats not finishing; then more points, more cards on the foundations, and fewer moves decide.`,
  ];
  const puzzleGuide = t`Reach the goal within its moves. A draw is a move, and the cards that you can see are enough. Only your first try is rated. Where the order of the stock matters, a strip shows it.`;
  const rightClickTip = t`A right click sends up every card that the columns no longer need.`;
  return [
    ...(activity.kind === 'duel' ? duelGuide : []),
    ...(getCataloguePuzzle({ activity }) ? [puzzleGuide] : []),
    ...getGameType(rules).messages.getGuide(rules),
    ...(variant.isSafe ? [rightClickTip] : []),
  ];
}

export const formatRoundStats = ({ score, moves: count, seconds }: RoundStats): string =>
  formatCaption(
    score && (score.unit === 'points' ? formatPointCount(score.value) : formatScore(score)),
    formatMoveCount(count),
    formatDuration(seconds),
  );

export const buildStreakNote = (count: number): PileView['note'] => ({
  text: t`{count, plural, one {# card in a row} other {# cards in a row}} ${{ count }}`,
  short: `×${count}`,
});

export function buildStockNote(remaining: StockRemaining): PileView['note'] {
  if (remaining.code === 'lastPass') return { text: t`last pass`, short: t`last` };
  const { count } = remaining;
  const text =
    remaining.code === 'deals'
      ? t`{count, plural, one {# deal left} other {# deals left}} ${{ count }}`
      : t`{count, plural, =0 {no passes left} one {# pass left} other {# passes left}} ${{ count }}`;
  return { text, short: t`{count} left ${{ count }}` };
}

/** Formats a shareable one-line result. It ends with the deal text, so that Play a Deal can parse it. */
export function formatResultLine(round: Round, dailyStreak: number, isCounted: boolean): string {
  const { game, helped } = round;
  const dailyDate = getDaily(round)?.date;
  const figures = helped
    ? t`{figures}, with help ${{ figures: formatRoundStats(computeRoundStats(round)) }}`
    : formatRoundStats(computeRoundStats(round));
  const deal = typeof game.deal === 'number' ? formatDealText(game.rules, game.deal) : getGameTitle(game.rules);
  if (!isCounted) return formatCaption(t`Won in practice: {figures} ${{ figures }}`, deal);
  return formatCaption(
    dailyDate ? t`Daily deal {date} won: {figures} ${{ date: dailyDate, figures }}` : t`Won: {figures} ${{ figures }}`,
    countsForDailyStreak({ ...round, ...serializeActivity(round) }) && t`{days}-day streak ${{ days: dailyStreak }}`,
    deal,
  );
}
