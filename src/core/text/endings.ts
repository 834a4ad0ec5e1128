import { decideDuel, type DuelCriterion } from '../../engine/duel';
import { isWon, getCurrentPosition, type Game } from '../../engine/game';
import { countPatternCards, hasPattern } from '../../engine/pattern';
import { countFoundationCards } from '../../engine/position';
import { getGameTitle, getGameType } from '../../games';
import { formatDuration, formatList, NO_VALUE_TEXT, formatNumber, formatScore } from '../../language/format';
import { toSentence, formatLabelledValue, joinSentences, t } from '../../language/message';
import type { Action } from '../../protocol/commands';
import type { Ending } from '../../protocol/table';
import { getDaily, getDuel, isOnTimeDaily, getActivityPolicy } from '../../records/rounds/activity';
import { computeRoundStats, getElapsedSeconds, type Round } from '../../records/rounds/round';
import type { Standing } from '../../records/statistics/standing';
import { isPlausibleDuration } from '../../records/statistics/statistics';
import { getDuelSideNames } from '../duel/messages';
import { getRewindAction } from '../hint/rewind-action';
import { formatRefusal } from './refusals';

// The end-of-game dialogs.

const createNextGameAction = (round: Round): Action =>
  isOnTimeDaily(round)
    ? { label: t`Next of today’s`, command: 'nextOfToday' }
    : { label: t`Next game`, command: 'nextGame' };

const getReviewActions = ({ rules }: Game): Action[] =>
  getGameType(rules).hasSolver ? [{ label: t`Review`, command: 'review' }] : [];

const buildAccuracyRows = ({ review }: Round) =>
  review ? [{ label: t`Accuracy`, values: [formatNumber(review.accuracy)] }] : [];

/** `isDealUnwinnable` means that the solver proved the deal unwinnable from its start. */
export function buildStuckEnding(round: Round, isDealUnwinnable: boolean): Ending {
  const { game } = round;
  const { score } = computeRoundStats(round);
  const cause = game.variant.getStuckReason?.(getCurrentPosition(game));
  const noProgress = hasPattern(game.variant)
    ? t`No card can leave, with {count, plural, one {# card} other {# cards}} still to clear. ${{ count: countPatternCards(getCurrentPosition(game)) }}`
    : t`No move makes progress from here.`;
  const stuckText = cause ? formatRefusal(cause) : noProgress;
  const rewind = getRewindAction(round);
  const undoActions: Action[] = [...(rewind ? [rewind] : []), { label: t`Undo`, command: 'undo' }];
  return {
    kind: 'stuck',
    heading: t`Out of moves`,
    text: joinSentences(
      isDealUnwinnable ? t`No way of playing wins this deal.` : stuckText,
      score?.unit === 'dollars' && t`Your result is {score}. ${{ score: formatScore(score) }}`,
    ),
    rows: buildAccuracyRows(round),
    actions: [...getReviewActions(game), ...(isDealUnwinnable ? [] : undoActions), createNextGameAction(round)],
  };
}

export function buildCashedOutEnding(round: Round): Ending {
  const { score } = computeRoundStats(round);
  const text = score ? t`Your result is {score}. ${{ score: formatScore(score) }}` : '';
  return {
    kind: 'stuck',
    heading: t`Cashed out`,
    text,
    rows: buildAccuracyRows(round),
    actions: [createNextGameAction(round), ...getReviewActions(round.game)],
  };
}

export function buildWinEnding(round: Round, standing?: Standing): Ending {
  const { score, moves, seconds } = computeRoundStats(round);
  const setsRecords = !round.helped && getActivityPolicy(round).counts;
  const buildRow = (
    label: string,
    value: number,
    best: number | undefined,
    sign: 1 | -1,
    format: (n: number) => string,
  ) => {
    const isNewBest = setsRecords && standing !== undefined && (best === undefined || sign * value > sign * best);
    const note = isNewBest ? t`New best` : best === undefined ? undefined : t`Best {best} ${{ best: format(best) }}`;
    return { label, values: [format(value)], note, isHighlighted: isNewBest };
  };
  const bests = standing?.before;
  return {
    kind: 'won',
    heading: t`You won!`,
    text: formatWinSummary(round, standing),
    rows: [
      ...(score
        ? [buildRow(t`Score`, score.value, bests?.bestScore, 1, (value) => formatScore({ ...score, value }))]
        : []),
      isPlausibleDuration(seconds, moves)
        ? buildRow(t`Time`, seconds, bests?.bestSeconds, -1, formatDuration)
        : { label: t`Time`, values: [formatDuration(seconds)] },
      buildRow(t`Moves`, moves, bests?.fewestMoves, -1, formatNumber),
      ...buildAccuracyRows(round),
    ],
    actions: [
      createNextGameAction(round),
      getReviewActions(round.game)[0] ?? { label: t`Replay`, command: 'replayGame' },
      { label: t`Copy result`, command: 'copyResult' },
    ],
  };
}

