import type { Move } from '../../engine/notation';
import { BestFirstSearch, NO_DEADLINE } from '../search/best-first';
import { MAX_LEGAL_MOVES, playFastLine } from '../search/board';
import { encodeEdge, NO_NODE, SearchTree } from '../search/tree';
import { CARDS_END, FIRST_CARD, FreeCellBoard, NO_MOVE } from './board';
import { FreeCellHeuristic, QUICK_SEARCH_CONFIG } from './heuristic';
import { FOUNDATION } from './pairs';

const TRIAL_BUDGET = 1000;
/** The unit of effort is one move tried. Visiting a position costs about this many units. */
const EFFORT_PER_VISIT = 3;
const SETUP_VISITS = 10;
const MAX_EFFORT = 120_000;
const MAX_EFFORT_AFTER_WIN = 6000;
// The cost of a won trial is its move count, which is below both of these.
const UNDECIDED_COST = 10_000;
const LOST_COST = 20_000;

export interface FreeCellPlan {
  /** The first move, in the board's packed encoding. */
  readonly firstMove: number;
  readonly moves: readonly Move[];
  /** Whether a trial search found a win from the plan's final position. */
  readonly isWinning: boolean;
  /** Whether the plan is a safe foundation move, so that no alternative needs to be searched. */
  readonly isForced: boolean;
}

/**
 * Returns a line to the nearby irreversible move that leaves the shortest win. Its first move is not in
 * `excludedMoves`. A game has finitely many irreversible moves, so the hints terminate.
 */
export function findPlan(
  board: FreeCellBoard,
  excludedMoves: readonly number[],
  canWin: boolean,
): FreeCellPlan | undefined {
  const safeMove = board.findSafeMove();
  if (safeMove !== NO_MOVE)
    return { firstMove: safeMove, moves: [board.toEngineMove(safeMove)], isWinning: false, isForced: true };

  const runTrial = createTrial(board, canWin ? TRIAL_BUDGET : 1);
  const line = findCheapestLine(board, excludedMoves, runTrial, canWin ? UNDECIDED_COST : Infinity);
  if (line.length === 0) return undefined;
  return {
    firstMove: line[0]!,
    moves: playFastLine(board, line),
    isWinning: runTrial().cost < UNDECIDED_COST,
    isForced: false,
  };
}

/**
 * Searches breadth first, for as many complete layers as the budget allows, and restores `board`. The next hint starts
 * one move closer, so it finds the same target or a cheaper one, and hints cannot cycle.
 */
function findCheapestLine(
  board: FreeCellBoard,
  excludedMoves: readonly number[],
  runTrial: Trial,
  targetCost: number,
): number[] {
  const [tree, moves, initialDisorder] = [
    new SearchTree(board),
    new Uint16Array(MAX_LEGAL_MOVES),
    measureDisorder(board),
  ];
  const budget = excludedMoves.length > 0 ? MAX_EFFORT_AFTER_WIN : MAX_EFFORT;
  let best = { node: 0, cost: Infinity };
  let effort = 0;
  tree.reset();
  search: for (let depth = 1, layer = [0]; layer.length > 0; depth++) {
    const nextLayer: number[] = [];
    let candidate = best;
    for (const parent of layer) {
      tree.restore(parent);
      const legalMoves = moves
        .slice(0, board.listMoves(moves))
        .filter((move) => depth > 1 || !excludedMoves.includes(move));
      effort += legalMoves.length;
      for (const move of legalMoves) {
        if (depth > 1 && effort > budget) break search;
        tree.restore(parent);
        board.play(move);
        const node = tree.add(encodeEdge(parent, move));
        if (node === NO_NODE) continue;
        if (measureDisorder(board) < initialDisorder) {
          const { cost, effort: trialEffort } = runTrial();
          effort += trialEffort;
          if (cost + depth < candidate.cost) candidate = { node, cost: cost + depth };
        } else nextLayer.push(node);
      }
    }
    if (depth > 1 && effort > budget) break;
    [best, layer] = [candidate, nextLayer];
    if (best.cost < targetCost && effort > MAX_EFFORT_AFTER_WIN) break;
  }
  tree.restore(0);
  return tree.getLineTo(best.node);
}

/** Counts 1 per card in play, or 2 if it lies on a card that it does not build on. No move increases the total. */
function measureDisorder(board: FreeCellBoard): number {
  let count = 0;
  for (let card = FIRST_CARD; card < CARDS_END; card++) {
    const under = board.under[card]!;
    if (under !== FOUNDATION) count += under < FIRST_CARD || board.canBuildOn(card, under) ? 1 : 2;
  }
  return count;
}

/** Rates the board's position by a short search on a copy. One unit of `effort` is one move tried. */
type Trial = () => { cost: number; effort: number };

function createTrial(board: FreeCellBoard, budget: number): Trial {
  const copy = new FreeCellBoard(board.anyColour);
  const heuristic = new FreeCellHeuristic(copy);
  const search = new BestFirstSearch(copy, heuristic);
  return () => {
    copy.copySorted(board);
    const outcome = search.run({ ...QUICK_SEARCH_CONFIG, budget }, NO_DEADLINE);
    const effort = (search.visitedCount + SETUP_VISITS) * EFFORT_PER_VISIT;
    if (outcome.verdict === 'winnable') return { cost: outcome.line.length, effort };
    return { cost: (outcome.verdict === 'unknown' ? UNDECIDED_COST : LOST_COST) + heuristic.computeCost(), effort };
  };
}
