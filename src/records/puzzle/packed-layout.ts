import { DECK, SUITS, type Face } from '../../engine/cards';
import { getAllCards, isValidLayout, serializeLayout } from '../../engine/layout';
import { getPile, getPileRole, type Position } from '../../engine/position';
import type { Variant } from '../../engine/variant';

// A compact layout encoding: comma-separated piles in the order of `pileSpecs`. A pile is its face-down count, omitted
// if 0, followed by one letter per card.

/** Indexed like `DECK`. */
const CARD_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** Represents all cards that have no letter in the layout, in deck order. */
const REMAINING_CARDS = '*';
const PILE_PATTERN = /^(\d*)(\*?[A-Za-z]*)$/;

export const packCards = (faces: readonly Face[]): string =>
  faces.map(({ rank, suit }) => CARD_LETTERS.charAt(SUITS.length * (rank - 1) + SUITS.indexOf(suit))).join('');

export const unpackCards = (letters: string): Face[] =>
  Array.from(letters).flatMap((letter) => DECK[CARD_LETTERS.indexOf(letter)] ?? []);

export function packLayout({ pileSpecs }: Variant, position: Position): string {
  const discardIndex = pileSpecs.findIndex(({ id }) => getPileRole(id) === 'discard');
  const piles = pileSpecs.map(({ id }, index) => {
    const { cards, faceDown } = getPile(position, id);
    const letters = packCards(cards);
    const canAbbreviate = discardIndex < 0 ? getPileRole(id) === 'waste' : index === discardIndex;
    return `${faceDown || ''}${canAbbreviate ? abbreviateSortedPrefix(letters) : letters}`;
  });
  return piles.join();
}

function abbreviateSortedPrefix(letters: string): string {
  let sortedLength = 1;
  while (letters.charAt(sortedLength) > letters.charAt(sortedLength - 1)) sortedLength++;
  return sortedLength > 2 ? REMAINING_CARDS + letters.slice(sortedLength) : letters;
}

/** Returns `undefined` unless `packed` contains exactly the cards of `variant`. */
export function unpackLayout(variant: Variant, packed: string): string | undefined {
  const texts = packed.split(',');
  if (texts.length !== variant.pileSpecs.length || !texts.every((text) => PILE_PATTERN.test(text))) return undefined;
  const deck = Array.from(packCards(getAllCards(variant.deal(1))));
  const remainingLetters = deck.filter((letter) => !packed.includes(letter)).sort();
  const piles = variant.pileSpecs.map(({ id }, index) => {
    const [, faceDown, letters = ''] = PILE_PATTERN.exec(texts[index] ?? '') ?? [];
    return [
      id,
      { cards: unpackCards(letters.replace(REMAINING_CARDS, remainingLetters.join(''))), faceDown: Number(faceDown) },
    ] as const;
  });
  const layout = serializeLayout(variant, Object.fromEntries(piles));
  return isValidLayout(variant, layout) ? layout : undefined;
}
