import { parseForeignRecordLines, type ForeignRecord } from '../../records/export/foreign-records';
import { serializeRecordLines, parseRecordLines, type GameRecord } from '../../records/history/game-record';
import { serializeSummary, parseSummary, type Summary } from '../../records/statistics/summary';
import type { ProgressCallback } from '../progress-callback';
import { AppendOnlyDirectory } from './append-only-directory';
import {
  serializeInventory,
  parseInventory,
  countExpectedRecords,
  computeInventory,
  type Inventory,
} from './inventory';
import { awaitOrLogError, type StorageEnvironment } from './environment';

const LOOSE_PREFIX = 'game-';
const PACK_PREFIX = 'pack-';
const SUMMARY_PREFIX = 'summary';
const RESET_PREFIX = 'reset-';
const JSONL_EXTENSION = '.jsonl';
const COMPACTION_FILE_COUNT = 200;
const MAX_RECORDS_PER_FILE = 1000;
const TARGET_FILE_LENGTH = 1_000_000;

interface FileContents {
  readonly records: readonly GameRecord[];
  /** The number of invalid lines. An empty file counts as one, since no file is written empty. */
  readonly damagedCount: number;
  readonly foreign: readonly ForeignRecord[];
}

/** The files of the history directory. They are immutable, so each is read once. Getters reflect the last `refresh`. */
export class HistoryFiles {
  /** Logical timestamp of the last reset. */
  resetAt = 0;
  private readonly directory: AppendOnlyDirectory;
  private listedNames: readonly string[] = [];
  private readonly contents = new Map<string, FileContents>();
  /** The number of files that the last `refresh` could not read. */
  private failedCount = 0;
  private cachedInventory?: { readonly cacheKey: string; readonly inventory: Inventory };

  constructor(private readonly environment: StorageEnvironment) {
    this.directory = new AppendOnlyDirectory(environment, 'history');
  }

  /** The names of the cached record files. */
  get fileNames(): string[] {
    return [...this.contents.keys()];
  }

  get records(): GameRecord[] {
    return [...this.contents.values()].flatMap((file) => file.records);
  }

  get foreign(): ForeignRecord[] {
    return [...this.contents.values()].flatMap((file) => file.foreign);
  }

  /** The number of damaged or missing records. An unreadable file counts as at least one. */
  get lostCount(): number {
    const damaged = this.contents.values().reduce((sum, file) => sum + file.damagedCount, this.failedCount);
    return Math.max(damaged, this.inventory.missing);
  }

  /** Reads the files that are not cached, and evicts those that no longer exist. */
  async refresh(): Promise<void> {
    const selectUnread = (listed: string[]) => {
      this.listedNames = listed;
      this.resetAt = Math.max(0, ...listed.map(parseResetTimestamp));
      const names = new Set(listed.filter(isRecordFile));
      for (const name of this.contents.keys()) if (!names.has(name)) this.contents.delete(name);
      return [...names].filter((name) => !this.contents.has(name));
    };
    const { errors } = await this.directory.readFiles(selectUnread, (name, text) =>
      this.contents.set(name, parseFileContents(text)),
    );
    this.failedCount = errors.size;
    for (const [name, error] of errors) this.environment.logError(`reading history/${name}`, error);
  }

  /**
   * Deletes stale temporary files and compacts small files. Failures are only logged, so a full disk can still be read.
   */
  async runMaintenance(): Promise<void> {
    await this.directory.removeStaleTempFiles();
    await awaitOrLogError(this.environment, 'packing the history', this.compact());
  }

  clearCache(): void {
    this.contents.clear();
    this.cachedInventory = undefined;
  }

  async add(records: readonly GameRecord[]): Promise<void> {
    const text = serializeRecordLines(records);
    const name = await this.directory.addFile(LOOSE_PREFIX, JSONL_EXTENSION, text);
    this.contents.set(name, parseFileContents(text));
  }

  /** Adds all records, or none if a write fails or `onProgress` cancels. */
  async addPacked(
    records: readonly GameRecord[],
    foreign: readonly ForeignRecord[],
    onProgress: ProgressCallback,
  ): Promise<void> {
    const written = new Map<string, FileContents>();
    let writtenCount = 0;
    const write = async (text: string, contents: FileContents) => {
      written.set(await this.directory.addFile(PACK_PREFIX, JSONL_EXTENSION, text), contents);
      writtenCount += contents.records.length + contents.foreign.length;
      await onProgress(writtenCount / (records.length + foreign.length));
    };
    try {
      for (const [pack, text] of splitIntoPacks(records, (record) => serializeRecordLines([record])))
        await write(text, { records: pack, damagedCount: 0, foreign: [] });
      for (const [, text] of splitIntoPacks(foreign, ({ line }) => `${line}\n`))
        await write(text, parseFileContents(text));
    } catch (error) {
      for (const name of written.keys()) await this.directory.tryRemoveFile(name);
      throw error;
    }
    for (const [name, contents] of written) this.contents.set(name, contents);
  }

