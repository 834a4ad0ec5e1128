import type { Knowledge } from '../../../engine/knowledge';
import type { KlondikeRules } from '../../../games/klondike/rules';
import { countUnseenInStock } from './analysis';
import { computeFittedChance, toLogOdds } from '../../coach/odds';
import { factors } from './weights/calibration.json';

export const getFactorsKey = ({ draw, passes }: KlondikeRules) => `${draw}-${passes}` as const;

/**
 * Returns the terms that the fitted factors multiply. They correct two biases: the network underestimates the coach,
 * most when many cards are face down, and determinizations of an unseen stock overestimate it, since each knows the
 * stock's order.
 */
export function computeCalibrationTerms(knowledge: Knowledge, estimate: number): number[] {
  const unseenStockCount = countUnseenInStock(knowledge);
  const logOdds = toLogOdds(estimate);
  return [
    logOdds,
    (logOdds * unseenStockCount) / 24,
    1,
    (knowledge.unseen.size - unseenStockCount) / 21,
    unseenStockCount / 24,
  ];
}

/** Maps the network's `estimate` to the fraction of games that the coach wins. */
export function calibrateChance(rules: KlondikeRules, knowledge: Knowledge, estimate: number): number {
  return estimate <= 0
    ? 0
    : computeFittedChance(factors[getFactorsKey(rules)], computeCalibrationTerms(knowledge, estimate));
}
