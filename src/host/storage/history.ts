import { recoverMissingRecords } from '../../records/saves/copies';
import { deduplicateForeignRecords, type ForeignRecord } from '../../records/export/foreign-records';
import type { GameRecord } from '../../records/history/game-record';
import {
  wouldChangeIndex,
  listEndedGames,
  buildRecordIndex,
  type RecordIndex,
} from '../../records/history/record-index';
import { getOwnRounds, type Save } from '../../records/saves/save';
import { computeSummary, type LocalStatisticsResult, type Summary } from '../../records/statistics/summary';
import { IGNORE_PROGRESS } from '../progress-callback';
import { SerialTaskQueue } from '../serial-task-queue';
import { HistoryFiles } from './history-files';
import { countExpectedRecords } from './inventory';
import type { StorageEnvironment } from './environment';
import type { LogicalClock } from './logical-clock';
import { StorageErrorReporter } from './storage-error-reporter';

/** A shorter history is read too quickly to benefit from a stored summary. */
const MIN_GAMES_FOR_CACHED_SUMMARY = 2000;

interface HistoryAggregate extends Pick<LocalStatisticsResult, 'summary' | 'games'> {
  /** Cache key that identifies the aggregated files and unfiled records. */
  readonly sourcesKey: string;
  readonly recordIndex: RecordIndex;
}

export interface HistoryContents extends LocalStatisticsResult, HistoryAggregate {
  /** Records recovered from the saves, which the files lack. They are included in the aggregate. */
  readonly recovered: readonly GameRecord[];
  readonly foreign: readonly ForeignRecord[];
  /** The number of damaged or missing records. */
  readonly lostCount: number;
}

/** The games that ended on this machine, or were imported. Only `flush`, `repair`, `merge` and `clear` write. */
export class History {
  /** Records that are not in a file yet. They are included in the statistics and in every save. */
  unfiled: readonly GameRecord[] = [];
  private readonly files: HistoryFiles;
  private readonly readQueue = new SerialTaskQueue();
  private readonly writeQueue = new SerialTaskQueue();
  private readonly mergeQueue = new SerialTaskQueue();
  private readonly writeErrorReporter: StorageErrorReporter;
  private cachedAggregate?: HistoryAggregate;
  private summarySourcesKey?: string;

  constructor(
    private readonly environment: StorageEnvironment,
    private readonly clock: LogicalClock,
    private readonly readAllSaves: () => Promise<readonly Save[]>,
  ) {
    this.files = new HistoryFiles(environment);
    this.writeErrorReporter = new StorageErrorReporter(environment, 'cannotFile', 'adding a game to the history');
  }

  readContents(): Promise<HistoryContents> {
    return this.readQueue.run(() => this.read());
  }

  /** Returns one merged record per ended game, oldest first. */
  async readGames(): Promise<readonly GameRecord[]> {
    return (await this.readContents()).games;
  }

  /** Returns all records unmerged, so a game may have several. */
  readRecords(): Promise<readonly GameRecord[]> {
    return this.readQueue.run(async () => {
      const { recovered } = await this.read();
      return [...this.files.records, ...this.unfiled, ...recovered];
    });
  }

  /** Returns the stored summary of a long history, if it is current and the records are not already in memory. */
  readCachedSummary(): Promise<Summary | undefined> {
    return this.readQueue.run(() =>
      this.cachedAggregate || this.unfiled.length > 0 ? undefined : this.files.readCachedSummary(),
    );
  }

  clearCache(): void {
    void this.readQueue.run(() => {
      this.files.clearCache();
      this.cachedAggregate = undefined;
    });
  }

  /** Queues `records`. The next save calls `flush`, and stores them itself if that fails. */
  add(...records: GameRecord[]): void {
    this.unfiled = [...this.unfiled, ...records];
  }

  /** Writes the `unfiled` records. On failure, notifies the player and keeps them in `unfiled`. */
  async flush(): Promise<void> {
    // Every save calls this, and must not queue behind the reading of a long history.
    if (this.unfiled.length === 0) return;
    await this.writeQueue.run(async () => {
      const records = this.unfiled;
      const isWritten = records.length > 0 && (await this.writeErrorReporter.tryRun(() => this.files.add(records)));
      if (isWritten) this.unfiled = this.unfiled.filter((record) => !records.includes(record));
    });
  }

