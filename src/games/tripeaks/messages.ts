import type { Face } from '../../engine/cards';
import { t } from '../../language/message';
import { getCardName, getRankName } from '../../language/names';
import type { GameMessages } from '../game-type';
import type { TriPeaksRule, TriPeaksRules } from './rules';

export const tripeaksMessages: GameMessages<TriPeaksRules> = {
  getName: () => t`TriPeaks`,
  getSummary: () => t`clear three peaks, one rank up or down`,
  getTitle: () => t`TriPeaks`,
  getMoveInstructions: () => t`Click a card one rank above or below the waste’s, or the stock to draw.`,
  getStrategyTips: () => [
    t`When two cards fit, take the one that turns up more. That lifts a casual player’s wins from 40 to 49 in a hundred.`,
    t`A long run scores well, but does little to win. Always starting the longest lifts the same player’s wins only from 40 to 42.`,
  ],
  getGuide: ({ scored }) => [
    t`Clear the three peaks. Click a face-up card that is one rank above or below the top card of the waste, in any suit. A king and an ace are neighbours.`,
    t`A face-down card turns up once both cards on it are gone.`,
    t`When no card fits, click the stock to draw a new one onto the waste. You can go through the stock only once.`,
    ...(scored
      ? [t`Points: 1 for the first card after a draw, 2 for the second, and so on, and 15 more for the top of a peak.`]
      : []),
  ],
  ruleRefusals: {
    needsNeighbour: (card: Face, top: Face) =>
      t`{card, The} is not one rank above or below the {rank} on the waste. ${{ card: getCardName(card), rank: getRankName(top.rank) }}`,
    goesOnWaste: () => t`A card from the peaks goes on the waste, by itself.`,
    staysOnWaste: () => t`A card on the waste stays there. Play a card from the peaks onto it.`,
  } satisfies Record<TriPeaksRule, unknown>,
};
