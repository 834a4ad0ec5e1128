import type { Notation } from './notation';
import {
  getPile,
  getPileRole,
  getPileSize,
  SUIT_FOUNDATIONS,
  getTopCard,
  type PileId,
  type Position,
} from './position';
import { ok, err } from './result';

/** As a destination, the moving card's own foundation. */
export const OWN_FOUNDATION = 'f';

const TRANSFER_PATTERN = /^(f[cdhs]|[0-9a-dw])([0-9a-dfh])(?:v([1-9a-f][0-9a-f]?))?$/;

/**
 * Creates the notation that names a source and a destination pile: `w3`, `5f`, `26v3`. `getEmptyColumnMoveSize` returns
 * the default count of a move to an empty column.
 */
export function createPileNotation(
  getEmptyColumnMoveSize: (position: Position, from: PileId) => number = () => 1,
): Notation {
  /** Returns the length of the run whose lead rank fits on `to`, or else 1, so that the refusal names the top card. */
  function getImpliedCount(position: Position, from: PileId, to: PileId): number {
    if (getPileRole(to) !== 'column' || getPileRole(from) !== 'column' || getPileSize(position, from) === 0) return 1;
    const targetCard = getTopCard(position, to);
    if (!targetCard) return getEmptyColumnMoveSize(position, from);
    const { cards, faceDown } = getPile(position, from);
    const faceUpCards = cards.slice(faceDown).reverse();
    return Math.max(1, faceUpCards.findIndex((card) => card.rank === targetCard.rank - 1) + 1);
  }

  return {
    parse(token) {
      const [, from, to, count] = TRANSFER_PATTERN.exec(token.toLowerCase()) ?? [];
      if (!from || !to) return undefined;
      return { from, to: to === 'h' ? OWN_FOUNDATION : to, ...(count && { count: parseInt(count, 16) }) };
    },

    resolveStep(piles, position, { from, to, count }) {
      const pile = [from, to].find((id) => id !== OWN_FOUNDATION && !piles.some((spec) => spec.id === id));
      if (pile) return err({ code: 'noSuchPile', pile });
      const target = to === OWN_FOUNDATION ? SUIT_FOUNDATIONS[getTopCard(position, from)?.suit ?? 'C'] : to;
      return ok({ from, to: target, count: count ?? getImpliedCount(position, from, target) });
    },

    toMove(position, { from, to, count }) {
      if (getPileRole(to) === 'foundation') return { from, to: OWN_FOUNDATION };
      return count === getImpliedCount(position, from, to) ? { from, to } : { from, to, count };
    },
  };
}
