import {
  getColorRefusal,
  getRankRefusal,
  getFoundationRefusal,
  isFoundationStep,
  isSafeCard,
  createFoundationSpecs,
} from '../../engine/building';
import { DECK, KING, SUITS, type Card, type Face } from '../../engine/cards';
import { createPileNotation } from '../../engine/pile-notation';
import {
  countFoundationCards,
  COLUMNS,
  createFaceDownPile,
  createFaceUpPile,
  getFoundationHeight,
  areAllOnFoundations,
  getPileSize,
  getPile,
  getPileRole,
  SUIT_FOUNDATIONS,
  getTopCard,
  createTopUpPile,
  withPiles,
  type PileId,
  type SetupPiles,
  type Position,
  type Step,
} from '../../engine/position';
import type { Refusal, SetupFault } from '../../engine/refusal';
import { ok, err, type Result } from '../../engine/result';
import { shuffleDeck } from '../../engine/shuffle';
import { countUnknownInStock, getRemainingPasses, getRefillRefusal, findWasteFaults } from '../../engine/stock';
import { isStuckBySearch } from '../../engine/stuck';
import type { Score, Variant } from '../../engine/variant';

export type KlondikeRules = Readonly<{
  game: 'klondike';
  draw: 1 | 3;
  passes: 1 | 2 | 3 | 'unlimited';
  scoring: 'standard' | 'timed' | 'vegas' | 'none';
  open: boolean;
}>;

export const KLONDIKE_COLUMNS = COLUMNS.slice(0, 7);
const INITIAL_STOCK_SIZE = 24;

/** A move to an empty column takes all the face-up cards, since only a king can lead the run. */
const NOTATION = createPileNotation((position, from) => getPileSize(position, from) - getPile(position, from).faceDown);

export function createKlondikeVariant(rules: KlondikeRules): Variant {
  const { draw, passes, open } = rules;
  const variant: Variant = {
    rules,
    pileSpecs: [
      { id: 's', x: 0, y: 0 },
      { id: 'w', x: 1, y: 0, fan: draw },
      ...createFoundationSpecs(3),
      ...KLONDIKE_COLUMNS.map((id, x) => ({ id, x, y: 1, startsWith: KING })),
    ],
    notation: NOTATION,
    openCards: open,

    deal: dealPosition,
    getLiftRefusal: (_, pile, count) =>
      count > 1 && getPileRole(pile) !== 'column' ? { code: 'onlyTopCard', pile } : undefined,
    getLandRefusal(position, step, lead) {
      if (isFoundationStep(step)) return getFoundationRefusal(position, step, lead);
      if (getPileRole(step.to) !== 'column') return { code: 'takesNoCards', pile: step.to };
      return getColumnRefusal(getTopCard(position, step.to), lead);
    },
    completeStep: (after, step, before) => addPoints(after, computeStepPoints(step, before, after)),
    useStock: (position) => useStock(rules, position),
    isWon: areAllOnFoundations,
    isStuck: (position) => isStuckBySearch(variant, position, getPositionKey),
    getStockRemaining: (position) => (passes === 'unlimited' ? undefined : getRemainingPasses(position, passes)),
    isSafe(position, from) {
      // Taking a card from the waste in draw 3 shifts every later group of three, which can lose a won game.
      if (from === 'w' && draw === 3) return false;
      const card = getTopCard(position, from);
      return card !== undefined && isSafeCard(position, card);
    },
    findSetupFaults: (piles) => [
      ...KLONDIKE_COLUMNS.flatMap((id) => findRunFaults(piles, id)),
      ...findWasteFaults(piles, INITIAL_STOCK_SIZE),
    ],
    findMissingCardsFault,
    isFinishingStep: (_, step) => isFoundationStep(step),
    computeScore: (position, seconds) => computeScore(rules, position, seconds),
  };
  return variant;
}

