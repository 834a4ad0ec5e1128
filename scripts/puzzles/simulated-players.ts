// Simulated players. They use only visible cards, and cannot undo during an attempt.
import type { Puzzle } from '../../src/records/puzzle/puzzle';
import { createSeededRandom } from '../../src/solver/random';
import { sum } from '../../test/support/solver-runs';
import { computeHeuristicScore } from './move-heuristic';
import { PuzzleSearch } from './solutions';

/** A position in a player's lookahead, reached by the moves in `path`. */
export interface SearchNode {
  readonly path: readonly number[];
  readonly movesLeft: number;
  /** A lower bound on the number of moves to the goal, from the count of blocking cards. */
  readonly lowerBound: number;
  readonly heuristicScore: number;
  children?: SearchNode[];
}

/** The lazily expanded game tree of one puzzle. All players share it, so each node is expanded once. */
export class SearchTree {
  readonly root: SearchNode;
  private readonly search: PuzzleSearch;

  constructor({ start, goal, showsStock, answer }: Puzzle) {
    this.search = new PuzzleSearch(start, goal, showsStock);
    this.root = { path: [], movesLeft: answer.length, lowerBound: this.search.getLowerBound(), heuristicScore: 0 };
  }

  getChildren(node: SearchNode): SearchNode[] {
    const { path, movesLeft, lowerBound } = node;
    if (node.children) return node.children;
    for (const move of path) this.search.board.play(move);
    const moves = this.search.generateFairMoves();
    path.forEach(() => this.search.board.undo());
    return (node.children = moves.map((moveInfo) => ({
      path: [...path, moveInfo.move],
      movesLeft: movesLeft - 1,
      lowerBound: lowerBound - moveInfo.gain,
      heuristicScore: computeHeuristicScore(moveInfo),
    })));
  }
}

export type SimulatedPlayer = (tree: SearchTree, random: () => number) => boolean;

const cannotReachGoal = ({ lowerBound, movesLeft }: SearchNode) => lowerBound > movesLeft;
/** Scales the heuristic scores in the softmax. Higher values make rollouts greedier. */
const INVERSE_TEMPERATURE = 1.5;

function sampleBySoftmax(choices: readonly SearchNode[], random: () => number): SearchNode | undefined {
  const weights = choices.map(({ heuristicScore }) => Math.exp(INVERSE_TEMPERATURE * heuristicScore));
  let remainingWeight = random() * sum(weights);
  return choices.find((_, index) => (remainingWeight -= weights[index]) <= 0);
}

/**
 * Returns a player that runs `rolloutCount` heuristic rollouts of up to `maxDepth` moves before each move. It wins if a
 * rollout reaches the goal, and otherwise plays the first move of the rollout that came closest.
 */
const createRolloutPlayer =
  (rolloutCount: number, maxDepth: number): SimulatedPlayer =>
  (tree, random) => {
    for (let current = tree.root; current && !cannotReachGoal(current);) {
      let best = { first: undefined as SearchNode | undefined, score: -Infinity };
      for (let rollout = 0; rollout < rolloutCount; rollout++) {
        const first = sampleBySoftmax(tree.getChildren(current), random);
        let leaf = first;
        for (let length = 1; leaf && leaf.lowerBound > 0 && !cannotReachGoal(leaf) && length < maxDepth; length++) {
          leaf = sampleBySoftmax(tree.getChildren(leaf), random);
        }
        if (leaf?.lowerBound === 0) return true;
        const score = !leaf ? -Infinity : cannotReachGoal(leaf) ? -100 - leaf.movesLeft : -leaf.lowerBound;
        if (score > best.score) best = { first, score };
      }
      current = best.first;
    }
    return false;
  };

/** The players that the ratings are fitted to, the weakest first. */
export const RATING_PLAYERS: readonly SimulatedPlayer[] = [
  createRolloutPlayer(1, 1),
  createRolloutPlayer(2, 2),
  createRolloutPlayer(5, 3),
  createRolloutPlayer(12, 4),
  createRolloutPlayer(30, 6),
  createRolloutPlayer(90, 8),
  createRolloutPlayer(300, 12),
];

/**
 * Returns a beam search player that keeps the `beamWidth` nodes with the lowest bound, plus noise. It ignores the
 * heuristic score and is not used to fit the ratings.
 */
export const createBeamSearchPlayer =
  (beamWidth: number): SimulatedPlayer =>
  (tree, random) => {
    for (let beam = [tree.root]; beam.length > 0;) {
      const children = beam.flatMap((node) => tree.getChildren(node)).filter((child) => !cannotReachGoal(child));
      if (children.some(({ lowerBound }) => lowerBound === 0)) return true;
      const ranked = children.map((node) => ({ node, rank: node.lowerBound + 2 * random() }));
      beam = ranked
        .sort((a, b) => a.rank - b.rank)
        .slice(0, beamWidth)
        .map(({ node }) => node);
    }
    return false;
  };

/** Returns each player's number of wins in `attemptCount` attempts. The random seed is `puzzle.id`. */
export function countWins(players: readonly SimulatedPlayer[], puzzle: Puzzle, attemptCount: number): number[] {
  const random = createSeededRandom(parseInt(puzzle.id, 36));
  const tree = new SearchTree(puzzle);
  return players.map((player) => sum(Array.from({ length: attemptCount }, () => Number(player(tree, random)))));
}
