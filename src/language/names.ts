import type { Face, Suit } from '../engine/cards';
import { getPileRole, getFoundationSuit, type PileId } from '../engine/position';
import { formatList } from './format';
import { t, term, type Term } from './message';

// Localized names of cards and piles. English has two grammatical forms: `plain` and `the`.

export const getSuitName = (suit: Suit): Term =>
  term`{suit, select, C {clubs} D {diamonds} H {hearts} other {spades}} ${{ suit }}`;

export const getRankName = (rank: number): Term =>
  term`{rank, select, 1 {ace} 11 {jack} 12 {queen} 13 {king} other {{rank}}} ${{ rank }}`;

export const getUnknownCardName = (): Term => term`{form, select, the {an unknown card} other {unknown card}}`;

export const getCardName = (face: Face): Term =>
  'unknown' in face
    ? getUnknownCardName()
    : term`{form, select, the {the {rank} of {suit}} other {{rank} of {suit}}} ${{ rank: getRankName(face.rank), suit: getSuitName(face.suit) }}`;

/** Returns a term that joins the names of `faces`, each in the requested form. */
export function getCardNames(faces: readonly Face[], join: (names: string[]) => string = formatList): Term {
  return (form) => join(faces.map((face) => getCardName(face)(form)));
}

export function getPileName(id: PileId): Term {
  switch (getPileRole(id)) {
    case 'stock':
      return term`{form, select, the {the stock} other {stock}}`;
    case 'waste':
      return term`{form, select, the {the waste} other {waste}}`;
    case 'column':
      return term`column {column} ${{ column: Number(id) || 10 }}`;
    case 'cell':
      return term`cell {letter} ${{ letter: id.toUpperCase() }}`;
    case 'spot':
      return term`place {place} of row {row} ${{ place: id.slice(2), row: id.charAt(1) }}`;
    case 'discard':
      return term`{form, select, the {the discard pile} other {discard pile}}`;
    case 'foundation': {
      const suit = getFoundationSuit(id);
      return suit
        ? term`{form, select, the {the {suit} foundation} other {{suit} foundation}} ${{ suit: getSuitName(suit) }}`
        : term`foundation {place} ${{ place: id.slice(1) }}`;
    }
  }
}

// Standalone counts, for captions and lists. A full sentence must use its own plural message.

export const formatCardCount = (count: number): string => t`{count, plural, one {# card} other {# cards}} ${{ count }}`;
export const formatMoveCount = (count: number): string => t`{count, plural, one {# move} other {# moves}} ${{ count }}`;
export const formatPointCount = (count: number): string =>
  t`{count, plural, one {# point} other {# points}} ${{ count }}`;
