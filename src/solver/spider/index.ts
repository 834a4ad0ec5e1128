import { createSpiderVariant, type SpiderRules } from '../../games/spider/rules';
import { BestFirstSearch, type SearchConfig } from '../search/best-first';
import { isDeadEnd } from '../search/dead-end';
import { shortenBestLine } from '../search/shorten';
import { MAX_NODES } from '../search/tree';
import { RunBoard } from '../puzzle/column-boards';
import type { Solver } from '../solver';
import { SpiderBoard } from './board';
import { createSpiderCoach } from './coach';
import { COLUMN_COUNT } from './columns';
import { isSpiderDeadlocked } from './deadlock';
import { SpiderHeuristic } from './heuristic';

const SEARCH_SETTINGS = [
  { moveCost: 6, repetitionPenalty: 35 },
  { moveCost: 8, repetitionPenalty: 60 },
  { moveCost: 4, repetitionPenalty: 25 },
  { moveCost: 3, repetitionPenalty: 50 },
];
const INITIAL_BUDGET = 400;
const BUDGET_GROWTH = 1.5;

/** Yields attempts with growing budgets until one fills the tree, cycling through the settings to diversify them. */
function* generateSearchConfigs({ stockSize }: SpiderBoard): Generator<SearchConfig> {
  const maxBudget = MAX_NODES / (stockSize / COLUMN_COUNT + 1);
  for (let attemptIndex = 0, budget = 0; budget < maxBudget; attemptIndex++) {
    budget = Math.min(INITIAL_BUDGET * BUDGET_GROWTH ** attemptIndex, maxBudget);
    yield { ...SEARCH_SETTINGS[attemptIndex % SEARCH_SETTINGS.length]!, budget: Math.floor(budget) };
  }
}

const SHORTENING_CONFIGS = [
  { moveCost: 11, repetitionPenalty: 20, budget: 1000 },
  { moveCost: 15, repetitionPenalty: 30, budget: 2000 },
];

export const solver: Solver<SpiderRules> = {
  createVariant: createSpiderVariant,
  createPuzzleBoard: (rules, position) => new RunBoard(createSpiderVariant(rules), position),
  solve(_rules, position, isTimedOut) {
    const board = new SpiderBoard().setUp(position);
    return new BestFirstSearch(board, new SpiderHeuristic(board)).solve(generateSearchConfigs(board), isTimedOut);
  },
  shortenSolution(rules, position, moves) {
    const board = new SpiderBoard().setUp(position);
    const search = new BestFirstSearch(board, new SpiderHeuristic(board));
    return shortenBestLine(createSpiderVariant(rules), position, [
      moves,
      ...search.findWinningLines(SHORTENING_CONFIGS),
    ]);
  },
  coach: createSpiderCoach(),
  isStuck(rules, position) {
    if (createSpiderVariant(rules).getStuckReason?.(position) || isSpiderDeadlocked(position)) return true;
    const board = new SpiderBoard().setUp(position);
    return isDeadEnd(board, () => board.measureRemainingWork());
  },
};
