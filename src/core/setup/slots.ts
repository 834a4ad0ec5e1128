import { clamp } from '../../engine/math';
import { DISCARD, getPileRole, type PileId, type PileRole } from '../../engine/position';
import { getSetupCards, getSetupFaceDownCount, type Setup, type Slot } from '../../engine/setup';
import { getPilesByRole } from '../../engine/variant';
import { findAdjacentPile, type Direction } from '../play/focus-navigation';

// Cursor navigation while cards are entered.

const PILE_ENTRY_ORDER: readonly PileRole[] = ['column', 'spot', 'waste', 'stock', 'cell', 'foundation'];

/** Lists the piles in the order in which a player copies them from another table. */
const listPilesInEntryOrder = ({ variant }: Setup): PileId[] =>
  PILE_ENTRY_ORDER.flatMap((role) => getPilesByRole(variant, role));

export const getTopSlot = (setup: Setup, pile: PileId): Slot => ({
  pile,
  level: Math.max(0, getSetupCards(setup, pile).length - 1),
});

export const getSlotCard = (setup: Setup, { pile, level }: Slot) => getSetupCards(setup, pile)[level];

/** Lists a column's slots from bottom to top, and any other pile's from top to bottom. */
export const listSlotsInEntryOrder = (setup: Setup): Slot[] =>
  listPilesInEntryOrder(setup).flatMap((pile) => {
    const slots = getSetupCards(setup, pile).map((_, level) => ({ pile, level }));
    return getPileRole(pile) === 'column' ? slots : slots.reverse();
  });

export const isSameSlot = (a: Slot, b: Slot): boolean => a.pile === b.pile && a.level === b.level;

const isSlotVisible = (setup: Setup, { pile, level }: Slot): boolean =>
  level >= (pile === 'w' ? getTopSlot(setup, pile).level : getSetupFaceDownCount(setup, pile));

/** Lists the visible slots whose card has not been entered. */
export const listBlankSlots = (setup: Setup): Slot[] =>
  listSlotsInEntryOrder(setup).filter((slot) => isSlotVisible(setup, slot) && !getSlotCard(setup, slot));

/** Returns the next blank visible slot. If `slot` is hidden, the hidden slots of its pile qualify too. */
export function findNextBlankSlot(setup: Setup, slot: Slot): Slot {
  const slots = listSlotsInEntryOrder(setup);
  const followingSlots = slots.slice(slots.findIndex((candidate) => isSameSlot(candidate, slot)) + 1);
  const isEligible = (candidate: Slot) =>
    isSlotVisible(setup, candidate) || (candidate.pile === slot.pile && !isSlotVisible(setup, slot));
  return (
    followingSlots.find((candidate) => isEligible(candidate) && !getSlotCard(setup, candidate)) ??
    listBlankSlots(setup)[0] ??
    slot
  );
}

export const getPileEntrySlot = (setup: Setup, pile: PileId): Slot =>
  listBlankSlots(setup).find((slot) => slot.pile === pile) ?? getTopSlot(setup, pile);

/** Left and right go from pile to pile. Up and down go through a pile, or between a pattern's rows. */
export function findAdjacentSlot(setup: Setup, { pile, level }: Slot, direction: Direction, skipsEmpty = false): Slot {
  const { variant } = setup;
  const piles = listPilesInEntryOrder(setup).filter(
    (id) => !skipsEmpty || id === pile || getSetupCards(setup, id).length > 0,
  );
  if (direction !== 'up' && direction !== 'down') {
    const currentIndex = piles.indexOf(pile);
    const index = { left: currentIndex - 1, right: currentIndex + 1, first: 0, last: -1 }[direction];
    return getPileEntrySlot(setup, piles.at(index % piles.length) ?? pile);
  }
  if (getPileRole(pile) === 'spot') {
    const spots = variant.pileSpecs.filter(({ id }) => getPileRole(id) === 'spot' && piles.includes(id));
    return getPileEntrySlot(setup, findAdjacentPile(spots, pile, direction));
  }
  const isSingleSlot = pile === DISCARD || (getPileRole(pile) === 'foundation' && !skipsEmpty);
  const requestedLevel = isSingleSlot ? level : level + (direction === 'up' ? -1 : 1);
  return { pile, level: clamp(requestedLevel, 0, getTopSlot(setup, pile).level) };
}
