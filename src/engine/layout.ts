import { ACE, formatCard, parseFace, toFace, SUITS, type Card, type Face } from './cards';
import { getPile, getPileIds, type SetupPiles, type Position } from './position';
import type { Variant } from './variant';

/** A deal's number, or the layout of a position that was pasted or set up. */
export type Deal = number | string;

export const UNKNOWN_CARD = '??';

/** A version 2 layout starts with its refill count, and may have unknown cards. */
const VERSION_2_PREFIX = /^v2:(\d) /;

/**
 * Serializes each non-empty pile as its id, its face-down count and its cards from the bottom: `2:1:AD5H`. Passing
 * `refills` selects version 2.
 */
export function serializeLayout({ pileSpecs }: Variant, piles: SetupPiles, refills?: number): string {
  const pileTexts = pileSpecs.flatMap(({ id }) => {
    const { cards = [], faceDown = 0 } = piles[id] ?? {};
    return cards.length > 0 ? `${id}:${faceDown}:${cards.map(serializeCard).join('')}` : [];
  });
  return [...(refills === undefined ? [] : [`v2:${refills}`]), ...pileTexts].join(' ');
}

export const serializeCard = (card: Face | Card | undefined): string =>
  !card || 'unknown' in card ? UNKNOWN_CARD : formatCard(card);

/** Whether `deal` is a version 2 layout: a game copied from another table, as far as its cards were known. */
export const isSetUp = (deal: Deal): boolean => typeof deal === 'string' && VERSION_2_PREFIX.test(deal);

export const hasUnknownCards = (deal: Deal): boolean => typeof deal === 'string' && deal.includes(UNKNOWN_CARD);

export function createStartPosition(variant: Variant, deal: Deal): Position {
  if (typeof deal === 'number') return variant.deal(deal);
  const inputPiles = deal
    .replace(VERSION_2_PREFIX, '')
    .split(' ')
    .map((text) => {
      const [pile = '', faceDown, cardsText = ''] = text.split(':');
      return [pile, { cards: (cardsText.match(/../g) ?? []).map(parseFace), faceDown: Number(faceDown) }] as const;
    });
  return createPositionFromPiles(
    variant,
    Object.fromEntries(inputPiles),
    Number(VERSION_2_PREFIX.exec(deal)?.[1] ?? 0),
  );
}

/** Assigns card ids in `pileSpecs` order, and gives each unknown card an unassigned face as a placeholder. */
export function createPositionFromPiles(variant: Variant, inputPiles: SetupPiles, refills: number): Position {
  const faces = getUnassignedFaces(variant, inputPiles);
  const unassigned = variant.sortUnassignedFaces?.(faces, inputPiles) ?? faces;
  let id = 0;
  const createCard = (face: Face | undefined): Card =>
    face ? { ...toFace(face), id: id++ } : { ...(unassigned.pop() ?? FALLBACK_FACE), id: id++, unknown: true };
  const piles = variant.pileSpecs.flatMap(({ id: pile }) => {
    const { cards, faceDown = 0 } = inputPiles[pile] ?? {};
    return cards ? [[pile, { cards: cards.map(createCard), faceDown }] as const] : [];
  });
  return { ...variant.deal(1), piles: Object.fromEntries(piles), refills };
}

/** The placeholder for a position that has more cards than its deck. */
const FALLBACK_FACE = { rank: ACE, suit: 'S' } as const;

export const getAllCards = (position: Position) => getPileIds(position).flatMap((id) => getPile(position, id).cards);

const deckCache = new WeakMap<Variant, readonly Face[]>();

export function getDeck(variant: Variant): Face[] {
  const deck =
    deckCache.get(variant) ??
    getAllCards(variant.deal(1))
      .map(toFace)
      .sort((a, b) => a.rank - b.rank || SUITS.indexOf(a.suit) - SUITS.indexOf(b.suit));
  deckCache.set(variant, deck);
  return [...deck];
}

/** Returns the faces of the deck that do not occur in `piles`, by ascending rank. */
export function getUnassignedFaces(variant: Variant, piles: SetupPiles): Face[] {
  const assigned = Object.values(piles).flatMap((pile) => pile?.cards.map(serializeCard) ?? []);
  return getDeck(variant).filter((face) => {
    const index = assigned.indexOf(formatCard(face));
    if (index >= 0) assigned[index] = UNKNOWN_CARD;
    return index < 0;
  });
}

/** Whether a stored layout is well formed, and has exactly the game's cards. */
export function isValidLayout(variant: Variant, layout: string): boolean {
  const position = createStartPosition(variant, layout);
  const toSortedKey = (faces: readonly Face[]) => faces.map(formatCard).sort().join();
  return (
    (isSetUp(layout) || !hasUnknownCards(layout)) &&
    serializeLayout(variant, position.piles, isSetUp(layout) ? position.refills : undefined) === layout &&
    toSortedKey(getAllCards(position)) === toSortedKey(getDeck(variant)) &&
    getPileIds(position)
      .map((id) => getPile(position, id))
      .every(({ cards, faceDown }) => Number.isInteger(faceDown) && faceDown >= 0 && faceDown <= cards.length)
  );
}
