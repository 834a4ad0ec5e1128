import type { Card, Face } from './cards';

export const MAX_DEAL = 2 ** 31 - 1;

/** Shuffles `deck` with Microsoft FreeCell's algorithm, seeded by `deal`. Returns the cards in dealing order. */
export function shuffleDeck(deck: readonly Face[], deal: number): Card[] {
  const remaining = [...deck];
  let state = deal;
  return deck.map((_, id) => {
    state = (Math.imul(state, 214013) + 2531011) & MAX_DEAL;
    const index = (state >>> 16) % remaining.length;
    const { rank, suit } = remaining[index] as Face;
    remaining.copyWithin(index, -1).pop();
    return { id, rank, suit };
  });
}
