export interface PuzzleView {
  /** The goal, in one line. */
  readonly task: string;
  /** `shown` while the answer is being replayed. */
  readonly state: 'open' | 'solved' | 'failed' | 'shown';
  readonly moves?: { readonly made: number; readonly limit: number };
  /** The player's rating, and the change that this puzzle caused. */
  readonly rating?: { readonly value: number; readonly change: number; readonly isProvisional: boolean };
  /** The labels of the continue and exit buttons. */
  readonly next: string;
  readonly back: string;
}
