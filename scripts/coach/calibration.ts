// Calibrates a coach's win probabilities against its self-play results.
import type { Rules } from '../../src/engine/variant';
import { computeFittedChance } from '../../src/solver/coach/odds';
import { formatPercent, range } from '../../test/support/solver-runs';
import { getCpuSeconds, type ModelSpec, type TrainingConfig } from './model-spec';

interface CalibrationConfig extends TrainingConfig {
  /**
   * The λ of TD(λ): the weight of later results in a prediction's target. The rest goes to the next prediction, which
   * has less variance.
   */
  readonly trace: number;
}

export interface CalibrationGame {
  readonly won: boolean;
  /** In move order. `terms[0]` is the uncalibrated log-odds; the other terms correct it. */
  readonly predictions: readonly { terms: number[]; weight: number }[];
}

interface CalibrationSpec<GameRules extends Rules> extends Omit<ModelSpec<CalibrationConfig>, 'train'> {
  readonly modes: readonly GameRules[];
  /** Returns the key under which the factors for `rules` are stored. */
  getModeKey(rules: GameRules): string;
  /** Returns the fraction of `recipe.games` to play with `rules`. The default is 1. */
  getGameFraction?(rules: GameRules): number;
  playGame(rules: GameRules, deal: number): CalibrationGame;
}

/** The strength of the L2 penalty that keeps the factors near the identity where data is sparse. */
const REGULARIZATION = 3;
const ITERATION_COUNT = 100;

/** Fits a logistic regression by coordinate-wise Newton steps. */
export function fitFactors(games: readonly CalibrationGame[], trace: number): number[] {
  const identityFactors = games
    .flatMap(({ predictions }) => predictions)[0]
    .terms.map((_, index) => Number(index === 0));
  const factors = [...identityFactors];
  for (let step = 0; step < ITERATION_COUNT * factors.length; step++) {
    const index = step % factors.length;
    let gradient = REGULARIZATION * (identityFactors[index] - factors[index]);
    let curvature = REGULARIZATION;
    for (const { predictions, won } of games) {
      let target = Number(won);
      for (const { terms, weight } of [...predictions].reverse()) {
        const chance = computeFittedChance(factors, terms);
        gradient += weight * (target - chance) * terms[index];
        curvature += weight * chance * (1 - chance) * terms[index] ** 2;
        target = trace * target + (1 - trace) * chance;
      }
    }
    // Clamped, because a full Newton step can overshoot when predictions are confident and wrong.
    factors[index] += Math.max(-0.5, Math.min(gradient / curvature, 0.5));
  }
  return factors.map((factor) => Number(factor.toFixed(3)));
}

export const createCalibrationModel = <GameRules extends Rules>(
  spec: CalibrationSpec<GameRules>,
): ModelSpec<CalibrationConfig> => ({
  ...spec,
  train({ firstDeal, games, trace }) {
    const rows = spec.modes.map((rules) => {
      const gameCount = Math.ceil(games * (spec.getGameFraction?.(rules) ?? 1));
      const playedGames = range(firstDeal, firstDeal + gameCount - 1).map((deal) => spec.playGame(rules, deal));
      const winRate = formatPercent(playedGames.filter((game) => game.won).length, gameCount);
      console.log(`${spec.getModeKey(rules)}, ${getCpuSeconds()} s: won ${winRate} of ${gameCount}`);
      return [spec.getModeKey(rules), fitFactors(playedGames, trace)];
    });
    return { factors: Object.fromEntries(rows) };
  },
});
