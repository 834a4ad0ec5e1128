import { findLowestBit, NO_CARD, WORD_B } from '../bits';
import type { BitBoard } from '../board';

// These functions assign hypothetical locations to unseen cards. They do not update the order of the face-down cards,
// so afterwards use `applyPlayWithoutReveal`, never `applyPlay`.

export function listCards(wordA: number, wordB: number): number[] {
  const cards: number[] = [];
  for (let remaining = wordA; remaining; remaining &= remaining - 1) cards.push(findLowestBit(remaining));
  for (let remaining = wordB; remaining; remaining &= remaining - 1) cards.push(findLowestBit(remaining) + WORD_B);
  return cards;
}

export const listHiddenCards = (board: BitBoard): number[] =>
  listCards(board.unmovedA & ~board.faceUpA, board.unmovedB & ~board.faceUpB);

export const listAnchors = (board: BitBoard): number[] =>
  listCards(board.unmovedA & board.faceUpA, board.unmovedB & board.faceUpB);

/** Calls `action` as if `card` had been revealed under `anchor`, and then restores the board. */
export function runWithCardRevealed<T>(board: BitBoard, card: number, anchor: number, action: () => T): T {
  const { depth, cardBeneath } = board.layout;
  const [realDepth, realBeneath] = [depth[card]!, cardBeneath[card]!];
  depth[card] = depth[anchor]! - 1;
  cardBeneath[card] = NO_CARD;
  const result = board.runAndRestore(() => {
    board.revealCard(card);
    return action();
  });
  depth[card] = realDepth;
  cardBeneath[card] = realBeneath;
  return result;
}

/** Assigns the first `slotCount` cards of `unseen` to the last slots of the stock, and makes the rest face down. */
export function assignUnseenCards(board: BitBoard, unseen: readonly number[], slotCount: number): void {
  const { layout } = board;
  for (const [slot, card] of unseen.entries()) {
    const slotMask = slot < slotCount ? 1 << slot : 0;
    const kind = 1 << card;
    layout.slotMask[card] = slotMask;
    if (slotMask) layout.slotCard[slot] = card;
    if (card < WORD_B) {
      layout.slotsA |= slotMask;
      board.stockA = slotMask ? board.stockA | kind : board.stockA & ~kind;
      board.unmovedA = slotMask ? board.unmovedA & ~kind : board.unmovedA | kind;
    } else {
      layout.slotsA &= ~slotMask;
      board.stockB = slotMask ? board.stockB | kind : board.stockB & ~kind;
      board.unmovedB = slotMask ? board.unmovedB & ~kind : board.unmovedB | kind;
    }
  }
}
