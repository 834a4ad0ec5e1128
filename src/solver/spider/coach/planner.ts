import { MAX_LEGAL_MOVES } from '../../search/board';
import { decodeRank } from '../../search/codes';
import { BucketQueue } from '../../search/bucket-queue';
import { findLowestBit } from '../../int32';
import { COLUMN_COUNT } from '../columns';
import { IncrementalEvaluator } from './evaluator';
import type { SpiderNetwork } from './network';
import { DUPLICATE_NODE, SpiderSearchTree, ROOT_NODE } from './search-tree';
import { EMPTY_STACK, MAX_STACKS } from './stack-trie';
import { countVisibleStateCards, UNSEEN_CARD, type VisibleState } from './visible-state';

/** Moves that end in progress, with the log-odds of a win after them. */
export interface Route {
  readonly moves: readonly number[];
  readonly logOdds: number;
}

export interface SpiderSearchLimits {
  /** The maximum number of positions to evaluate once a route is found. */
  readonly budget: number;
  /** The maximum number of positions to evaluate while no route is found. */
  readonly hardLimit: number;
}

export const WON_LOG_ODDS = 30;
export const LOST_LOG_ODDS = -30;
export const MAX_POSITIONS = 1 << 17;

// The costs are in log-odds.
const MOVE_COST = 0.003;
const DEPTH_COST = 0.03;
/** Splitting a run seldom helps, so those moves are tried later, at this extra cost. */
const RUN_SPLIT_COST = 1.3;
/** The cost per empty column during the search for a deal. */
const EMPTY_COLUMN_COST = 3;

/** The fraction of the budget that is always used. The rest is used only while costs are below `RUN_SPLIT_COST`. */
const MIN_BUDGET_FRACTION = 0.1;
/** The search for a deal may grow the tree by this fraction. */
const DEAL_SEARCH_FRACTION = 0.5;
const PRIORITY_SCALE = 64;
const PRIORITY_OFFSET = 1536;
const [UNEXPANDED, SPLITS_PENDING, EXPANDED] = [0, 1, 2];

/** Penalizes length, so that the shorter of two similar routes is preferred. */
export const scoreRoute = (logOdds: number, moveCount: number): number => logOdds - moveCount * MOVE_COST;

interface Leaf {
  readonly node: number;
  readonly deals: boolean;
  readonly logOdds: number;
}

/** Best-first search of the positions up to the next progress: a revealed card, a finished run or a deal. */
export class SpiderPlanner {
  private readonly evaluator: IncrementalEvaluator;
  private readonly tree = new SpiderSearchTree(MAX_POSITIONS);
  private readonly queue = new BucketQueue();
  private readonly heuristics = new Float32Array(MAX_POSITIONS);
  private readonly stages = new Uint8Array(MAX_POSITIONS);
  private readonly emptyCounts = new Uint8Array(MAX_POSITIONS);
  private readonly columns = new Int32Array(COLUMN_COUNT);
  /** For each rank, a bit set of the columns whose top card has it. Empty columns have rank 0. */
  private readonly columnsByRank = new Int32Array(17);
  private leaves: Leaf[] = [];
  private best: Leaf | undefined;
  private bestScore = 0;
  private deals = 0;
  private cardCount = 0;
  private emptyColumnCost = 0;
  private rootHeuristic = 0;

  constructor(network: SpiderNetwork) {
    this.evaluator = new IncrementalEvaluator(network);
  }

  /** Whether the last search visited every reachable position. */
  get isExhausted(): boolean {
    return this.queue.size === 0;
  }

  /** Returns the log-odds after the best route. No route passes through a state in `excludedStates`. */
  search(
    state: VisibleState,
    { budget, hardLimit }: SpiderSearchLimits,
    excludedStates: readonly VisibleState[] = [],
  ): number {
    this.resetSearch(state, excludedStates);
    this.expandUntil(budget * MIN_BUDGET_FRACTION);
    this.expandUntil(budget, RUN_SPLIT_COST);
    if (this.deals > 0 && (!this.best || this.best.deals) && !this.isExhausted) {
      this.penalizeEmptyColumns();
      this.expandUntil(this.tree.size * (1 + DEAL_SEARCH_FRACTION));
    }
    while (!this.best && this.canExpand(hardLimit)) this.expandUntil(Math.min(2 * this.tree.size + 1, hardLimit));
    return this.best?.logOdds ?? LOST_LOG_ODDS;
  }

