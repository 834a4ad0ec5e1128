import * as v from 'valibot';
import { getDailyDeal } from '../bank';
import type { GameType } from '../game-type';
import { createCountPhrase, SCORING_PHRASES } from '../../tokens/phrases';
import dailyBank from './daily.json';
import { createSpiderVariant, type SpiderRules } from './rules';
import winnableBanks from './winnable.json';
import { spiderOptions, spiderMessages } from './messages';

export const spiderGame: GameType<SpiderRules> = {
  id: 'spider',
  command: 'newSpiderGame',
  options: spiderOptions,
  presets: [{ suits: 1 }, { suits: 2 }, { suits: 4 }],
  messages: spiderMessages,
  hasSolver: true,
  schema: v.object({ game: v.literal('spider'), suits: v.picklist([1, 2, 4]), scored: v.boolean() }),

  resolveRules: ({ suits = 1, scoring }) => ({
    game: 'spider',
    suits: suits as SpiderRules['suits'],
    scored: scoring !== 'none',
  }),
  createVariant: createSpiderVariant,
  getRuleSet: (rules) => ({ ...rules, scored: true }),
  getWinnableBank: ({ suits }) => winnableBanks[suits],
  getDailyDeal: (date) => getDailyDeal(dailyBank, date),

  sharing: {
    name: 'Spider',
    pattern: /spider/,
    formatOptions: ({ suits, scored }) => [
      suits === 1 ? '1 suit' : `${suits} suits`,
      ...(scored ? [] : ['no scoring']),
    ],
    phrases: [createCountPhrase('suits', 'N suit(?:s|ed)?'), createCountPhrase('suits', 'suits N'), ...SCORING_PHRASES],
    impliedOptions: { scoring: 'standard' },
  },
};
