import type { Refusal } from '../../engine/refusal';
import { getGameType } from '../../games';
import { quoteText, t } from '../../language/message';
import { getCardName, getPileName, getRankName, getSuitName } from '../../language/names';
import { formatByCode, type MessageTable } from '../text/message-table';

/** Messages for moves that the rules refuse. */
export const RULE_REFUSALS: MessageTable<Refusal> = {
  alreadyWon: () => t`The game is already won.`,
  alreadyThere: () => t`The card is already there.`,
  faceDown: () => t`A face-down card cannot move.`,
  covered: () => t`A card cannot move until the cards on it are gone.`,
  mustDescend: () => t`A card must go on a card one rank higher.`,
  mustAlternate: () => t`Colours must alternate: red on black, black on red.`,
  onlyKingFillsSpace: () => t`Only a king can fill an empty column.`,
  oneAtATime: () => t`Cards go to a foundation one at a time.`,
  startsWithAce: () => t`A foundation starts with its ace.`,
  mustAscend: () => t`A foundation builds up one rank at a time.`,
  wrongFoundation: ({ suit }) => t`Only the foundation for {suit} takes that card. ${{ suit: getSuitName(suit) }}`,
  noTakeBack: () => t`In this game, cards do not come back from a foundation.`,
  cellIsFull: () => t`A cell holds only one card.`,
  noStock: () => t`This game has no stock.`,
  stockIsEmpty: () => t`The stock is empty.`,
  stockAndWasteAreEmpty: () => t`The stock and the waste are both empty.`,
  noPassesLeft: () => t`No passes through the stock are left.`,
  pileIsEmpty: ({ pile }) => t`{pile, The} is empty. ${{ pile: getPileName(pile) }}`,
  tooFewCards: ({ pile, holds }) =>
    t`{pile, The} holds only {count, plural, one {# card} other {# cards}}. ${{ pile: getPileName(pile), count: holds }}`,
  noSuchPile: ({ pile }) => t`This game has no {pile}. ${{ pile: getPileName(pile) }}`,
  takesNoCards: ({ pile }) => t`Cards cannot be put on {pile, the}. ${{ pile: getPileName(pile) }}`,
  onlyTopCard: ({ pile }) => t`Only the top card of {pile, the} can move. ${{ pile: getPileName(pile) }}`,
  notARun: ({ alternating }) =>
    alternating
      ? t`Cards move together only as a run, built down in alternating colours.`
      : t`Cards move together only as a run, built down.`,
  noRoom: ({ room }) =>
    t`There is room to move only {count, plural, one {# card} other {# cards}} there. Free a cell or a column first. ${{ count: room }}`,
  nowhereToGo: ({ card }) => t`{card, The} has nowhere to go. ${{ card: getCardName(card) }}`,
  needsEmptyColumn: ({ card }) => t`{card, The} needs an empty column. ${{ card: getCardName(card) }}`,
  alreadyAtFoot: ({ card }) =>
    t`{card, The} already starts a column, and has no better place. ${{ card: getCardName(card) }}`,
  needsParent({ card: face, rank, isRed }) {
    const [card, parent] = [getCardName(face), getRankName(rank)];
    return isRed === undefined
      ? t`{card, The} needs an uncovered {parent}, of any suit. ${{ card, parent }}`
      : t`{card, The} needs a {isRed, select, true {red} other {black}} {parent} to go on. ${{ card, isRed, parent }}`;
  },
  cardsUnnamed: ({ count }) =>
    t`{count, plural, one {First name the card that has turned up.} other {First name the # cards that have turned up.}} ${{ count }}`,
  nothingToUndo: () => t`There is nothing to undo.`,
  nothingToRedo: () => t`There is nothing to redo.`,
  gameTooLong: ({ limit }) => t`A game holds at most {limit} moves. ${{ limit }}`,
  tooManyMoves: ({ limit }) => t`That is too long: at most {limit} moves can be played at once. ${{ limit }}`,
  noMoveGiven: () => t`No move was given.`,
  notAMove: ({ word }) =>
    t`{word} is not a move. Write a source, then a destination, such as w3 or 5f. ${{ word: quoteText(word) }}`,
  notACardMove: ({ word }) =>
    t`{word} is not a move. Name the cards that leave, such as KD, or s to draw. ${{ word: quoteText(word) }}`,
  notInView: ({ name }) => t`{name} is not a card that can be played just now. ${{ name }}`,
  inMove: ({ index, move, reason }) =>
    t`Move {index} ({move}): {refusal} ${{ index, move, refusal: formatByCode(RULE_REFUSALS, reason) }}`,
  gameRule: ({ game, rule, cards: faces = [] }) =>
    getGameType({ game }).messages.ruleRefusals?.[rule]?.(...faces) ?? rule,
};
