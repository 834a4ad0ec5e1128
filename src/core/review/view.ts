import { getPositionAt, withCursor, type Game } from '../../engine/game';
import { capitalize } from '../../language/format';
import { joinSentences, t } from '../../language/message';
import type { Action, PageCommand } from '../../protocol/commands';
import type { AnnotationKind, ReviewRow, ReviewView } from '../../protocol/review';
import type { Arrow } from '../../protocol/table';
import { isNotableLuck, computeLuck, findEvaluationSpan } from '../../records/review/evaluation-series';
import {
  computeAccuracy,
  findRetryableMistakes,
  hasEnoughDecisions,
  type ReviewFindings,
  type Review,
} from '../../records/review/findings';
import type { Round } from '../../records/rounds/round';
import { getObjective } from '../../solver/findings';
import { formatObjectiveValue } from '../hint/advice-text';
import type { Replay } from '../replay/state';
import { buildArrows } from '../table/arrows';
import { getTurnName } from '../text/narration';
import { buildGraphAxis, createGraphScale } from './graph';
import { formatLesson } from './lesson-text';
import {
  formatAlternatives,
  formatCoachResult,
  formatMoveComment,
  formatDrawCount,
  formatMarkKind,
  formatReviewSummary,
  formatLossAnalysis,
} from './messages';
import { formatDuelLoss, findDuelOpponent, buildRivalSeries } from './rival-view';

/** Cache of the rows: the view is rebuilt at each step, but the rows change only with the assessments. */
const rowsByFindings = new WeakMap<ReviewFindings['assessments'], ReviewRow[]>();

export function buildReviewView({ game, cursor }: Replay, review: Review, round?: Round): ReviewView {
  const { assessments, finalChance, coachGame, lost, hasFailed } = review;
  const isComplete = finalChance !== undefined;
  const rows = rowsByFindings.get(assessments) ?? buildReviewRows(game, review);
  rowsByFindings.set(assessments, rows);
  const failureMessage = hasFailed ? t`The solver stopped. Ask for the review again.` : undefined;
  const opponent = findDuelOpponent(game, round);
  const createActionIf = (applies: unknown, label: string, command: PageCommand) =>
    applies ? [{ label, command }] : [];
  return {
    rows,
    axis: buildGraphAxis(game, review),
    rival: opponent && buildRivalSeries(opponent),
    accuracy: isComplete && hasEnoughDecisions(review) ? computeAccuracy(review) : undefined,
    summary: isComplete
      ? formatReviewSummary(game, review)
      : (failureMessage ??
        t`Reviewing move {index} of {count}… ${{ index: Math.min(assessments.length + 1, game.cursor), count: game.cursor }}`),
    lesson: isComplete ? formatLesson(game, review) : undefined,
    coach: joinSentences(
      lost && formatLossAnalysis(game, lost),
      coachGame ? formatCoachResult(coachGame) : isComplete && failureMessage,
    ),
    actions: [
      ...createActionIf(isComplete && findRetryableMistakes(review).length > 0, t`Try again`, 'retry'),
      ...createActionIf(assessments[cursor]?.better, t`Better line`, 'showLine'),
      ...createActionIf(coachGame, t`Watch the coach`, 'watchCoachDeal'),
    ],
    comment: joinSentences(
      formatMoveComment(game, review, cursor),
      opponent && formatDuelLoss(game, review, cursor, opponent),
    ),
    alternatives: formatAlternatives(game, review, cursor),
  };
}

function buildReviewRows(game: Game, findings: ReviewFindings): ReviewRow[] {
  const rows: ReviewRow[] = [];
  const toHeight = createGraphScale(game, findings);
  const formatEvaluation = (value: number) => formatObjectiveValue(getObjective(game), value);
  for (let index = 0; index < findings.assessments.length; index += rows.at(-1)?.count ?? 1) {
    const { startIndex, moveCount, before, after, next } = findEvaluationSpan(game, findings, index);
    const turn = game.turns[startIndex];
    const { grade = 'good', isHard } = findings.assessments[startIndex] ?? {};
    const marks: AnnotationKind[] = grade === 'good' ? (isHard ? ['hard'] : []) : [grade];
    if (moveCount === 1 && isNotableLuck(computeLuck(game, findings, startIndex)))
      marks.push(next > after ? 'lucky' : 'unlucky');
    rows.push({
      at: startIndex,
      count: moveCount,
      name:
        moveCount > 1 || !turn
          ? formatDrawCount(moveCount)
          : capitalize(getTurnName(getPositionAt(game, startIndex), turn)()),
      marks: marks.map((kind) => ({ kind, name: formatMarkKind(kind) })),
      heights: [toHeight(before), toHeight(after), toHeight(next)],
      value: formatEvaluation(after),
      luck:
        formatEvaluation(next) === formatEvaluation(after)
          ? ''
          : `${next > after ? '↗' : '↘'} ${formatEvaluation(next)}`,
    });
  }
  return rows;
}

/** Returns arrows for the next move and any better one. Arrows for a whole plan would cover the cards. */
export function buildReviewArrows({ game, cursor, review, line, dueAt }: Replay): Arrow[] {
  const [turn, assessment] = [game.turns[cursor], review?.assessments[cursor]];
  if (turn && line === 'answer') return buildArrows(withCursor(game, cursor), [turn.move], 'good');
  if (!turn || !assessment || dueAt !== undefined) return [];
  const { better, grade } = assessment;
  const gameAtMove = withCursor(game, cursor);
  return [
    ...buildArrows(gameAtMove, [turn.move], grade === 'good' ? 'plain' : 'bad'),
    ...(better ? buildArrows(gameAtMove, [better.move], 'good') : []),
  ];
}

export function buildReplayActions({ line, parent }: Replay): Action[] {
  if (!line)
    return [
      { label: t`Play on from here`, command: 'playOn' },
      { label: t`Try the deal again`, command: 'tryDealAgain' },
    ];
  const hasRefutation = line === 'better' && parent?.review?.assessments[parent.cursor]?.refutation?.length;
  return [{ label: hasRefutation ? t`What goes wrong` : t`Back to the review`, command: 'showLine' }];
}
