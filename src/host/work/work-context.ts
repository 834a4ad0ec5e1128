import type { Intent } from '../../core/intent';
import type { WorkInterruption } from '../../core/work/interruption';
import type { Clock } from './build-tracker';

/** What the watchers need from the app. */
export interface WorkDelegate {
  readonly clock: Clock;
  post(intent: Intent): void;
  isTableFocused(): boolean;
  readonly reportError: (error: unknown) => void;
}

/** The actions that the pause overlay offers on the source of an interruption. */
export interface SourceActions {
  reveal(): unknown;
  mute?(): void;
}

/** What each kind of watcher receives from `WorkWatcher`. */
export interface WorkContext extends WorkDelegate {
  /** Associates `actions` with `interruption`, and returns `interruption`. */
  withActions(interruption: WorkInterruption, actions: SourceActions): WorkInterruption;
  emitInterruption(interruption: WorkInterruption, actions?: SourceActions): void;
}
