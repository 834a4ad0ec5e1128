import type { Action } from './commands';

export type AnnotationKind = 'inaccuracy' | 'mistake' | 'blunder' | 'hard' | 'lucky' | 'unlucky';

/** One move, or a run of draws. */
export interface ReviewRow {
  /** `at` is the index of the row's first move, and `count` its number of moves. */
  readonly at: number;
  readonly count: number;
  readonly name: string;
  readonly marks: readonly { readonly kind: AnnotationKind; readonly name: string }[];
  /** Graph heights in [0, 1]: before the move, after it, and once the cards that it revealed are known. */
  readonly heights: readonly [before: number, after: number, next: number];
  /**
   * The formatted evaluation at `after`, and the change from `after` to `next`, as a probability, dollars or points.
   */
  readonly value: string;
  readonly luck: string;
}

export interface ReviewView {
  /** For the moves that have been reviewed so far. */
  readonly rows: readonly ReviewRow[];
  /** The y-axis label, and the height of the reference line: 50% or break-even. */
  readonly axis: { readonly name: string; readonly level?: number };
  /** In a duel, the rival's points after each of their moves, as heights. */
  readonly rival?: { readonly name: string; readonly heights: readonly number[] };
  /** Omitted until the review is complete, or if the player made too few decisions. */
  readonly accuracy?: number;
  readonly summary: string;
  /** One tip for the next game. */
  readonly lesson?: string;
  /** Where the game was lost, and how the coach did on the same deal. */
  readonly coach: string;
  readonly actions: readonly Action[];
  /** A comment on the move at the cursor, and the coach's choices there, best first. */
  readonly comment: string;
  readonly alternatives: readonly string[];
}
