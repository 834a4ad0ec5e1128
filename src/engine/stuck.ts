import type { Card } from './cards';
import { applyStep, generateLegalSteps, tryApplyMove } from './play';
import {
  countStockAndWaste,
  countFoundationCards,
  countFaceDownInColumns,
  getTopCard,
  type PileId,
  type Position,
} from './position';
import type { Variant } from './variant';

/**
 * Whether no sequence of legal moves reveals a card, plays one from the stock or waste, or raises the foundation count.
 * Cycling the stock changes no column, so its accessible cards are computed once.
 * `getPositionKey` returns equal keys for equivalent positions. Returns false once the search exceeds `maxPositions`.
 */
export function isStuckBySearch(
  variant: Variant,
  start: Position,
  getPositionKey: (position: Position) => string,
  maxPositions = Infinity,
): boolean {
  if (variant.isWon(start)) return false;
  const stockCards = getAccessibleStockCards(variant, start);
  const [foundationCount, faceDownCount, stockCount] = [
    countFoundationCards(start),
    countFaceDownInColumns(start),
    countStockAndWaste(start),
  ];
  const isProgress = (position: Position) =>
    countFoundationCards(position) > foundationCount ||
    countFaceDownInColumns(position) < faceDownCount ||
    countStockAndWaste(position) < stockCount;

  const visited = new Map([[getPositionKey(start), start]]);
  for (const [currentKey, position] of visited) {
    if (visited.size > maxPositions) return false;
    if (stockCards.some((card) => canLand(variant, position, card))) return false;
    const stockResult = variant.useStock(position);
    if (stockResult.ok && isProgress(stockResult.value)) return false;

    for (const step of generateLegalSteps(variant, position)) {
      const next = applyStep(variant, position, step);
      if (isProgress(next)) return false;
      const nextKey = getPositionKey(next);
      // A step that keeps the key matters only if the card that it exposes can move to a foundation.
      const successor = nextKey === currentKey ? tryFoundationMove(variant, next, step.from) : next;
      if (!successor) continue;
      if (isProgress(successor)) return false;
      const key = successor === next ? nextKey : getPositionKey(successor);
      if (!visited.has(key)) visited.set(key, successor);
    }
  }
  return true;
}

/** Returns the cards that drawing can bring to the top of the waste. The cycle repeats after one refill. */
function getAccessibleStockCards(variant: Variant, start: Position): Card[] {
  const cards = new Set<Card>();
  for (let position = start; position.refills <= start.refills + 1;) {
    const top = getTopCard(position, 'w');
    if (top) cards.add(top);
    const stockResult = variant.useStock(position);
    if (!stockResult.ok || countStockAndWaste(stockResult.value) < countStockAndWaste(start)) break;
    position = stockResult.value;
  }
  return [...cards];
}

const canLand = (variant: Variant, position: Position, card: Card): boolean =>
  variant.pileSpecs.some(({ id: to }) => !variant.getLandRefusal(position, { from: 'w', to, count: 1 }, card));

function tryFoundationMove(variant: Variant, position: Position, from: PileId): Position | undefined {
  const played = tryApplyMove(variant, position, { from, to: 'f' });
  return played.ok ? played.value.position : undefined;
}
