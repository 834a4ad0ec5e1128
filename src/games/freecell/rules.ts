import {
  getColorRefusal,
  getRankRefusal,
  getFoundationRefusal,
  isFoundationStep,
  getUnorderedPilesKey,
  isRun,
  isSafeCard,
  createFoundationSpecs,
} from '../../engine/building';
import { DECK, SUITS, type Card } from '../../engine/cards';
import { createPileNotation } from '../../engine/pile-notation';
import {
  CELLS,
  COLUMNS,
  areAllOnFoundations,
  createFaceUpPile,
  getFoundationHeight,
  getPileRole,
  getPileSize,
  getTopCard,
  type PileId,
  type Position,
  type Step,
} from '../../engine/position';
import type { Refusal } from '../../engine/refusal';
import { err } from '../../engine/result';
import { shuffleDeck } from '../../engine/shuffle';
import { isStuckBySearch } from '../../engine/stuck';
import type { Variant } from '../../engine/variant';

export type FreeCellRules = Readonly<{ game: 'freecell'; anyColour: boolean }>;

export const FREECELL_COLUMNS = COLUMNS.slice(0, 8);
/** The gap between the cells and the foundations, in card widths. */
const GAP = 0.5;
const NOTATION = createPileNotation();
const STUCK_SEARCH_LIMIT = 400;

export function createFreeCellVariant(rules: FreeCellRules): Variant {
  const { anyColour } = rules;
  const getBuildRefusal = (top: Card, lead: Card) =>
    getRankRefusal(top, lead) ?? (anyColour ? undefined : getColorRefusal(top, lead));

  const variant: Variant = {
    rules,
    pileSpecs: [
      ...CELLS.map((id, x) => ({ id, x, y: 0 })),
      ...createFoundationSpecs(4 + GAP),
      ...FREECELL_COLUMNS.map((id, x) => ({ id, x: x + GAP / 2, y: 1 })),
    ],
    notation: NOTATION,
    autoMovesByDefault: true,

    deal(dealNumber) {
      const cards = shuffleDeck(DECK, dealNumber);
      const createColumn = (index: number) => createFaceUpPile(cards.filter((card) => card.id % 8 === index));
      return {
        piles: Object.fromEntries(FREECELL_COLUMNS.map((id, i) => [id, createColumn(i)])),
        refills: 0,
        points: 0,
      };
    },
    getLiftRefusal(position, from, count) {
      if (getPileRole(from) === 'foundation') return { code: 'noTakeBack' };
      if (isRun(position, from, count, (lower, upper) => !getBuildRefusal(lower, upper))) return undefined;
      return { code: 'notARun', alternating: !anyColour };
    },
    getLandRefusal(position, step, lead) {
      if (isFoundationStep(step)) return getFoundationRefusal(position, step, lead);
      const top = getTopCard(position, step.to);
      if (getPileRole(step.to) === 'cell') return top || step.count > 1 ? { code: 'cellIsFull' } : undefined;
      return (top && getBuildRefusal(top, lead)) ?? getRunLengthRefusal(position, step);
    },
    completeStep: (after) => after,
    useStock: () => err({ code: 'noStock' }),
    isWon: areAllOnFoundations,
    isStuck: (position) => isStuckBySearch(variant, position, getPositionKey, STUCK_SEARCH_LIMIT),
    isSafe(position, from) {
      const card = getTopCard(position, from);
      if (!card || !isSafeCard(position, card)) return false;
      // With `anyColour`, a card of the same colour could be built on this one too.
      return !anyColour || SUITS.every((suit) => getFoundationHeight(position, suit) >= card.rank - 2);
    },
    isFinishingStep: (_, step) => isFoundationStep(step),
    getMaxRunLength: (position) => getMaxRunLength(position),
  };
  return variant;
}

const getPositionKey = (position: Position) =>
  `${getUnorderedPilesKey(position, FREECELL_COLUMNS)};${getUnorderedPilesKey(position, CELLS)}`;

function getMaxRunLength(position: Position, to?: PileId): number {
  const freeCellCount = CELLS.filter((id) => getPileSize(position, id) === 0).length;
  const emptyColumnCount = FREECELL_COLUMNS.filter((id) => id !== to && getPileSize(position, id) === 0).length;
  return (freeCellCount + 1) * 2 ** emptyColumnCount;
}

function getRunLengthRefusal(position: Position, { to, count }: Step): Refusal | undefined {
  const maxRunLength = count === 1 ? 1 : getMaxRunLength(position, to);
  return count <= maxRunLength ? undefined : { code: 'noRoom', room: maxRunLength };
}
