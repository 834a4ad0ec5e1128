import type { StorageError } from '../../core/text/storage-errors';
import { getErrorMessage, type StorageEnvironment } from './environment';

/** Logs every failure of one operation, but shows only the first of consecutive ones: a full disk fails every move. */
export class StorageErrorReporter {
  private isFailing = false;

  constructor(
    private readonly environment: StorageEnvironment,
    private readonly code: Extract<StorageError, { cause: string }>['code'],
    private readonly operation: string,
  ) {}

  /** Runs `task`, and returns whether it succeeded. */
  async tryRun(task: () => PromiseLike<unknown>): Promise<boolean> {
    try {
      await task();
      this.isFailing = false;
      return true;
    } catch (error) {
      this.environment.logError(this.operation, error);
      if (!this.isFailing) this.environment.showStorageError({ code: this.code, cause: getErrorMessage(error) });
      this.isFailing = true;
      return false;
    }
  }
}
