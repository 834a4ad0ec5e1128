import { createFreeCellVariant, type FreeCellRules } from '../../games/freecell/rules';
import { isDeadEnd } from '../search/dead-end';
import { shortenBestLine } from '../search/shorten';
import { SuitBoard } from '../puzzle/column-boards';
import type { Solver } from '../solver';
import { freeCellCoach } from './coach';
import { createFreeCellBoard, createFreeCellSearch, solveFreeCell } from './solve';

const SHORTENING_CONFIGS = [
  { moveCost: 33, repetitionPenalty: 30, budget: 4000 },
  { moveCost: 38, repetitionPenalty: 30, budget: 10_000 },
  { moveCost: 42, repetitionPenalty: 30, budget: 20_000 },
];

export const solver: Solver<FreeCellRules> = {
  createVariant: createFreeCellVariant,
  createPuzzleBoard: (rules, position) =>
    new SuitBoard(createFreeCellVariant(rules), position, { isAnyColour: rules.anyColour }),
  coach: freeCellCoach,
  solve: solveFreeCell,
  shortenSolution(rules, position, moves) {
    const search = createFreeCellSearch(createFreeCellBoard(rules, position));
    return shortenBestLine(createFreeCellVariant(rules), position, [
      moves,
      ...search.findWinningLines(SHORTENING_CONFIGS),
    ]);
  },
  isStuck(rules, position) {
    const board = createFreeCellBoard(rules, position);
    return isDeadEnd(board, () => board.nextFoundationCards.reduce((sum, card) => sum + card, 0));
  },
};