  /** Returns the last search's best routes. With `distinctFirstMoves`, no two start with the same move. */
  getBestRoutes(maxRoutes: number, distinctFirstMoves: boolean): Route[] {
    const { tree, best } = this;
    const leaves = maxRoutes === 1 && best ? [best] : this.leaves.sort((a, b) => this.scoreLeaf(b) - this.scoreLeaf(a));
    const routes: Route[] = [];
    const firstNodes = new Set<number>();
    for (const { node, deals, logOdds } of leaves) {
      if (distinctFirstMoves && firstNodes.size === firstNodes.add(tree.getFirstNodeOnPath(node)).size) continue;
      if (routes.push({ moves: tree.getMovesTo(node, deals), logOdds }) === maxRoutes) break;
    }
    return routes;
  }

  /** Returns the static log-odds of `state`, or of dealing on it if `isDealing`. Invalidates the last search. */
  evaluateState(state: VisibleState, isDealing: boolean): number {
    const { evaluator, columns } = this;
    evaluator.reset(state, columns);
    evaluator.setParent(columns);
    return (
      getTerminalLogOdds(countVisibleStateCards(state), state.dealCount) ?? evaluator.evaluateParent(columns, isDealing)
    );
  }

  private resetSearch(state: VisibleState, excludedStates: readonly VisibleState[]): void {
    const { evaluator, tree, columns } = this;
    evaluator.reset(state, columns);
    tree.reset(
      columns,
      excludedStates.map((excluded) =>
        Int32Array.from(excluded.columns, (cards) => evaluator.stacks.internCards(cards)),
      ),
    );
    this.stages.fill(EXPANDED, 0, tree.size);
    this.queue.clear();
    this.leaves = [];
    this.best = undefined;
    this.deals = state.dealCount;
    this.cardCount = countVisibleStateCards(state);
    this.emptyColumnCost = 0;
    if (getTerminalLogOdds(this.cardCount, this.deals) !== undefined) return;
    evaluator.setParent(columns);
    this.openNode(
      ROOT_NODE,
      evaluator.evaluateParent(columns, false),
      state.columns.filter((cards) => !cards.length).length,
    );
  }

  private canExpand(maxNodes: number): boolean {
    const hasRoom = this.evaluator.stacks.size < MAX_STACKS - 4 * MAX_LEGAL_MOVES;
    return hasRoom && this.queue.size > 0 && this.tree.size < Math.min(maxNodes, MAX_POSITIONS - MAX_LEGAL_MOVES);
  }

  private expandUntil(maxNodes: number, stopCost = Infinity): void {
    for (let cost = -Infinity; cost < stopCost && this.canExpand(maxNodes) && this.best?.logOdds !== WON_LOG_ODDS;) {
      const node = this.queue.pop();
      cost = this.computeNodeCost(node);
      this.expand(node);
    }
  }

  /** An empty column evaluates well, so without a penalty the search might never fill them all for a deal. */
  private penalizeEmptyColumns(): void {
    this.emptyColumnCost = EMPTY_COLUMN_COST;
    this.queue.clear();
    for (let node = 0; node < this.tree.size; node++) if (this.stages[node] !== EXPANDED) this.enqueue(node);
  }

  private openNode(node: number, rating: number, emptyCount: number): void {
    const { disorder } = this.evaluator.stacks;
    let heuristic = rating;
    for (let index = 0; index < COLUMN_COUNT; index++) heuristic -= disorder[this.columns[index]!]!;
    if (node === ROOT_NODE) this.rootHeuristic = heuristic;
    this.heuristics[node] = heuristic - this.rootHeuristic;
    this.emptyCounts[node] = emptyCount;
    this.stages[node] = UNEXPANDED;
    this.enqueue(node);
  }

  private enqueue(node: number): void {
    this.queue.push(node, (PRIORITY_OFFSET + this.computeNodeCost(node) * PRIORITY_SCALE) | 0);
  }

