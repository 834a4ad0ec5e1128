// Writes a game history and a puzzle attempt log of any size, for the benchmarks.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toLogEntry } from '../../src/records/puzzle/log-entries';
import { serializeRecordLines, createGameRecord, type GameRecord } from '../../src/records/history/game-record';
import { parseCatalogue } from '../../src/records/puzzle/catalogue';
import { createRound } from '../../src/records/rounds/round';
import { createAttemptEvent, serializeLogText } from '../../test/support/attempts';
import { readKlondikeRows } from '../../test/support/data';
import { applyMoves, dealGame } from '../../test/support/games';

const GAMES_PER_FILE = 200;
/** The file sizes that compaction produces. */
const ATTEMPTS_PER_FILE_BY_TIER = [1, 20, 400, 8000];

const rows = [...readKlondikeRows('klondike-lines.tsv'), ...readKlondikeRows('klondike-midgame.tsv').slice(0, 40)];
const sampleRecords = rows.map(({ deal, draw, line, played }) =>
  createGameRecord(createRound('id', applyMoves(dealGame(deal, { draw }), line ?? played)), { time: 0, order: 0 }),
);

export const createSampleRecord = (index: number): GameRecord => ({
  ...sampleRecords[index % sampleRecords.length],
  id: `game${index}`,
  endedAt: Date.UTC(2020, 0) + index * 3_600_000,
});

/** Writes compacted history files with `gameCount` records, both complete wins and losses. */
export function writeHistory(directory: string, gameCount: number): void {
  mkdirSync(directory, { recursive: true });
  for (let firstIndex = 0; firstIndex < gameCount; firstIndex += GAMES_PER_FILE) {
    const records = Array.from({ length: GAMES_PER_FILE }, (_, offset) => createSampleRecord(firstIndex + offset));
    writeFileSync(join(directory, `pack-${firstIndex}.jsonl`), serializeRecordLines(records));
  }
}

export function writeAttemptLog(directory: string, attemptCount: number): void {
  const { listings } = parseCatalogue(readFileSync('media/puzzles.tsv', 'utf8'));
  const createEntry = (index: number) => {
    const { id, rating, theme } = listings[index % listings.length];
    return toLogEntry(createAttemptEvent(index + 1, { puzzle: id, rating, theme }));
  };
  mkdirSync(directory, { recursive: true });
  for (let writtenCount = 0; writtenCount < attemptCount;) {
    const tier = ATTEMPTS_PER_FILE_BY_TIER.findLastIndex((size) => size <= attemptCount - writtenCount);
    const entries = Array.from({ length: ATTEMPTS_PER_FILE_BY_TIER[tier] }, (_, offset) =>
      createEntry(writtenCount + offset),
    );
    writtenCount += entries.length;
    writeFileSync(join(directory, `facts-${tier}-${writtenCount}-bench.jsonl`), serializeLogText(entries));
  }
  console.log(`${attemptCount} attempts at ${listings.length} puzzles.`);
}
