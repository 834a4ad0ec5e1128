import { getWinningLine } from './data';

type CommandCall = [command: string, argument?: unknown];

const FREECELL_BLUNDER: CommandCall[] = [
  ['newFreeCellGame', { deal: 1 }],
  ['move', '1a 1b 1c 1d'],
];
const DUEL_TURN: CommandCall[] = [['newDuel', { deal: 1 }], ['draw']];

/** The commands that lead to each state of the table. Between them, these states list every command. */
export const PALETTE_STATES: Record<string, CommandCall[]> = {
  'a Vegas game with a hint': [['newGame', { deal: 1, scoring: 'vegas' }], ['move', 's s'], ['undo'], ['hint']],
  'a won game': [
    ['newGame', { deal: 1 }],
    ['move', getWinningLine(1)],
  ],
  'a duel turn': DUEL_TURN,
  'an ended duel turn': [...DUEL_TURN, ['endTurn']],
  'a decided duel': [...DUEL_TURN, ['endTurn'], ['passKeyboard'], ['endTurn']],
  'a FreeCell game': FREECELL_BLUNDER,
  'a review': [...FREECELL_BLUNDER, ['review']],
  'a mistake that is tried again': [...FREECELL_BLUNDER, ['review'], ['retry']],
  'a puzzle': [
    ['puzzle', { id: 't2ww3' }],
    ['move', 'w2'],
  ],
  'a draft': [['newPyramidGame', { deal: 1 }], ['draw'], ['setUp', { game: 'klondike' }]],
  'a position that was set up': [['setUp', { game: 'spider' }], ['activate']],
};
