import type { Game } from '../../engine/game';
import { MAX_DEAL } from '../../engine/shuffle';
import { getGameType } from '../../games';
import { formatList, formatOrList } from '../../language/format';
import { quoteText, t } from '../../language/message';
import type { Round } from '../../records/rounds/round';
import type { DealTextRefusal } from '../../sharing/deal-text';
import { formatDealName, formatRoundTitle } from '../text/captions';
import { createAction, createPlainMessage } from '../text/message-builders';
import type { MessageTable } from '../text/message-table';

export const DEAL_NOTICES = {
  firstGame: ({ game }: { game: Game }) =>
    createPlainMessage(
      getGameType(game.rules).messages.getMoveInstructions?.() ??
        t`Click a card to send it to its best place, or drag it.`,
      createAction(t`How to play`, 'showHelp'),
    ),
  leftUnfinished: () =>
    createPlainMessage(t`Your last game was left unfinished.`, createAction(t`Bring it back`, 'bringBack')),
  crowdedOut: ({ round }: { round: Round }) =>
    t`Too many games of that kind were waiting, so the oldest has gone to the history: {title} ({deal}). “Bring Back the Last Game” returns it. ${{ title: formatRoundTitle(round), deal: formatDealName(round.game.deal) }}`,
  backToUnfinished: () =>
    createPlainMessage(t`Back to the game that you left unfinished.`, createAction(t`Deal another`, 'nextGame')),
};

export const DEAL_REFUSALS = {
  dailyIsNotOut: () => t`That day’s deal is not out yet.`,
  needsDate: () => t`A date is written as year, month and day, such as "2026-12-25".`,
  noEarlierGame: () => t`There is no earlier game to bring back.`,
  needsDeal: () => t`The deal must be a number, or the text of a shared deal.`,
  dealOrLayout: () => t`Give a “deal” or a “layout”, not both.`,
};

export const DEAL_TEXT_REFUSALS: MessageTable<DealTextRefusal> = {
  badDeal: () => t`A deal is a whole number from 1 to {limit}. ${{ limit: MAX_DEAL }}`,
  badValue: ({ name, values }) =>
    t`The option {name} must be {values}. ${{ name: quoteText(name), values: formatOrList(values.map(String)) }}`,
  unknownOption: ({ name, names }) =>
    t`There is no option {name}. The options are {names}. ${{ name: quoteText(name), names: formatList(names) }}`,
  dealTextTooLong: ({ limit }) => t`That is too long for a deal: the limit is {limit} characters. ${{ limit }}`,
  notADeal: ({ text }) =>
    t`{text} is not a deal. Type a number such as 617, or paste a shared deal. ${{ text: quoteText(text) }}`,
  severalDeals: ({ deals }) =>
    t`That text has more than one deal: {deals}. Paste only the one to play. ${{ deals: formatList(deals) }}`,
  unclearNumber: ({ text }) =>
    t`It is unclear which deal {text} means. Write its number alone, after a #. ${{ text: quoteText(text) }}`,
  optionsConflict: ({ one, other }) =>
    t`That deal has both {one} and {other}. Keep one of them. ${{ one: quoteText(one), other: quoteText(other) }}`,
  unclearOption: ({ words }) =>
    t`It is unclear whether {words} is a rule of that deal. Put it right after the number, or leave it out. ${{ words: quoteText(words) }}`,
};
