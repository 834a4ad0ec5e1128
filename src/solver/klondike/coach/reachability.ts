import { ACES, ALL_KINDS, getChildKinds, WORD_B } from '../bits';
import type { BitBoard } from '../board';
import { getAccessibleAfterTaking } from '../stock';

/** An upper bound on what stock plays can achieve before any reveal, assuming that no play disables another. */
export class StockReachability {
  /** The kinds that could be placed on a column. */
  placeable = 0;
  /** The stock slots that could become accessible, and those whose cards could then be played. */
  accessible = 0;
  usable = 0;
  /** The cards that could move to a column or a foundation. */
  movableA = 0;
  movableB = 0;

  clear(): void {
    this.placeable = this.accessible = 0;
  }

  compute(board: BitBoard, placeable: number, accessible: number): void {
    const { layout, stockSlots, stockA, stockB } = board;
    const exposed = board.getExposedKinds();
    const regroups = board.refillsLeft > 0 && layout.drawCount === 3;
    let readyA = board.foundationA | (board.faceUpA & exposed);
    let readyB = board.foundationB | (board.faceUpB & exposed);
    let accessibleKinds = 0;
    for (let newSlots = accessible; ; accessible |= newSlots) {
      const newCardsA = layout.getKindsInSlots(newSlots & layout.slotsA);
      const newCardsB = layout.getKindsInSlots(newSlots & ~layout.slotsA);
      readyA |= newCardsA;
      readyB |= newCardsB;
      accessibleKinds |= newCardsA | newCardsB;
      for (let added = placeable; added; placeable |= added)
        added = getChildKinds(added & accessibleKinds) & ~placeable;
      this.movableA = placeable | getRunThroughFirstGap(readyA);
      this.movableB = placeable | getRunThroughFirstGap(readyB);
      this.usable =
        layout.getSlotsOfKinds(stockA & this.movableA, 0) | layout.getSlotsOfKinds(stockB & this.movableB, WORD_B);
      const taken = this.usable & accessible;
      newSlots = taken && getAccessibleAfterTaking(stockSlots, taken, regroups) & ~accessible;
      if (!newSlots) break;
    }
    this.placeable = placeable;
    this.accessible = accessible;
  }
}

/** Returns, for each suit, the cards from the ace through the first that is missing from `cards`. */
const getRunThroughFirstGap = (cards: number): number => (cards ^ (cards + ACES)) & ALL_KINDS;
