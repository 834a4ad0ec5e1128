import { KING } from '../../engine/cards';
import { DRAW_MOVE, encodePuzzleMove, PuzzleBoard, decodeSourcePile, decodeTargetPile } from './board';

export abstract class PatternBoard extends PuzzleBoard {
  readonly spots = this.getPilesByRole('spot');
  private readonly coveringSpots = this.variant.pileSpecs.map(({ coveredBy = [] }) =>
    coveredBy.map((cover) => this.variant.pileSpecs.findIndex(({ id }) => id === cover)),
  );

  /** Returns a lower bound on the moves that clear `spots`. */
  abstract estimateMovesToClear(spots: readonly number[]): number;

  isCovered(spot: number): boolean {
    for (const cover of this.coveringSpots[spot]!) if (this.sizes[cover]! > 0) return true;
    return false;
  }

  /** Returns `spot` and every spot that covers it, directly or transitively. */
  getCone(spot: number): number[] {
    const cone = new Set([spot]);
    for (const member of cone) for (const cover of this.coveringSpots[member]!) cone.add(cover);
    return [...cone];
  }

  protected getFreeSpots(): number[] {
    return this.spots.filter((spot) => this.sizes[spot]! > 0 && !this.isCovered(spot));
  }
}

/** For a game that discards pairs whose ranks sum to 13. */
export class PairBoard extends PatternBoard {
  private readonly discard = this.roles.indexOf('discard');
  private readonly rankCounts = new Uint8Array(KING + 1);

  generateMoves(): number[] {
    const { sizes, ranks } = this;
    const moves: number[] = [];
    const freePiles = this.getFreeSpots();
    if (freePiles.length === 0) return moves;
    if (sizes[this.stock]! > 0) freePiles.push(this.stock);
    if (sizes[this.waste]! > 0) freePiles.push(this.waste);
    for (let index = 0; index < freePiles.length; index++) {
      const from = freePiles[index]!;
      const partnerRank = KING - ranks[this.getLeadCard(from)]!;
      if (partnerRank === 0) moves.push(encodePuzzleMove(from, this.discard, 1));
      for (let next = index + 1; next < freePiles.length; next++) {
        if (ranks[this.getLeadCard(freePiles[next]!)] === partnerRank)
          moves.push(encodePuzzleMove(from, freePiles[next]!, 1));
      }
    }
    if (this.canDraw()) moves.push(DRAW_MOVE);
    return moves;
  }

  estimateMovesToClear(spots: readonly number[]): number {
    const rankCounts = this.rankCounts.fill(0);
    for (const spot of spots) if (this.sizes[spot]! > 0) rankCounts[this.ranks[this.getLeadCard(spot)]!]!++;
    let moveCount = 0;
    for (let lowRank = 0; 2 * lowRank < KING; lowRank++)
      moveCount += Math.max(rankCounts[lowRank]!, rankCounts[KING - lowRank]!);
    return moveCount;
  }

  protected applyMove(move: number): void {
    if (move === DRAW_MOVE) {
      this.draw();
    } else {
      this.transferCards(decodeSourcePile(move), this.discard, 1);
      if (decodeTargetPile(move) !== this.discard) this.transferCards(decodeTargetPile(move), this.discard, 1);
    }
  }
}

/** For a game whose cards go onto the waste, one rank up or down. */
export class ChainBoard extends PatternBoard {
  generateMoves(): number[] {
    const { ranks, waste } = this;
    const moves: number[] = [];
    const freePiles = this.getFreeSpots();
    if (freePiles.length === 0) return moves;
    for (const from of this.sizes[waste]! > 0 ? freePiles : []) {
      const rankGap = Math.abs(ranks[this.getLeadCard(from)]! - ranks[this.getLeadCard(waste)]!);
      if (rankGap === 1 || rankGap === KING - 1) moves.push(encodePuzzleMove(from, waste, 1));
    }
    if (this.canDraw()) moves.push(DRAW_MOVE);
    return moves;
  }

  estimateMovesToClear(spots: readonly number[]): number {
    let cardCount = 0;
    for (const spot of spots) cardCount += this.sizes[spot]!;
    return cardCount;
  }

  protected applyMove(move: number): void {
    if (move === DRAW_MOVE) this.draw();
    else this.transferCards(decodeSourcePile(move), this.waste, 1);
  }
}
