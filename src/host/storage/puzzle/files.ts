import { t } from '../../../language/message';
import {
  canExtendCheckpoint,
  EMPTY_CHECKPOINT,
  extendCheckpoint,
  serializeCheckpoint,
  parseCheckpoint,
  collectSortedEntries,
  type AttemptLogCheckpoint,
} from '../../../records/puzzle/checkpoint';
import { parseLogEntries, serializeLogEntries, type LogEntry } from '../../../records/puzzle/log-entries';
import {
  CancellationError,
  ignoreCancellation,
  runSlicedJob,
  IGNORE_PROGRESS,
  type ProgressCallback,
} from '../../progress-callback';
import { AppendOnlyDirectory } from '../append-only-directory';
import { FileError, awaitOrLogError, type StorageEnvironment } from '../environment';
import {
  CHECKPOINT_PREFIX,
  EVENTS_PREFIX,
  buildFilePrefix,
  parseNameNumbers,
  parseLogSize,
  parseLogResetTimestamp,
  SIZE_PREFIX,
  WARNING_PREFIX,
} from './file-names';
import { StorageErrorReporter } from '../storage-error-reporter';

const JSONL_EXTENSION = '.jsonl';
/** This many files of one tier are compacted into one of the next, which bounds the file count. */
const COMPACTION_FILE_COUNT = 20;
const MAX_TIER = 3;

type EntriesByFile = Map<string, (LogEntry | undefined)[]>;

export interface LogContents {
  /** Oldest first. */
  readonly entries: LogEntry[];
  /** A lower bound on the number of missing or unreadable entries. */
  readonly lostCount: number;
}

/** The files of the attempt log, and their checkpoint. The caller must not run methods concurrently. */
export class PuzzleFiles {
  checkpoint = EMPTY_CHECKPOINT;
  /** Logical timestamp of the last reset, or 0. */
  resetAt = 0;
  private readonly directory: AppendOnlyDirectory;
  private readonly readErrorReporter: StorageErrorReporter;
  private listedNames: readonly string[] = [];
  /** Name of the last warning marker; suppresses repeats when writing it fails. */
  private lastWarningMarker?: string;

  constructor(private readonly environment: StorageEnvironment) {
    this.directory = new AppendOnlyDirectory(environment, 'puzzles');
    this.readErrorReporter = new StorageErrorReporter(environment, 'cannotReadAttempts', 'reading the log of attempts');
  }

  /** Updates `checkpoint`, reading only new files if possible. An unreadable file is reported and skipped. */
  async refresh(onProgress = IGNORE_PROGRESS): Promise<void> {
    await this.readErrorReporter.tryRun(() => this.readLog(new Map(), true, onProgress));
  }

  /** Reads all files. Rejects only if `onProgress` cancels. */
  async readAll(onProgress: ProgressCallback): Promise<LogContents> {
    const files: EntriesByFile = new Map();
    const updating = this.readLog(files, false, onProgress);
    await updating.catch((error: unknown) => {
      if (error instanceof CancellationError) throw error;
    });
    const isRead = await this.readErrorReporter.tryRun(() => updating);
    const entries = await runSlicedJob(collectSortedEntries(files), onProgress);
    return {
      entries,
      lostCount: Math.max(this.expectedSize - entries.length, this.checkpoint.damagedCount, Number(!isRead)),
    };
  }

