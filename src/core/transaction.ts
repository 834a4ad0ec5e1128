import type { Game } from '../engine/game';
import { err, type Err } from '../engine/result';
import type { Round } from '../records/rounds/round';
import { withCurrentRound } from '../records/rounds/open-rounds';
import type { Notice } from './text/notices';
import type { RefusalReason } from './text/refusals';
import type { Effect, Intent, UpdateContext } from './intent';
import type { SearchPurpose, Search } from './searches';
import { getCurrentRound, type TransientUiState, type State } from './state';

/** A command's result. With `awaits`, the command resolves to the result of that search's handler. */
export type CommandResult =
  Err<RefusalReason> | { readonly awaits: Search } | Readonly<Record<string, unknown>> | undefined;

export const DONE = { ok: true } as const;
export const CANCELLED = err({ code: 'cancelled' });

export const isRefusal = (result: unknown): result is Err<RefusalReason> =>
  (Object(result) as { ok?: unknown }).ok === false;

/** A handler for each intent type in `Type`. */
export type IntentHandlers<Type extends Intent['type']> = {
  readonly [Key in Type]: (tx: Transaction, intent: Intent & { type: Key }) => CommandResult;
};

/** Accumulates the new state and the effects of one intent inside `update`. It never mutates the input state. */
export class Transaction {
  readonly effects: Effect[] = [];

  constructor(
    public state: State,
    readonly context: UpdateContext,
  ) {}

  get round(): Round | undefined {
    return getCurrentRound(this.state);
  }

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
  }

  setRound(round: Round): void {
    this.set({ openRounds: withCurrentRound(this.state.openRounds, round) });
  }

  updateUi(change: TransientUiState): void {
    this.set({ ui: { ...this.state.ui, ...change } });
  }

  /** Clears the transient UI state and removes all searches except the background ones (`rival`, `accuracy`). */
  clearPositionState(): void {
    this.set({ ui: {} });
    this.removeSearches(({ purpose }) => purpose !== 'rival' && purpose !== 'accuracy');
  }

  addEffect(effect: Effect): void {
    this.effects.push(effect);
  }

  /** Sends `notice` to the screen reader only. */
  announce(notice: Notice): void {
    this.addEffect({ type: 'announce', notice });
  }

  /** Shows `notice` under the cards and announces it. While paused, both are deferred until play resumes. */
  showNotice(notice: Notice): void {
    this.updateUi({ notice });
    if (this.state.mode.kind !== 'paused') this.announce(notice);
  }

  /** Starts a search, or reuses the pending one with the same `purpose`. */
  startSearch(purpose: SearchPurpose, game: Game, details: Omit<Search, 'purpose' | 'game'> = {}): CommandResult {
    const pending = this.state.searches.find((search) => search.purpose === purpose);
    const search = pending ?? { purpose, game, ...details };
    if (!pending) this.set({ searches: [...this.state.searches, search] });
    return { awaits: search };
  }

  removeSearches(predicate: (search: Search) => boolean): void {
    if (this.state.searches.some(predicate)) {
      this.set({ searches: this.state.searches.filter((search) => !predicate(search)) });
    }
  }
}
