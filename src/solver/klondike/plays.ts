import { doubleCapacity } from '../int32';
import {
  ACES,
  ALL_KINDS,
  getStepCard,
  getChildKinds,
  countBits,
  findLowestBit,
  getParentKinds,
  encodePlay,
  TO_FOUNDATION,
  WORD_B,
} from './bits';
import type { BitBoard } from './board';
import { foundationTransfers } from './foundation-transfers';

export const NO_PLAY = -1;

/** Returns a play that cannot turn a win into a loss, or `NO_PLAY`. `board` must be normalized. */
export function findSafePlay(board: BitBoard): number {
  const { layout, stockSlots, heights } = board;
  const safeA = board.nextA & board.getSafeCards(board.foundationB);
  const safeB = board.nextB & board.getSafeCards(board.foundationA);
  const exposed = board.getExposedKinds();
  let readyA = board.faceUpA & exposed;
  let readyB = board.faceUpB & exposed;
  if (layout.isRandomAccess) {
    readyA |= board.stockA;
    readyB |= board.stockB;
  } else if (layout.hasUnlimitedPasses && stockSlots) {
    const lastCard = layout.slotCard[findLowestBit(stockSlots)]!;
    const isSafe = (lastCard < WORD_B ? safeA : safeB) & (1 << lastCard);
    if (isSafe && !(board.getAccessibleNow() & ~board.getAccessibleAfterRefill()))
      return encodePlay(lastCard | TO_FOUNDATION, heights);
  }
  if (readyA & safeA) return encodePlay(findLowestBit(readyA & safeA) | TO_FOUNDATION, heights);
  if (readyB & safeB) return encodePlay(findLowestBit(readyB & safeB) | WORD_B | TO_FOUNDATION, heights);
  return NO_PLAY;
}

/** A stack of plays. Each moves a stock card or an anchor, so all are irreversible. */
export class PlayStack {
  list = new Int32Array(64);
  count = 0;

  /** With `defersStock`, a card of a random-access stock is played only when it is about to be used. */
  constructor(private readonly defersStock: boolean) {}

  /** Adds the plays that need no foundation transfer. */
  addDirectPlays(board: BitBoard): void {
    this.addMatchingPlays(board, ALL_KINDS, ALL_KINDS);
  }

  /** Adds the plays that need foundation transfers first. `board` must be normalized. */
  addPlaysAfterTransfers(board: BitBoard): void {
    foundationTransfers.explore(board);
    for (let index = 1; index < foundationTransfers.count; index++) {
      board.setHeights(foundationTransfers.heights[index]!);
      const { faceUpA, faceUpB, unmovedA, unmovedB } = board;
      const promotable =
        ((faceUpA & ~unmovedA & board.nextA) | (faceUpB & ~unmovedB & board.nextB)) & board.getExposedKinds();
      // `promotable` has the loose cards that could move to a foundation. A play that does not block such a card can
      // equally be made after that move.
      if (!promotable) this.addDirectPlays(board);
      else if (countBits(promotable) === 1)
        this.addMatchingPlays(board, getChildKinds(promotable), promotable & (unmovedA | unmovedB) & faceUpA & faceUpB);
    }
    board.setHeights(foundationTransfers.heights[0]!);
  }

  private addMatchingPlays(board: BitBoard, columnFilter: number, foundationFilter: number): void {
    const { layout, heights } = board;
    const exposed = board.getExposedKinds();
    let toFoundationA = board.faceUpA & board.unmovedA;
    let toFoundationB = board.faceUpB & board.unmovedB;
    let toColumnA = toFoundationA;
    let toColumnB = toFoundationB;
    toFoundationA &= exposed;
    toFoundationB &= exposed;
    if (layout.isRandomAccess && this.defersStock) {
      const needed = getNeededParents(board, exposed);
      toColumnA |= board.stockA & needed;
      toColumnB |= board.stockB & needed;
      toFoundationA |= board.stockA & getWaitingSuits(board.foundationA | board.stockA, board.faceUpA);
      toFoundationB |= board.stockB & getWaitingSuits(board.foundationB | board.stockB, board.faceUpB);
    } else {
      const accessible = board.getAccessibleNow() | board.getAccessibleAfterRefill();
      const accessibleA = layout.getKindsInSlots(accessible & layout.slotsA);
      const accessibleB = layout.getKindsInSlots(accessible & ~layout.slotsA);
      toColumnA |= accessibleA;
      toColumnB |= accessibleB;
      toFoundationA |= accessibleA;
      toFoundationB |= accessibleB;
    }
    toFoundationA &= board.nextA & foundationFilter;
    toFoundationB &= board.nextB & foundationFilter;
    this.addKinds(toFoundationA, encodePlay(TO_FOUNDATION, heights));
    this.addKinds(toFoundationB, encodePlay(TO_FOUNDATION | WORD_B, heights));
    // A card that can move to both a foundation and a column can transfer between them, so one play suffices.
    const placeable = board.getPlaceableKinds(exposed) & columnFilter;
    this.addKinds(toColumnA & placeable & ~toFoundationA, encodePlay(0, heights));
    this.addKinds(toColumnB & placeable & ~toFoundationB, encodePlay(WORD_B, heights));
  }

  private addKinds(kinds: number, flags: number): void {
    for (let remaining = kinds; remaining; remaining &= remaining - 1) {
      if (this.count === this.list.length) this.list = doubleCapacity(this.list);
      this.list[this.count++] = findLowestBit(remaining) | flags;
    }
  }
}

/** Returns every play of `board`, which must be normalized. */
export function generatePlays(board: BitBoard, defersStock: boolean): number[] {
  const plays = new PlayStack(defersStock);
  plays.addDirectPlays(board);
  plays.addPlaysAfterTransfers(board);
  return [...plays.list.subarray(0, plays.count)];
}

/** Returns the kinds of stock card that some card could use as a parent immediately. */
function getNeededParents(board: BitBoard, exposed: number): number {
  const { faceUpA, faceUpB, stockA, stockB, foundationA, foundationB } = board;
  const anchors = (faceUpA & board.unmovedA) | (faceUpB & board.unmovedB);
  const hasPromotableTwin = (stockA & (foundationB | board.nextB)) | (stockB & (foundationA | board.nextA));
  let needed =
    getParentKinds(foundationA | foundationB) |
    ((getParentKinds(anchors) | (getParentKinds(faceUpA | faceUpB) & hasPromotableTwin)) & ~exposed);
  for (let added = needed; added; needed |= added)
    added = getParentKinds(added & (stockA | stockB)) & ~exposed & ~needed;
  return needed;
}

/** Returns a mask of the suits of one word whose lowest card outside `ready` is in `faceUp`. */
function getWaitingSuits(ready: number, faceUp: number): number {
  const waiting = (ready + ACES) & ~ready & faceUp;
  return (waiting & 0xffff ? 0xffff : 0) | (waiting >> 16 ? ~0xffff : 0);
}

/** Returns a heuristic score for move ordering; higher is tried first. */
export function getPlayPriority(board: BitBoard, play: number): number {
  const card = getStepCard(play);
  if (board.isUnmoved(card)) return 60 + 4 * board.layout.depth[card]!;
  if (play & TO_FOUNDATION) return 30;
  const anchors = (board.faceUpA & board.unmovedA) | (board.faceUpB & board.unmovedB);
  return getChildKinds(1 << card) & anchors ? 45 : 10;
}
