import { toEpochDay } from '../../engine/calendar';
import { clamp } from '../../engine/math';
import type { PuzzleListing } from './puzzle';
import type { MistakeKind } from '../review/result';
import type { Mistake } from './log-events';
import type { PuzzleProgress } from './progress';
import { INITIAL_GLICKO_RATING, computeTargetRating } from './rating';
import { isMistakeDue } from './mistake-schedule';

const TARGET_SOLVE_PROBABILITY = 0.7;
/** Puzzles within this many points of the nearest distance to the target rating are equally eligible. */
const RATING_TOLERANCE = 50;
/** The deviation's steady-state value, and the number of attempts over which a rating gain is measured. */
const SETTLED_DEVIATION = 70;
const TREND_ATTEMPT_COUNT = 5;

/** Later releases append puzzles after this many, so all releases select the same daily puzzles. */
const DAILY_POOL_SIZE = 3000;
const DAILY_PUZZLE_COUNT = 3;
/** Primes greater than a band's length, so that either stride visits the whole band. */
const DAY_STRIDE = 7919;
const COLLISION_STRIDE = 1361;

export interface PuzzleFilter {
  readonly game?: string;
  readonly theme?: string;
  /** The id of the current puzzle. */
  readonly excludedId?: string;
}

/** `random` is in [0, 1). Returns `undefined` if no puzzle matches the filter. */
export function selectNextPuzzle(
  listings: readonly PuzzleListing[],
  progress: PuzzleProgress,
  { game, theme, excludedId }: PuzzleFilter,
  random: number,
): PuzzleListing | undefined {
  const matching = listings.filter(
    (listing) =>
      listing.id !== excludedId &&
      listing.game === (game ?? listing.game) &&
      listing.theme === (theme ?? listing.theme),
  );
  const targetRating = computeTargetRating(TARGET_SOLVE_PROBABILITY, progress.rating + computeRatingOffset(progress));
  const leastAttempted = filterMinimal(matching, ({ id }) => progress.attemptsByPuzzle.get(id)?.count ?? 0);
  const nearest = filterMinimal(leastAttempted, (listing) => Math.abs(listing.rating - targetRating), RATING_TOLERANCE);
  return nearest[Math.floor(random * nearest.length)];
}

/** Raises the target while the rating is uncertain and rising, since easy puzzles measure a strong player poorly. */
function computeRatingOffset({ rating, ratings, strength }: PuzzleProgress): number {
  const recentGain = rating - (ratings.at(-1 - TREND_ATTEMPT_COUNT) ?? INITIAL_GLICKO_RATING.rating);
  return 2 * clamp(recentGain, 0, strength.deviation - SETTLED_DEVIATION);
}

/** Returns the `items` whose `measure` is within `tolerance` of the minimum. */
function filterMinimal<T>(items: readonly T[], measure: (item: T) => number, tolerance = 0): T[] {
  const minimum = items.reduce((min, item) => Math.min(min, measure(item)), Infinity);
  return items.filter((item) => measure(item) <= minimum + tolerance);
}

/** Selects one puzzle from each rating tercile, of distinct games where possible. Depends only on `date`. */
export function selectDailyPuzzles(listings: readonly PuzzleListing[], date: string): PuzzleListing[] {
  const sorted = listings.slice(0, DAILY_POOL_SIZE).sort((a, b) => a.rating - b.rating);
  const getBandStart = (bandIndex: number) => Math.floor((bandIndex * sorted.length) / DAILY_PUZZLE_COUNT);
  const chosen: PuzzleListing[] = [];
  for (let bandIndex = 0; bandIndex < DAILY_PUZZLE_COUNT; bandIndex++) {
    const band = sorted.slice(getBandStart(bandIndex), getBandStart(bandIndex + 1));
    const candidates = band.flatMap(
      (_, step) => band.at((toEpochDay(date) * DAY_STRIDE + step * COLLISION_STRIDE) % band.length) ?? [],
    );
    const selected = candidates.find(({ game }) => chosen.every((other) => other.game !== game)) ?? candidates[0];
    if (selected) chosen.push(selected);
  }
  return chosen;
}

/** Returns the mistakes due on `today`, longest overdue first. */
export const listDueMistakes = ({ scheduledMistakes }: PuzzleProgress, today: string): Mistake[] =>
  [...scheduledMistakes.values()]
    .filter((scheduled) => isMistakeDue(scheduled, toEpochDay(today)))
    .sort((a, b) => a.due - b.due || a.seenAt - b.seenAt)
    .map(({ mistake }) => mistake);

/** Returns the scheduled mistakes of `kind`, due or not, least recently seen first. */
export const listMistakesByKind = ({ scheduledMistakes }: PuzzleProgress, kind: MistakeKind): Mistake[] =>
  [...scheduledMistakes.values()]
    .filter(({ mistake }) => mistake.kind === kind)
    .sort((a, b) => a.seenAt - b.seenAt)
    .map(({ mistake }) => mistake);
