// Writes Spider's winnable deals. Usage: node scripts/run.mjs scripts/deals/spider.ts
// Deals are ranked by the smallest node budget that finds a win, then by the length of the winning line.
import { createGame, resolveRules } from '../../src/games';
import { BestFirstSearch } from '../../src/solver/search/best-first';
import { SpiderBoard } from '../../src/solver/spider/board';
import { SpiderHeuristic } from '../../src/solver/spider/heuristic';
import { assertWins, range } from '../../test/support/solver-runs';
import { buildBank, writeJson, writeDailyBank, type EaseScorer } from './banks';

/** The positions to visit before each deal from the stock: 20 to about 2,000. */
const NODE_BUDGETS = range(0, 10).map((budgetIndex) => Math.round(20 * 1.6 ** budgetIndex));

const board = new SpiderBoard();
const search = new BestFirstSearch(board, new SpiderHeuristic(board));

const createEaseScorer =
  (suitCount: number): EaseScorer =>
  (deal) => {
    const game = createGame(resolveRules({ game: 'spider', suits: suitCount }), deal);
    board.setUp(game.start);
    for (const [budgetIndex, budget] of NODE_BUDGETS.entries()) {
      const [line] = search.findWinningLines([{ budget, moveCost: 6, repetitionPenalty: 35 }]);
      if (!line) continue;
      assertWins(game, line);
      return -1000 * budgetIndex - line.length;
    }
    return undefined;
  };

writeJson(
  'src/games/spider/winnable.json',
  Object.fromEntries([1, 2, 4].map((suitCount) => [suitCount, buildBank(1, createEaseScorer(suitCount))])),
);
writeDailyBank('spider', createEaseScorer(1));
