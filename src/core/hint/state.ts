import type { Move } from '../../engine/notation';
import type { Position } from '../../engine/position';
import type { Winnability } from '../../protocol/table';
import type { Advice, LossCause } from '../../solver/findings';
import type { Loss } from '../../solver/loss';
import type { SolverResponses } from '../../solver/requests';
import type { Solution } from '../../solver/solver';
import type { NoPayload } from '../intent';
import { isRequestedByPlayer } from '../searches';
import type { TransientUiState } from '../state';
import type { Transaction } from '../transaction';

export interface LossAnalysis {
  readonly loss: Loss;
  /** A move that keeps the last winnable position winnable. */
  readonly better?: Move;
  readonly blame?: LossCause;
}

declare module '../state' {
  interface State {
    /** A position that the solver proved stuck, which the engine's shallower check could not. */
    readonly provedStuckPosition?: Position;
  }

  interface TransientUiState {
    /** The solver's move to highlight. */
    readonly suggestedMove?: Move;
    /** The coach's choices, best first, and the number of hint requests at this position. */
    readonly advice?: { readonly choices: readonly Advice[]; readonly requestCount: number };
    /** After a rewind: the move that lost the game, and the hidden card that decided it. */
    readonly losingMove?: Move;
    readonly exposedCardId?: number;
    readonly winnability?: Winnability;
    /** The solver found that the deal could never be won. */
    readonly isDealUnwinnable?: boolean;
  }

  interface Modes {
    /** Solution playback, which any input stops. `dueAt` is the `ticks` of the next move. */
    watching: { readonly kind: 'watching'; readonly moves: readonly Move[]; readonly dueAt: number };
  }
}

declare module '../intent' {
  interface PlayerIntents {
    /** `key` is as for `draw`. */
    hint: { key?: string };
    playHint: NoPayload;
    solve: NoPayload;
    watchSolution: NoPayload;
    rewind: NoPayload;
    stopSearching: NoPayload;
  }
}

declare module '../searches' {
  interface SearchResults {
    hint: SolverResponses['hint'];
    solve: Solution;
    /** The last step of a hint. */
    peek: Solution;
    watch: Solution;
    rewind: LossAnalysis;
    outlook: Solution;
  }
}

/** An `updateUi` patch that clears all card highlights. */
export const CLEARED_HIGHLIGHTS: TransientUiState = {
  suggestedMove: undefined,
  advice: undefined,
  losingMove: undefined,
  exposedCardId: undefined,
};

const HINT_STEPS = ['move', 'plan', 'nextBest', 'peek'] as const;

/**
 * Maps `requestCount` to a hint step, cycling through the move, its plan, the second choice (if any) and a peek at the
 * hidden cards.
 */
export function getDisplayedAdvice({
  advice,
}: TransientUiState): { advice: Advice; step: (typeof HINT_STEPS)[number] } | undefined {
  const [best, second] = advice?.choices ?? [];
  if (!advice || !best) return undefined;
  const steps = HINT_STEPS.filter((step) => step !== 'nextBest' || second);
  const step = steps[(advice.requestCount - 1) % steps.length] ?? 'move';
  return { advice: step === 'nextBest' && second ? second : best, step };
}

export function cancelPlayerSearches(tx: Transaction): void {
  tx.removeSearches(isRequestedByPlayer);
  if (tx.state.ui.winnability === 'thinking') tx.updateUi({ winnability: undefined });
}
