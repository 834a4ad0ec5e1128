import type { Move } from '../../engine/notation';
import type { TimeoutCheck, Solution } from '../solver';
import { DEAL, MAX_LEGAL_MOVES, playFastLine, type FastBoard } from './board';
import { PAIR_CODE_COUNT } from './codes';
import { BucketQueue } from './bucket-queue';
import { encodeEdge, MAX_NODES, getEdgeMove, NO_NODE, getEdgeNode, SearchTree } from './tree';

export interface SearchHeuristic {
  /**
   * Writes the candidate moves to `moves` and the estimated distance to a win after each to `costs`. Returns the move
   * count. A single move needs no cost, unless it is `DEAL`.
   */
  scoreMoves(moves: Uint16Array, costs: Int32Array): number;
}

export interface SearchConfig {
  /** How many positions to visit before each deal, and after the last. */
  readonly budget: number;
  /** The cost of each move already played. Higher values give shorter lines from longer searches. */
  readonly moveCost: number;
  /**
   * The extra cost of a move once its two cards have been paired 16 times; it grows as the square root of that count.
   * This keeps the search from enumerating every order of the same few neutral moves.
   */
  readonly repetitionPenalty: number;
}

export type SearchOutcome =
  { readonly verdict: 'winnable'; readonly line: number[] } | Exclude<Solution, { moves: unknown }>;

export const NO_DEADLINE: TimeoutCheck = () => false;
const STEPS_BETWEEN_CLOCK_CHECKS = 256;

/**
 * Expands the lowest-cost position first. A deal raises any position's cost, so deals go to a separate queue, which
 * becomes the open queue when `budget` is exhausted. Every search starts from the board's position and restores it.
 */
export class BestFirstSearch {
  private readonly tree: SearchTree;
  private open = new BucketQueue();
  private dealQueue = new BucketQueue();
  private readonly moves = new Uint16Array(MAX_LEGAL_MOVES);
  private readonly costs = new Int32Array(MAX_LEGAL_MOVES);
  /** Indexed by card pair: how often it was made since the last deal, and the penalty for making it again. */
  private readonly pairCounts = new Uint16Array(PAIR_CODE_COUNT);
  private readonly penalties = new Uint16Array(PAIR_CODE_COUNT);

  constructor(
    readonly board: FastBoard,
    private readonly heuristic: SearchHeuristic,
  ) {
    this.tree = new SearchTree(board);
  }

  /** How many positions the last run visited. */
  get visitedCount(): number {
    return this.tree.size;
  }

  /** Runs each of `configs` in order until one gives a verdict or the search times out. */
  findOutcome(configs: Iterable<SearchConfig>, isTimedOut: TimeoutCheck): SearchOutcome {
    for (const config of configs) {
      const outcome = this.run(config, isTimedOut);
      if (outcome.verdict !== 'unknown' || isTimedOut()) return outcome;
    }
    return { verdict: 'unknown' };
  }

  solve(configs: Iterable<SearchConfig>, isTimedOut: TimeoutCheck): Solution {
    const outcome = this.findOutcome(configs, isTimedOut);
    if (outcome.verdict !== 'winnable') return outcome;
    const moves = playFastLine(this.board, outcome.line);
    this.tree.restore(0);
    return { verdict: 'winnable', moves };
  }

  /** Returns the winning line of each of `configs` that finds one. */
  findWinningLines(configs: readonly SearchConfig[]): (readonly Move[])[] {
    return configs.flatMap((config) => {
      const solution = this.solve([config], NO_DEADLINE);
      return solution.verdict === 'winnable' ? [solution.moves] : [];
    });
  }

  run(config: SearchConfig, isTimedOut: TimeoutCheck): SearchOutcome {
    this.tree.reset();
    this.open.clear();
    this.dealQueue.clear();
    const outcome = this.search(config, isTimedOut);
    this.tree.restore(0);
    return outcome;
  }

  private search(config: SearchConfig, isTimedOut: TimeoutCheck): SearchOutcome {
    const { board, tree, pairCounts, penalties } = this;
    if (board.isWon()) return { verdict: 'winnable', line: [] };
    let isExhaustive = true;
    let stepCount = 0;
    let node = 0;
    pairCounts.fill(0);
    penalties.fill(0);
    this.expand(node, config);
    for (;;) {
      const { open } = this;
      const limit = Math.min(tree.size + config.budget, MAX_NODES);
      while (open.size > 0 && tree.size < limit) {
        if (stepCount++ % STEPS_BETWEEN_CLOCK_CHECKS === 0 && isTimedOut()) return { verdict: 'unknown' };
        const edge = open.pop();
        if (getEdgeNode(edge) !== node) tree.restore(getEdgeNode(edge));
        const pair = board.getMovePair(getEdgeMove(edge));
        board.play(getEdgeMove(edge));
        node = tree.add(edge);
        if (node === NO_NODE) continue;
        if (board.isWon()) return { verdict: 'winnable', line: tree.getLineTo(node) };
        penalties[pair] = (Math.sqrt(++pairCounts[pair]!) * config.repetitionPenalty) >> 2;
        this.expand(node, config);
      }
      if (open.size > 0 || open.overflowed) isExhaustive = false;
      if (this.dealQueue.size === 0) return { verdict: isExhaustive ? 'unwinnable' : 'unknown' };
      this.open = this.dealQueue;
      this.dealQueue = open;
      open.clear();
      pairCounts.fill(0);
      penalties.fill(0);
    }
  }

  private expand(node: number, { moveCost }: SearchConfig): void {
    const { board, moves, costs, penalties, open } = this;
    const moveCount = this.heuristic.scoreMoves(moves, costs);
    const pathCost = this.tree.getDepth(node) * moveCost;
    for (let index = 0; index < moveCount; index++) {
      const move = moves[index]!;
      const cost = costs[index]! + pathCost;
      if (move === DEAL) this.dealQueue.push(encodeEdge(node, move), cost);
      else if (moveCount === 1) open.push(encodeEdge(node, move), 0);
      else open.push(encodeEdge(node, move), cost + penalties[board.getMovePair(move)]!);
    }
  }
}
