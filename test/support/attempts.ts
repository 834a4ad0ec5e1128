import { formatEpochDay, toEpochDay } from '../../src/engine/calendar';
import { GAMES, resolveRules } from '../../src/games';
import { selectNextPuzzle } from '../../src/records/puzzle/selection';
import { parseLogEntries, serializeLogEntries, type LogEntry } from '../../src/records/puzzle/log-entries';
import type { Attempt, Mistake } from '../../src/records/puzzle/log-events';
import { INITIAL_PROGRESS, applyLogEvents } from '../../src/records/puzzle/progress';
import { runJob } from '../../src/records/fields/slices';
import { THEMES, type PuzzleListing } from '../../src/records/puzzle/puzzle';
import { createSeededRandom } from './games';

export const parseLogText = (text: string) => runJob(parseLogEntries(text));
export const serializeLogText = (entries: readonly LogEntry[]) => runJob(serializeLogEntries(entries));

/** Returns the ISO date `days` days after a headless window's start date. */
export const getDateAfterDays = (days: number): string => formatEpochDay(toEpochDay('2026-12-26') + days);

/** Creates an attempt with the logical `timestamp`, at a puzzle unique to that timestamp. */
export const createAttemptEvent = (timestamp: number, overrides: Partial<Attempt> = {}): Attempt => ({
  type: 'attempt',
  id: `attempt${timestamp}`,
  at: timestamp,
  date: getDateAfterDays(0),
  puzzle: `puzzle${timestamp}`,
  solved: timestamp % 3 > 0,
  rating: 900 + (timestamp % 7) * 100,
  theme: THEMES[timestamp % THEMES.length],
  ...overrides,
});

export const createMistakeEvent = (timestamp: number, overrides: Partial<Mistake> = {}): Mistake => ({
  type: 'mistake',
  id: `mistake${timestamp}`,
  at: timestamp,
  date: getDateAfterDays(0),
  kind: 'passedBy',
  rules: resolveRules({}),
  deal: 17,
  moves: '5f 3f 3f s s',
  ...overrides,
});

export const createMistakeAttempt = (timestamp: number, puzzle: string, days: number, solved: boolean): Attempt => ({
  type: 'attempt',
  id: `attempt${timestamp}`,
  at: timestamp,
  date: getDateAfterDays(days),
  puzzle,
  solved,
});

/** Generates `count` catalogue listings with ratings uniformly distributed in [600, 2400]. */
export function generateListings(count: number): PuzzleListing[] {
  const random = createSeededRandom(count);
  const pickRandom = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, (_, index) => ({
    id: `p${index}`,
    game: pickRandom(GAMES).id,
    theme: pickRandom(THEMES),
    rating: Math.round(600 + random() * 1800),
  }));
}

/** Simulates a player of `trueRating`, who solves each puzzle with the Elo expected probability. */
export function simulatePlayer(
  listings: readonly PuzzleListing[],
  trueRating: number,
  puzzleCount: number,
  random: () => number,
) {
  let progress = INITIAL_PROGRESS;
  const outcomes: boolean[] = [];
  for (let timestamp = 1; timestamp <= puzzleCount; timestamp++) {
    const { id, rating } = selectNextPuzzle(listings, progress, {}, random());
    const solved = random() < 1 / (1 + 10 ** ((rating - trueRating) / 400));
    progress = applyLogEvents(progress, [createAttemptEvent(timestamp, { puzzle: id, rating, solved })]);
    outcomes.push(solved);
  }
  return { error: progress.rating - trueRating, outcomes };
}
