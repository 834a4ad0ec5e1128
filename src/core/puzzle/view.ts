import { formatCard } from '../../engine/cards';
import { getCurrentPosition, type Game } from '../../engine/game';
import { getPile } from '../../engine/position';
import type { PuzzleView } from '../../protocol/puzzle';
import type { Message, TableView } from '../../protocol/table';
import {
  isMistakeProblem,
  countRemainingMoves,
  getProblemStart,
  type PuzzleActivity,
} from '../../records/puzzle/activity';
import { getCataloguePuzzle, getPuzzleActivity } from '../../records/rounds/activity';
import type { Round } from '../../records/rounds/round';
import { isShowingAnswer } from '../replay/state';
import type { State } from '../state';
import { getDisplayedRound } from '../table/displayed-round';
import { toMessage } from '../text/notices';
import { formatBackLabel, formatNextPuzzleLabel, formatPuzzleTask } from './messages';

/** Returns the activity of the displayed puzzle. A replay of another game may hide it. */
function getDisplayedPuzzleActivity(state: State): PuzzleActivity | undefined {
  const activity = getPuzzleActivity(getDisplayedRound(state));
  return activity && isShowingAnswer(state) ? { ...activity, state: 'failed' } : activity;
}

export function extendViewWithPuzzle(view: TableView, state: State, round: Round): Partial<TableView> {
  const activity = getPuzzleActivity(round);
  if (!activity) return {};
  return {
    puzzle: buildPuzzleView(state, round.game),
    message: view.message ?? (view.paused ? undefined : buildPuzzleMessage(state)),
    won: false,
    canUndo: view.canUndo && round.game.cursor > getProblemStart(activity.problem).cursor,
    canCorrect: false,
  };
}

function buildPuzzleView(state: State, game: Game): PuzzleView | undefined {
  const activity = getDisplayedPuzzleActivity(state);
  if (!activity) return undefined;
  const { problem, rating } = activity;
  return {
    task: formatPuzzleTask(activity),
    state: isShowingAnswer(state) ? 'shown' : activity.state,
    moves: isMistakeProblem(problem) ? undefined : { made: game.cursor, limit: problem.answer.length },
    rating: rating && {
      value: rating.after ?? rating.before,
      change: (rating.after ?? rating.before) - rating.before,
      isProvisional: rating.isProvisional === true,
    },
    next: formatNextPuzzleLabel(activity),
    back: formatBackLabel(activity),
  };
}

/** Returns the puzzle's fallback message, shown when the view has no other. */
function buildPuzzleMessage(state: State): Message | undefined {
  const [activity, puzzle] = [getDisplayedPuzzleActivity(state), getCataloguePuzzle(getDisplayedRound(state))];
  if (puzzle && isShowingAnswer(state)) return toMessage({ code: 'answerShown', puzzle });
  return activity && activity.state !== 'open' ? toMessage({ code: 'puzzleEnded', activity }) : undefined;
}

/** Returns the puzzle's fields in the result of `klondike.describe`. */
export function describePuzzle(state: State) {
  const [activity, game] = [getDisplayedPuzzleActivity(state), getDisplayedRound(state)?.game];
  if (!activity || !game) return undefined;
  const stockOrder = getPile(getCurrentPosition(game), 's').cards.map(formatCard).reverse();
  return {
    puzzle: { id: activity.problem.id ?? null, state: activity.state, movesLeft: countRemainingMoves(activity, game) },
    ...(getCataloguePuzzle({ activity })?.showsStock && { stockOrder }),
  };
}