function dealPosition(dealNumber: number): Position {
  const cards = shuffleDeck(DECK, dealNumber);
  const columns = KLONDIKE_COLUMNS.map((): Card[] => []);
  for (const row of columns.keys()) {
    for (const column of columns.slice(row)) column.push(...cards.splice(0, 1));
  }
  const piles = Object.fromEntries(KLONDIKE_COLUMNS.map((id, index) => [id, createTopUpPile(columns[index] ?? [])]));
  return { piles: { ...piles, s: createFaceDownPile(cards.reverse()) }, refills: 0, points: 0 };
}

function getColumnRefusal(top: Face | undefined, lead: Face): Refusal | undefined {
  if (!top) return lead.rank === KING ? undefined : { code: 'onlyKingFillsSpace' };
  return getRankRefusal(top, lead) ?? getColorRefusal(top, lead);
}

function findRunFaults(piles: SetupPiles, pile: PileId): SetupFault[] {
  const { cards = [], faceDown = 0 } = piles[pile] ?? {};
  return cards.flatMap((card, level) => {
    const lowerCard = level > faceDown ? cards[level - 1] : undefined;
    return card && lowerCard && getColumnRefusal(lowerCard, card) ? { code: 'breaksRun', card, pile, level } : [];
  });
}

function findMissingCardsFault(piles: SetupPiles): SetupFault | undefined {
  const count = (piles.s?.cards.length ?? 0) + (piles.w?.cards.length ?? 0) - INITIAL_STOCK_SIZE;
  if (count <= 0 || count > countUnknownInStock(piles)) return undefined;
  const pile = Object.values(SUIT_FOUNDATIONS).find((id) => !piles[id]?.cards.length) ?? SUIT_FOUNDATIONS.C;
  return { code: 'foundationCardsMissing', count, pile };
}

function useStock({ draw, passes }: KlondikeRules, position: Position): Result<Position> {
  const stock = getPile(position, 's').cards;
  const waste = getPile(position, 'w').cards;
  if (stock.length > 0) {
    const drawn = stock.slice(-draw).reverse();
    return ok(
      withPiles(position, { s: createFaceDownPile(stock.slice(0, -draw)), w: createFaceUpPile([...waste, ...drawn]) }),
    );
  }
  const refusal = getRefillRefusal(position, passes === 'unlimited' ? Infinity : passes);
  if (refusal) return err(refusal);
  const refills = position.refills + 1;
  const refilled = withPiles(position, { s: createFaceDownPile(waste.toReversed()), w: createFaceUpPile([]) });
  const cost = draw === 1 ? 100 : refills > 2 ? 20 : 0;
  return ok(addPoints({ ...refilled, refills }, -cost));
}

/**
 * A run can move reversibly between two cards of the same rank and colour, so its parent is irrelevant. The key holds
 * only the foundation heights and the columns' bottom cards.
 */
function getPositionKey(position: Position): string {
  const bottomCardIds = KLONDIKE_COLUMNS.map((id) => getPile(position, id).cards[0]?.id);
  return [...SUITS.map((suit) => getFoundationHeight(position, suit)), ...bottomCardIds.sort()].join();
}

function computeStepPoints(step: Step, before: Position, after: Position): number {
  const revealPoints = getPile(after, step.from).faceDown < getPile(before, step.from).faceDown ? 5 : 0;
  if (isFoundationStep(step)) return 10 + revealPoints;
  if (step.from === 'w') return 5;
  return getPileRole(step.from) === 'foundation' ? -15 : revealPoints;
}

const addPoints = (position: Position, points: number): Position => ({
  ...position,
  points: Math.max(0, position.points + points),
});

function computeScore({ scoring }: KlondikeRules, position: Position, seconds: number): Score | undefined {
  switch (scoring) {
    case 'standard':
      return { value: position.points, unit: 'points' };
    case 'timed': {
      const bonus = seconds > 30 && areAllOnFoundations(position) ? Math.floor(700_000 / seconds) : 0;
      return { value: Math.max(0, position.points - 2 * Math.floor(seconds / 10)) + bonus, unit: 'points' };
    }
    case 'vegas':
      return { value: 5 * countFoundationCards(position) - 52, unit: 'dollars' };
    case 'none':
      return undefined;
  }
}
