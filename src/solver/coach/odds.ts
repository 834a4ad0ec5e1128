/** Keeps the log-odds of 0 and 1 finite. */
const EPSILON = 1e-6;

export const toLogOdds = (chance: number): number => Math.log((chance + EPSILON) / (1 - chance + EPSILON));
export const toChance = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Applies logistic regression to `terms`, with `coefficients` that `npm run train` fitted to the coach's self-play. */
export const computeFittedChance = (coefficients: readonly number[], terms: readonly number[]): number =>
  toChance(terms.reduce((logOdds, term, index) => logOdds + term * coefficients[index]!, 0));
