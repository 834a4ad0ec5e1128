import { createCardNotation } from '../../engine/card-notation';
import { DECK, KING, type Face } from '../../engine/cards';
import { countPatternCards, isSpot, isPatternStuck, createPatternSpecs } from '../../engine/pattern';
import { isCovered } from '../../engine/play';
import {
  DISCARD,
  createFaceUpPile,
  getPile,
  getTopCard,
  createTopUpPile,
  transferCards,
  withPiles,
  type PileId,
  type SetupPiles,
  type Position,
} from '../../engine/position';
import { createRefusalFactory, type RuleRefusalFactory, type Refusal, type SetupFault } from '../../engine/refusal';
import { ok, err, type Result } from '../../engine/result';
import { shuffleDeck } from '../../engine/shuffle';
import { getRemainingPasses, getRefillRefusal, findWasteFaults } from '../../engine/stock';
import type { Variant } from '../../engine/variant';

export type PyramidRules = Readonly<{ game: 'pyramid' }>;
export type PyramidRule =
  'needsPartner' | 'mustMake13' | 'coversPartner' | 'isOutOfPlay' | 'isStranded' | 'areStranded';

export const PYRAMID_PASS_COUNT = 3;
export const PAIR_SUM = 13;
const ROW_COUNT = 7;
export const PYRAMID_SPOTS = createPatternSpecs(
  Array.from({ length: ROW_COUNT }, (_, row) =>
    Array.from({ length: row + 1 }, (_, index) => (ROW_COUNT - 1 - row) / 2 + index),
  ),
);
const PILE_SPECS = [
  ...PYRAMID_SPOTS,
  { id: 's', x: 0, y: 0 },
  { id: 'w', x: 1, y: 0 },
  { id: DISCARD, x: ROW_COUNT - 1, y: 0 },
];
const NOTATION = createCardNotation(DISCARD);

const createRefusal: RuleRefusalFactory<PyramidRule> = createRefusalFactory('pyramid');

/** A pair is played as a step of one card onto the other, after which both are discarded. */
export function createPyramidVariant(rules: PyramidRules): Variant {
  const variant: Variant = {
    rules,
    pileSpecs: PILE_SPECS,
    notation: NOTATION,

    deal(dealNumber) {
      const cards = shuffleDeck(DECK, dealNumber);
      const spots = PYRAMID_SPOTS.map(({ id }) => [id, createFaceUpPile(cards.splice(0, 1))] as const);
      return { piles: { ...Object.fromEntries(spots), s: createTopUpPile(cards.reverse()) }, refills: 0, points: 0 };
    },
    getLiftRefusal(_, pile, count) {
      if (pile === DISCARD) return createRefusal('isOutOfPlay');
      return count > 1 ? { code: 'onlyTopCard', pile } : undefined;
    },
    getLandRefusal(position, { from, to }, lead) {
      if (to === DISCARD) return lead.rank === KING ? undefined : createRefusal('needsPartner', lead);
      const partner = getTopCard(position, to);
      if (!partner) return { code: 'pileIsEmpty', pile: to };
      if (lead.rank + partner.rank !== PAIR_SUM) return createRefusal('mustMake13', lead, partner);
      if (!isCovered(variant, position, to)) return undefined;
      return isBlocking(from, to) ? createRefusal('coversPartner') : { code: 'covered' };
    },
    completeStep: (after, { to }) =>
      to === DISCARD ? after : transferCards(after, { from: to, to: DISCARD, count: 2 }),
    useStock,
    isWon: (position) => countPatternCards(position) === 0,
    isStuck: (position) => isPatternStuck(variant, position),
    getNoMoveReason: (position, from) => createRefusal('needsPartner', getTopCard(position, from)),
    findLossReason,
    sortUnassignedFaces,
    findSetupFaults: (piles) => [
      ...findWasteFaults(piles, DECK.length - PYRAMID_SPOTS.length),
      ...findPartnerFaults(piles),
    ],
    getStockRemaining: (position) => getRemainingPasses(position, PYRAMID_PASS_COUNT),
  };
  return variant;
}

