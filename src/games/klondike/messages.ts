import { formatList, formatNumber } from '../../language/format';
import { joinSentences, t } from '../../language/message';
import type { GameMessages, OptionSpec } from '../game-type';
import { scoringOption } from '../scoring';
import type { KlondikeRules } from './rules';

export const klondikeOptions: Record<string, OptionSpec> = {
  draw: {
    values: [1, 3],
    getLabel: () => t`Draw`,
    getDescription: () => t`Klondike: how many cards the stock turns at a time.`,
    getChoices: () => [
      [formatNumber(1), t`One card: the easier game.`],
      [formatNumber(3), t`Three cards, of which only the top one plays.`],
    ],
  },
  passes: {
    values: ['unlimited', 1, 2, 3],
    getLabel: () => t`Passes through the stock`,
    getDescription: () => t`Klondike: how often you may go through the stock.`,
    describeDefault: () => t`Unlimited, except in Vegas scoring: once in draw 1, three times in draw 3.`,
    getChoices: () => [
      [t`unlimited`, t`As often as you like.`],
      [formatNumber(1), t`Once.`],
      [formatNumber(2), t`Twice.`],
      [formatNumber(3), t`Three times.`],
    ],
  },
  scoring: scoringOption,
  open: {
    values: [false, true],
    getLabel: () => t`Open cards`,
    getDescription: () => t`Klondike: show the face-down cards and the order of the stock.`,
  },
};

export const klondikeMessages: GameMessages<KlondikeRules> = {
  getName: () => t`Klondike`,
  getSummary: () => t`the classic: seven columns and a stock`,
  getTitle: ({ draw, passes, scoring, open }) =>
    formatList([
      t`Klondike, draw {draw} ${{ draw }}`,
      passes !== 'unlimited' && t`{passes, plural, one {# pass} other {# passes}} ${{ passes }}`,
      scoring === 'vegas' ? t`Vegas` : scoring === 'timed' && t`timed`,
      open && t`open`,
    ]),
  getStrategyTips: () => [
    t`Do not play a card from the waste just because it fits. Playing every one cut the coach’s wins from 75 to 47 in a hundred, and in draw 3 from 53 to 12.`,
    t`When two cards want one place, move the one that lies on more face-down cards. That is better nine times in ten.`,
    t`Give a place to a card that turns another, before its twin on the waste. That is better four times in five.`,
    t`In draw 3, do not send every card up at once. That habit cut the coach’s wins from 53 to 45 in a hundred.`,
  ],
  getGuide: (rules) => [
    t`Get all 52 cards onto the foundations, the four piles marked with aces. Each takes one suit, from ace to king.`,
    t`In the columns, a card goes on one a rank higher of the other colour: a red 6 on a black 7. The cards on it move along.`,
    t`A face-down card turns up when you uncover it. Only a king can fill an empty column.`,
    t`When you see no move, click the stock, the face-down pile above the columns. It turns {draw, select, 1 {one card} other {three cards}} onto the waste beside it, whose top card can be played. ${{ draw: rules.draw }}`,
    describePasses(rules),
    t`The top card of a foundation can come back to a column.`,
    ...describeScoring(rules),
  ],
};

function describePasses({ passes }: KlondikeRules): string {
  if (passes === 1) return t`You can go through the stock only once.`;
  return passes === 'unlimited'
    ? t`When the stock runs out, click it again for another pass.`
    : t`When the stock runs out, click it again for another pass, up to {count, plural, one {# pass} other {# passes}} in all. ${{ count: passes }}`;
}

function describeScoring({ scoring, draw }: KlondikeRules): string[] {
  if (scoring === 'none') return [];
  if (scoring === 'vegas') return [t`The deal costs $52, and each card on a foundation pays $5.`];
  return [
    joinSentences(
      t`Points: 10 for a card to a foundation, 5 for one from the waste to a column, 5 for one turned up, and −15 for one taken back.`,
      draw === 1 ? t`Each pass after the first costs 100.` : t`Each pass after the third costs 20.`,
      scoring === 'timed' && t`Every 10 seconds cost 2, and a quick win earns a bonus.`,
    ),
  ];
}
