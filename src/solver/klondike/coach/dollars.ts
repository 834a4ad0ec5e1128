import { CARDS_IN_DECK } from './evaluator';

/** Returns the Vegas score for `foundationFraction` in [0, 1]. Rounding keeps whole card counts exact. */
export const toVegasDollars = (foundationFraction: number): number =>
  (5 * Math.round(1000 * CARDS_IN_DECK * foundationFraction)) / 1000 - CARDS_IN_DECK;
