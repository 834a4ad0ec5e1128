import { toChance } from '../../coach/odds';
import { createSeededRandom } from '../../random';
import { DEAL } from '../../search/board';
import { hashInt32 } from '../../int32';
import type { EndgameSolver } from './endgame';
import { LOST_LOG_ODDS, type SpiderSearchLimits, type SpiderPlanner } from './planner';
import { applySpiderMove, countPendingReveals, withCardsRevealed, type VisibleState } from './visible-state';

/** Two samples for each rank. */
const MAX_SAMPLES = 26;
const SAMPLE_LIMITS: SpiderSearchLimits = { budget: 130, hardLimit: 300 };
/** Keeps the log-odds finite where every sample wins, or none does. */
const EPSILON = 1e-4;

/**
 * Returns the log-odds of the best route after `moves`, with the chance averaged over samples of the revealed cards.
 * All routes from one `state` use the same samples (common random numbers), so sampling favours none of them.
 */
export function computeLookaheadLogOdds(
  planner: SpiderPlanner,
  endgame: EndgameSolver,
  state: VisibleState,
  moves: readonly number[],
): number {
  const endState = moves.reduce(applySpiderMove, state);
  const endsWithDeal = moves.at(-1) === DEAL;
  const sampleCount = countPendingReveals(endState) === 0 ? 1 : Math.min(MAX_SAMPLES, state.unseen.length);
  const random = createSeededRandom(state.unseen.reduce((sum, card) => hashInt32(sum + card), 0));
  const offset = random();
  let total = 0;
  for (let sample = 0; sample < sampleCount; sample++) {
    // Stratified sampling: `unseen` is sorted by rank, so equal steps represent each rank proportionally.
    const getQuantile = () => (endsWithDeal ? random() : (sample + offset) / sampleCount);
    const revealedState = withCardsRevealed(endState, (unseen) => unseen[Math.floor(getQuantile() * unseen.length)]!);
    total += estimateChance(planner, endgame, revealedState);
  }
  const chance = EPSILON + ((1 - 2 * EPSILON) * total) / sampleCount;
  return Math.log(chance / (1 - chance));
}

function estimateChance(planner: SpiderPlanner, endgame: EndgameSolver, state: VisibleState): number {
  if (state.unseen.length === 0) return Number(endgame.solve(state, 1).verdict === 'winnable');
  const logOdds = planner.search(state, SAMPLE_LIMITS);
  // A truncated search without a route does not prove a loss, so the state gets half of the network's chance.
  const isTruncated = logOdds === LOST_LOG_ODDS && !planner.isExhausted;
  return isTruncated ? toChance(planner.evaluateState(state, false)) / 2 : toChance(logOdds);
}
