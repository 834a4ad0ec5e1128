import { getPlayedMoves, getCurrentPosition, withCursor, type Game } from '../../engine/game';
import { isGoalReached } from '../../engine/goal';
import { isRevealingTurn } from '../../engine/knowledge';
import { formatMoves, STOCK } from '../../engine/notation';
import type { Puzzle } from '../../records/puzzle/puzzle';
import { getPuzzleActivity } from '../../records/rounds/activity';
import { isMistakeProblem, type MistakeProblem, type PuzzleActivity } from '../../records/puzzle/activity';
import type { Assessment } from '../../solver/findings';
import { DONE, type CommandResult, type Transaction } from '../transaction';
import { updatePuzzleActivity, logAttempt, resetPuzzle } from './reducer';
import { truncateAtCursor } from '../replay/reducer';
import { SOLVER_STOPPED } from '../play/round-updates';

// Evaluates the moves made in a puzzle.

/** Evaluates a new move. Returns the search, if one is needed and the move's command must wait for it. */
export function reconcilePuzzle(tx: Transaction): CommandResult {
  const { round } = tx;
  const activity = getPuzzleActivity(round);
  if (!round || !activity || round.game.cursor === activity.judgedMoveCount || tx.state.mode.kind === 'replay')
    return undefined;
  const { problem } = activity;
  if (!isMistakeProblem(problem)) return evaluatePuzzleLine(tx, round.game, problem, activity);
  evaluateMistakeRetry(tx, round.game, problem, activity);
  return undefined;
}

function evaluatePuzzleLine(
  tx: Transaction,
  game: Game,
  puzzle: Puzzle,
  { state, judgedMoveCount }: PuzzleActivity,
): CommandResult {
  const { goal, answer } = puzzle;
  const remainingMoveCount = answer.length - game.cursor;
  if (isGoalReached(goal, game.variant, game.start, getCurrentPosition(game)))
    return setPuzzleState(tx, game, 'solved');
  if (remainingMoveCount === 0 || (state === 'failed' && game.cursor > judgedMoveCount))
    return setPuzzleState(tx, game, 'failed');
  const wasOpen = state !== 'failed' && game.cursor < judgedMoveCount;
  const isOnAnswer = formatMoves(getPlayedMoves(game)) === formatMoves(answer.slice(0, game.cursor));
  if (wasOpen || isOnAnswer) return setPuzzleState(tx, game, 'open');
  if (state !== 'open') updatePuzzleActivity(tx, { state: 'open', judgedMoveCount: 0 });
  return tx.startSearch('reach', game, { goal, movesLeft: remainingMoveCount });
}

/** A failed search leaves the puzzle open: the last move determines the result anyway. */
export const handleReachResult = (tx: Transaction, game: Game, isReachable = true): CommandResult =>
  setPuzzleState(tx, game, isReachable ? 'open' : 'failed');

function setPuzzleState(tx: Transaction, game: Game, state: PuzzleActivity['state']): CommandResult {
  const hasChanged = state !== getPuzzleActivity(tx.round)?.state;
  updatePuzzleActivity(tx, { state, judgedMoveCount: game.cursor });
  if (state !== 'open') logAttempt(tx, state === 'solved');
  const activity = getPuzzleActivity(tx.round);
  if (activity && hasChanged && state !== 'open') {
    tx.updateUi({ notice: undefined });
    tx.announce({ code: 'puzzleEnded', activity });
  }
  return DONE;
}

/** Undoing the attempt resets the puzzle. After a good move, play may continue. */
function evaluateMistakeRetry(
  tx: Transaction,
  game: Game,
  mistake: MistakeProblem,
  { state, judgedMoveCount }: PuzzleActivity,
): void {
  if (game.cursor < judgedMoveCount) {
    resetPuzzle(tx);
    tx.showNotice({ code: 'findBetter', ...mistake });
  } else if (state === 'open') tx.startSearch('attempt', truncateAtCursor(withCursor(game, judgedMoveCount + 1)));
}

/** Accepts any move graded `good`. Undoes any other, or one for which the search gave no `assessment`. */
export function handleAttemptResult(tx: Transaction, attemptGame: Game, assessment?: Assessment): CommandResult {
  const isGood = assessment?.grade === 'good';
  if (isGood && isDecisionDeferred(attemptGame, assessment)) {
    updatePuzzleActivity(tx, { judgedMoveCount: attemptGame.cursor });
    tx.showNotice({ code: 'harmlessDraw' });
  } else if (isGood || tx.round?.finished) setPuzzleState(tx, attemptGame, 'solved');
  else {
    const { mode } = tx.state;
    resetPuzzle(tx);
    if (mode.kind === 'paused') tx.set({ mode });
    if (assessment) {
      logAttempt(tx, false);
      tx.showNotice({ code: 'badTry', assessment });
    }
  }
  return DONE;
}

/** Whether the last move is a draw that defers the decision. It does not if revealing a card is the best move. */
function isDecisionDeferred(attemptGame: Game, { alternatives: [best] = [] }: Assessment): boolean {
  const isBestDraw = (!best || best.move === STOCK) && isRevealingTurn(attemptGame, attemptGame.cursor - 1);
  return !attemptGame.turns.at(-1)?.step && !isBestDraw;
}

export function handleBetterMoveResult(tx: Transaction, game: Game, assessment?: Assessment): CommandResult {
  const advice = assessment?.better;
  if (!assessment) return SOLVER_STOPPED;
  // A newer version of the coach may accept a move that an older one marked as a mistake.
  if (!advice) return setPuzzleState(tx, withCursor(game, game.cursor - 1), 'solved');
  tx.updateUi({ advice: { choices: [advice], requestCount: 2 } });
  tx.showNotice({ code: 'hint', game: truncateAtCursor(withCursor(game, game.cursor - 1)), advice, step: 'move' });
  return { ...DONE, moves: formatMoves(advice.plan) };
}
