import { formatEpochDay, toEpochDay } from '../../engine/calendar';
import type { ForeignRecord } from '../../records/export/foreign-records';
import type { GameRecord } from '../../records/history/game-record';
import {
  DAILY_WINS_KEY,
  TOTALS_KEY,
  serializeRecentDailyWins,
  parseStatisticsTotals,
} from '../../records/statistics/totals';
import type { ReviewResult } from '../../records/review/result';
import type { StatisticsResult, Summary } from '../../records/statistics/summary';
import type { ProgressCallback } from '../progress-callback';
import { SerialTaskQueue } from '../serial-task-queue';
import { isSameJson, type GlobalState } from './global-state';
import type { History, HistoryContents } from './history';
import { awaitOrLogError, type StorageEnvironment } from './environment';
import type { Sync } from './sync';
import { StorageErrorReporter } from './storage-error-reporter';

/**
 * Combines this machine's history with the other machines' totals. `History` and `Sync` are independent of each other.
 */
export class Statistics {
  private readonly queue = new SerialTaskQueue();
  private readonly errorReporter: StorageErrorReporter;

  constructor(
    private readonly environment: StorageEnvironment,
    private readonly state: GlobalState,
    private readonly history: History,
    private readonly sync: Sync,
    private readonly onStatisticsChanged: (result: StatisticsResult) => void,
  ) {
    this.errorReporter = new StorageErrorReporter(environment, 'cannotReadHistory', 'counting the history');
  }

  /** Returns the statistics of all machines, and writes nothing. */
  async readSummary(): Promise<Summary> {
    return (
      (await this.readCachedSummary()) ?? (await this.sync.computeTotals(await this.history.readContents())).summary
    );
  }

  /** Repairs the history, syncs its totals and publishes the result. On failure, reports it and returns `false`. */
  tryRecompute(): Promise<boolean> {
    return this.errorReporter.tryRun(() => this.recompute());
  }

  /** Publishes and returns the summary, which is recomputed unless the stored one is current. */
  async publishSummary(): Promise<Summary> {
    const cached = await this.queue.run(async () => {
      const summary = await this.readCachedSummary();
      return summary && this.publishResult({ summary });
    });
    return cached ?? this.recompute();
  }

  /** Like `publishSummary`, but reports a failure instead of throwing it. */
  async tryPublishSummary(): Promise<void> {
    await this.errorReporter.tryRun(() => this.publishSummary());
  }

  /** Adds `review` to the record of game `id`, if that record's line has `moveCount` moves. */
  async saveReviewResult(id: string, moveCount: number, review: ReviewResult): Promise<void> {
    await this.errorReporter.tryRun(async () => {
      const record = (await this.history.readGames()).find((game) => game.id === id && game.moveCount === moveCount);
      if (!record || isSameJson(record.review, review)) return;
      // The timestamp increases by only 1, so that the record of any later play still supersedes this one.
      this.history.add({ ...record, writtenAt: record.writtenAt + 1, review });
      await this.recompute();
    });
  }

  async prepareExport(): Promise<Pick<HistoryContents, 'games' | 'foreign' | 'lostCount'>> {
    // Recomputing assigns the machine id, which the exported records must carry.
    await this.recompute();
    const contents = await this.history.readContents();
    return { ...contents, games: await this.sync.tagExportedRecords(contents.games) };
  }

  /** Returns the number of games added. */
  async importRecords(
    records: readonly GameRecord[],
    foreign: readonly ForeignRecord[],
    onProgress: ProgressCallback,
  ): Promise<number> {
    await this.recompute();
    try {
      return await this.history.merge(await this.sync.tagImportedRecords(records), foreign, onProgress);
    } finally {
      // A failed import deletes its files, which a concurrent recomputation may have included.
      await this.tryRecompute();
    }
  }

  async reset(): Promise<void> {
    // Recomputing assigns the machine id, under which its games are cleared.
    await this.recompute();
    await this.queue.run(() => this.sync.reset(() => this.history.clear()));
    await this.recompute();
  }

  private async readCachedSummary(): Promise<Summary | undefined> {
    return this.sync.isAlone ? this.history.readCachedSummary() : undefined;
  }

  private recompute(): Promise<Summary> {
    return this.queue.run(async () => this.publishResult(await this.sync.publish(await this.history.repair())));
  }

  private async publishResult(result: StatisticsResult): Promise<Summary> {
    await awaitOrLogError(
      this.environment,
      'keeping the figures for the status bar',
      this.writeStatusBarState(result.summary),
    );
    this.onStatisticsChanged(result);
    return result.summary;
  }

  private async writeStatusBarState({ headline, daily }: Summary): Promise<void> {
    const { state } = this;
    if (!isSameJson(headline, state.get(TOTALS_KEY) ?? parseStatisticsTotals(undefined)))
      await state.set(TOTALS_KEY, headline);
    // No time zone is more than a day ahead of UTC, so a later date is from a wrong clock.
    const lastDate = formatEpochDay(toEpochDay(new Date(this.environment.getTime()).toISOString()) + 1);
    const dailyWins = serializeRecentDailyWins(daily, lastDate);
    if (!isSameJson(dailyWins, state.get(DAILY_WINS_KEY) ?? serializeRecentDailyWins({}, lastDate)))
      await state.set(DAILY_WINS_KEY, dailyWins);
  }
}
