import type { GameOptions } from '../games/game-type';
import type { DealCursors } from '../games/winnable';
import type { GameRecord } from '../records/history/game-record';
import type { LogEvent } from '../records/puzzle/log-events';
import type { ReviewResult } from '../records/review/result';
import type { OpenRounds } from '../records/rounds/open-rounds';
import type { SearchResults, SearchPurpose, Search } from './searches';
import type { TableVisibility, Settings } from './state';
import type { Notice } from './text/notices';
import type { RefusalReason } from './text/refusals';

export type NoPayload = unknown;

// These two interfaces map an intent's type to its payload. Each feature augments them in its `state.ts`.

/** Player actions. Any of these stops solution playback. */
export interface PlayerIntents {
  /** The host could not run a command, and the table should show the reason. */
  refused: { reason: RefusalReason };
}

/** Events from the editor, the storage or the solver. */
export interface EditorEvents {
  loaded: { openRounds: OpenRounds; paused: boolean; own: boolean };
  presence: { presence: TableVisibility };
  attention: { isAway: boolean };
  settings: { settings: Settings };
  /** `answer` is undefined if the search was cancelled or the solver failed. */
  answered: { search: Search; answer?: SearchResults[SearchPurpose] };
  describe: { isByKey?: boolean };
  pageReady: NoPayload;
  tick: NoPayload;
}

type TaggedUnion<Payloads> = { [Type in keyof Payloads]: Readonly<{ type: Type } & Payloads[Type]> }[keyof Payloads];

export type PlayerIntent = TaggedUnion<PlayerIntents>;
export type EditorIntent = TaggedUnion<EditorEvents>;
export type Intent = PlayerIntent | EditorIntent;

/** The impure inputs of `update`: time, randomness and stored deal cursors. */
export interface UpdateContext {
  /** Wall-clock time in ms since the epoch, for records. It is not monotonic. */
  readonly time: number;
  /** Logical timestamp: `time`, raised above every timestamp that this machine has stored. */
  readonly order: number;
  /** Monotonic time in ms, for durations. */
  readonly ticks: number;
  /** The local date, as YYYY-MM-DD. */
  readonly today: string;
  /** Inputs for dealing a game: an unused `id`, a `random` number in [0, 1), and the deal banks' cursors. */
  readonly id: string;
  readonly random: number;
  readonly dealCursors: DealCursors;
}

/** A side effect that the store runs after an update. Effects run in the order in which they were added. */
export type Effect = Readonly<
  | { type: 'record'; record: GameRecord }
  | { type: 'keepReview'; id: string; moveCount: number; review: ReviewResult }
  /** Appends to the attempt log. */
  | { type: 'log'; facts: readonly LogEvent[] }
  | { type: 'bookmark'; bookmark: DealCursors }
  | { type: 'keepChoice'; options: GameOptions }
  | { type: 'save'; openRounds: OpenRounds; paused: boolean }
  /** Reads the history after the change is saved, and dispatches `counted`. */
  | { type: 'recount' }
  | { type: 'search' | 'cancelSearch'; search: Search }
  /** `announce` goes to the screen reader; `notify` shows an editor notification. */
  | { type: 'announce' | 'notify'; notice: Notice }
  | { type: 'copy'; text: string }
  | { type: 'reveal' }
>;
