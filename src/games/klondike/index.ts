import * as v from 'valibot';
import type { DealBank } from '../bank';
import type { GameType } from '../game-type';
import { createCountPhrase, parseCount, createConstantPhrase, SCORING_PHRASES } from '../../tokens/phrases';
import { SCORINGS } from '../scoring';
import { getKlondikeDailyDeal } from './daily';
import { createKlondikeVariant, type KlondikeRules } from './rules';
import winnableBanks from './winnable.json';
import { klondikeOptions, klondikeMessages } from './messages';

export const klondikeGame: GameType<KlondikeRules> = {
  id: 'klondike',
  options: klondikeOptions,
  presets: [{ draw: 1 }, { draw: 3 }],
  namedPresets: [
    { draw: 1, scoring: 'vegas' },
    { draw: 3, scoring: 'vegas' },
  ],
  messages: klondikeMessages,
  boardFormat: { labels: /^talon$/ },
  hasSolver: true,
  schema: v.object({
    game: v.literal('klondike'),
    draw: v.picklist([1, 3]),
    passes: v.picklist([1, 2, 3, 'unlimited']),
    scoring: v.picklist(SCORINGS),
    open: v.boolean(),
  }),
  duelRules: { game: 'klondike', draw: 1, passes: 'unlimited', scoring: 'standard', open: true },
  getDailyDeal: getKlondikeDailyDeal,

  resolveRules(chosenOptions) {
    const { draw = 1, scoring = 'standard', open = false, passes } = chosenOptions as Partial<KlondikeRules>;
    return { game: 'klondike', draw, passes: passes ?? (scoring === 'vegas' ? draw : 'unlimited'), scoring, open };
  },
  createVariant: createKlondikeVariant,
  getRuleSet: (rules) => (rules.scoring === 'none' ? { ...rules, scoring: 'standard' } : rules),
  getWinnableBank: ({ draw, passes }) => (winnableBanks as Partial<Record<string, DealBank>>)[`${draw}-${passes}`],

  sharing: {
    name: 'Klondike',
    pattern: /klondike/,
    formatOptions: ({ draw, passes, scoring, open }) => [
      `draw ${draw}`,
      passes === 1 ? '1 pass' : `${passes} passes`,
      `${scoring === 'none' ? 'no' : scoring} scoring`,
      ...(open ? ['open cards'] : []),
    ],
    phrases: [
      createCountPhrase('draw', 'N cards? (?:draw|at a time)(?! N(?! pass))'),
      createCountPhrase('draw', '(?:draw(?:ing|s)?|flip) (?:by |of |count )?N(?: cards?)?(?: at a time)?'),
      // "Turn 3 is where I lost" is about a move.
      createCountPhrase('draw', '(?<!(?:on|at|by)\\s)turn N(?: cards?)?(?! (?:is|was|i)\\b)'),
      createCountPhrase('draw', 'N(?: draw|-card)'),
      createConstantPhrase(
        'passes',
        'unlimited',
        '(?:unlimited|infinite) (?:pass(?:es)?|redeals)|passes unlimited|no pass limit',
      ),
      createConstantPhrase('passes', 1, 'no redeals?'),
      { ...createCountPhrase('passes', 'N redeals?'), parseValue: (count) => parseCount(count) + 1 },
      createCountPhrase('passes', 'N pass(?:es)?'),
      createCountPhrase('passes', 'passes N'),
      ...SCORING_PHRASES,
      createConstantPhrase('open', false, '(?:no|without) open cards|(?:closed|hidden) cards'),
      createConstantPhrase('open', true, 'open cards?|cards open|(?<=,\\s)open(?=$|[,.!)])'),
    ],
    impliedOptions: { scoring: 'standard', open: false },
  },
};
