import type { AutomationSettings } from '../engine/assist';
import { getCurrentPosition, getStatus, type Game, type PlayStatus } from '../engine/game';
import type { GameOptions } from '../games/game-type';
import type { DealPool } from '../games/winnable';
import type { AppearanceSettings } from '../protocol/table';
import { EMPTY_OPEN_ROUNDS, type OpenRounds } from '../records/rounds/open-rounds';
import { isClosed, type Round } from '../records/rounds/round';
import type { StatisticsTotals } from '../records/statistics/totals';
import type { Selection } from './play/selection';
import type { Search } from './searches';
import type { Notice } from './text/notices';
import type { WorkInterruption } from './work/interruption';

export interface Settings extends AutomationSettings {
  readonly options: GameOptions;
  readonly deals: DealPool;
  readonly vegasBalance: boolean;
  readonly liveOutlook: boolean;
  readonly pauseForWork: boolean;
  /** Whether the player set `autoMove`. If not, a variant's `autoMovesByDefault` applies to key and pointer moves. */
  readonly isAutoMoveExplicit: boolean;
  readonly appearance: AppearanceSettings;
}

// Each feature augments `Modes`, `TransientUiState` and `State` in its `state.ts`.

export interface Modes {
  empty: { readonly kind: 'empty' };
  playing: { readonly kind: 'playing'; readonly selection: Selection };
  paused: { readonly kind: 'paused'; readonly interruption?: WorkInterruption };
  over: { readonly kind: 'over' };
}

/** The table's mode. Modes are mutually exclusive. */
export type Mode = Modes[keyof Modes];

/** UI state for the current position. It is cleared when the position changes, and hidden while paused. */
export interface TransientUiState {
  readonly notice?: Notice;
  readonly endingDismissed?: boolean;
  readonly helpOpen?: boolean;
}

/** `closed` if no surface hosts the table; otherwise whether that surface is visible. */
export type TableVisibility = 'closed' | 'hidden' | 'visible';

export interface State {
  readonly openRounds: OpenRounds;
  /** False while `openRounds` is an unmodified copy of another window's. Such a copy is not saved. */
  readonly ownsOpenRounds: boolean;
  readonly mode: Mode;
  readonly ui: TransientUiState;
  /** The pending searches. An answer to any other search is stale. */
  readonly searches: readonly Search[];
  /** Set while the clock runs: the `ticks` at which it was last read and last saved. */
  readonly clock?: { readonly readAt: number; readonly savedAt: number };
  readonly presence: TableVisibility;
  /** The table is visible, but the focus is elsewhere or the window is in the background. */
  readonly isAway?: boolean;
  readonly settings: Settings;
  readonly totals: StatisticsTotals;
}

export const createInitialState = (settings: Settings, totals: StatisticsTotals): State => ({
  openRounds: EMPTY_OPEN_ROUNDS,
  ownsOpenRounds: false,
  mode: { kind: 'empty' },
  ui: {},
  searches: [],
  presence: 'closed',
  lastDrop: 0,
  settings,
  totals,
});

/** Returns the current round, even while a replay is displayed instead of it. */
export const getCurrentRound = ({ openRounds }: State): Round | undefined => openRounds.rounds[0];

export const getSelection = ({ mode }: State): Selection => (mode.kind === 'playing' ? mode.selection : {});

export const isPaused = ({ mode }: State): boolean =>
  mode.kind === 'paused' || (mode.kind === 'replay' && mode.wasPaused);

export const getEffectiveStatus = ({ provedStuckPosition }: State, game: Game): PlayStatus =>
  getCurrentPosition(game) === provedStuckPosition ? 'stuck' : getStatus(game);

/** Returns the mode for `round` when no replay, set-up or playback is active. */
export function getDefaultMode(round: Round | undefined, paused = false): Mode {
  if (!round) return { kind: 'empty' };
  if (isClosed(round)) return { kind: 'over' };
  return paused ? { kind: 'paused' } : { kind: 'playing', selection: {} };
}
