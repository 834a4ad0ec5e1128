import { toFace, type Card } from './cards';
import { getAllCards, hasUnknownCards, type Deal } from './layout';
import {
  DISCARD,
  createFaceUpPile,
  getPile,
  getPileIds,
  withPiles,
  type Pile,
  type PileId,
  type Position,
} from './position';
import type { Variant } from './variant';

/** Returns the cards that the player has not seen. After a refill, all stock cards but unknown ones have been seen. */
export function getUnseenCards({ variant, deal }: { variant: Variant; deal: Deal }, position: Position): Card[] {
  if (variant.openCards && !hasUnknownCards(deal)) return [];
  const listUnseenInPile = (id: PileId) => {
    const { cards, faceDown } = getPile(position, id);
    const hiddenCount = id === 's' && position.refills > 0 ? 0 : faceDown;
    const unknownDepth = hasUnknownCards(deal) && id !== DISCARD ? cards.findLastIndex((card) => card.unknown) + 1 : 0;
    return cards.slice(0, Math.max(hiddenCount, unknownDepth));
  };
  return getPileIds(position).sort().flatMap(listUnseenInPile);
}

export function maskUnseenCards(position: Position, unseen: ReadonlySet<number>): Position {
  if (unseen.size === 0) return position;
  const faces = getAllCards(position)
    .filter((card) => unseen.has(card.id))
    .sort((a, b) => a.rank - b.rank || a.suit.charCodeAt(0) - b.suit.charCodeAt(0));
  return mapCards(position, (card) => (unseen.has(card.id) ? { ...toFace(faces.pop() ?? card), id: card.id } : card));
}

/** Applies `transform` to every card, visiting the piles in id order. */
export function mapCards(position: Position, transform: (card: Card) => Card): Position {
  const mapPile = (pile: Pile) => ({ ...pile, cards: pile.cards.map(transform) });
  const ids = getPileIds(position).sort();
  return { ...position, piles: Object.fromEntries(ids.map((id) => [id, mapPile(getPile(position, id))])) };
}

/** Whether a card whose id is in `unseen` is face up and unnamed, or can be reached by drawing. */
export function canRevealUnseenCard(variant: Variant, position: Position, unseen: ReadonlySet<number>): boolean {
  const canRefill = variant.useStock(withPiles(position, { s: createFaceUpPile([]) })).ok;
  const listReachableCards = (id: PileId) => {
    const { cards, faceDown } = getPile(position, id);
    if (id === 's') return variant.useStock(position).ok ? cards : cards.slice(faceDown);
    if (id === 'w') return canRefill ? cards : cards.slice(-1);
    return cards.slice(faceDown);
  };
  return getPileIds(position).some((id) => listReachableCards(id).some((card) => unseen.has(card.id)));
}
