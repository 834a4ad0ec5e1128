// Verifies that a position and a goal form a puzzle: exact in length, fair, fast to search, and non-trivial.
import type { Game } from '../../src/engine/game';
import type { Goal } from '../../src/engine/goal';
import { hasPattern } from '../../src/engine/pattern';
import type { Position } from '../../src/engine/position';
import type { Variant } from '../../src/engine/variant';
import { GoalSearch } from '../../src/solver/puzzle/goal-search';
import { isSolvedByClicking } from '../../test/support/greedy-clicking';
import { computeHeuristicScore } from './move-heuristic';
import type { PuzzleMiningSpec } from './mining-specs';
import { PuzzleSearch, type SolutionLine, type SolutionMove } from './solutions';
import { getGameSolver } from '../../test/support/coaching';

/** Each additional move of depth multiplies the node count by at least this factor. */
const MIN_BRANCHING_FACTOR = 3;
const MAX_SOLUTIONS = 150;
const MAX_DRAW_FRACTION = 0.5;
/** Excludes lines that only draw to a card, play it and use it. */
const MIN_NON_DRAW_MOVES = 3;
/** Well below 0.1, so that the rate measured in a sample of random games is also below 0.1. */
const MAX_RANDOM_SOLVE_CHANCE = 0.07;
/** In games with columns, a puzzle is trivial if plain clicking solves it with at most this many extra moves. */
const EXTRA_CLICK_COUNT = 3;

export interface Proof {
  readonly search: PuzzleSearch;
  /** Every fair solution, sorted by descending heuristic score. */
  readonly lines: readonly SolutionLine[];
}

/** Returns the length of the shortest solution with all cards visible, if it is in the range `spec.moves`. */
export function findShortestLength(
  variant: Variant,
  position: Position,
  goal: Goal,
  spec: PuzzleMiningSpec,
): number | undefined {
  const [minLength, maxLength] = spec.moves;
  const search = new GoalSearch(getGameSolver(variant).createPuzzleBoard(variant.rules, position), position, goal);
  search.maxVisits = spec.budget;
  for (let length = 0; length <= maxLength && MIN_BRANCHING_FACTOR * search.visitedCount < search.maxVisits; length++) {
    if (search.findLineWithin(length)) return length >= minLength ? length : undefined;
  }
  return undefined;
}

const hasDecoyMove = (move: SolutionMove) =>
  move.failingMoves.some((failing) => computeHeuristicScore(failing) >= computeHeuristicScore(move));

function isMostlyDraws(line: SolutionLine): boolean {
  const drawCount = line.filter(({ card }) => !card).length;
  return drawCount > MAX_DRAW_FRACTION * line.length || (drawCount > 0 && line.length - drawCount < MIN_NON_DRAW_MOVES);
}

/** True if the first move needs no decision, so that the position after it is a better puzzle. */
const hasTrivialFirstMove = ([first]: SolutionLine) =>
  first.failingMoves.length === 0 || (!first.card && !hasDecoyMove(first));
/** True if every move except draws lowers the bound, so that none only prepares a later move. */
const isGreedyLine = (line: SolutionLine) => line.every(({ card, gain }) => !card || gain > 0);
const scoreLine = (line: SolutionLine) =>
  line.reduce((sum, move, index) => sum + computeHeuristicScore(move) / (index + 1), 0);

/** Returns a proof, or `undefined` if the candidate is rejected. `length` is the shortest solution's length. */
export function provePuzzle(start: Game, goal: Goal, length: number, budget: number): Proof | undefined {
  const search = new PuzzleSearch(start, goal, false);
  search.maxVisits = budget;
  let lines = search.findSolutions(length, MAX_SOLUTIONS);
  if (lines?.length === 0 && search.board.waste >= 0) {
    search.showsStock = true;
    lines = search.findSolutions(length, MAX_SOLUTIONS);
  }
  const hasColumns = !hasPattern(start.variant);
  const isTrivial = (line: SolutionLine) =>
    isMostlyDraws(line) || hasTrivialFirstMove(line) || !line.some(hasDecoyMove) || (hasColumns && isGreedyLine(line));
  if (!lines?.length || lines.some(isTrivial)) return undefined;
  if (search.computeRandomSolveChance(length) > MAX_RANDOM_SOLVE_CHANCE || search.visitedCount > search.maxVisits)
    return undefined;
  if (isSolvedByClicking(start, goal, length + (hasColumns ? EXTRA_CLICK_COUNT : 0))) return undefined;
  return { search, lines: lines.sort((a, b) => scoreLine(b) - scoreLine(a)) };
}
