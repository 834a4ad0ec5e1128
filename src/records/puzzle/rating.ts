import rate from 'glicko2-lite';
import { clamp } from '../../engine/math';

/** A player's Glicko-2 parameters. Checkpoints store them with these field names. */
export interface GlickoRating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** The deviation is twice Glicko's usual one, so that a strong player gets to their level within 30 puzzles. */
export const INITIAL_GLICKO_RATING: GlickoRating = { rating: 1200, deviation: 700, volatility: 0.06 };

/** Ratings are clamped to this range. Far outside it a probability rounds to 0 or 1, and Glicko-2 divides by zero. */
export const MIN_RATING = 0;
export const MAX_RATING = 4000;
const MAX_VOLATILITY = 0.1;
const PUZZLE_DEVIATION = 50;
const MAX_RATING_CHANGE = 200;
const PROVISIONAL_DEVIATION = 110;

export const isProvisional = ({ deviation }: GlickoRating): boolean => deviation > PROVISIONAL_DEVIATION;

/**
 * Each attempt is a rating period of its own, so the rating moves at once. A change over `MAX_RATING_CHANGE` is scaled
 * down, and the deviation's change by the same factor, so that later attempts can make up the difference.
 */
export function updateGlickoRating(
  { rating, deviation, volatility }: GlickoRating,
  puzzleRating: number,
  solved: boolean,
): GlickoRating {
  const next = rate(rating, deviation, volatility, [[puzzleRating, PUZZLE_DEVIATION, Number(solved)]]);
  const scale = Math.min(1, MAX_RATING_CHANGE / Math.abs(next.rating - rating));
  const interpolate = (from: number, to: number) => from + scale * (to - from);
  return {
    rating: clamp(interpolate(rating, next.rating), MIN_RATING, MAX_RATING),
    deviation: Math.min(interpolate(deviation, next.rd), INITIAL_GLICKO_RATING.deviation),
    volatility: Math.min(next.vol, MAX_VOLATILITY),
  };
}

/** Returns the puzzle rating that a player of `playerRating` solves with probability `chance`. */
export const computeTargetRating = (chance: number, playerRating: number): number =>
  playerRating - 400 * Math.log10(chance / (1 - chance));
