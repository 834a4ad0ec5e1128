import { formatCard, KING, type Face } from '../../engine/cards';
import { getDeck } from '../../engine/layout';
import { clamp } from '../../engine/math';
import { hasPile } from '../../engine/play';
import {
  countFaceDownInColumns,
  getPileRole,
  SUIT_FOUNDATIONS,
  getFoundationSuit,
  type PileId,
} from '../../engine/position';
import {
  getSetupCards,
  getSetupFaceDownCount,
  buildFoundation,
  getMaxRefills,
  getRemainderPile,
  withCard,
  withPile,
  type Setup,
  type Slot,
} from '../../engine/setup';
import type { Rules } from '../../engine/variant';
import { resolveRules, getGameType } from '../../games';

// Immutable edits of a `Setup`. Any of them may make it invalid.

/** Sets `slot` to `face`. For a foundation, `face` is its top card and its suit selects the pile. */
export function withEnteredCard(setup: Setup, slot: Slot, face: Face | undefined): Setup {
  const { pile } = slot;
  if (getPileRole(pile) === 'foundation') {
    const foundation = face && getFoundationSuit(pile) ? SUIT_FOUNDATIONS[face.suit] : pile;
    return withPile(setup, foundation, face ? buildFoundation(foundation, face) : []);
  }
  if (getPileRole(pile) === 'cell' || getSetupCards(setup, pile).length === 0)
    return withPile(setup, pile, face ? [face] : []);
  return withCard(setup, slot, face);
}

export function withRules(setup: Setup, rules: Rules): Setup {
  const variant = getGameType(rules).createVariant(rules);
  return { ...setup, variant, refills: Math.min(setup.refills, getMaxRefills(variant)) };
}

/** Switches to the first preset whose deck contains `face`, such as Spider with more suits. */
export function withDeckContaining(setup: Setup, face: Face): Setup {
  const { rules } = setup.variant;
  const candidates = [{}, ...(getGameType(rules).presets ?? [])].map((preset) =>
    withRules(setup, resolveRules({ ...rules, ...preset })),
  );
  return candidates.find(({ variant }) => getDeck(variant).map(formatCard).includes(formatCard(face))) ?? setup;
}

export const hasFaceDownCount = ({ variant }: Setup, pile: PileId): boolean =>
  getPileRole(pile) === 'column' && countFaceDownInColumns(variant.deal(1)) > 0;

/** Inserts an unknown card at the bottom (`delta` 1), or removes the lowest unknown card (-1). */
function resizeAtBottom(cards: readonly (Face | undefined)[], delta: 1 | -1): (Face | undefined)[] {
  const lowestUnknownIndex = Math.max(0, cards.indexOf(undefined));
  return delta > 0 ? [undefined, ...cards] : cards.filter((_, level) => level !== lowestUnknownIndex);
}

/** Changes the number of face-down cards in the column `pile` by `delta`. */
export function withFaceDownChanged(setup: Setup, pile: PileId, delta: 1 | -1): Setup {
  const [cards, faceDown] = [getSetupCards(setup, pile), getSetupFaceDownCount(setup, pile)];
  if (!hasFaceDownCount(setup, pile) || cards.length === 0) return setup;
  const hidden = resizeAtBottom(cards.slice(0, faceDown), delta);
  return withPile(setup, pile, [...hidden, ...cards.slice(faceDown)], hidden.length);
}

/** Changes the size of `pile` by `delta`; in a column, the number of face-up cards. */
export function withSizeChanged(setup: Setup, pile: PileId, delta: 1 | -1): Setup {
  const cards = getSetupCards(setup, pile);
  const size = Math.max(0, cards.length + delta);
  if (pile === getRemainderPile(setup.variant)) {
    // The remainder pile's size is derived, so resize the opposite pile (stock or waste) by `-delta`.
    const oppositePile = pile === 's' ? 'w' : 's';
    return hasPile(setup.variant, oppositePile) ? withSizeChanged(setup, oppositePile, delta > 0 ? -1 : 1) : setup;
  }
  switch (getPileRole(pile)) {
    case 'column': {
      const changed = delta > 0 ? [...cards, undefined] : cards.slice(0, -1);
      return withPile(setup, pile, changed, clamp(getSetupFaceDownCount(setup, pile), 0, size - 1));
    }
    case 'foundation': {
      const suit = getFoundationSuit(pile);
      const top = { rank: suit ? Math.min(size, KING) : KING, suit: suit ?? cards[0]?.suit ?? 'S' };
      return withPile(setup, pile, suit || delta > 0 ? buildFoundation(pile, top) : []);
    }
    case 'cell':
    case 'spot':
      return withPile(setup, pile, delta > 0 ? [cards[0]] : []);
    default:
      return withPile(setup, pile, resizeAtBottom(cards, delta));
  }
}
