import { formatCard } from '../../engine/cards';
import { STOCK, type Move } from '../../engine/notation';
import type { Position } from '../../engine/position';
import { TranspositionTable } from '../search/transposition-table';
import type { Solution } from '../solver';
import { findLowestBit } from '../int32';
import { TriPeaksBoard, triPeaksSpots } from './board';

let sharedTable: TranspositionTable | undefined;

/**
 * Exhaustive depth-first search, card moves before draws, so a line draws only where every playable card loses. The
 * tableau has only 22,932 possible shapes, so no timeout is needed.
 */
export function solveTriPeaks(position: Position): Solution {
  const {
    occupiedMask: initialMask,
    cards,
    ranks,
    playableByRank,
    talon,
  } = new TriPeaksBoard(position).assignRanks(({ rank }) => rank);
  const lostPositions = (sharedTable ??= new TranspositionTable(18));
  const moves: Move[] = [];
  lostPositions.clear();

  function searchWin(occupiedMask: number, free: number, topRank: number, drawCount: number): boolean {
    if (occupiedMask === 0) return true;
    if (lostPositions.has(occupiedMask, topRank, drawCount)) return false;
    for (let remaining = free & playableByRank[topRank]!; remaining !== 0; remaining &= remaining - 1) {
      const [spot, rest] = [findLowestBit(remaining), occupiedMask ^ (remaining & -remaining)];
      if (!searchWin(rest, triPeaksSpots.updateFreeMask(free, rest, spot), ranks[spot]!, drawCount)) continue;
      moves.push({ from: formatCard(cards[spot]!), to: '' });
      return true;
    }
    if (drawCount + 1 < talon.length && searchWin(occupiedMask, free, talon[drawCount + 1]!, drawCount + 1)) {
      moves.push(STOCK);
      return true;
    }
    lostPositions.add(occupiedMask, topRank, drawCount);
    return false;
  }

  return searchWin(initialMask, triPeaksSpots.getFreeMask(initialMask), talon[0]!, 0)
    ? { verdict: 'winnable', moves: moves.reverse() }
    : { verdict: 'unwinnable' };
}