  /** Compacts small files, writes the records recovered from the saves, and stores the inventory and the summary. */
  repair(): Promise<LocalStatisticsResult> {
    return this.readQueue.run(async () => {
      await this.writeQueue.run(() => this.files.runMaintenance());
      const { recovered, savedIds } = await this.read();
      this.add(...recovered);
      await this.flush();
      const { summary, games, sourcesKey } = this.computeAggregate(this.unfiled);
      if (
        games.length >= MIN_GAMES_FOR_CACHED_SUMMARY &&
        this.unfiled.length === 0 &&
        sourcesKey !== this.summarySourcesKey
      ) {
        this.summarySourcesKey = sourcesKey;
        await this.files.writeSummary(summary);
      }
      await this.files.writeInventory();
      return { summary, games, savedIds };
    });
  }

  /** Adds the `records` that are new or newer than the history's, and returns their count. On failure, adds none. */
  merge(
    records: readonly GameRecord[],
    foreign: readonly ForeignRecord[] = [],
    onProgress = IGNORE_PROGRESS,
  ): Promise<number> {
    return this.mergeQueue.run(async () => {
      const existing = await this.readContents();
      const expectedCount = countExpectedRecords(this.files.inventory);
      await onProgress(0);
      const newRecords = [...buildRecordIndex(records).values()].filter((record) =>
        wouldChangeIndex(existing.recordIndex, record),
      );
      await onProgress(0);
      try {
        await this.files.addPacked(newRecords, deduplicateForeignRecords(foreign, existing.foreign), onProgress);
      } catch (error) {
        // The failed merge has deleted its files. An inventory written meanwhile would report them as missing.
        await this.readQueue.run(() => this.files.removeInventoriesOver(expectedCount));
        throw error;
      }
      return newRecords.length;
    });
  }

  clear(): Promise<void> {
    const removeAll = async () => {
      await this.files.removeAll(this.clock.nextTimestamp());
      this.unfiled = [];
    };
    return this.readQueue.run(() => this.writeQueue.run(removeAll));
  }

  private async read(): Promise<HistoryContents> {
    const { files } = this;
    // The saves are read first: a window drops a result from its save only after the history has it.
    const saves = await this.readAllSaves();
    await this.writeQueue.run(() => files.refresh());
    this.clock.observe(files.resetAt);
    const { recordIndex } = this.computeAggregate(this.unfiled);
    const isInHistory = ({ id, writtenAt }: GameRecord) =>
      [...files.records, ...this.unfiled].some((record) => record.id === id && record.writtenAt === writtenAt);
    const recovered = recoverMissingRecords(saves, recordIndex, isInHistory, files.resetAt, this.environment.getTime());
    return {
      ...this.computeAggregate([...this.unfiled, ...recovered]),
      recovered,
      savedIds: saves.flatMap(getOwnRounds).map(({ id }) => id),
      foreign: deduplicateForeignRecords(files.foreign),
      lostCount: files.lostCount,
    };
  }

  /** Aggregates the files and `unfiled`. Files are immutable, so the result is cached by their names. */
  private computeAggregate(unfiled: readonly GameRecord[]): HistoryAggregate {
    const { files } = this;
    const unreadableCount = files.lostCount + files.foreign.length;
    const sourcesKey = [
      unreadableCount,
      ...files.fileNames,
      ...unfiled.map(({ id, writtenAt }) => `${id} ${writtenAt}`),
    ].join();
    if (this.cachedAggregate?.sourcesKey === sourcesKey) return this.cachedAggregate;
    const recordIndex = buildRecordIndex([...files.records, ...unfiled]);
    for (const { writtenAt } of recordIndex.values()) this.clock.observe(writtenAt);
    const games = listEndedGames(recordIndex);
    return (this.cachedAggregate = { sourcesKey, recordIndex, games, summary: computeSummary(games, unreadableCount) });
  }
}
