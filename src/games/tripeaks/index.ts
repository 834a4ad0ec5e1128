import * as v from 'valibot';
import { getDailyDeal } from '../bank';
import type { GameType } from '../game-type';
import { SCORING_PHRASES } from '../../tokens/phrases';
import dailyBank from './daily.json';
import { createTriPeaksVariant, type TriPeaksRules } from './rules';
import winnableBank from './winnable.json';
import { tripeaksMessages } from './messages';

export const tripeaksGame: GameType<TriPeaksRules> = {
  id: 'tripeaks',
  command: 'newTriPeaksGame',
  options: {},
  messages: tripeaksMessages,
  hasSolver: true,
  schema: v.object({ game: v.literal('tripeaks'), scored: v.boolean() }),

  resolveRules: ({ scoring }) => ({ game: 'tripeaks', scored: scoring !== 'none' }),
  createVariant: createTriPeaksVariant,
  getRuleSet: (rules) => ({ ...rules, scored: true }),
  getWinnableBank: () => winnableBank,
  getDailyDeal: (date) => getDailyDeal(dailyBank, date),

  sharing: {
    name: 'TriPeaks',
    pattern: /tri ?peaks/,
    formatOptions: ({ scored }) => (scored ? [] : ['no scoring']),
    phrases: SCORING_PHRASES,
    impliedOptions: { scoring: 'standard' },
  },
};
