import { countBits, findLowestBit } from '../int32';
import { triPeaksSpots, type TriPeaksBoard } from './board';

// A run's score per card that it removes, reveals, or leaves covered by one card.
const CARD_SCORE = 10;
const REVEAL_SCORE = 6;
const PARTIAL_UNCOVER_SCORE = 2;
/** The branch limit per first card: many cards of adjacent ranks would give thousands of runs. */
const MAX_BRANCHES = 8;

let remainingBranches = 0;

/** Plays a greedy rollout, always starting the best run of face-up cards. Returns the number of cards left. */
export function countCardsAfterRollout(board: TriPeaksBoard): number {
  const { ranks, playableByRank, talon } = board;
  let { occupiedMask } = board;
  let free = triPeaksSpots.getFreeMask(occupiedMask);
  for (let drawCount = 0, topRank = talon[0]!; occupiedMask !== 0;) {
    const playable = free & playableByRank[topRank]!;
    if (playable === 0) {
      if (++drawCount === talon.length) break;
      topRank = talon[drawCount]!;
      continue;
    }
    const spot =
      playable & (playable - 1) ? findBestRunStart(board, occupiedMask, free, playable) : findLowestBit(playable);
    occupiedMask ^= 1 << spot;
    free = triPeaksSpots.updateFreeMask(free, occupiedMask, spot);
    topRank = ranks[spot]!;
  }
  return countBits(occupiedMask);
}

function findBestRunStart(board: TriPeaksBoard, occupiedMask: number, free: number, playable: number): number {
  let [bestSpot, bestScore] = [0, -1];
  for (let remaining = playable; remaining !== 0; remaining &= remaining - 1) {
    remainingBranches = MAX_BRANCHES;
    const score = scoreRun(board, occupiedMask, free, findLowestBit(remaining));
    if (score > bestScore) [bestSpot, bestScore] = [findLowestBit(remaining), score];
  }
  return bestSpot;
}

/** Scores the best run from `spot`. It continues only with cards in `free`, so it reads no hidden card. */
function scoreRun(board: TriPeaksBoard, occupiedMask: number, free: number, spot: number): number {
  const rest = occupiedMask ^ (1 << spot);
  const revealedCount = countBits(triPeaksSpots.getFreeMask(rest, triPeaksSpots.coveredMasks[spot]));
  let continuationScore = 0;
  for (
    let remaining = free & rest & board.playableByRank[board.ranks[spot]!]!;
    remaining !== 0;
    remaining &= remaining - 1
  ) {
    continuationScore = Math.max(continuationScore, scoreRun(board, rest, free, findLowestBit(remaining)));
    if (remaining & (remaining - 1) && remainingBranches-- <= 0) break;
  }
  return (
    CARD_SCORE +
    REVEAL_SCORE * revealedCount +
    PARTIAL_UNCOVER_SCORE * (countBits(triPeaksSpots.coveredMasks[spot]!) - revealedCount) +
    continuationScore
  );
}
