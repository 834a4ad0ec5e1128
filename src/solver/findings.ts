import type { Card, Face, Suit } from '../engine/cards';
import type { Game } from '../engine/game';
import type { Move } from '../engine/notation';
import type { PileId } from '../engine/position';

// The coach's results, as plain data. `src/text/advice.ts` formats them.

/** The quantity to maximize: dollars in Vegas, points in a duel, and otherwise the chance to win. */
export type Objective = 'win' | 'dollars' | 'points';

export const getObjective = ({ isDuel, variant, start }: Game): Objective =>
  isDuel ? 'points' : variant.computeScore?.(start, 0)?.unit === 'dollars' ? 'dollars' : 'win';

/** The expected final score of a position, if the objective is dollars or points. */
export interface ExpectedValue {
  readonly objective: Exclude<Objective, 'win'>;
  readonly value: number;
}

/** The amount of each objective that equals one win. Normalizes costs and luck for grading. */
export const OBJECTIVE_SCALES: Readonly<Record<Objective, number>> = { win: 1, dollars: 100, points: 600 };

/** What the last move of a plan achieves. */
export type PlanOutcome =
  | {
      readonly code:
        | 'startsFoundation'
        | 'safe'
        | 'showsStock'
        | 'dealsRow'
        | 'freesCell'
        | 'keepsWin'
        | 'winsGame'
        | 'leavesAlone'
        | 'thinsStock'
        /** The game is lost, and the move achieves nothing that can be named. */
        | 'playsOn';
    }
  | { readonly code: 'turnsCard'; readonly pile: PileId; readonly isDeepest: boolean }
  | { readonly code: 'emptiesColumn'; readonly pile: PileId }
  | { readonly code: 'turnsCards' | 'leavesToClear'; readonly count: number }
  | { readonly code: 'frees'; readonly cards: readonly Face[] }
  | { readonly code: 'finishesRun'; readonly suit: Suit }
  | { readonly code: 'sendsUp' | 'joinsSuit' | 'playsFromStock' | 'uncovers' | 'builds'; readonly card: Face }
  | { readonly code: 'keepsChance'; readonly chance: number }
  | { readonly code: 'keepsWorth'; readonly expectedValue: ExpectedValue };

/** How the first move of a longer plan helps. */
export type PlanEnabler =
  | { readonly code: 'reaches' | 'makesPlaceFor' | 'uncovers'; readonly card: Face }
  | { readonly code: 'makesRoomFor'; readonly card: Face; readonly pile: PileId };

export interface Advice {
  readonly move: Move;
  /** Legal moves from `move` until `outcome` is achieved. Only the last can reveal an unseen card. */
  readonly plan: readonly Move[];
  readonly outcome: PlanOutcome;
  readonly enabler?: PlanEnabler;
  readonly chance: number;
  readonly expectedValue?: ExpectedValue;
}

/** How a mistake blocks a step of the coach's plan. `card` is the one that the mistake moved, used or drew past. */
export type Obstacle =
  | { readonly code: 'dealsOver' }
  | { readonly code: 'sendsUp' | 'usesUp' | 'buries' | 'shiftsStock' | 'drawsPast'; readonly card: Card }
  | { readonly code: 'takesPlace'; readonly card: Card; readonly place: Card }
  | { readonly code: 'takesSpace' | 'takesRoom'; readonly card: Card; readonly pile: PileId };

/** Why a move is suboptimal. `line` is the coach's plan from before the move, up to the affected step. */
export type Drawback =
  | {
      readonly code: 'spoils';
      readonly obstacle: Obstacle;
      /** The card that loses its move, and what that move would have done. */
      readonly blockedCard: Card;
      readonly outcome?: PlanOutcome;
      readonly line: readonly Move[];
    }
  /** The plan achieves `outcome`, and the coach's `lineAfterMistake` does not. */
  | {
      readonly code: 'forgoes';
      readonly outcome: PlanOutcome;
      readonly line: readonly Move[];
      readonly lineAfterMistake: readonly Move[];
    }
  /** `cards` were played where the coach would first draw from the stock. */
  | { readonly code: 'commits'; readonly cards: readonly Card[] }
  /** The plan achieves its outcome without moving `card`, or without drawing past it. */
  | { readonly code: 'movesEarly' | 'drawsEarly'; readonly card: Card; readonly line: readonly Move[] }
  | { readonly code: 'endsGame' };

export type MoveGrade = 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The evaluation of one move, using only the cards seen before it. */
export interface Assessment {
  readonly grade: MoveGrade;
  /** The chance to win before the move, in [0, 1]. */
  readonly chance: number;
  readonly cost: number;
  /** The expected value before the move, and how much the move reduced it. If present, it determines `grade`. */
  readonly expectedValue?: ExpectedValue & { readonly cost: number };
  /** False for forced moves and for draws that reveal no card. */
  readonly isDecision: boolean;
  /** The best move, if `grade` is not `good` and stopping was not better. */
  readonly better?: Advice;
  readonly drawback?: Drawback;
  /** For a suboptimal move, the seen cards that its explanation refers to. */
  readonly cards?: readonly Card[];
  /** For a suboptimal move, a short legal continuation that shows the drawback and uses only seen cards. */
  readonly refutation?: readonly Move[];
  /** If `isDecision`, the coach's choices, best first. */
  readonly alternatives?: readonly Advice[];
  /** The player found a non-obvious best move, and the obvious move was suboptimal. */
  readonly isHard?: boolean;
}

/** Whether the move that lost a game was a mistake or bad luck. */
export type LossCause =
  | { readonly kind: 'mistake'; readonly assessment: Assessment }
  /** With the card of id `card` elsewhere, the game would have stayed winnable after the move. */
  | { readonly kind: 'luck'; readonly card?: number };
