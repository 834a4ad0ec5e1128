import { getTopCard, type SetupPiles, type Position } from './position';
import type { Refusal, SetupFault } from './refusal';
import type { StockRemaining } from './variant';

// Rules for a stock that is refilled from the waste, up to `maxPasses` passes.

export function getRefillRefusal(position: Position, maxPasses: number): Refusal | undefined {
  if (!getTopCard(position, 'w')) return { code: 'stockAndWasteAreEmpty' };
  return position.refills + 1 === maxPasses ? { code: 'noPassesLeft' } : undefined;
}

export function getRemainingPasses(position: Position, maxPasses: number): StockRemaining {
  const count = maxPasses - position.refills - (getTopCard(position, 's') ? 0 : 1);
  return count === 1 && getTopCard(position, 's') ? { code: 'lastPass' } : { code: 'passes', count };
}

/** Waste cards come only from the stock, so the two piles together hold at most `initialStockSize` cards. */
export function findWasteFaults({ s: stock, w: waste }: SetupPiles, initialStockSize: number): SetupFault[] {
  const [stockSize, wasteSize] = [stock?.cards.length ?? 0, waste?.cards.length ?? 0];
  return wasteSize > 0 && stockSize + wasteSize > initialStockSize
    ? [{ code: 'stockAndWasteHoldAtMost', count: initialStockSize, pile: 'w' }]
    : [];
}

export const countUnknownInStock = ({ s: stock }: SetupPiles): number =>
  stock?.cards.filter((card) => !card).length ?? 0;
