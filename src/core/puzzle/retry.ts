import { err } from '../../engine/result';
import { getPuzzleActivity } from '../../records/rounds/activity';
import { isNotableLuck, computeLuck } from '../../records/review/evaluation-series';
import { findRetryableMistakes } from '../../records/review/findings';
import {
  buildMistakeId,
  isMistakeProblem,
  type MistakeProblem,
  type SourceReview,
} from '../../records/puzzle/activity';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';
import { closePuzzle, NO_PUZZLE, startPuzzle, resetPuzzle } from './reducer';
import { openReplay, seekReplay } from '../replay/reducer';

/** Retries the current puzzle, or the mistakes of a review as consecutive puzzles. */
export const retryHandlers: IntentHandlers<'retry' | 'nextMistake' | 'previousMistake'> = {
  retry(tx) {
    const { mode } = tx.state;
    if (mode.kind !== 'replay' || !mode.review) return retryPuzzle(tx);
    const { game, seconds, review } = mode;
    const mistakeIndexes = findRetryableMistakes(review);
    const moveIndex = mistakeIndexes.find((index) => index >= mode.cursor) ?? mistakeIndexes[0];
    if (moveIndex === undefined) return err({ code: 'noMistakes' });
    return startMistakePuzzle(tx, { game, moveIndex }, { seconds, roundId: review.roundId, mistakeIndexes, review });
  },

  previousMistake: (tx) => seekMarkedMove(tx, -1),
  nextMistake: (tx) => (tx.state.mode.kind === 'replay' ? seekMarkedMove(tx, 1) : startNextMistake(tx)),
};

function retryPuzzle(tx: Transaction): CommandResult {
  if (!getPuzzleActivity(tx.round)) return err({ code: 'noReplay' });
  resetPuzzle(tx);
  tx.announce({ code: 'posedAgain' });
  return DONE;
}

/** Seeks in `direction` to the nearest suboptimal move or notable luck, or else to that end of the game. */
function seekMarkedMove(tx: Transaction, direction: 1 | -1): CommandResult {
  const { mode } = tx.state;
  if (mode.kind !== 'replay' || !mode.review) return err({ code: 'noReplay' });
  const { game, review } = mode;
  const isMarked = (index: number) =>
    (review.assessments[index]?.grade ?? 'good') !== 'good' || isNotableLuck(computeLuck(game, review, index));
  let moveIndex = mode.cursor + direction;
  while (moveIndex > 0 && moveIndex < game.cursor && !isMarked(moveIndex)) moveIndex += direction;
  return seekReplay(tx, moveIndex);
}

const startMistakePuzzle = (tx: Transaction, { game, moveIndex }: MistakeProblem, sourceReview: SourceReview) =>
  startPuzzle(tx, {
    problem: { id: sourceReview.roundId && buildMistakeId(sourceReview.roundId, game, moveIndex), game, moveIndex },
    series: {},
    sourceReview,
  });

/** Returns the current mistake puzzle, if it was started from a review. */
export function getReviewedMistake({
  round,
}: Transaction): { mistake: MistakeProblem; from: SourceReview } | undefined {
  const { problem, sourceReview } = getPuzzleActivity(round) ?? {};
  return problem && sourceReview && isMistakeProblem(problem) ? { mistake: problem, from: sourceReview } : undefined;
}

export function startNextMistake(tx: Transaction): CommandResult {
  const { mistake, from } = getReviewedMistake(tx) ?? {};
  const moveIndex = mistake && from?.mistakeIndexes.find((index) => index > mistake.moveIndex);
  return mistake && from && moveIndex !== undefined
    ? startMistakePuzzle(tx, { ...mistake, moveIndex }, from)
    : returnToReview(tx);
}

export function returnToReview(tx: Transaction): CommandResult {
  const { mistake, from } = getReviewedMistake(tx) ?? {};
  if (!mistake || !from) return NO_PUZZLE;
  const { seconds, roundId, review = { assessments: [], roundId } } = from;
  closePuzzle(tx);
  return openReplay(tx, { game: mistake.game, seconds, cursor: mistake.moveIndex, review });
}
