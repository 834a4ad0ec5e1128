import type { Face } from '../../engine/cards';
import { formatAndList } from '../../language/format';
import { t } from '../../language/message';
import { getCardName, getCardNames, getRankName } from '../../language/names';
import type { GameMessages } from '../game-type';
import { PAIR_SUM, type PyramidRule, type PyramidRules } from './rules';

const formatPartnerRank = ({ rank }: Face) => getRankName(PAIR_SUM - rank);

export const pyramidMessages: GameMessages<PyramidRules> = {
  getName: () => t`Pyramid`,
  getSummary: () => t`take away pairs that add up to 13`,
  getTitle: () => t`Pyramid`,
  getMoveInstructions: () => t`Click two free cards that add up to 13, or a king. Click the stock to draw.`,
  getStrategyTips: () => [
    t`Before you take a pair, count the partners left for the other cards of those ranks. A card cannot pair with one that lies over or under it. That check alone lifts a casual player’s wins from 20 to 47 in a hundred.`,
    t`Take two cards of the pyramid before one with the stock’s or the waste’s. That lifts the same player’s wins from 20 to 28.`,
    t`Be slow to pair the stock’s card with the waste’s: the pyramid may need both. Never doing so lifts them from 20 to 25.`,
  ],
  getGuide: () => [
    t`Clear the pyramid. Two free cards that add up to 13 leave together, and a king leaves alone. An ace is 1, a jack 11 and a queen 12.`,
    t`A card is free once no card lies on it. The top cards of the stock and of the waste are free too, and can pair with each other.`,
    t`Click one card and then the other, or drag one onto the other.`,
    t`Click the stock to draw its card onto the waste. If that card has a partner, the first click picks it up and the second draws.`,
    t`When the stock runs out, click it again for another pass, up to three in all. Cards may be left in it when you win.`,
  ],
  ruleRefusals: {
    needsPartner: (card: Face) =>
      t`{card, The} needs a free {partner} to make 13. ${{ card: getCardName(card), partner: formatPartnerRank(card) }}`,
    mustMake13: (first: Face, second: Face) =>
      t`{card, The} and {other, the} make {sum}, not 13. ${{ card: getCardName(first), other: getCardName(second), sum: first.rank + second.rank }}`,
    coversPartner: () => t`A card never pairs with one that it covers.`,
    isOutOfPlay: () => t`A card that has left does not come back.`,
    isStranded: (card: Face) =>
      t`{card, The} can never leave: any {partner} that is left lies over or under it. ${{ card: getCardName(card), partner: formatPartnerRank(card) }}`,
    areStranded: (...cards: Face[]) =>
      t`Too few partners are left for {cards, the}, apart from any that lie over or under them. ${{ cards: getCardNames(cards, formatAndList) }}`,
  } satisfies Record<PyramidRule, unknown>,
};
