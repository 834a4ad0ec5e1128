import { formatCard, KING, type Face } from './cards';
import { getDeck } from './layout';
import { countFaceDownInColumns, getPile, getPileRole, getPileSize, getFoundationSuit, type PileId } from './position';
import type { SetupFault } from './refusal';
import { getSetupCards, getSetupFaceDownCount, buildFoundation, getMaxRefills, listSlots, type Setup } from './setup';
import { findPileSpec } from './variant';

/** Returns the faults of `setup`. Both the set-up table and pasted text use it. */
export function validateSetup(setup: Setup): SetupFault[] {
  const { variant, refills } = setup;
  const maxRefills = getMaxRefills(variant);
  const pileFaults = [
    ...variant.pileSpecs.flatMap(({ id }) => findPileFault(setup, id) ?? findFaceDownFault(setup, id) ?? []),
    ...(variant.findSetupFaults?.(setup.piles) ?? []),
  ];
  const missingCardsFault = variant.findMissingCardsFault?.(setup.piles);
  return [
    ...findCardFaults(setup),
    ...(missingCardsFault ? pileFaults.filter((fault) => !isStockSizeFault(fault)) : pileFaults),
    ...(missingCardsFault ? [missingCardsFault] : []),
    ...findCardCountFaults(setup),
    ...(refills > maxRefills ? [{ code: 'refillsAtMost', count: maxRefills, pile: 's' } as const] : []),
  ];
}

/** Cards that have not been entered are counted into the stock, so its size is then wrong only as a consequence. */
const isStockSizeFault = ({ code, pile }: SetupFault): boolean =>
  code === 'dealsInRows' || code === 'stockAndWasteHoldAtMost' || (code === 'holdsAtMost' && pile === 's');

/** No move turns a column's card face down, so a column has at most as many face-down cards as it was dealt. */
function findFaceDownFault(setup: Setup, pile: PileId): SetupFault | undefined {
  if (getPileRole(pile) !== 'column' || getSetupFaceDownCount(setup, pile) === 0) return undefined;
  const initial = setup.variant.deal(1);
  const count = getPile(initial, pile).faceDown;
  if (getSetupFaceDownCount(setup, pile) <= count) return undefined;
  return countFaceDownInColumns(initial) === 0
    ? { code: 'nothingLiesFaceDown', pile }
    : { code: 'faceDownAtMost', count, pile };
}

/** Reports every copy of a duplicated card, since any of them may be the wrong one. */
function findCardFaults(setup: Setup): SetupFault[] {
  const deck = getDeck(setup.variant);
  const slots = listSlots(setup);
  const countCopies = (faces: readonly (Face | undefined)[], { rank, suit }: Face) =>
    faces.filter((face) => face?.rank === rank && face.suit === suit).length;
  const enteredCards = slots.map(({ card }) => card);
  return slots.flatMap(({ card, pile, level }) => {
    if (!card || countCopies(enteredCards, card) <= countCopies(deck, card)) return [];
    return { code: countCopies(deck, card) > 0 ? 'onceTooOften' : 'notInDeck', card, pile, level };
  });
}

function findCardCountFaults(setup: Setup): SetupFault[] {
  const surplus = listSlots(setup).length - getDeck(setup.variant).length;
  return surplus === 0 ? [] : [{ code: surplus > 0 ? 'cardsOver' : 'cardsLacking', count: Math.abs(surplus) }];
}

function findPileFault(setup: Setup, pile: PileId): SetupFault | undefined {
  const { variant } = setup;
  const cards = getSetupCards(setup, pile);
  const checkMaxSize = (count: number) =>
    cards.length > count ? ({ code: 'holdsAtMost', count, pile } as const) : undefined;
  switch (getPileRole(pile)) {
    case 'column':
      return cards.length > 0 && getSetupFaceDownCount(setup, pile) >= cards.length
        ? { code: 'faceDownOnTop', pile }
        : undefined;
    case 'cell':
      return checkMaxSize(1);
    case 'stock':
      return checkMaxSize(getPileSize(variant.deal(1), pile));
    case 'foundation':
      return isValidFoundation(pile, cards) ? undefined : { code: 'foundationOutOfOrder', pile };
    case 'spot': {
      const coveredBy = findPileSpec(variant, pile)?.coveredBy ?? [];
      const isCovered = coveredBy.some((id) => getSetupCards(setup, id).length > 0);
      return cards.length === 0 && isCovered ? { code: 'goneUnderCard', pile } : checkMaxSize(1);
    }
    case 'waste':
    case 'discard':
      return undefined;
  }
}

function isValidFoundation(pile: PileId, cards: readonly (Face | undefined)[]): boolean {
  const suit = getFoundationSuit(pile) ?? cards[0]?.suit ?? 'S';
  const expected = cards.length === 0 ? [] : buildFoundation(pile, { rank: Math.min(cards.length, KING), suit });
  return (
    cards.map((card) => card && formatCard(card)).join() === expected.map(formatCard).join() &&
    cards.length === expected.length
  );
}
