// Fits puzzle ratings to the results of simulated players.
import { sum } from '../../test/support/solver-runs';

/** Anchors the rating scale, because the results determine only rating differences. */
const MEAN_PLAYER_RATING = 1500;
/** As in the Elo scale. */
const POINTS_PER_LOGIT = 400 / Math.LN10;
/** Virtual attempts by the mean player, half of them won, which keep a puzzle's rating finite. */
const PRIOR_ATTEMPT_COUNT = 0.5;
const ITERATION_COUNT = 200;
const RATING_STEP = 10;

/** Returns `strength` after one Newton step on the likelihood of `results`, clamped to ±1 to prevent divergence. */
function refineStrength(
  strength: number,
  results: readonly { opponent: number; wins: number; attempts: number }[],
): number {
  let [residual, curvature] = [0, 0];
  for (const { opponent, wins, attempts } of results) {
    const chance = 1 / (1 + Math.exp(opponent - strength));
    residual += wins - attempts * chance;
    curvature += attempts * chance * (1 - chance);
  }
  return strength + Math.max(-1, Math.min(1, residual / curvature));
}

/** Fits a Rasch model to `wins[puzzle][player]`, each out of `attempts`. */
export function fitRatings(wins: readonly (readonly number[])[], attempts: number) {
  let players = wins[0].map(() => 0);
  let puzzles = wins.map(() => 0);
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    puzzles = puzzles.map((puzzle, row) =>
      refineStrength(puzzle, [
        ...players.map((opponent, column) => ({ opponent, wins: attempts - wins[row][column], attempts })),
        { opponent: 0, wins: PRIOR_ATTEMPT_COUNT / 2, attempts: PRIOR_ATTEMPT_COUNT },
      ]),
    );
    const updated = players.map((player, column) =>
      refineStrength(
        player,
        puzzles.map((opponent, row) => ({ opponent, wins: wins[row][column], attempts })),
      ),
    );
    players = updated.map((player) => player - sum(updated) / updated.length);
  }
  const toRating = (strength: number) =>
    RATING_STEP * Math.round((MEAN_PLAYER_RATING + POINTS_PER_LOGIT * strength) / RATING_STEP);
  return { players: players.map(toRating), puzzles: puzzles.map(toRating) };
}

/** Returns the rank of each value minus the mean rank. Ties get the mean of their ranks. */
function computeCenteredRanks(values: readonly number[]): number[] {
  const sorted = [...values].sort((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - values.length + 1) / 2);
}

/** Returns Spearman's rank correlation coefficient. */
export function computeRankCorrelation(xs: readonly number[], ys: readonly number[]): number {
  const [a, b] = [computeCenteredRanks(xs), computeCenteredRanks(ys)];
  const dotProduct = (x: number[], y: number[]) => sum(x.map((value, index) => value * y[index]));
  return dotProduct(a, b) / Math.sqrt(dotProduct(a, a) * dotProduct(b, b));
}
