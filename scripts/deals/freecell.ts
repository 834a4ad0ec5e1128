// Writes FreeCell's winnable deals. Usage: node scripts/run.mjs scripts/deals/freecell.ts
// Deals are ranked by the minimum number of cells with which a search wins, then by that search's node count.
import { createGame, resolveRules } from '../../src/games';
import type { FreeCellRules } from '../../src/games/freecell/rules';
import { solver as freecellSolver } from '../../src/solver/freecell';
import { FIRST_CELL, FreeCellBoard, PILE_COUNT } from '../../src/solver/freecell/board';
import { FreeCellHeuristic, QUICK_SEARCH_CONFIG } from '../../src/solver/freecell/heuristic';
import { CELL, EMPTY_COLUMN } from '../../src/solver/freecell/pairs';
import { BestFirstSearch, NO_DEADLINE, type SearchHeuristic } from '../../src/solver/search/best-first';
import { getUpperCard, getLowerCard } from '../../src/solver/search/codes';
import { timeOutAfterChecks, assertWins } from '../../test/support/solver-runs';
import { buildBank, writeJson, writeDailyBank, type EaseScorer } from './banks';

const GRADING_NODE_BUDGET = 5000;
/** About half a second of search. */
const MAX_DEADLINE_CHECKS = 1000;

const rules = resolveRules({ game: 'freecell' }) as FreeCellRules;
const board = new FreeCellBoard(false);

/** Returns a guide that prunes the moves that need more than `cellCount` cells. */
function createCellLimitedGuide(cellCount: number): SearchHeuristic {
  const guide = new FreeCellHeuristic(board);
  return {
    scoreMoves(moves, costs) {
      const freeCellCount = cellCount - (PILE_COUNT - FIRST_CELL) + board.countEmptyPiles(FIRST_CELL, PILE_COUNT);
      const maxRunLength = (freeCellCount + 1) << board.countEmptyPiles(0, FIRST_CELL);
      const count = guide.scoreMoves(moves, costs);
      let keptCount = 0;
      for (let index = 0; index < count; index++) {
        const target = getLowerCard(moves[index]);
        const maxCardCount =
          target === CELL ? freeCellCount : target === EMPTY_COLUMN ? maxRunLength / 2 : maxRunLength;
        if (board.countCardsFrom(getUpperCard(moves[index])) > maxCardCount) continue;
        moves[keptCount] = moves[index];
        costs[keptCount++] = costs[index];
      }
      return keptCount;
    },
  };
}

const searches = [1, 2, 3, 4].map((cellCount) => new BestFirstSearch(board, createCellLimitedGuide(cellCount)));

const scoreEase: EaseScorer = (deal) => {
  const game = createGame(rules, deal);
  const solution = freecellSolver.solve(rules, game.start, timeOutAfterChecks(MAX_DEADLINE_CHECKS));
  if (solution.verdict !== 'winnable') return undefined;
  assertWins(game, solution.moves);
  board.setUp(game.start);
  const findsWin = (search: BestFirstSearch) =>
    search.run({ ...QUICK_SEARCH_CONFIG, budget: GRADING_NODE_BUDGET }, NO_DEADLINE).verdict === 'winnable';
  const search = searches.find(findsWin) ?? searches.at(-1);
  return -searches.indexOf(search) * GRADING_NODE_BUDGET - search.visitedCount;
};

writeJson('src/games/freecell/winnable.json', buildBank(1, scoreEase));
writeDailyBank('freecell', scoreEase);
