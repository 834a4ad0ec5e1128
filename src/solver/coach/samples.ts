import { getAllCards } from '../../engine/layout';
import type { Position } from '../../engine/position';
import { createSeededRandom } from '../random';
import { hashInt32 } from '../int32';
import { computeFittedChance } from './odds';

/** For each sample of the unseen cards, whether the move won. */
export type TrialResults = readonly boolean[];

const DECK_SIZE = 52;
/** The systematic error, which more trials do not reduce: a trial plays worse than the coach, or sees more cards. */
const MIN_ERROR = 0.02;

/**
 * Returns determinizations, each mapping card id to rank with the `unseen` ranks shuffled. Those ranks seed the
 * shuffle.
 */
export function generateSamples(position: Position, unseen: ReadonlySet<number>, sampleCount: number): Uint8Array[] {
  const ranks = new Uint8Array(DECK_SIZE);
  for (const { id, rank } of getAllCards(position)) ranks[id] = rank;
  const ids = [...unseen].sort((a, b) => a - b);
  const pool = ids.map((id) => ranks[id]!).sort((a, b) => a - b);
  const random = createSeededRandom(pool.reduce((seed, rank) => hashInt32(seed + rank), 0));
  const buffer = new Uint8Array(sampleCount * DECK_SIZE);
  return Array.from({ length: sampleCount }, (_, index) => {
    for (let remaining = ids.length; remaining > 0; remaining--) {
      const poolIndex = Math.floor(random() * remaining);
      const rank = (ranks[ids[remaining - 1]!] = pool[poolIndex]!);
      pool[poolIndex] = pool[remaining - 1]!;
      pool[remaining - 1] = rank;
    }
    buffer.set(ranks, index * DECK_SIZE);
    return buffer.subarray(index * DECK_SIZE, (index + 1) * DECK_SIZE);
  });
}

export const buildSamplingTerms = (logOdds: number, unseenCount: number): number[] => [
  logOdds,
  unseenCount / DECK_SIZE,
  1,
];

/** Returns the calibrated win probability. Trials prove nothing, so it is never 0 or 1. */
export function estimateChanceFromTrials(
  trials: TrialResults,
  unseenCount: number,
  coefficients: readonly number[],
): number {
  const winCount = trials.filter(Boolean).length;
  const logOdds = Math.log((winCount + 0.5) / (trials.length - winCount + 0.5));
  return computeFittedChance(coefficients, buildSamplingTerms(logOdds, unseenCount));
}

/** Returns `MIN_ERROR` plus two standard errors of the difference between two moves' results on the same samples. */
export const computeSamplingError = (first: TrialResults, second: TrialResults): number =>
  MIN_ERROR + (2 * Math.sqrt(first.filter((isWin, index) => isWin !== second[index]).length)) / first.length;