  /**
   * Atomically adds `entries`. If `isImport`, they may be the missing ones, so they count toward `expectedSize` first.
   */
  async add(entries: readonly LogEntry[], { isImport = false, onProgress = IGNORE_PROGRESS } = {}): Promise<void> {
    const tier = Math.min(MAX_TIER, Math.floor(Math.log(entries.length) / Math.log(COMPACTION_FILE_COUNT)));
    const size = Math.max(
      this.checkpoint.entryCount + entries.length,
      this.expectedSize + (isImport ? 0 : entries.length),
    );
    const text = await runSlicedJob(serializeLogEntries(entries), onProgress);
    const name = await this.directory.addFile(
      buildFilePrefix(EVENTS_PREFIX, [tier, size], this.resetAt),
      JSONL_EXTENSION,
      text,
    );
    await this.writeSize(size);
    const [added, onProgressAfterWrite] = [new Map([[name, entries]]), ignoreCancellation(onProgress)];
    if (canExtendCheckpoint(this.checkpoint, added))
      this.checkpoint = await runSlicedJob(extendCheckpoint(this.checkpoint, added), onProgressAfterWrite);
    else await this.refresh(onProgressAfterWrite);
    if (tier > 0) await this.writeCheckpoint();
  }

  async compact(): Promise<void> {
    const before = this.checkpoint;
    for (let tier = 0; tier < MAX_TIER; tier++) {
      const { files, entryCount } = this.checkpoint;
      const tierFiles = files.filter(
        (name) => this.isSinceReset(name) && parseNameNumbers(name, EVENTS_PREFIX)[0] === tier,
      );
      if (tierFiles.length < COMPACTION_FILE_COUNT) continue;
      const { name, joined } = await this.directory.concatenateFiles(
        tierFiles,
        buildFilePrefix(EVENTS_PREFIX, [tier + 1, entryCount], this.resetAt),
        JSONL_EXTENSION,
      );
      if (name)
        this.checkpoint = { ...this.checkpoint, files: [...files.filter((file) => !joined.includes(file)), name] };
    }
    if (this.checkpoint === before) return;
    await this.writeCheckpoint();
    await this.directory.removeStaleTempFiles();
  }

  /**
   * Deletes the files that the last `refresh` listed. `resetAt` is written first, so that other windows neither report
   * a partly deleted log as a loss, nor include a concurrently written file in the new log.
   */
  async removeAll(resetAt: number): Promise<void> {
    // If that listing failed, listing again throws the cause.
    const listed = this.listedNames.length > 0 ? this.listedNames : await this.directory.listFiles();
    [this.checkpoint, this.listedNames, this.resetAt] = [EMPTY_CHECKPOINT, [], resetAt];
    await this.writeSize(0);
    await Promise.all(listed.map((name) => this.directory.removeFile(name)));
  }

  private isSinceReset(name: string): boolean {
    return parseLogResetTimestamp(name) === this.resetAt;
  }

  private listSinceReset(prefix = ''): string[] {
    return this.listedNames.filter((name) => name.startsWith(prefix) && this.isSinceReset(name));
  }

  /** The expected entry count of the log. */
  private get expectedSize(): number {
    return Math.max(0, ...this.listSinceReset().map(parseLogSize));
  }

  /** Reads the log into `files`. If `canUseCheckpoint`, skips the files that a valid checkpoint covers. */
  private async readLog(files: EntriesByFile, canUseCheckpoint: boolean, onProgress: ProgressCallback): Promise<void> {
    let base = EMPTY_CHECKPOINT;
    const selectUnread = async (listed: string[]) => {
      const resetAt = Math.max(0, ...listed.map(parseLogResetTimestamp));
      const names = listed.filter((name) => name.endsWith(JSONL_EXTENSION));
      for (const name of files.keys()) if (!names.includes(name) || resetAt !== this.resetAt) files.delete(name);
      if (resetAt !== this.resetAt) [this.checkpoint, this.resetAt] = [EMPTY_CHECKPOINT, resetAt];
      this.listedNames = listed;
      if (canUseCheckpoint) base = await this.findValidCheckpoint(names);
      return names.filter((name) => !base.files.includes(name) && !files.has(name));
    };
    const { errors, isComplete } = await this.directory.readFiles(selectUnread, async (name, text, progress) => {
      const entries = await runSlicedJob(parseLogEntries(text), onProgress);
      files.set(name, this.isSinceReset(name) ? entries : entries.filter((entry) => entry && entry.at > this.resetAt));
      await onProgress(progress);
    });
    if (!isComplete) throw new FileError(t`Another window is changing the files.`);
    if (canUseCheckpoint && !canExtendCheckpoint(base, files)) return this.readLog(files, false, onProgress);
    this.checkpoint = await runSlicedJob(extendCheckpoint(base, files), onProgress);
    for (const error of errors.values()) throw error;
    if (this.checkpoint.entryCount - base.entryCount >= COMPACTION_FILE_COUNT) await this.writeCheckpoint();
    await this.writeSize(this.checkpoint.entryCount);
    await this.reportLosses(base === EMPTY_CHECKPOINT);
  }

