import type { Position } from '../../engine/position';
import type { FreeCellRules } from '../../games/freecell/rules';
import { BestFirstSearch } from '../search/best-first';
import { MAX_NODES } from '../search/tree';
import type { TimeoutCheck, Solution } from '../solver';
import { FreeCellBoard } from './board';
import { FreeCellHeuristic, QUICK_SEARCH_CONFIG } from './heuristic';

/** Restarting an unproductive search is cheaper than finishing it. The last attempt is meant to be exhaustive. */
const SEARCH_CONFIGS = [
  { ...QUICK_SEARCH_CONFIG, budget: 400 },
  { moveCost: 8, repetitionPenalty: 200, budget: 1000 },
  { moveCost: 22, repetitionPenalty: 150, budget: 3000 },
  { moveCost: 16, repetitionPenalty: 140, budget: MAX_NODES },
];

export const createFreeCellBoard = ({ anyColour }: FreeCellRules, position: Position): FreeCellBoard =>
  new FreeCellBoard(anyColour).setUp(position);

export const createFreeCellSearch = (board: FreeCellBoard): BestFirstSearch =>
  new BestFirstSearch(board, new FreeCellHeuristic(board));

/** One search per value of `anyColour`: allocating its tables takes longer than solving most deals. */
const cachedSearches: BestFirstSearch[] = [];
/** The cache is cleared, to free memory, after a search visits more positions than this. */
const MAX_CACHED_POSITIONS = 5000;

export function solveFreeCell({ anyColour }: FreeCellRules, position: Position, isTimedOut: TimeoutCheck): Solution {
  const search = (cachedSearches[Number(anyColour)] ??= createFreeCellSearch(new FreeCellBoard(anyColour)));
  search.board.setUp(position);
  const solution = search.solve(SEARCH_CONFIGS, isTimedOut);
  if (search.visitedCount > MAX_CACHED_POSITIONS) cachedSearches.length = 0;
  return solution;
}