  /** Deletes the history. A marker file named with `resetAt` remains, so that older saves cannot restore results. */
  async removeAll(resetAt: number): Promise<void> {
    const names = await this.directory.listFiles();
    await this.directory.addFile(`${RESET_PREFIX}${resetAt}-`, '.txt', '');
    await Promise.all(names.map((name) => this.directory.removeFile(name)));
  }

  /** Returns the stored summary, unless the record files have changed since it was written. */
  async readCachedSummary(): Promise<Summary | undefined> {
    const names = await this.directory.listFiles();
    const name = names.find(isSummaryFile);
    const text =
      name && (await awaitOrLogError(this.environment, 'reading the summary', this.directory.readFile(name)));
    return text ? parseSummary(text, names.filter(isRecordFile)) : undefined;
  }

  async writeSummary(summary: Summary): Promise<void> {
    await this.directory.replaceFiles(
      this.listedNames.filter(isSummaryFile),
      `${SUMMARY_PREFIX}-`,
      '.json',
      serializeSummary(summary, this.fileNames),
    );
  }

  /** Stores the inventory, and notifies the player if more records are missing than in the previous one. */
  async writeInventory(): Promise<void> {
    // A file that is locked, or that another window has just compacted, is not lost.
    if (this.listedNames.some((name) => isRecordFile(name) && !this.contents.has(name))) return;
    const { inventory, inventories } = this;
    const prefix = serializeInventory(inventory);
    const obsoleteNames = this.listedNames.filter(parseInventory);
    if (
      countExpectedRecords(inventory) + inventory.resetAt === 0 ||
      obsoleteNames.some((name) => name.startsWith(prefix))
    )
      return;
    if (inventory.missing > Math.max(0, ...inventories.map(({ missing }) => missing)))
      this.environment.showStorageError({ code: 'gamesAreMissing' });
    await this.directory.replaceFiles(obsoleteNames, prefix, '.txt', '');
  }

  /** Deletes the inventories that expect more than `maxRecordCount` records. */
  async removeInventoriesOver(maxRecordCount: number): Promise<void> {
    for (const name of await this.directory.listFiles())
      if (countExpectedRecords(parseInventory(name)) > maxRecordCount) await this.directory.tryRemoveFile(name);
  }

  get inventory(): Inventory {
    const { inventories, resetAt } = this;
    const cacheKey = [resetAt, ...this.fileNames, ...inventories.map(serializeInventory)].join();
    if (this.cachedInventory?.cacheKey !== cacheKey)
      this.cachedInventory = { cacheKey, inventory: computeInventory(this.records, inventories, resetAt) };
    return this.cachedInventory.inventory;
  }

  private get inventories(): Inventory[] {
    return this.listedNames
      .flatMap((name) => parseInventory(name) ?? [])
      .filter(({ resetAt }) => resetAt === this.resetAt);
  }

  private async compact(): Promise<void> {
    const loose = (await this.directory.listFiles()).filter(
      (name) => isRecordFile(name) && name.startsWith(LOOSE_PREFIX),
    );
    if (loose.length >= COMPACTION_FILE_COUNT)
      await this.directory.concatenateFiles(loose, PACK_PREFIX, JSONL_EXTENSION);
  }
}

function parseFileContents(text: string): FileContents {
  const { records, unreadableCount } = parseRecordLines(text);
  const foreign = unreadableCount > 0 ? parseForeignRecordLines(text) : [];
  return {
    records,
    foreign,
    damagedCount: records.length + unreadableCount === 0 ? 1 : unreadableCount - foreign.length,
  };
}

/**
 * Returns the reset timestamp in `name`, or 0. Inventories repeat it, so that losing one file does not undo a reset.
 */
const parseResetTimestamp = (name: string): number =>
  name.startsWith(RESET_PREFIX) ? parseInt(name.slice(RESET_PREFIX.length)) || 0 : (parseInventory(name)?.resetAt ?? 0);

/** Yields groups of `items`, limited in count and length, each with its serialized text. */
function* splitIntoPacks<T>(items: readonly T[], serialize: (item: T) => string): Generator<[T[], string]> {
  let [start, text] = [0, ''];
  for (const [index, item] of items.entries()) {
    text += serialize(item);
    const end = index + 1;
    if (end < items.length && end - start < MAX_RECORDS_PER_FILE && text.length < TARGET_FILE_LENGTH) continue;
    yield [items.slice(start, end), text];
    [start, text] = [end, ''];
  }
}

const isRecordFile = (name: string): boolean => name.endsWith(JSONL_EXTENSION);
const isSummaryFile = (name: string): boolean => name.startsWith(SUMMARY_PREFIX);
