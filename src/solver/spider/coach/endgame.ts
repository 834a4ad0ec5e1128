import { BestFirstSearch, NO_DEADLINE, type SearchConfig, type SearchOutcome } from '../../search/best-first';
import { SpiderBoard } from '../board';
import { SpiderHeuristic } from '../heuristic';
import type { VisibleState } from './visible-state';

/** The first attempt is the most likely to find a short line, and the last to prove a loss. */
const SEARCH_CONFIGS: readonly SearchConfig[] = [
  { moveCost: 11, repetitionPenalty: 20, budget: 1000 },
  { moveCost: 6, repetitionPenalty: 35, budget: 3000 },
  { moveCost: 3, repetitionPenalty: 50, budget: 40_000 },
];

/** Solves states in which every card is face up, within a fixed budget. */
export class EndgameSolver {
  private readonly board = new SpiderBoard();
  private readonly search = new BestFirstSearch(this.board, new SpiderHeuristic(this.board));

  solve(state: VisibleState, attemptCount = SEARCH_CONFIGS.length): SearchOutcome {
    const { columns } = this.board;
    columns.heights.fill(0);
    state.columns.forEach((cards, column) => cards.forEach((card) => columns.push(column, card)));
    return this.search.findOutcome(SEARCH_CONFIGS.slice(0, attemptCount), NO_DEADLINE);
  }
}
