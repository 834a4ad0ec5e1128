import { getGameTitle } from '../../games';
import { joinSentences, t } from '../../language/message';
import { getCardName } from '../../language/names';
import type { Assumption, TextOrientation } from '../../records/setup/assumption';
import { formatByCode, type MessageTable } from '../text/message-table';

const ORIENTATION_MESSAGES: Readonly<Record<TextOrientation, () => string>> = {
  columns: () => t`Each line is taken as a column.`,
  rows: () => t`Each line is taken as a row.`,
  deck: () => t`The cards are taken as a deck, in the order dealt.`,
  columnsInTurn: () => t`The cards are taken to fill one column at a time.`,
};

const ASSUMPTION_MESSAGES: MessageTable<Assumption> = {
  game: ({ rules }) => t`Read as {game}. ${{ game: getGameTitle(rules) }}`,
  way: ({ way }) => ORIENTATION_MESSAGES[way](),
  stockTop({ end, card }) {
    if (end === 'lastRow') return t`The stock is taken to be dealt from its last row.`;
    if (!card)
      return end === 'first'
        ? t`The stock is taken to be drawn from the left.`
        : t`The stock is taken to be drawn from the right.`;
    return end === 'first'
      ? t`The stock is taken to be drawn from the left, {card, the} first. ${{ card: getCardName(card) }}`
      : t`The stock is taken to be drawn from the right, {card, the} first. ${{ card: getCardName(card) }}`;
  },
  wasteTop: ({ end }) =>
    end === 'first' ? t`The waste’s first card is taken as its top.` : t`The waste’s last card is taken as its top.`,
  unlabelledStock: ({ line }) => t`The stock is taken to start on line {line}. ${{ line }}`,
  stockCounted: ({ count }) =>
    t`Not every card is written, so the stock is taken to hold {count, plural, one {# card} other {# cards}}. ${{ count }}`,
  emptyColumns: ({ count }) =>
    t`{count, plural, one {# column is not written, and is taken as empty.} other {# columns are not written, and are taken as empty.}} ${{ count }}`,
  shortRows: () => t`Short rows are taken to start at the left.`,
  topCardFirst: () => t`Each column is taken to start with its top card.`,
  faceDownGuessed: () => t`No card is marked as face down, so those under each column’s run are taken to be.`,
  missingAreUp: () => t`The cards that are not written are taken to be on the foundations.`,
  onlyTopCards: () => t`The cards are taken as the top ones of a new deal.`,
};

export const formatAssumptions = (assumptions: readonly Assumption[]): string =>
  joinSentences(...assumptions.map((assumption) => formatByCode(ASSUMPTION_MESSAGES, assumption)));
