import { getStepCard, isKing, TO_FOUNDATION } from '../bits';
import type { BitBoard } from '../board';
import { generatePlays } from '../plays';

const MAX_FOLLOW_UP_COUNT = 2;

/**
 * Returns `play` and the plays that it enables, if they end by revealing a card or moving a king to an empty column.
 */
export function extendWithFollowUps(
  board: BitBoard,
  play: number,
  remainingDepth = MAX_FOLLOW_UP_COUNT,
): { plays: number[]; revealsCard: boolean } {
  const movableCards = generatePlays(board, false).map(getStepCard);
  return board.runAndRestore(() => {
    let best = { plays: [play], revealsCard: board.applyPlayWithoutReveal(play) };
    if (best.revealsCard || remainingDepth === 0) return best;
    board.normalize();
    for (const next of generatePlays(board, false).filter((next) => !movableCards.includes(getStepCard(next)))) {
      const { plays, revealsCard } = extendWithFollowUps(board, next, remainingDepth - 1);
      if (revealsCard) return { plays: [play, ...plays], revealsCard };
      if (isKing(getStepCard(next)) && !(next & TO_FOUNDATION)) best = { plays: [play, next], revealsCard };
    }
    return best;
  });
}
