import { STOCK, type Move } from '../../../engine/notation';
import { tryApplyMove } from '../../../engine/play';
import { COLUMNS, type Position } from '../../../engine/position';
import { createSpiderVariant, type SpiderRules } from '../../../games/spider/rules';
import type { Coach, Observation } from '../../coach/coach';
import { DEAL } from '../../search/board';
import { unpackSpiderMove, packSpiderMove, getMoveTarget } from '../board';
import { computeCalibratedChance, computeNetworkError } from './calibration';
import { RouteTracker, type TrackingState } from './route-tracker';
import { loadSpiderNetwork } from './network';
import { LOST_LOG_ODDS } from './planner';
import { RouteSelector, type RoutePlan } from './route-selector';
import {
  applySpiderMove,
  isReversibleMove,
  countVisibleStateCards,
  isCleared,
  toVisibleState,
  type VisibleState,
} from './visible-state';

/** The search tables take several megabytes, so they are allocated on first use. */
export function createSpiderCoach(): Coach<SpiderRules> {
  let tracker: RouteTracker | undefined;
  const getTracker = () => (tracker ??= new RouteTracker(new RouteSelector(loadSpiderNetwork())));

  function replayRecentMoves(rules: SpiderRules, { position, recentMoves }: Observation): TrackingState {
    const initial: TrackingState = {
      state: toVisibleState(rules.suits, recentMoves[0]?.position ?? position),
      deviationCount: 0,
    };
    return recentMoves.reduce(
      (tracking, step) => getTracker().applyMove(tracking, packEngineMove(rules, step.position, step.move)),
      initial,
    );
  }

  return {
    evaluatePosition(rules, observation) {
      const tracking = replayRecentMoves(rules, observation);
      const plan = getTracker().getPlan(tracking);
      const choices = plan.routes.map(({ moves, logOdds }) => ({
        line: toEngineMoves(tracking.state, moves),
        chance: computeCalibratedChance(tracking.state, logOdds),
      }));
      return { chance: choices[0]?.chance ?? 0, choices, isExact: plan.isExact };
    },

    computeMoveCost(rules, observation, engineMove) {
      const tracking = replayRecentMoves(rules, observation);
      const { state } = tracking;
      const move = packEngineMove(rules, observation.position, engineMove);
      const before = getTracker().getPlan(tracking);
      if (
        before.routes[0]?.moves[0] === move ||
        isReversibleMove(state, move) ||
        isCleared(applySpiderMove(state, move))
      ) {
        return { cost: 0, error: 0 };
      }
      const getPlanAfterMove = () =>
        getTracker().getPlan({ state: applySpiderMove(state, move), deviationCount: tracking.deviationCount });
      const bestChance = computeCalibratedChance(state, getBestLogOdds(before));
      if (before.isExact) {
        const after = bestChance === 1 && getPlanAfterMove();
        return { cost: Number(after && after.isExact && getBestLogOdds(after) === LOST_LOG_ODDS), error: 0 };
      }
      const listedLogOdds = before.routes.find(({ moves }) => moves[0] === move)?.logOdds ?? LOST_LOG_ODDS;
      const searchedLogOdds =
        getTracker().selector.evaluateRevealingMove(state, move) ?? getBestLogOdds(getPlanAfterMove());
      const chance = Math.min(bestChance, computeCalibratedChance(state, Math.max(listedLogOdds, searchedLogOdds)));
      return { cost: bestChance - chance, error: computeNetworkError(bestChance, chance) };
    },
  };
}

const getBestLogOdds = ({ routes }: RoutePlan): number => routes[0]?.logOdds ?? LOST_LOG_ODDS;

function packEngineMove(rules: SpiderRules, position: Position, move: Move): number {
  const played = tryApplyMove(createSpiderVariant(rules), position, move);
  if (!played.ok) throw new Error(played.reason.code);
  const { step } = played.value;
  const getColumnIndex = (id: string) => COLUMNS.findIndex((column) => column === id);
  return step ? packSpiderMove(getColumnIndex(step.from), getColumnIndex(step.to), step.count) : DEAL;
}

/** Converts packed `moves` to the engine's shortest notation, up to and including the first finished run. */
function toEngineMoves(start: VisibleState, moves: readonly number[]): Move[] {
  const line: Move[] = [];
  let state = start;
  for (const move of moves) {
    if (move === DEAL) return [...line, STOCK];
    line.push(unpackSpiderMove(move, state.columns[getMoveTarget(move)]!.length));
    state = applySpiderMove(state, move);
    if (countVisibleStateCards(state) < countVisibleStateCards(start)) break;
  }
  return line;
}
