import type { SetupFault } from '../../engine/refusal';
import { t } from '../../language/message';
import { getCardName, getPileName } from '../../language/names';
import { formatByCode, type MessageTable } from '../text/message-table';

const SETUP_FAULTS: MessageTable<SetupFault> = {
  onceTooOften: ({ card }) => t`{card, The} is there once too often. ${{ card: getCardName(card) }}`,
  notInDeck: ({ card }) => t`{card, The} is not in this game’s deck. ${{ card: getCardName(card) }}`,
  breaksRun: ({ card }) =>
    t`{card, The} cannot lie there: face-up cards build down in alternating colours. ${{ card: getCardName(card) }}`,
  hasNoPartner: ({ card }) =>
    t`{card, The} has no partner left, though cards leave in pairs. ${{ card: getCardName(card) }}`,
  cardsLacking: ({ count }) => t`The position lacks {count, plural, one {# card} other {# cards}}. ${{ count }}`,
  cardsOver: ({ count }) => t`The position has {count, plural, one {# card} other {# cards}} too many. ${{ count }}`,
  holdsAtMost: ({ pile = 's', count }) =>
    t`{pile, The} can hold at most {count, plural, one {# card} other {# cards}} here. ${{ pile: getPileName(pile), count }}`,
  stockAndWasteHoldAtMost: ({ count }) =>
    t`The stock and the waste together can hold at most {count, plural, one {# card} other {# cards}}. ${{ count }}`,
  refillsAtMost: ({ count }) =>
    t`These rules allow only {count, plural, one {# pass} other {# passes}} through the stock. ${{ count: count + 1 }}`,
  dealsInRows: ({ count }) =>
    t`The stock must hold whole rows of {count} cards. Check the columns’ lengths. ${{ count }}`,
  finishedRunsMissing: ({ count }) =>
    t`{count, plural, one {# finished run is} other {# finished runs are}} still to be entered, if the columns are complete. Type each run’s king on a foundation. ${{ count }}`,
  foundationCardsMissing: ({ count }) =>
    t`Give the waste and the top card of each foundation: at least {count, plural, one {# card is} other {# cards are}} still to be entered. ${{ count }}`,
  faceDownAtMost: ({ pile = '1', count }) =>
    t`{pile, The} is dealt {count, plural, =0 {no face-down card} one {only # face-down card} other {only # face-down cards}}, and never gains one. ${{ pile: getPileName(pile), count }}`,
  faceDownOnTop: ({ pile = '1' }) => t`The top card of {pile, the} must be face up. ${{ pile: getPileName(pile) }}`,
  nothingLiesFaceDown: () => t`No card lies face down in this game.`,
  foundationOutOfOrder: ({ pile = 'fs' }) =>
    t`{pile, The} must hold its own suit, in order from the ace. ${{ pile: getPileName(pile) }}`,
  goneUnderCard: ({ pile = 'p11' }) =>
    t`{pile, The} cannot be empty while a card lies on it. ${{ pile: getPileName(pile) }}`,
  wasteIsNeverEmpty: () => t`The waste always has a card in this game.`,
};

export const formatSetupFault = (fault: SetupFault): string => formatByCode(SETUP_FAULTS, fault);
