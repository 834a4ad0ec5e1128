import { withCursor } from '../../engine/game';
import { quoteText, joinSentences, t } from '../../language/message';
import type { Action } from '../../protocol/commands';
import type { Message } from '../../protocol/table';
import {
  isMistakeProblem,
  isAgendaSeries,
  type MistakeProblem,
  type PuzzleActivity,
} from '../../records/puzzle/activity';
import type { Puzzle } from '../../records/puzzle/puzzle';
import type { Assessment } from '../../solver/findings';
import { formatFailedAttempt } from '../review/objective-text';
import { getMoveName } from '../text/narration';
import { formatPuzzleGoal, formatPuzzleIdea } from './goal-text';

export function formatPuzzleTask({ problem, sourceReview }: PuzzleActivity): string {
  if (!isMistakeProblem(problem)) return formatPuzzleGoal(problem);
  const moveNumber = problem.moveIndex + 1;
  if (!sourceReview) return t`Your own mistake, at move {index} ${{ index: moveNumber }}`;
  const ordinal = sourceReview.mistakeIndexes.indexOf(problem.moveIndex) + 1;
  return t`Mistake {place} of {count}, at move {index} ${{ place: ordinal, count: sourceReview.mistakeIndexes.length, index: moveNumber }}`;
}

export function formatNextPuzzleLabel({ problem, series, sourceReview }: PuzzleActivity): string {
  if (sourceReview && isMistakeProblem(problem) && sourceReview.mistakeIndexes.at(-1) === problem.moveIndex)
    return t`Back to the review`;
  if (isAgendaSeries(series)) return t`Next of today’s`;
  return sourceReview ? t`Next mistake` : t`Next puzzle`;
}

export const formatBackLabel = ({ sourceReview }: PuzzleActivity): string =>
  sourceReview ? t`Back to the review` : t`Back to the game`;

const createRetryAction = (): Action => ({ label: t`Try again`, command: 'retry' });

export const PUZZLE_NOTICES = {
  puzzleEnded({ activity }: { activity: PuzzleActivity }): Message {
    const { problem, state } = activity;
    if (state === 'failed') {
      const more = { label: t`Show the answer`, command: 'showAnswer' } as const;
      return { text: t`The goal is out of reach now.`, tone: 'bad', action: createRetryAction(), more };
    }
    const text = isMistakeProblem(problem)
      ? t`Yes: that is a good move.`
      : joinSentences(t`Solved.`, formatPuzzleIdea(problem));
    return { text, tone: 'good', action: { label: formatNextPuzzleLabel(activity), command: 'nextGame' } };
  },
  answerShown: ({ puzzle }: { puzzle: Puzzle }): Message => ({
    text: formatPuzzleIdea(puzzle),
    tone: 'plain',
    action: { label: t`Play it again`, command: 'activate' },
    more: createRetryAction(),
  }),
  posedAgain: () => t`Back at the start.`,
  rated: ({ rating, isProvisional }: { rating: number; isProvisional: boolean }) =>
    isProvisional
      ? t`Your provisional rating is now {rating}. ${{ rating: String(rating) }}`
      : t`Your rating is now {rating}. ${{ rating: String(rating) }}`,
  copiedPuzzle: (): Message => ({ text: t`Copied this puzzle. “Play a Deal by Number” opens it.`, tone: 'good' }),

  findBetter: ({ game, moveIndex }: MistakeProblem) =>
    t`Here you played {move}. Find a better move. ${{ move: getMoveName(withCursor(game, moveIndex), game.turns[moveIndex]?.move ?? 's') }}`,
  harmlessDraw: () => t`That draw costs nothing. The choice is still to make.`,
  badTry: ({ assessment }: { assessment: Assessment }): Message => ({
    text: formatFailedAttempt(assessment),
    tone: 'bad',
  }),
};

export const PUZZLE_REFUSALS = {
  noPuzzle: () => t`Open a puzzle first, or choose “Try again” in a review.`,
  notInPuzzle: () => t`The coach does not help in a puzzle. You can ask for its answer.`,
  pastPuzzleLimit: ({ left }: { left: number }) =>
    t`{left, plural, =0 {This puzzle has no moves left. Try it again, or go on to the next.} one {This puzzle has only # move left.} other {This puzzle has only # moves left.}} ${{ left }}`,
  noSuchPuzzle: ({ id }: { id: string }) =>
    t`There is no puzzle {id}. It may be from a newer version of Klondike. ${{ id: quoteText(id) }}`,
  noPuzzleFits: () => t`No puzzle has both that game and that theme.`,
  needsPuzzleId: () => t`A puzzle’s id must be given as text.`,
};
