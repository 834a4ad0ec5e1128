import * as v from 'valibot';
import { getDailyDeal } from '../bank';
import type { GameType } from '../game-type';
import { t } from '../../language/message';
import { createConstantPhrase } from '../../tokens/phrases';
import { FREECELL_BOARD_FORMAT } from './board-format';
import dailyBank from './daily.json';
import { createFreeCellVariant, type FreeCellRules } from './rules';
import { parseFreeCellSolution, type SolutionRule } from './solutions';
import winnableBank from './winnable.json';

export const freecellGame: GameType<FreeCellRules> = {
  id: 'freecell',
  command: 'newFreeCellGame',
  boardFormat: FREECELL_BOARD_FORMAT,
  hasSolver: true,
  schema: v.object({ game: v.literal('freecell'), anyColour: v.boolean() }),
  options: {
    anyColour: {
      values: [false, true],
      getLabel: () => t`Build in any colour`,
      getDescription: () => t`FreeCell: let columns build down in any colour.`,
    },
  },

  resolveRules: ({ anyColour }) => ({ game: 'freecell', anyColour: anyColour === true }),
  createVariant: createFreeCellVariant,
  parseSolution: parseFreeCellSolution,
  // A line that alternates colours also wins where any colour builds.
  getWinnableBank: () => winnableBank,
  getDailyDeal: (date) => getDailyDeal(dailyBank, date),

  sharing: {
    name: 'FreeCell',
    pattern: /free ?cell/,
    formatOptions: ({ anyColour }) => (anyColour ? ['any colour'] : []),
    phrases: [
      createConstantPhrase('anyColour', true, 'any colou?rs?'),
      createConstantPhrase('anyColour', false, 'alternat(?:e|ing) colou?rs?'),
    ],
    impliedOptions: { anyColour: false },
    lastStandardDeal: 32_000,
  },

  messages: {
    getName: () => t`FreeCell`,
    getSummary: () => t`every card in view, and four free cells`,
    getTitle: ({ anyColour }) => (anyColour ? t`FreeCell, any colour` : t`FreeCell`),
    getStrategyTips: () => [
      t`Think hardest before you fill the last free cell. About one such move in ten loses a game that could be won.`,
      t`While three or four cells are free, a card in a cell almost never loses the game.`,
      t`Bring a card back from a cell when it fits on a column. That hardly ever loses.`,
      t`Send up every card that the columns no longer need. A higher one can still be wanted to build on.`,
    ],
    getGuide: ({ anyColour }) => [
      t`Get all 52 cards onto the foundations, the four piles marked with aces. Each takes one suit, from ace to king, and gives none back.`,
      anyColour
        ? t`In the columns, build down in any colour: any 6 goes on any 7.`
        : t`In the columns, build down in alternating colours: a red 6 goes on a black 7.`,
      t`Each of the four free cells holds any one card. Any card or run can fill an empty column.`,
      t`A run moves at once if there is room: one card more than there are free cells, doubled for each empty column.`,
    ],
    ruleRefusals: {
      noMovesFound: () => t`No moves were found in that text. A solution looks like “3a 32 7b 4h”.`,
      boardDoesNotFollow: () => t`The next board in that text does not follow by one move. Is it for another deal?`,
      solutionStopsShort: () => t`The solution ends here, and the game is not won.`,
    } satisfies Record<SolutionRule, unknown>,
  },
};
