import type { Strength } from '../engine/duel';
import type { Move } from '../engine/notation';
import type { Position } from '../engine/position';
import type { Rules, Variant } from '../engine/variant';
import type { Coach } from './coach/coach';
import type { PuzzleBoard } from './puzzle/board';

export type Solution =
  | { readonly verdict: 'winnable'; readonly moves: readonly Move[] }
  /** Proved by an exhausted search. Running out of time or memory is `unknown`. */
  | { readonly verdict: 'unwinnable' }
  | { readonly verdict: 'unknown' };

/** Polled during a search. The caller owns the clock, so searches stay deterministic. */
export type TimeoutCheck = () => boolean;

/** What `src/solver/<game>/index.ts` exports as `solver`. */
export interface Solver<GameRules extends Rules = Rules> {
  createVariant(rules: GameRules): Variant;
  /** Solves `position` with perfect information. A winning line may be long. */
  solve(rules: GameRules, position: Position, isTimedOut: TimeoutCheck): Solution;
  /** Makes a winning line short enough for a person to follow. */
  shortenSolution?(rules: GameRules, position: Position, moves: readonly Move[]): readonly Move[];
  /** Returns a mutable copy of `position`, on which a puzzle's goal is searched for. */
  createPuzzleBoard(rules: GameRules, position: Position): PuzzleBoard;
  readonly coach: Coach<GameRules>;
  /** The coach for a duel's turn, which plays to finish and then for points. */
  readonly duelCoach?: Coach<GameRules>;
  /** Whether a long search proves that no move makes progress, for a game whose engine gives up sooner. */
  isStuck?(rules: GameRules, position: Position): boolean;
  /** Returns all the moves of the computer's turn in a duel. */
  generateRivalMoves?(rules: GameRules, deal: number, strength: Strength): readonly Move[];
}
