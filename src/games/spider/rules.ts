import { getRankRefusal, isFoundationStep, getUnorderedPilesKey, isRun } from '../../engine/building';
import { DECK, isRed, KING, type Card, type Face } from '../../engine/cards';
import { sumBy } from '../../engine/math';
import { createPileNotation } from '../../engine/pile-notation';
import {
  COLUMNS,
  areAllOnFoundations,
  createFaceDownPile,
  getLeadCard,
  getPile,
  getPileRole,
  getPileSize,
  getTopCard,
  createTopUpPile,
  transferCards,
  withPiles,
  type PileId,
  type SetupPiles,
  type Position,
} from '../../engine/position';
import { createRefusalFactory, type RuleRefusalFactory, type SetupFault } from '../../engine/refusal';
import { ok, err, type Result } from '../../engine/result';
import { shuffleDeck } from '../../engine/shuffle';
import { countUnknownInStock } from '../../engine/stock';
import { isStuckBySearch } from '../../engine/stuck';
import type { Variant } from '../../engine/variant';

export type SpiderRules = Readonly<{ game: 'spider'; suits: 1 | 2 | 4; scored: boolean }>;
export type SpiderRule = 'runStaysUp' | 'oneSuitMoves' | 'runGoesUpItself' | 'fillBeforeDealing' | 'tooFewToDeal';

const INITIAL_TABLEAU_SIZE = 54;
const INITIAL_STOCK_SIZE = 50;
/** Each holds one finished run. */
const RUN_FOUNDATIONS = ['f1', 'f2', 'f3', 'f4', 'f5', 'f6', 'f7', 'f8'];
const NOTATION = createPileNotation();
const STUCK_SEARCH_LIMIT = 400;

const createRefusal: RuleRefusalFactory<SpiderRule> = createRefusalFactory('spider');

export function createSpiderVariant(rules: SpiderRules): Variant {
  const { suits, scored } = rules;
  const variant: Variant = {
    rules,
    pileSpecs: [
      { id: 's', x: 0, y: 0 },
      ...RUN_FOUNDATIONS.map((id, index) => ({ id, x: 2 + index, y: 0, startsWith: KING })),
      ...COLUMNS.map((id, x) => ({ id, x, y: 1 })),
    ],
    notation: NOTATION,
    shadesFixedCards: true,

    deal(dealNumber) {
      const deck = [...DECK, ...DECK].map((face) => reduceSuit(suits, face));
      const cards = shuffleDeck(deck, dealNumber);
      const stock = createFaceDownPile(cards.splice(INITIAL_TABLEAU_SIZE).reverse());
      const createColumn = (index: number) => createTopUpPile(cards.filter((card) => card.id % 10 === index));
      const columns = Object.fromEntries(COLUMNS.map((id, index) => [id, createColumn(index)]));
      return { piles: { ...columns, s: stock }, refills: 0, points: 500 };
    },
    getLiftRefusal(position, from, count) {
      if (getPileRole(from) === 'foundation') return createRefusal('runStaysUp');
      return isSuitRun(position, from, count) ? undefined : createRefusal('oneSuitMoves');
    },
    getLandRefusal(position, step, lead) {
      if (isFoundationStep(step)) return createRefusal('runGoesUpItself');
      if (step.to === 's') return { code: 'takesNoCards', pile: step.to };
      const top = getTopCard(position, step.to);
      return top && getRankRefusal(top, lead);
    },
    completeStep: (after, { to }) => removeFinishedRun({ ...after, points: after.points - 1 }, to),
    useStock: dealRow,
    isWon: areAllOnFoundations,
    getStuckReason: (position) => (hasTooFewToDeal(position) ? createRefusal('tooFewToDeal') : undefined),
    isStuck: (position) =>
      hasTooFewToDeal(position) ||
      isStuckBySearch(variant, position, (current) => getUnorderedPilesKey(current, COLUMNS), STUCK_SEARCH_LIMIT),
    getStockRemaining(position) {
      const size = getPileSize(position, 's');
      return isValidStockSize(size) ? { code: 'deals', count: size / COLUMNS.length } : undefined;
    },
    findMissingCardsFault,
    findSetupFaults: ({ s: stock }) =>
      (stock?.cards.length ?? 0) % COLUMNS.length === 0
        ? []
        : [{ code: 'dealsInRows', count: COLUMNS.length, pile: 's' }],
    isFinishingStep: (position, { from, to, count }) =>
      getTopCard(position, to)?.suit === getLeadCard(position, from, count)?.suit &&
      !isSuitRun(position, from, count + 1),
    computeScore: ({ points }) => (scored ? { value: points, unit: 'points' } : undefined),
  };
  return variant;
}

const isValidStockSize = (size: number): boolean => size <= INITIAL_STOCK_SIZE && size % COLUMNS.length === 0;

/** At most one count of 13-card runs, from 0 to 8, leaves a multiple of 10 cards in the stock. */
function findMissingCardsFault(piles: SetupPiles): SetupFault | undefined {
  const stockSize = piles.s?.cards.length ?? 0;
  const emptyFoundations = RUN_FOUNDATIONS.filter((id) => !piles[id]?.cards.length);
  const count = 1 + emptyFoundations.findIndex((_, index) => isValidStockSize(stockSize - KING * (index + 1)));
  if (count === 0 || KING * count > countUnknownInStock(piles)) return undefined;
  return { code: 'finishedRunsMissing', count, pile: emptyFoundations[0] };
}

function reduceSuit(suitCount: number, { rank, suit }: Face): Face {
  if (suitCount === 4) return { rank, suit };
  return { rank, suit: suitCount === 2 && isRed(suit) ? 'H' : 'S' };
}

/** An unknown card extends no run until it is named. */
const continuesSuitRun = (lower: Card, upper: Card) =>
  lower.suit === upper.suit && lower.rank === upper.rank + 1 && !upper.unknown;

function isSuitRun(position: Position, column: PileId, count: number): boolean {
  const { cards, faceDown } = getPile(position, column);
  return count <= cards.length - faceDown && isRun(position, column, count, continuesSuitRun);
}

function removeFinishedRun(position: Position, column: PileId): Position {
  if (!isSuitRun(position, column, KING)) return position;
  const foundation = RUN_FOUNDATIONS.find((id) => getPileSize(position, id) === 0) ?? 'f8';
  const after = transferCards(position, { from: column, to: foundation, count: KING });
  const kingOnTop = { cards: getPile(after, foundation).cards.toReversed(), faceDown: 0 };
  return { ...withPiles(after, { [foundation]: kingOnTop }), points: position.points + 100 };
}

/** No run can be finished with so few cards either, so the game is lost. */
const hasTooFewToDeal = (position: Position): boolean =>
  getPileSize(position, 's') > 0 && sumBy(COLUMNS, (id) => getPileSize(position, id)) < COLUMNS.length;

function dealRow(position: Position): Result<Position> {
  if (getPileSize(position, 's') === 0) return err({ code: 'stockIsEmpty' });
  if (hasTooFewToDeal(position)) return err(createRefusal('tooFewToDeal'));
  if (COLUMNS.some((id) => getPileSize(position, id) === 0)) return err(createRefusal('fillBeforeDealing'));
  const dealt = COLUMNS.reduce((next, to) => transferCards(next, { from: 's', to, count: 1 }), position);
  const after = withPiles(dealt, { s: createFaceDownPile(getPile(dealt, 's').cards) });
  return ok(COLUMNS.reduce(removeFinishedRun, { ...after, points: position.points - 1 }));
}
