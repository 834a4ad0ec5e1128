import { getGameName } from '../../games';
import type { BoardRefusal } from '../../sharing/board/refusal';
import { quoteText, joinSentences, t } from '../../language/message';
import { getCardName, getCardNames } from '../../language/names';
import type { MessageTable } from '../text/message-table';
import { formatSetupFault } from '../setup/fault-text';

const MAX_LISTED_MISSING_CARDS = 13;
const MAX_LISTED_SURPLUS_CARDS = 3;

/** Messages for the errors of the board parser. */
export const BOARD_REFUSALS: MessageTable<BoardRefusal> = {
  pastedTooLong: ({ limit }) => t`That text is too long: the limit is {limit} characters. ${{ limit }}`,
  noCards: () => t`No board was found in that text. Cards are written as rank and suit, such as 4C or 10♥.`,
  severalBoards: () => t`That text has too many cards for one board. Paste only the one to play.`,
  noLayout: ({ line }) =>
    t`Line {line}: the cards from here on do not make the columns or rows of any game. ${{ line }}`,
  columnCount: ({ line, game, count, found }) =>
    t`Line {line}: {game} has {count, plural, one {# column} other {# columns}}, but the text has {found}. ${{ line, game: getGameName({ game }), count, found }}`,
  rowLength: ({ line, game, count, found }) =>
    t`Line {line}: that row of {game} has {count, plural, one {# place} other {# places}}, but the text has {found}. Write ?? for an unknown card, and -- for one that is gone. ${{ line, game: getGameName({ game }), count, found }}`,
  boardOfOtherGame: ({ game }) => t`That board is for another game: {game}. ${{ game: getGameName({ game }) }}`,
  impossibleBoard: ({ line, fault }) =>
    line ? t`Line {line}: {refusal} ${{ line, refusal: formatSetupFault(fault) }}` : formatSetupFault(fault),
  wrongCards({ missing, surplus, slip }) {
    const cards = getCardNames(missing.slice(0, MAX_LISTED_MISSING_CARDS));
    const more = missing.length - MAX_LISTED_MISSING_CARDS;
    return joinSentences(
      slip && t`Line {line}: {word} is not a card. ${{ line: slip.line, word: quoteText(slip.word) }}`,
      ...surplus
        .slice(0, MAX_LISTED_SURPLUS_CARDS)
        .map(({ card, line, isInDeck }) =>
          isInDeck
            ? t`Line {line} has {card, the} once too often. ${{ line, card: getCardName(card) }}`
            : t`Line {line} has {card, the}, which is not in this game’s deck. ${{ line, card: getCardName(card) }}`,
        ),
      missing.length > 0 &&
        (more > 0 ? t`Missing: {cards} and {more} more. ${{ cards, more }}` : t`Missing: {cards}. ${{ cards }}`),
    );
  },
};
