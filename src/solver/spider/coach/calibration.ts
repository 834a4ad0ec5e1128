import { factors as multiSuitCoefficients } from './calibration.json';
import { factors as oneSuitCoefficients } from './one-suit-calibration.json';
import type { SpiderRules } from '../../../games/spider/rules';
import { computeFittedChance } from '../../coach/odds';
import { LOST_LOG_ODDS, WON_LOG_ODDS } from './planner';
import type { VisibleState } from './visible-state';

const coefficients = { ...oneSuitCoefficients, ...multiSuitCoefficients };

export const buildSpiderTerms = (logOdds: number): number[] => [logOdds, 1];

/**
 * Applies a fitted linear correction to `logOdds`, since the network was trained on shorter searches than the coach's.
 */
export function computeCalibratedChance({ suits }: VisibleState, logOdds: number): number {
  if (logOdds === WON_LOG_ODDS || logOdds === LOST_LOG_ODDS) return Number(logOdds === WON_LOG_ODDS);
  return computeFittedChance(coefficients[`${suits as SpiderRules['suits']}-suit`], buildSpiderTerms(logOdds));
}

/** The network's error on a move's cost: two networks agree within this on 95% of moves. */
const NOISE_IN_LOG_ODDS = 0.33;
const MIN_ERROR = 0.01;

/** Returns the margin of error of the difference between two win probabilities. */
export function computeNetworkError(firstChance: number, secondChance: number): number {
  const mean = (firstChance + secondChance) / 2;
  return MIN_ERROR + NOISE_IN_LOG_ODDS * mean * (1 - mean);
}
