import { deduplicateEntries, toLogEntry, type LogEntry } from '../../../records/puzzle/log-entries';
import type { LogEvent } from '../../../records/puzzle/log-events';
import { hasMistake, applyLogEvents, type PuzzleProgress } from '../../../records/puzzle/progress';
import { runJob } from '../../../records/fields/slices';
import { runSlicedJob, IGNORE_PROGRESS, type ProgressCallback } from '../../progress-callback';
import { SerialTaskQueue } from '../../serial-task-queue';
import { awaitOrLogError, type StorageEnvironment } from '../environment';
import { PuzzleFiles, type LogContents } from './files';
import type { LogicalClock } from '../logical-clock';
import { StorageErrorReporter } from '../storage-error-reporter';

/** The log of puzzle attempts and scheduled mistakes. Only `merge`, `clear` and a cancelled `readContents` throw. */
export class PuzzleLog {
  /** Events that are not in a file yet. They are included in the progress. */
  private unwritten: readonly LogEvent[] = [];
  private readonly files: PuzzleFiles;
  private readonly queue = new SerialTaskQueue();
  private readonly writeErrorReporter: StorageErrorReporter;

  constructor(
    private readonly environment: StorageEnvironment,
    private readonly clock: LogicalClock,
  ) {
    this.files = new PuzzleFiles(environment);
    this.writeErrorReporter = new StorageErrorReporter(
      environment,
      'cannotKeepAttempt',
      'adding to the log of attempts',
    );
  }

  /** Skips mistakes with a known id. Events that cannot be written are retried at the next `add` or save. */
  add(events: readonly LogEvent[]): Promise<void> {
    return this.queue.run(async () => {
      const existing = await this.refreshProgress();
      const added = events.filter(({ type, id }) => type !== 'mistake' || !hasMistake(existing, id));
      this.unwritten = [...this.unwritten, ...added];
      const entries = runJob(deduplicateEntries(this.unwritten.map(toLogEntry)));
      if (entries.length === 0 || !(await this.writeErrorReporter.tryRun(() => this.files.add(entries)))) return;
      this.unwritten = [];
      await awaitOrLogError(this.environment, 'packing the log of attempts', this.files.compact());
    });
  }

  async flush(): Promise<void> {
    if (this.unwritten.length > 0) await this.add([]);
  }

  waitUntilIdle(): Promise<void> {
    return this.queue.waitUntilIdle();
  }

  /** Returns the progress, including this window's unwritten events and other windows' written ones. */
  readProgress(): Promise<PuzzleProgress> {
    return this.queue.run(() => this.refreshProgress());
  }

  /** Returns all entries, oldest first, and the number of lost ones. */
  readContents(onProgress = IGNORE_PROGRESS): Promise<LogContents> {
    return this.queue.run(() => this.readAll(onProgress));
  }

  /** Adds and returns the `entries` that the log lacks. On failure or cancellation, adds none. */
  merge(entries: readonly LogEntry[], onProgress = IGNORE_PROGRESS): Promise<LogEntry[]> {
    return this.queue.run(async () => {
      if (entries.length === 0) return [];
      const existing = await this.readAll(onProgress);
      const added = await runSlicedJob(deduplicateEntries(entries, existing.entries), onProgress);
      if (added.length > 0) await this.files.add(added, { isImport: true, onProgress });
      return added;
    });
  }

  clear(): Promise<void> {
    return this.queue.run(async () => {
      this.unwritten = [];
      await this.refreshProgress();
      await this.files.removeAll(this.clock.nextTimestamp());
    });
  }

  private async refreshProgress(): Promise<PuzzleProgress> {
    await this.files.refresh();
    const { last, progress } = this.files.checkpoint;
    this.clock.observe(Math.max(last.at, this.files.resetAt));
    return applyLogEvents(progress, this.unwritten);
  }

  private async readAll(onProgress: ProgressCallback): Promise<LogContents> {
    const { entries, lostCount } = await this.files.readAll(onProgress);
    if (this.unwritten.length === 0) return { entries, lostCount };
    const unwritten = await runSlicedJob(deduplicateEntries(this.unwritten.map(toLogEntry), entries), onProgress);
    return { entries: entries.concat(unwritten), lostCount };
  }
}
