// Samples Spider positions with low chances, which the coach's own one-suit games seldom reach.
import { createSeededRandom } from '../../src/solver/random';
import { DEAL } from '../../src/solver/search/board';
import { decodeRank } from '../../src/solver/search/codes';
import { packSpiderMove } from '../../src/solver/spider/board';
import { loadSpiderNetwork } from '../../src/solver/spider/coach/network';
import { LOST_LOG_ODDS, SpiderPlanner } from '../../src/solver/spider/coach/planner';
import { getTopRunLength, type VisibleState } from '../../src/solver/spider/coach/visible-state';
import { RouteSelector } from '../../src/solver/spider/coach/route-selector';
import { range } from '../../test/support/solver-runs';
import { playSpiderGame, type Decision, type SuitCount } from './spider-self-play';

/** The probability of a random move, indexed by deal number. Rate 0 is the most frequent, since it yields few samples. */
const RANDOM_MOVE_RATES = [0, 0, 0, 0, 0, 0, 0.3, 0.5, 0.7, 0.9];
/** The range of the log-odds threshold below which the coach takes over. */
const [MIN_THRESHOLD, MAX_THRESHOLD] = [-2, 2];
const SHALLOW_SEARCH = { budget: 150, hardLimit: 1500 };

const [planner, strategist] = [new SpiderPlanner(loadSpiderNetwork()), new RouteSelector(loadSpiderNetwork())];

export const getRandomMoveRate = (deal: number): number => RANDOM_MOVE_RATES[deal % RANDOM_MOVE_RATES.length];

function listLegalMoves({ columns, dealCount }: VisibleState): number[] {
  const columnMoves = columns.flatMap((source, from) =>
    range(1, getTopRunLength(source)).flatMap((count) =>
      columns.flatMap((target, to) =>
        target.length === 0 || decodeRank(target.at(-1)) === decodeRank(source.at(-count)) + 1
          ? packSpiderMove(from, to, count)
          : [],
      ),
    ),
  );
  return dealCount > 0 && columns.every((cards) => cards.length > 0) ? [...columnMoves, DEAL] : columnMoves;
}

/**
 * Plays `deal` with a shallow search and random moves until the log-odds fall below a seeded threshold, and from there
 * with the coach. Returns only the coach's decisions: none if the threshold is never crossed.
 */
export function playAfterCarelessMoves(suits: SuitCount, deal: number): { won: boolean; decisions: Decision[] } {
  const random = createSeededRandom(deal);
  const threshold = MIN_THRESHOLD + (MAX_THRESHOLD - MIN_THRESHOLD) * random();
  let carelessDecisionCount = 0;
  let isCoachPlaying = false;
  const { won, decisions } = playSpiderGame(suits, deal, (state) => {
    isCoachPlaying ||= planner.search(state, SHALLOW_SEARCH) < threshold;
    if (isCoachPlaying) return strategist.createPlan(state).routes[0];
    carelessDecisionCount++;
    if (random() >= getRandomMoveRate(deal)) return planner.getBestRoutes(1, false)[0];
    const moves = listLegalMoves(state);
    return { moves: [moves[Math.floor(random() * moves.length)]], logOdds: LOST_LOG_ODDS };
  });
  return { won, decisions: decisions.slice(carelessDecisionCount) };
}
