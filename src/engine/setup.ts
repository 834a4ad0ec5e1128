import { formatCard, toFace, KING, type Card, type Face } from './cards';
import { getDeck, getUnassignedFaces, serializeLayout } from './layout';
import { hasPattern } from './pattern';
import { hasPile } from './play';
import {
  DISCARD,
  createFaceUpPile,
  getPile,
  getPileIds,
  getPileRole,
  getPileSize,
  getFoundationSuit,
  type PileId,
  type SetupPiles,
  type Position,
} from './position';
import type { Variant } from './variant';

/** A user-entered position, from the set-up table or from text. It may have unknown cards, and may be invalid. */
export interface Setup {
  readonly variant: Variant;
  readonly piles: SetupPiles;
  readonly refills: number;
}

/** A card's location: its pile, and its index from the bottom. */
export interface Slot {
  readonly pile: PileId;
  readonly level: number;
}

export const getSetupCards = ({ piles }: Setup, pile: PileId): readonly (Face | undefined)[] =>
  piles[pile]?.cards ?? [];
export const getSetupFaceDownCount = ({ piles }: Setup, pile: PileId): number => piles[pile]?.faceDown ?? 0;

/** Returns every card with its slot, in the order of `pileSpecs`. */
export const listSlots = (setup: Setup): (Slot & { readonly card: Face | undefined })[] =>
  setup.variant.pileSpecs.flatMap(({ id: pile }) =>
    getSetupCards(setup, pile).map((card, level) => ({ pile, level, card })),
  );

export const withPile = (setup: Setup, pile: PileId, cards: readonly (Face | undefined)[], faceDown = 0): Setup => ({
  ...setup,
  piles: { ...setup.piles, [pile]: { cards, faceDown } },
});

export const withCard = (setup: Setup, { pile, level }: Slot, card: Face | undefined): Setup =>
  withPile(
    setup,
    pile,
    getSetupCards(setup, pile).map((existing, index) => (index === level ? card : existing)),
    getSetupFaceDownCount(setup, pile),
  );

/** Converts `position` to a setup, in which the cards that fail `isKnown` are unknown. */
export function toSetup(
  variant: Variant,
  position: Position,
  isKnown: (card: Card) => boolean = ({ unknown }) => !unknown,
): Setup {
  const piles = getPileIds(position).map((id) => {
    const { cards, faceDown } = getPile(position, id);
    return [id, { cards: cards.map((card) => (isKnown(card) ? toFace(card) : undefined)), faceDown }] as const;
  });
  return { variant, piles: Object.fromEntries(piles), refills: position.refills };
}

/** Returns a setup with the pile sizes of a new deal and every card unknown. */
export const createBlankSetup = (variant: Variant): Setup => toSetup(variant, variant.deal(1), () => false);

/** Returns the cards of foundation `pile`, given its top card. A foundation for finished runs always has 13. */
export function buildFoundation(pile: PileId, { rank, suit }: Face): Face[] {
  return Array.from({ length: getFoundationSuit(pile) ? rank : KING }, (_, index) => ({ rank: index + 1, suit }));
}

/** Returns the number of refills that the rules allow, or `Infinity`. */
export function getMaxRefills(variant: Variant): number {
  const start = variant.deal(1);
  const exhaustedPiles = { w: createFaceUpPile(getPile(start, 's').cards) };
  const maxRefills = [0, 1, 2, 3].findIndex(
    (refills) => !variant.useStock({ ...start, piles: exhaustedPiles, refills }).ok,
  );
  return maxRefills < 0 ? Infinity : maxRefills;
}

/** Returns the pile for the cards that the user does not enter: the pile of cleared cards, or else the stock. */
export function getRemainderPile(variant: Variant): PileId | undefined {
  const includesPile = (pile: PileId) => hasPile(variant, pile);
  if (includesPile(DISCARD)) return DISCARD;
  if (hasPattern(variant) && includesPile('w')) return 'w';
  return includesPile('s') ? 's' : undefined;
}

/** Recomputes `faceDown` from the rules for every pile except the columns. */
export function withFaceDownNormalized(setup: Setup): Setup {
  const { variant } = setup;
  const initial = variant.deal(1);
  const showsStockTop = getPile(initial, 's').faceDown < getPileSize(initial, 's');
  return variant.pileSpecs.reduce((result, { id, coveredBy = [] }) => {
    const cards = getSetupCards(setup, id);
    if (id === 's') return withPile(result, id, cards, Math.max(0, cards.length - Number(showsStockTop)));
    if (getPileRole(id) === 'column') return result;
    const isFaceDown =
      getPile(initial, id).faceDown > 0 && coveredBy.some((coverId) => getSetupCards(setup, coverId).length > 0);
    return withPile(result, id, cards, isFaceDown ? cards.length : 0);
  }, setup);
}

/** Adds or removes unknown cards at the bottom of the remainder pile until the card count equals the deck size. */
export function withRemainderFilled(setup: Setup): Setup {
  const pile = getRemainderPile(setup.variant);
  if (!pile) return withFaceDownNormalized(setup);
  const cards = [...getSetupCards(setup, pile)];
  let missingCount = getDeck(setup.variant).length - listSlots(setup).length;
  for (; missingCount > 0; missingCount--) cards.unshift(undefined);
  for (; missingCount < 0 && cards.includes(undefined); missingCount++) cards.splice(cards.indexOf(undefined), 1);
  return withFaceDownNormalized(withPile(setup, pile, cards));
}

/** Assigns faces to the unknown cards if only one distinct face is unassigned, or if all of them are out of play. */
export function withDeductions(setup: Setup): Setup {
  const { variant } = setup;
  const unassigned = getUnassignedFaces(variant, setup.piles);
  const unknownSlots = listSlots(setup).filter(({ card }) => !card);
  const remainderPile = getRemainderPile(variant);
  const isOutOfPlay = ({ pile, level }: Slot) =>
    pile === remainderPile && (pile === DISCARD || (pile === 'w' && level < getSetupCards(setup, pile).length - 1));
  const isDetermined = new Set(unassigned.map(formatCard)).size === 1 || unknownSlots.every(isOutOfPlay);
  if (!isDetermined || unknownSlots.length !== unassigned.length) return setup;
  return unknownSlots.reduce((result, slot, index) => withCard(result, slot, unassigned[index]), setup);
}

/** Returns the layout of a valid `setup`. With `isComplete` it has no version prefix, so `isSetUp` is false for it. */
export function serializeSetup(
  setup: Setup,
  isComplete = setup.refills === 0 && listSlots(setup).every(({ card }) => card),
): string {
  return serializeLayout(setup.variant, withDeductions(setup).piles, isComplete ? undefined : setup.refills);
}
