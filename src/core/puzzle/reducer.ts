import { playMoves, withCursor } from '../../engine/game';
import { formatMoves } from '../../engine/notation';
import { err } from '../../engine/result';
import { isMistakeProblem, getProblemStart, updateRating, type PuzzleActivity } from '../../records/puzzle/activity';
import { getPuzzleActivity } from '../../records/rounds/activity';
import { withoutPuzzle } from '../../records/rounds/open-rounds';
import { createRound } from '../../records/rounds/round';
import { beginRound } from '../play/round-updates';
import { openReplay, truncateAtCursor } from '../replay/reducer';
import { isPaused, getDefaultMode } from '../state';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';

export const NO_PUZZLE = err({ code: 'noPuzzle' });

/** Opens a puzzle and shows its answer. `verdicts.ts` evaluates the moves. */
export const puzzleHandlers: IntentHandlers<'puzzle' | 'showAnswer'> = {
  puzzle(tx, { problem, series, rating }) {
    startPuzzle(tx, { problem, series, ...(rating && { rating }) });
    const { game } = getProblemStart(problem).rules;
    if (isMistakeProblem(problem)) return { ...DONE, id: problem.id, game, moves: 1 };
    return {
      ...DONE,
      id: problem.id,
      game,
      theme: problem.theme,
      rating: problem.rating,
      moves: problem.answer.length,
    };
  },

  showAnswer,
};

export function showAnswer(tx: Transaction): CommandResult {
  logAttempt(tx, false);
  const problem = getPuzzleActivity(tx.round)?.problem;
  if (!problem) return NO_PUZZLE;
  resetPuzzle(tx);
  if (isMistakeProblem(problem))
    return tx.startSearch('betterMove', truncateAtCursor(withCursor(problem.game, problem.moveIndex + 1)));
  const game = playMoves(problem.start, problem.answer);
  if (!game.ok) return game;
  openReplay(tx, { game: game.value, seconds: 0, cursor: 0, line: 'answer' }, true);
  tx.announce({ code: 'answerShown', puzzle: problem });
  return { ...DONE, moves: formatMoves(problem.answer) };
}

export function startPuzzle(
  tx: Transaction,
  fields: Pick<PuzzleActivity, 'problem' | 'series' | 'sourceReview' | 'rating'>,
): CommandResult {
  const previous = getPuzzleActivity(tx.round);
  const game = getProblemStart(fields.problem);
  const wasPaused = previous?.wasPaused ?? isPaused(tx.state);
  const activity: PuzzleActivity = {
    ...fields,
    kind: 'puzzle',
    state: 'open',
    judgedMoveCount: game.cursor,
    isAttemptLogged: false,
    wasPaused,
  };
  // The mistakes of one review share a round id, so that the cards animate between them without a new deal.
  const id =
    previous?.sourceReview && previous.sourceReview === fields.sourceReview && tx.round ? tx.round.id : tx.context.id;
  const { problem } = fields;
  return beginRound(
    tx,
    createRound(id, game, activity),
    isMistakeProblem(problem) ? { code: 'findBetter', ...problem } : undefined,
  );
}

/** Resets the current puzzle to its start position. */
export function resetPuzzle(tx: Transaction): void {
  const { round } = tx;
  const activity = getPuzzleActivity(round);
  if (!round || !activity) return;
  const game = getProblemStart(activity.problem);
  tx.clearPositionState();
  tx.setRound({
    ...round,
    game,
    finished: false,
    activity: { ...activity, state: 'open', judgedMoveCount: game.cursor },
  });
  tx.set({ mode: getDefaultMode(tx.round) });
}

export function updatePuzzleActivity(tx: Transaction, change: Partial<PuzzleActivity>): void {
  const activity = getPuzzleActivity(tx.round);
  if (tx.round && activity) tx.setRound({ ...tx.round, activity: { ...activity, ...change } });
}

/**
 * Logs the first attempt at the current puzzle; an assisted one counts as failed. A later attempt is logged only if it
 * solves a catalogue puzzle, which marks it as solved and does not change the rating.
 */
export function logAttempt(tx: Transaction, isSolved: boolean): void {
  const activity = getPuzzleActivity(tx.round);
  if (!activity) return;
  const { problem, isAttemptLogged } = activity;
  const solved = isSolved && !tx.round?.helped;
  if (isAttemptLogged && (!solved || isMistakeProblem(problem))) return;
  updatePuzzleActivity(tx, { isAttemptLogged: true });
  if (problem.id === undefined) return;
  const { id, order: at, today: date } = tx.context;
  const ratingFields = isMistakeProblem(problem) ? {} : { rating: problem.rating, theme: problem.theme };
  tx.addEffect({
    type: 'log',
    facts: [{ type: 'attempt', id, at, date, puzzle: problem.id, solved, ...ratingFields }],
  });
}

/** Removes the puzzle's round and returns to the previous round, if any. */
export function closePuzzle(tx: Transaction): void {
  const wasPaused = getPuzzleActivity(tx.round)?.wasPaused;
  const openRounds = withoutPuzzle(tx.state.openRounds);
  tx.clearPositionState();
  tx.set({ openRounds, mode: getDefaultMode(openRounds.rounds[0], wasPaused) });
}

export const ratingHandlers: IntentHandlers<'rated'> = {
  rated(tx, { puzzle, rating }) {
    const activity = getPuzzleActivity(tx.round);
    if (activity?.problem.id !== puzzle || !activity.rating) return DONE;
    updatePuzzleActivity(tx, updateRating(activity, rating));
    const { before, after, isProvisional } = rating;
    if (before !== after) tx.announce({ code: 'rated', rating: after, isProvisional });
    return DONE;
  },
};
