import * as v from 'valibot';
import { getDailyDeal } from '../bank';
import type { GameType } from '../game-type';
import dailyBank from './daily.json';
import { createPyramidVariant, type PyramidRules } from './rules';
import winnableBank from './winnable.json';
import { pyramidMessages } from './messages';

export const pyramidGame: GameType<PyramidRules> = {
  id: 'pyramid',
  command: 'newPyramidGame',
  options: {},
  messages: pyramidMessages,
  hasSolver: true,
  schema: v.object({ game: v.literal('pyramid') }),
  sharing: { name: 'Pyramid', pattern: /pyramid/, formatOptions: () => [] },

  resolveRules: () => ({ game: 'pyramid' }),
  createVariant: createPyramidVariant,
  getWinnableBank: () => winnableBank,
  getDailyDeal: (date) => getDailyDeal(dailyBank, date),
};
