import type { Feature } from '../feature';
import { puzzleInterceptors } from './interceptors';
import { puzzleHandlers, ratingHandlers } from './reducer';
import { retryHandlers } from './retry';
import { reconcilePuzzle, handleAttemptResult, handleBetterMoveResult, handleReachResult } from './verdicts';
import { extendViewWithPuzzle } from './view';

/** Catalogue puzzles, and retries of the player's own mistakes. */
export const puzzleFeature = {
  handlers: { ...puzzleHandlers, ...retryHandlers },
  eventHandlers: ratingHandlers,
  searchHandlers: { attempt: handleAttemptResult, betterMove: handleBetterMoveResult, reach: handleReachResult },
  interceptors: puzzleInterceptors,
  reconcile: reconcilePuzzle,
  extendView: extendViewWithPuzzle,
} satisfies Feature;
