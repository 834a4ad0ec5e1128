import { ALL_KINDS, getHeightUnit, findLowestBit, TO_FOUNDATION, WORD_B } from './bits';
import type { BitBoard } from './board';

const MAX_HEIGHT_COMBINATIONS = 14 ** 4;

/**
 * Enumerates the foundation heights reachable by transfers: moves of loose cards to and from the foundations. A safe
 * card is never taken back. All searches share one instance, so read the results before the next `explore`.
 */
class FoundationTransfers {
  /** In breadth-first order, starting with the board's own. */
  readonly heights = new Uint16Array(MAX_HEIGHT_COMBINATIONS);
  count = 0;
  /** Indexed by heights: 1 plus the step that first reached them, or 0. */
  private readonly reachedBy = new Uint8Array(1 << 16);

  explore(board: BitBoard): void {
    for (let index = 0; index < this.count; index++) this.reachedBy[this.heights[index]!] = 0;
    this.count = 0;
    this.add(board.heights, 0);
    for (let index = 0; index < this.count; index++) {
      board.setHeights(this.heights[index]!);
      const exposed = board.getExposedKinds();
      const placeable = board.getPlaceableKinds(exposed);
      const { heights, foundationA, foundationB } = board;
      this.addAll(heights, board.faceUpA & ~board.unmovedA & board.nextA & exposed, TO_FOUNDATION);
      this.addAll(heights, board.faceUpB & ~board.unmovedB & board.nextB & exposed, TO_FOUNDATION | WORD_B);
      this.addAll(heights, getFoundationTops(foundationA) & placeable & ~board.getSafeCards(foundationB), 0);
      this.addAll(heights, getFoundationTops(foundationB) & placeable & ~board.getSafeCards(foundationA), WORD_B);
    }
    board.setHeights(this.heights[0]!);
  }

  getReachableHeights(): Uint16Array {
    return this.heights.subarray(0, this.count);
  }

  /** Returns the fewest steps to the heights `target`, which `explore` must have found. */
  getRouteTo(target: number): number[] {
    const steps: number[] = [];
    for (let heights = target; heights !== this.heights[0];) {
      const step = this.reachedBy[heights]! - 1;
      steps.unshift(step);
      heights -= getHeightDelta(step);
    }
    return steps;
  }

  private addAll(heights: number, kinds: number, flags: number): void {
    for (let remaining = kinds; remaining; remaining &= remaining - 1) {
      const step = findLowestBit(remaining) | flags;
      this.add(heights + getHeightDelta(step), step);
    }
  }

  private add(heights: number, step: number): void {
    if (this.reachedBy[heights]) return;
    this.reachedBy[heights] = step + 1;
    this.heights[this.count++] = heights;
  }
}

const getFoundationTops = (foundation: number): number => foundation & ~(foundation >> 1) & ALL_KINDS;
const getHeightDelta = (step: number): number =>
  step & TO_FOUNDATION ? getHeightUnit(step ^ TO_FOUNDATION) : -getHeightUnit(step);

export const foundationTransfers = new FoundationTransfers();