function useStock(position: Position): Result<Position> {
  if (getTopCard(position, 's')) return ok(transferCards(position, { from: 's', to: 'w', count: 1 }));
  const refusal = getRefillRefusal(position, PYRAMID_PASS_COUNT);
  if (refusal) return err(refusal);
  const stock = createTopUpPile(getPile(position, 'w').cards.toReversed());
  return ok({ ...withPiles(position, { s: stock, w: createFaceUpPile([]) }), refills: position.refills + 1 });
}

/**
 * Cards are discarded in pairs, so partner ranks have equal counts in play. Unknown cards may be the missing partners.
 */
function findPartnerFaults(piles: SetupPiles): SetupFault[] {
  const inPlay = PILE_SPECS.flatMap(({ id: pile }) =>
    pile === DISCARD ? [] : (piles[pile]?.cards ?? []).map((card, level) => ({ card, pile, level })),
  );
  const filterByRank = (rank?: number) => inPlay.filter(({ card }) => card?.rank === rank);
  const unpaired = inPlay.flatMap((entry) => {
    const { card } = entry;
    const isPaired =
      !card || card.rank === KING || filterByRank(card.rank).indexOf(entry) < filterByRank(PAIR_SUM - card.rank).length;
    return isPaired ? [] : ({ ...entry, card, code: 'hasNoPartner' } as const);
  });
  return unpaired.length > filterByRank(undefined).length ? unpaired : [];
}

/**
 * Puts one king first if the count of unknown discards is odd, then one pair of each rank in turn, so that the cards in
 * play keep their partners.
 */
function sortUnassignedFaces(faces: readonly Face[], piles: SetupPiles): Face[] {
  const filterByRank = (rank: number) => faces.filter((face) => face.rank === rank);
  const kings = filterByRank(KING);
  const oddKing = kings.splice(0, (piles[DISCARD]?.cards.filter((card) => !card).length ?? 0) % 2);
  const pairs = [0, 1, 2, 3].flatMap((copy) => [
    ...[1, 2, 3, 4, 5, 6].map((rank) => [filterByRank(rank)[copy], filterByRank(PAIR_SUM - rank)[copy]]),
    kings.slice(2 * copy, 2 * copy + 2),
  ]);
  const pairedFaces = pairs.flatMap(([a, b]) => (a && b ? [a, b] : []));
  return [...new Set([...oddKing, ...pairedFaces, ...faces])];
}

/** Whether spot `upper` covers spot `lower`, directly or transitively. */
function isBlocking(upper: PileId, lower: PileId): boolean {
  const coveredBy = PYRAMID_SPOTS.find(({ id }) => id === lower)?.coveredBy ?? [];
  return isSpot(upper) && coveredBy.some((id) => id === upper || isBlocking(upper, id));
}

/** Finds the smallest set of cards of one rank that outnumber the partners that are neither over nor under them. */
function findLossReason(position: Position): Refusal | undefined {
  const inPlay = PILE_SPECS.flatMap(({ id }) =>
    id === DISCARD ? [] : getPile(position, id).cards.map((card) => ({ id, card })),
  );
  type CardEntry = (typeof inPlay)[number];
  const canPair = (a: CardEntry, b: CardEntry) =>
    a.card.rank + b.card.rank === PAIR_SUM && !isBlocking(a.id, b.id) && !isBlocking(b.id, a.id);
  const groups: CardEntry[][] = [];
  for (const entry of inPlay.filter(({ id, card }) => isSpot(id) && card.rank !== KING)) {
    const sameRankGroups = groups.filter(([first]) => first?.card.rank === entry.card.rank);
    groups.push([entry], ...sameRankGroups.map((group) => [...group, entry]));
  }
  const stranded = groups
    .sort((a, b) => a.length - b.length)
    .find((group) => inPlay.filter((b) => group.some((a) => canPair(a, b))).length < group.length);
  return (
    stranded && createRefusal(stranded.length > 1 ? 'areStranded' : 'isStranded', ...stranded.map(({ card }) => card))
  );
}