function formatWinSummary(round: Round, standing?: Standing): string {
  const { game, helped } = round;
  if (!getActivityPolicy(round).counts) return t`A practice game: it is not in your statistics.`;
  if (!standing) return '';
  const { won, played, streak } = standing.now;
  return joinSentences(
    t`{title}: {won} of {played} won. ${{ title: getGameTitle(game.rules), won, played }}`,
    getDaily(round) ? formatDailyStreak(round, standing) : streak > 1 && t`{streak} in a row. ${{ streak }}`,
    helped && t`Won with help.`,
  );
}

function formatDailyStreak(round: Round, { dailyStreak }: Standing): string {
  if (getDaily(round)?.isLate) return t`It fills the calendar, but a past day earns no streak.`;
  return round.finishedBySolver
    ? t`The solver finished it, so it earns no streak.`
    : t`{days}-day streak, and new deals tomorrow. ${{ days: dailyStreak }}`;
}

const formatDecidingCriterion = (criterion: DuelCriterion | 'nothing'): string =>
  ({
    finishing: t`Decided by finishing the game.`,
    points: t`Decided on points.`,
    cardsUp: t`Level on points, so decided by cards on the foundations.`,
    fewerMoves: t`Level on points and cards, so decided by fewer moves.`,
    nothing: t`Level on everything that counts. Time decides nothing.`,
  })[criterion];

export function buildDuelEnding(round: Round): Ending {
  const { rival, answers } = getDuel(round) ?? {};
  const sides = [{ game: round.game, seconds: getElapsedSeconds(round) }, ...(rival ? [rival] : [])];
  const { outcome, decidedBy } = rival ? decideDuel(round.game, rival.game) : {};
  const buildRow = (
    label: string,
    criterion: DuelCriterion | 'time',
    format: (game: Game, seconds: number) => string,
  ) => ({
    label,
    values: sides.map(({ game, seconds }) => format(game, seconds)),
    isHighlighted: criterion === decidedBy,
  });
  const rows = [
    buildRow(t`Finished`, 'finishing', (game) => (isWon(game) ? t`Yes` : t`No`)),
    buildRow(t`Points`, 'points', (game) => formatNumber(getCurrentPosition(game).points)),
    buildRow(t`Cards up`, 'cardsUp', (game) => formatNumber(countFoundationCards(getCurrentPosition(game)))),
    buildRow(t`Moves`, 'fewerMoves', (game) => formatNumber(game.cursor)),
    buildRow(t`Time`, 'time', (_, seconds) => (seconds > 0 ? formatDuration(seconds) : NO_VALUE_TEXT)),
    ...buildAccuracyRows(round),
  ];
  const copyCode: Action = { label: t`Copy my code`, command: 'copyResult' };
  const isPractice = rival?.kind !== 'neighbour' && (!getActivityPolicy(round).counts || rival?.practice);
  const practiceText = isPractice && t`This was practice: it counts for neither side.`;
  if (!rival) {
    return {
      kind: 'duel',
      heading: t`Your turn is over`,
      text: joinSentences(
        answers
          ? t`Send your code to the colleague who challenged you. It shows them who won.`
          : t`Send your code to a colleague. They play the same deal, and their code shows you who won.`,
        practiceText,
      ),
      rows,
      actions: [copyCode, { label: t`Paste their code`, command: 'acceptDuel' }, ...getReviewActions(round.game)],
    };
  }
  const [playerName, rivalName] = getDuelSideNames(rival);
  const side = outcome === 'won' ? playerName : rivalName;
  const winHeading =
    outcome === 'won' && rival.kind !== 'neighbour' ? t`You won the duel` : t`{side} won the duel ${{ side }}`;
  return {
    kind: 'duel',
    heading: outcome === 'tie' ? t`A tie` : winHeading,
    text: joinSentences(formatDecidingCriterion(decidedBy ?? 'nothing'), practiceText),
    sides: [playerName, rivalName],
    rows,
    actions: [
      answers && rival.kind === 'colleague' ? copyCode : createNextGameAction(round),
      { label: t`Watch their game`, command: 'replayRival' },
      ...getReviewActions(round.game),
    ],
  };
}

export const narrateEnding = ({ kind, heading, text, rows }: Ending): string =>
  joinSentences(
    kind === 'won' ? heading : toSentence(heading),
    text,
    ...rows.map(({ label, values }) => formatLabelledValue(label, formatList(values))),
  );