  private computeNodeCost(node: number): number {
    const splitCost = this.stages[node] === SPLITS_PENDING ? RUN_SPLIT_COST : 0;
    return (
      this.tree.getDepth(node) * DEPTH_COST +
      this.emptyCounts[node]! * this.emptyColumnCost +
      splitCost -
      this.heuristics[node]!
    );
  }

  private expand(node: number): void {
    const { evaluator, columns, columnsByRank } = this;
    const { top, topRunLength, height } = evaluator.stacks;
    const isSplitting = this.stages[node]!++ === SPLITS_PENDING;
    this.tree.loadColumns(node, columns);
    evaluator.setParent(columns);
    for (let rank = 0; rank < columnsByRank.length; rank++) columnsByRank[rank] = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) columnsByRank[decodeRank(top[columns[index]!]!)]! |= 1 << index;
    const firstEmptyMask = columnsByRank[0]! & -columnsByRank[0]!;
    if (!isSplitting) {
      if (this.deals > 0 && firstEmptyMask === 0) this.addLeaf(node, true, evaluator.evaluateParent(columns, true));
      this.enqueue(node);
    }
    for (let from = 0; from < COLUMN_COUNT; from++) {
      const source = columns[from]!;
      if (source === EMPTY_STACK) continue;
      const runLength = topRunLength[source]!;
      for (let count = runLength; count > 0; count--) {
        const emptyTargets = count === height[source] ? 0 : firstEmptyMask;
        for (
          let targets = columnsByRank[decodeRank(top[source]!) + count]! | emptyTargets;
          targets !== 0;
          targets &= targets - 1
        ) {
          const to = findLowestBit(targets);
          const target = columns[to]!;
          const lengthensRun =
            target !== EMPTY_STACK &&
            (top[target]! & 3) === (top[source]! & 3) &&
            topRunLength[target]! + count > runLength;
          if ((count === runLength || lengthensRun) !== isSplitting) this.tryMove(node, from, to, count);
        }
      }
    }
  }

  private tryMove(parent: number, from: number, to: number, count: number): void {
    const { evaluator, columns } = this;
    const { stacks } = evaluator;
    const source = columns[from]!;
    const target = columns[to]!;
    const newSource = (columns[from] = stacks.withoutTopCards(source, count));
    const newTarget = (columns[to] = stacks.withRun(target, stacks.top[source]!, count));
    const node = this.tree.add(parent, columns, from, to, count);
    if (node !== DUPLICATE_NODE) {
      const removedCount = stacks.height[target]! + count - stacks.height[newTarget]!;
      const rating =
        removedCount > 0
          ? (getTerminalLogOdds(this.cardCount - removedCount, this.deals) ?? evaluator.evaluateFromScratch(columns))
          : evaluator.evaluateMove(columns, from, to, source, target);
      this.stages[node] = EXPANDED;
      if (removedCount === 0 && stacks.top[newSource] !== UNSEEN_CARD) {
        this.openNode(
          node,
          rating,
          this.emptyCounts[parent]! + Number(newSource === EMPTY_STACK) - Number(target === EMPTY_STACK),
        );
      } else if (rating !== LOST_LOG_ODDS) this.addLeaf(node, false, rating);
    }
    columns[from] = source;
    columns[to] = target;
  }

  private addLeaf(node: number, deals: boolean, logOdds: number): void {
    const leaf = { node, deals, logOdds };
    const score = this.scoreLeaf(leaf);
    this.leaves.push(leaf);
    if (this.best && score <= this.bestScore) return;
    this.best = leaf;
    this.bestScore = score;
  }

  private scoreLeaf({ node, logOdds }: Leaf): number {
    return scoreRoute(logOdds, this.tree.getDepth(node));
  }
}

/** Returns a win if no card is left, and a loss if too few remain to fill the columns, which a deal requires. */
function getTerminalLogOdds(cardCount: number, dealCount: number): number | undefined {
  if (dealCount > 0) return cardCount < COLUMN_COUNT ? LOST_LOG_ODDS : undefined;
  return cardCount === 0 ? WON_LOG_ODDS : undefined;
}
