import {
  ACES,
  getChildKinds,
  countKings,
  KINGS,
  findLowestBit,
  NO_CARD,
  getSurplusKinds,
  getParentKinds,
  WORD_B,
} from './bits';
import type { BitBoard } from './board';
import { getAccessibleAfterTaking } from './stock';

/** One round of the relaxed game, from which a `moveFilter` may remove moves. */
export interface RelaxedRound {
  readonly faceUpA: number;
  readonly faceUpB: number;
  readonly foundationA: number;
  readonly foundationB: number;
  /** The kinds that can be placed on a column, and the number of columns that are free for kings. */
  readonly placeable: number;
  readonly emptyColumnCount: number;
  /** The cards that move to a column in this round, and those that move to a foundation. */
  toColumnA: number;
  toColumnB: number;
  toFoundationA: number;
  toFoundationB: number;
}

/**
 * Whether some card never moves even in a relaxed game, in which no move disables another: a card that has been face up
 * stays available as a parent, and only the initially loose cards occupy a parent, until they move to a foundation. All
 * legal moves are therefore applied at once in each round. Every real line is possible in the relaxed game.
 */
export function isDeadlocked(board: BitBoard, moveFilter?: { blockMoves(round: RelaxedRound): void }): boolean {
  const {
    layout,
    stockSlots,
    stockA,
    stockB,
    foundationA: initialFoundationA,
    foundationB: initialFoundationB,
  } = board;
  const looseA = board.faceUpA & ~board.unmovedA;
  const looseB = board.faceUpB & ~board.unmovedB;
  const regroups = board.refillsLeft > 0 && layout.drawCount === 3;
  let { faceUpA, faceUpB, unmovedA, unmovedB, foundationA, foundationB, clearedCount } = board;
  let accessible = board.getAccessibleNow() | board.getAccessibleAfterRefill();
  let accessibleA = stockA ^ layout.getKindsInSlots(stockSlots & ~accessible & layout.slotsA);
  let accessibleB = stockB ^ layout.getKindsInSlots(stockSlots & ~accessible & ~layout.slotsA);
  let untakenA = stockA;
  let untakenB = stockB;
  let taken = 0;

  while ((unmovedA & ~layout.bottomKingsA) | (unmovedB & ~layout.bottomKingsB) | (stockSlots & ~accessible)) {
    const blockingA = looseA & ~foundationA;
    const blockingB = looseB & ~foundationB;
    const exposed = getSurplusKinds(faceUpA, faceUpB, getParentKinds(blockingA), getParentKinds(blockingB));
    const emptyColumnCount = clearedCount - countKings(blockingA, blockingB);
    const placeable = getChildKinds(exposed) | (emptyColumnCount > 0 ? KINGS : 0);
    let toColumnA =
      placeable &
      ((faceUpA & unmovedA & ~layout.bottomKingsA) |
        (~faceUpA & (accessibleA | getRemovableCards(initialFoundationA, faceUpA))));
    let toColumnB =
      placeable &
      ((faceUpB & unmovedB & ~layout.bottomKingsB) |
        (~faceUpB & (accessibleB | getRemovableCards(initialFoundationB, faceUpB))));
    let toFoundationA = getRunFromAce(foundationA | accessibleA | (faceUpA & exposed)) ^ foundationA;
    let toFoundationB = getRunFromAce(foundationB | accessibleB | (faceUpB & exposed)) ^ foundationB;
    if (moveFilter) {
      const round = {
        faceUpA,
        faceUpB,
        foundationA,
        foundationB,
        placeable,
        emptyColumnCount,
        toColumnA,
        toColumnB,
        toFoundationA,
        toFoundationB,
      };
      moveFilter.blockMoves(round);
      ({ toColumnA, toColumnB, toFoundationA, toFoundationB } = round);
    }
    if (!(toColumnA | toColumnB | toFoundationA | toFoundationB)) return true;

    foundationA |= toFoundationA;
    foundationB |= toFoundationB;
    faceUpA |= toColumnA;
    faceUpB |= toColumnB;
    let leavingA = unmovedA & (toColumnA | toFoundationA);
    let leavingB = unmovedB & (toColumnB | toFoundationB);
    unmovedA ^= leavingA;
    unmovedB ^= leavingB;
    while (leavingA | leavingB) {
      const card = layout.cardBeneath[leavingA ? findLowestBit(leavingA) : findLowestBit(leavingB) + WORD_B]!;
      if (leavingA) leavingA &= leavingA - 1;
      else leavingB &= leavingB - 1;
      if (card === NO_CARD) clearedCount++;
      else if (card < WORD_B) faceUpA |= 1 << card;
      else faceUpB |= 1 << card;
    }

    const takenA = untakenA & (toColumnA | toFoundationA);
    const takenB = untakenB & (toColumnB | toFoundationB);
    if (accessible === stockSlots || !(takenA | takenB)) continue;
    untakenA ^= takenA;
    untakenB ^= takenB;
    taken |= layout.getSlotsOfKinds(takenA, 0) | layout.getSlotsOfKinds(takenB, WORD_B);
    const newSlots = getAccessibleAfterTaking(stockSlots, taken, regroups) & ~accessible;
    accessible |= newSlots;
    accessibleA |= layout.getKindsInSlots(newSlots & layout.slotsA);
    accessibleB |= layout.getKindsInSlots(newSlots & ~layout.slotsA);
  }
  return false;
}

/** Returns the cards of each suit that follow its ace without a gap. */
const getRunFromAce = (cards: number): number => cards & ~(cards + ACES);
/** Returns the `foundation` cards that are on top, or whose next higher card is in `faceUp`. */
const getRemovableCards = (foundation: number, faceUp: number): number => foundation & ~((foundation & ~faceUp) >> 1);