  /**
   * Returns the in-memory checkpoint, or else a stored one, if all its files are in `names`; otherwise an empty one.
   */
  private async findValidCheckpoint(names: readonly string[]): Promise<AttemptLogCheckpoint> {
    const isValid = ({ files }: AttemptLogCheckpoint) =>
      files.length > 0 && files.every((name) => names.includes(name));
    if (isValid(this.checkpoint)) return this.checkpoint;
    for (const name of this.listSinceReset(CHECKPOINT_PREFIX)) {
      const stored = parseCheckpoint(
        (await awaitOrLogError(this.environment, 'reading the digest', this.directory.readFile(name))) ?? '',
      );
      if (stored && isValid(stored)) return stored;
    }
    return EMPTY_CHECKPOINT;
  }

  private writeCheckpoint(): Promise<void> {
    return this.replaceFile(
      CHECKPOINT_PREFIX,
      [this.checkpoint.entryCount],
      '.json',
      serializeCheckpoint(this.checkpoint),
    );
  }

  /** Records `size` in the name of an empty file, which is the only evidence if the latest log file is deleted. */
  private async writeSize(size: number): Promise<void> {
    const isRecorded = this.listSinceReset(SIZE_PREFIX).some((name) => parseLogSize(name) >= size);
    if (!isRecorded && (size > 0 || this.resetAt > 0)) await this.replaceFile(SIZE_PREFIX, [size]);
  }

  /** Writes a file that replaces the listed ones with `prefix`. A failure is only logged. */
  private async replaceFile(prefix: string, numbers: number[], extension = '.txt', text = ''): Promise<void> {
    const obsoleteNames = this.listedNames.filter((name) => name.startsWith(prefix));
    const name = await this.directory.replaceFiles(
      obsoleteNames,
      buildFilePrefix(prefix, numbers, this.resetAt),
      extension,
      text,
    );
    if (name)
      this.listedNames = [...this.listedNames.filter((listedName) => !obsoleteNames.includes(listedName)), name];
  }

  /** Reports each loss once. A marker file records the reported counts, which only a full read may lower. */
  private async reportLosses(isFullRead: boolean): Promise<void> {
    const { entryCount, damagedCount } = this.checkpoint;
    const missingCount = Math.max(0, this.expectedSize - entryCount);
    const warnings = this.listSinceReset(WARNING_PREFIX).map((name) => parseNameNumbers(name, WARNING_PREFIX));
    const reportedDamagedCount = Math.max(0, ...warnings.map(([count]) => count));
    const reportedMissingCount = Math.max(0, ...warnings.map(([, count]) => count));
    const marker = buildFilePrefix(WARNING_PREFIX, [damagedCount, missingCount], this.resetAt);
    const hasGrown =
      (damagedCount > reportedDamagedCount || missingCount > reportedMissingCount) && marker !== this.lastWarningMarker;
    const hasShrunk = isFullRead && (damagedCount < reportedDamagedCount || missingCount < reportedMissingCount);
    if (!hasGrown && !hasShrunk) return;
    this.lastWarningMarker = marker;
    if (hasGrown) this.environment.showStorageError({ code: 'attemptsAreMissing' });
    await this.replaceFile(WARNING_PREFIX, [damagedCount, missingCount]);
  }
}
