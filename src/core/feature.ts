import type { Game } from '../engine/game';
import type { TableView } from '../protocol/table';
import type { Round } from '../records/rounds/round';
import type { EditorIntent, Intent, PlayerIntent } from './intent';
import type { SearchResults, SearchPurpose } from './searches';
import type { State } from './state';
import type { CommandResult, IntentHandlers, Transaction } from './transaction';

/** Middleware by intent type. Each runs instead of the intent's handler, and calls `next` to delegate to it. */
export type Interceptors = {
  readonly [Type in Intent['type']]?: (
    tx: Transaction,
    intent: Intent & { type: Type },
    next: () => CommandResult,
  ) => CommandResult;
};

/**
 * Handlers by search purpose. Each receives the searched `game` and `answer`, which is undefined if the solver failed.
 */
export type SearchHandlers<HandledPurpose extends SearchPurpose> = {
  readonly [Key in HandledPurpose]: (tx: Transaction, game: Game, answer?: SearchResults[Key]) => CommandResult;
};

/** A feature's contributions to `update` and `buildTableView`. */
export interface Feature {
  readonly handlers?: Partial<IntentHandlers<PlayerIntent['type']>>;
  readonly eventHandlers?: Partial<IntentHandlers<EditorIntent['type']>>;
  readonly searchHandlers?: Partial<SearchHandlers<SearchPurpose>>;
  readonly interceptors?: Interceptors;
  /** Runs after every intent. If it returns a search, a player's command that has no result of its own awaits that. */
  reconcile?(tx: Transaction, previous: State, intent: Intent): CommandResult;
  /** Returns the fields of `view` that the feature adds or replaces. `round` is the displayed round. */
  extendView?(view: TableView, state: State, round: Round): Partial<TableView>;
}
