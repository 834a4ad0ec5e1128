import { createCardNotation } from '../../engine/card-notation';
import { DECK, KING } from '../../engine/cards';
import { countPatternCards, getFreeSpots, isSpot, isPatternStuck, createPatternSpecs } from '../../engine/pattern';
import {
  createFaceDownPile,
  createFaceUpPile,
  getPile,
  getTopCard,
  withPiles,
  type Position,
} from '../../engine/position';
import { createRefusalFactory, type RuleRefusalFactory } from '../../engine/refusal';
import { ok, err, type Result } from '../../engine/result';
import { shuffleDeck } from '../../engine/shuffle';
import type { Variant } from '../../engine/variant';

export type TriPeaksRules = Readonly<{ game: 'tripeaks'; scored: boolean }>;
export type TriPeaksRule = 'needsNeighbour' | 'goesOnWaste' | 'staysOnWaste';

const createRange = (count: number, first: number) => Array.from({ length: count }, (_, index) => first + index);

export const TRIPEAKS_SPOTS = createPatternSpecs([
  [1.5, 4.5, 7.5],
  [1, 2, 4, 5, 7, 8],
  createRange(9, 0.5),
  createRange(10, 0),
]);
const PILE_SPECS = [...TRIPEAKS_SPOTS, { id: 'w', x: 5.2, y: 2.4 }, { id: 's', x: 3.8, y: 2.4 }];
const PEAKS = TRIPEAKS_SPOTS.slice(0, 3).map(({ id }) => id);
const PEAK_BONUS = 15;
const NOTATION = createCardNotation('w');

const createRefusal: RuleRefusalFactory<TriPeaksRule> = createRefusalFactory('tripeaks');

export const areRanksAdjacent = (rankA: number, rankB: number): boolean =>
  Math.abs(rankA - rankB) === 1 || Math.abs(rankA - rankB) === KING - 1;

export function createTriPeaksVariant(rules: TriPeaksRules): Variant {
  const variant: Variant = {
    rules,
    pileSpecs: PILE_SPECS,
    notation: NOTATION,

    deal(dealNumber) {
      const cards = shuffleDeck(DECK, dealNumber);
      const spots = TRIPEAKS_SPOTS.map(({ id, coveredBy }) => {
        const card = cards.splice(0, 1);
        return [id, coveredBy?.length ? createFaceDownPile(card) : createFaceUpPile(card)] as const;
      });
      const wasteAndStock = { w: createFaceUpPile(cards.splice(0, 1)), s: createFaceDownPile(cards.reverse()) };
      return { piles: { ...Object.fromEntries(spots), ...wasteAndStock }, refills: 0, points: 0 };
    },
    getLiftRefusal: (_, from) => (isSpot(from) ? undefined : createRefusal('staysOnWaste')),
    getLandRefusal(position, { to }, lead) {
      const top = getTopCard(position, 'w');
      if (to !== 'w' || !top) return createRefusal('goesOnWaste');
      return areRanksAdjacent(lead.rank, top.rank) ? undefined : createRefusal('needsNeighbour', lead, top);
    },
    completeStep(after, { from }) {
      const revealedPiles = getFreeSpots(variant, after).map(
        (id) => [id, createFaceUpPile(getPile(after, id).cards)] as const,
      );
      const points = after.points + countCardsSinceDraw(after) + (PEAKS.includes(from) ? PEAK_BONUS : 0);
      return { ...withPiles(after, Object.fromEntries(revealedPiles)), points };
    },
    useStock,
    isWon: (position) => countPatternCards(position) === 0,
    isStuck: (position) => isPatternStuck(variant, position),
    findSetupFaults: ({ w: waste }) => (waste?.cards.length ? [] : [{ code: 'wasteIsNeverEmpty', pile: 'w' }]),
    getNoMoveReason: (position, from) =>
      createRefusal('needsNeighbour', getTopCard(position, from), getTopCard(position, 'w')),
    getStreak: countCardsSinceDraw,
    computeScore: ({ points }) => (rules.scored ? { value: points, unit: 'points' } : undefined),
  };
  return variant;
}

function useStock(position: Position): Result<Position> {
  const stock = getPile(position, 's').cards;
  if (stock.length === 0) return err({ code: 'stockIsEmpty' });
  const waste = createFaceUpPile([...getPile(position, 'w').cards, ...stock.slice(-1)]);
  return ok(withPiles(position, { s: createFaceDownPile(stock.slice(0, -1)), w: waste }));
}

/** The peaks are dealt first, so an id below the spot count identifies a card from the peaks. */
const countCardsSinceDraw = (position: Position): number =>
  getPile(position, 'w')
    .cards.toReversed()
    .findIndex(({ id }) => id >= TRIPEAKS_SPOTS.length);
