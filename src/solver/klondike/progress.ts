import { getStepCard, sumHeights } from './bits';
import type { BitBoard } from './board';
import { generatePlays } from './plays';
import { findMaxHeights } from './route';

/** Whether `board` can still reveal a card, play a stock card, or exceed `foundationCount` foundation cards. */
export function canProgress(board: BitBoard, foundationCount = sumHeights(board.heights)): boolean {
  const maxHeights = findMaxHeights(board);
  if (sumHeights(maxHeights) > foundationCount) return true;
  const plays = board.runAndRestore(() => {
    board.setHeights(maxHeights);
    return generatePlays(board, false);
  });
  return plays.some((play) => {
    const card = getStepCard(play);
    if (board.isInStock(card) || board.layout.depth[card]! > 0) return true;
    // Clearing a column is progress only if it enables other progress.
    return board.runAndRestore(() => {
      board.applyPlay(play);
      return canProgress(board, foundationCount);
    });
  });
}
