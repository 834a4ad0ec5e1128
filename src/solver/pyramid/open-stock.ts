import { KING } from '../../engine/cards';
import { PAIR_SUM, PYRAMID_SPOTS } from '../../games/pyramid/rules';
import { TranspositionTable } from '../search/transposition-table';
import { SpotMasks } from '../search/spots';
import { findLowestBit } from '../int32';

export const pyramidSpots = new SpotMasks(PYRAMID_SPOTS);

/** Returns 1 in the 4-bit counter of `rank`. `lowCounts` packs ace to 6, and `highCounts` packs queen down to 7. */
export const getRankCountUnit = (rank: number): number => 1 << (4 * (Math.min(rank, PAIR_SUM - rank) - 1));
export const isLowRank = (rank: number): boolean => 2 * rank < PAIR_SUM;

/**
 * A relaxation in which every card of the stock and waste is always available. A position that is lost here is lost for
 * every order of the stock, so its results are shared by all orders.
 */
export class OpenStockRelaxation {
  /** For each rank, a bit set of the spots that were dealt that rank. */
  readonly spotsByRank = new Int32Array(KING + 1);
  readonly ranks = new Uint8Array(PYRAMID_SPOTS.length);
  private readonly lostPositions = new TranspositionTable(17);
  private readonly wonPositions = new TranspositionTable(15);

  setUp(ranks: readonly number[]): void {
    this.ranks.set(ranks);
    this.spotsByRank.fill(0);
    ranks.forEach((rank, spot) => (this.spotsByRank[rank]! |= 1 << spot));
    this.lostPositions.clear();
    this.wonPositions.clear();
  }

  /** Returns `occupiedMask` without its free kings, repeatedly: a king's only move is to be discarded. */
  removeFreeKings(occupiedMask: number): number {
    for (let kings; (kings = pyramidSpots.getFreeMask(occupiedMask, this.spotsByRank[KING])) !== 0;)
      occupiedMask ^= kings;
    return occupiedMask;
  }

  /** The cache key omits `highCounts`: cards are removed in pairs, so `occupiedMask` and `lowCounts` determine it. */
  canWin(occupiedMask: number, lowCounts: number, highCounts: number): boolean {
    if (occupiedMask === 0 || this.wonPositions.has(occupiedMask, lowCounts, 0)) return true;
    if (this.lostPositions.has(occupiedMask, lowCounts, 0)) return false;
    const isWinnable = this.hasWinningMove(occupiedMask, lowCounts, highCounts);
    (isWinnable ? this.wonPositions : this.lostPositions).add(occupiedMask, lowCounts, 0);
    return isWinnable;
  }

  private hasWinningMove(occupiedMask: number, lowCounts: number, highCounts: number): boolean {
    const free = pyramidSpots.getFreeMask(occupiedMask);
    for (let remaining = free; remaining !== 0; remaining &= remaining - 1) {
      const rest = occupiedMask ^ (remaining & -remaining);
      const partnerRank = PAIR_SUM - this.ranks[findLowestBit(remaining)]!;
      for (let partners = remaining & this.spotsByRank[partnerRank]!; partners !== 0; partners &= partners - 1) {
        if (this.canWin(this.removeFreeKings(rest ^ (partners & -partners)), lowCounts, highCounts)) return true;
      }
      const unit = getRankCountUnit(partnerRank);
      if (((isLowRank(partnerRank) ? lowCounts : highCounts) & (15 * unit)) === 0) continue;
      const nextMask = this.removeFreeKings(rest);
      if (
        isLowRank(partnerRank)
          ? this.canWin(nextMask, lowCounts - unit, highCounts)
          : this.canWin(nextMask, lowCounts, highCounts - unit)
      )
        return true;
    }
    return false;
  }
}
