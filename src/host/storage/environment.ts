import type { Game } from '../../engine/game';
import type { StorageError } from '../../core/text/storage-errors';

/** The extension's storage directory. Paths have the form `directory/name`. */
export interface Disk {
  /** Returns the file names in `directory`, or `[]` if it does not exist. */
  list(directory: string): Promise<string[]>;
  /** Returns `undefined` if the file does not exist. */
  read(path: string): Promise<string | undefined>;
  /** Creates the directory if necessary. A failure can leave a partially written file. */
  write(path: string, text: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  /** Succeeds if the file does not exist. */
  remove(path: string): Promise<void>;
}

/** `globalState` or `workspaceState`. */
export interface KeyValueStore {
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
}

/** Schedules `callback` after `delayMs`, and returns a function that cancels it. */
export type SetTimer = (delayMs: number, callback: () => void) => () => void;

/** The editor services that storage depends on. */
export interface StorageEnvironment {
  readonly disk: Disk;
  readonly globalState: KeyValueStore;
  readonly workspaceState: KeyValueStore;
  /** Returns wall-clock time in epoch milliseconds, which may be wrong. */
  getTime(): number;
  generateId(): string;
  /** Notifies the player. If `error` has a cause, the message offers to open the log. */
  showStorageError(error: StorageError): void;
  /** `operation` completes the log line "Klondike failed while…". `game` defaults to the current game. */
  logError(operation: string, error: unknown, game?: Game): void;
}

/** A file system failure. Any other error is a bug. */
export class FileError extends Error {}

export const getErrorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Awaits a non-essential `promise`. If it rejects, logs the error and returns `undefined`. */
export async function awaitOrLogError<T>(
  environment: StorageEnvironment,
  operation: string,
  promise: PromiseLike<T>,
): Promise<T | undefined> {
  try {
    return await promise;
  } catch (error) {
    environment.logError(operation, error);
    return undefined;
  }
}
