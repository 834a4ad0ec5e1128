import { sumValues, sumBy } from '../../engine/math';
import type { GameRecord } from '../../records/history/game-record';

const RESULTS = ['won', 'lost', 'reopened'] as const;

/**
 * The expected record counts of the history files, which are the only evidence of a deleted file. Stored as the name of
 * an empty file, so it has no content to corrupt.
 */
export interface Inventory {
  /** Logical timestamp of the last reset. Earlier inventories no longer apply. */
  readonly resetAt: number;
  /** Only records up to this timestamp are counted, so that new games cannot hide missing ones. */
  readonly maxTimestamp: number;
  /** One count for each of `RESULTS`. With a single total, a loss recovered from a save could hide a missing win. */
  readonly expectedCounts: readonly number[];
  /** The number of expected records that are absent. */
  readonly missing: number;
}

export const countExpectedRecords = (inventory?: Inventory): number => sumValues(inventory?.expectedCounts ?? []);

export const serializeInventory = ({ resetAt, maxTimestamp, expectedCounts, missing }: Inventory): string =>
  `inventory-v1-${[resetAt, maxTimestamp, missing, ...expectedCounts].join('-')}-`;

export function parseInventory(fileName: string): Inventory | undefined {
  const numbers = /^inventory-v1-(\d+(?:-\d+){5})-/.exec(fileName)?.[1]?.split('-').map(Number);
  const [resetAt = 0, maxTimestamp = 0, missing = 0, ...expectedCounts] = numbers ?? [];
  return numbers && { resetAt, maxTimestamp, expectedCounts, missing };
}

/** Compares `records`, the current contents of the files, with the `earlier` inventories since `resetAt`. */
export function computeInventory(
  records: readonly GameRecord[],
  earlier: readonly Inventory[],
  resetAt: number,
): Inventory {
  const counts = RESULTS.map((result, index) => {
    const matching = records.filter((record) => record.result === result);
    // Compaction can leave one record in two files.
    const timestamps = [...new Map(matching.map(({ id, writtenAt }) => [`${id} ${writtenAt}`, writtenAt])).values()];
    const shortfalls = earlier.map(
      (inventory) =>
        (inventory.expectedCounts[index] ?? 0) -
        timestamps.filter((timestamp) => timestamp <= inventory.maxTimestamp).length,
    );
    return { present: timestamps.length, missing: Math.max(0, ...shortfalls) };
  });
  const earlierThrough = Math.max(0, ...earlier.map(({ maxTimestamp }) => maxTimestamp));
  return {
    resetAt,
    maxTimestamp: records.reduce((latest, { writtenAt }) => Math.max(latest, writtenAt), earlierThrough),
    expectedCounts: counts.map(({ present, missing }) => present + missing),
    missing: sumBy(counts, ({ missing }) => missing),
  };
}
