import { KING } from '../../engine/cards';
import { sumHeights, getPlayHeights, getPlayStep, TO_FOUNDATION } from './bits';
import type { BitBoard } from './board';
import { foundationTransfers } from './foundation-transfers';

/**
 * Returns the fewest steps with the effect of `play`: the foundation transfers that it needs, then its own step. Empty
 * if it would take a safe card off a foundation.
 */
export function findRouteToPlay(board: BitBoard, play: number): number[] {
  const step = getPlayStep(play);
  if (getPlayHeights(play) === board.heights) return [step];
  const getNormalizedHeights = (heights: number): number =>
    board.runAndRestore(() => {
      board.setHeights(heights);
      if (!board.isLegalStep(step)) return -1;
      board.applyStep(step);
      board.normalize();
      return board.heights;
    });
  const targetHeights = getNormalizedHeights(getPlayHeights(play));
  if (getNormalizedHeights(board.heights) === targetHeights) return [step];
  foundationTransfers.explore(board);
  const nearest = foundationTransfers
    .getReachableHeights()
    .find((heights) => getNormalizedHeights(heights) === targetHeights);
  return nearest === undefined ? [] : [...foundationTransfers.getRouteTo(nearest), step];
}

/** Applies `plays` to `board` and returns their steps. After a win, appends the steps that complete the foundations. */
export function expandPlaysToSteps(board: BitBoard, plays: readonly number[]): number[] {
  const steps: number[] = [];
  const applyStep = (step: number) => {
    steps.push(step);
    board.applyStep(step);
  };
  for (const play of plays) {
    const route = findRouteToPlay(board, play);
    if (route.length === 0) return steps;
    route.forEach(applyStep);
  }
  for (let rank = 0; board.isWon && rank < KING; rank++) {
    for (let card = rank; card < TO_FOUNDATION; card += 16) if (board.isFaceUp(card)) applyStep(card | TO_FOUNDATION);
  }
  return steps;
}

/**
 * Returns the highest foundation heights reachable by transfers. Boards that differ only by transfers give the same
 * result.
 */
export function findMaxHeights(board: BitBoard): number {
  foundationTransfers.explore(board);
  const getSortKey = (heights: number) => (sumHeights(heights) << 16) | heights;
  return foundationTransfers
    .getReachableHeights()
    .reduce((best, next) => (getSortKey(next) > getSortKey(best) ? next : best));
}

export const findRouteToMaxHeights = (board: BitBoard): number[] =>
  foundationTransfers.getRouteTo(findMaxHeights(board));
