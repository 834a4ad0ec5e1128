import { formatNumber } from '../../language/format';
import { t } from '../../language/message';
import type { GameMessages, OptionSpec } from '../game-type';
import type { SpiderRule, SpiderRules } from './rules';

export const spiderOptions: Record<string, OptionSpec> = {
  suits: {
    values: [1, 2, 4],
    getLabel: () => t`Suits`,
    getDescription: () => t`Spider: how many suits are in play.`,
    getChoices: () => [
      [formatNumber(1), t`Relaxed.`],
      [formatNumber(2), t`A fair fight.`],
      [formatNumber(4), t`Very hard.`],
    ],
  },
};

export const spiderMessages: GameMessages<SpiderRules> = {
  getName: () => t`Spider`,
  getSummary: () => t`two decks, ten columns`,
  getTitle: ({ suits }) => t`Spider, {suits, plural, one {# suit} other {# suits}} ${{ suits }}`,
  getStrategyTips: () => [
    t`Build on another suit when you must. Never doing so cut a quick coach’s two-suit wins from 68 to 35 in a hundred.`,
    t`Look for useful moves before you turn a card. Always turning one at once cut its wins from 68 to 52.`,
    t`Tidy up before you deal. Dealing at once cut its wins from 68 to 65.`,
    t`When you can empty a column or turn a card, but not both, empty the column. The coach nearly always does.`,
    t`Of two columns in which you could turn a card, choose the one with fewer face down. The coach does nine times in ten.`,
  ],
  getGuide: ({ scored }) => [
    t`Build eight runs of one suit, from king down to ace. Each leaves the table by itself.`,
    t`A card goes on any card one rank higher, but only a run of one suit moves together. Cards that cannot move yet are shaded.`,
    t`A face-down card turns up when you uncover it. Any card or run can fill an empty column.`,
    t`When you see no move, click the stock, the face-down pile above the columns. It deals a card to every column, five times, but not while a column is empty.`,
    ...(scored ? [t`Points: 500 to start, −1 for each move or deal, and 100 for each finished run.`] : []),
  ],
  ruleRefusals: {
    runStaysUp: () => t`A finished run does not come back.`,
    oneSuitMoves: () => t`Only a run of one suit moves together.`,
    runGoesUpItself: () => t`Only a whole run from king to ace goes up, and it does so by itself.`,
    fillBeforeDealing: () => t`Fill every empty column before dealing a row.`,
    tooFewToDeal: () =>
      t`A deal needs a card in each of the ten columns, and fewer than ten cards are left on the table.`,
  } satisfies Record<SpiderRule, () => string>,
};
