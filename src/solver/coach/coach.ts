import type { Knowledge } from '../../engine/knowledge';
import type { Move } from '../../engine/notation';
import type { Position } from '../../engine/position';
import type { Rules } from '../../engine/variant';
import type { ExpectedValue } from '../findings';

/** The information available to a coach. Deals that look the same to the player give equal observations. */
export interface Observation extends Knowledge {
  /** The moves since a card was last revealed, oldest first, each with the position before it. */
  readonly recentMoves: readonly { readonly position: Position; readonly move: Move }[];
}

/** The maximum length of `PositionEvaluation.choices`. */
export const MAX_CHOICES = 3;

export interface CoachChoice {
  /** The advised move, followed by the moves that justify it. Only the last may reveal an unseen card. */
  readonly line: readonly Move[];
  /** The coach's win probability after the first move, before any card that it reveals is known. */
  readonly chance: number;
  readonly expectedValue?: ExpectedValue;
}

export interface PositionEvaluation {
  /** The win probability of `choices[0]`, or 0 if `choices` is empty. */
  readonly chance: number;
  /** Best first, with distinct first moves. Empty only when no move makes progress. */
  readonly choices: readonly CoachChoice[];
  /** Whether every card is known and the solver has a verdict, so that `chance` is 1 or 0. */
  readonly isExact: boolean;
  /** Whether a move was excluded from `choices` because it is proved to lose. */
  readonly hasTrap?: boolean;
  /**
   * The expected score, in a game for dollars or points. `choices` is then ranked by it, and is empty if stopping is
   * best.
   */
  readonly expectedValue?: ExpectedValue;
}

export interface MoveCost {
  /** The win probability after the best move minus that after this move. Never negative. */
  readonly cost: number;
  /** The margin of error: a `cost` up to this value may be sampling noise. */
  readonly error: number;
  /** The cost in dollars or points, in a game played for those. Absent means 0. */
  readonly inStake?: MoveCost;
}

/** Evaluates a game from its seen cards. Deterministic for an observation: it has a fixed budget and reads no clock. */
export interface Coach<GameRules extends Rules = Rules> {
  evaluatePosition(rules: GameRules, observation: Observation): PositionEvaluation;
  /** Compares the legal `move` with the first choice. Call it right after `evaluatePosition(rules, observation)`. */
  computeMoveCost(rules: GameRules, observation: Observation, move: Move): MoveCost;
}
