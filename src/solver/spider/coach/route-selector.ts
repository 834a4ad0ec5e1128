import { MAX_CHOICES } from '../../coach/coach';
import { DEAL } from '../../search/board';
import { EndgameSolver } from './endgame';
import { computeLookaheadLogOdds } from './lookahead';
import type { SpiderNetwork } from './network';
import { LOST_LOG_ODDS, MAX_POSITIONS, SpiderPlanner, scoreRoute, WON_LOG_ODDS, type Route } from './planner';
import { applySpiderMove, countPendingReveals, type VisibleState } from './visible-state';

export interface RoutePlan {
  /** Best first, with distinct first moves. */
  readonly routes: readonly Route[];
  readonly isExact: boolean;
}

const FULL_BUDGET = 3000;
const QUICK_BUDGET = 400;
const ALTERNATIVES_BUDGET = 100;
/** How many routes get a lookahead: the best with distinct first moves, and the best overall. */
const DISTINCT_CANDIDATE_COUNT = 4;
const TOP_CANDIDATE_COUNT = 3;
/** A route gets its own lookahead if it is within these log-odds of the best route. */
const LOOKAHEAD_MARGIN = 0.3;
/** The weight of the lookahead in a rating. The remainder goes to the network, which has no sampling error. */
const LOOKAHEAD_WEIGHT = 0.7;
/** Above this absolute log-odds value, the game is nearly decided and `QUICK_BUDGET` suffices. */
const DECIDED_LOG_ODDS = 5;

/** Selects routes with the network while any card is unseen, and otherwise with the endgame solver. */
export class RouteSelector {
  private readonly planner: SpiderPlanner;
  private readonly endgame = new EndgameSolver();

  constructor(network: SpiderNetwork) {
    this.planner = new SpiderPlanner(network);
  }

  /** Returns no routes only if a search of up to `MAX_POSITIONS` finds no progress. */
  createPlan(state: VisibleState, isQuick = false): RoutePlan {
    const { planner } = this;
    const usesQuickBudget =
      isQuick || state.unseen.length === 0 || Math.abs(planner.evaluateState(state, false)) > DECIDED_LOG_ODDS;
    planner.search(state, { budget: usesQuickBudget ? QUICK_BUDGET : FULL_BUDGET, hardLimit: MAX_POSITIONS });
    const routes = planner.getBestRoutes(DISTINCT_CANDIDATE_COUNT, true);
    if (state.unseen.length === 0) return this.createExactPlan(state, routes.slice(0, MAX_CHOICES));
    const rated = usesQuickBudget
      ? routes
      : this.applyLookahead(state, [...routes, ...planner.getBestRoutes(TOP_CANDIDATE_COUNT, false).slice(1)]);
    return { routes: selectDistinctRoutes(rated), isExact: false };
  }

  /** Runs a short search for alternatives to the route that the player is following. */
  findAlternativeRoutes(state: VisibleState, visitedStates: readonly VisibleState[], mustWin: boolean): Route[] {
    this.planner.search(state, { budget: ALTERNATIVES_BUDGET, hardLimit: ALTERNATIVES_BUDGET }, visitedStates);
    const routes = this.planner.getBestRoutes(MAX_CHOICES, true);
    return mustWin ? this.filterWinningRoutes(state, routes) : routes;
  }

  /** Returns the log-odds after `move`, before the card that it reveals is known; `undefined` if it reveals none. */
  evaluateRevealingMove(state: VisibleState, move: number): number | undefined {
    const nextState = applySpiderMove(state, move);
    if (countPendingReveals(nextState) === 0) return undefined;
    const logOdds =
      move === DEAL ? this.planner.evaluateState(state, true) : this.planner.evaluateState(nextState, false);
    return Math.abs(logOdds) > DECIDED_LOG_ODDS
      ? logOdds
      : logOdds + this.computeCorrection(state, { moves: [move], logOdds });
  }

  /**
   * Corrects each route's log-odds by lookahead. Routes beyond `LOOKAHEAD_MARGIN` reuse the first route's correction.
   */
  private applyLookahead(state: VisibleState, routes: readonly Route[]): Route[] {
    const [first] = routes;
    if (!first) return [];
    const defaultCorrection = this.computeCorrection(state, first);
    return routes
      .filter(
        (route, index) => routes.findIndex((candidate) => candidate.moves.join() === route.moves.join()) === index,
      )
      .map((route) => {
        const isWithinMargin = route !== first && route.logOdds > first.logOdds - LOOKAHEAD_MARGIN;
        return {
          ...route,
          logOdds: route.logOdds + (isWithinMargin ? this.computeCorrection(state, route) : defaultCorrection),
        };
      })
      .sort((a, b) => scoreRoute(b.logOdds, b.moves.length) - scoreRoute(a.logOdds, a.moves.length));
  }

  private computeCorrection(state: VisibleState, { moves, logOdds }: Route): number {
    return LOOKAHEAD_WEIGHT * (computeLookaheadLogOdds(this.planner, this.endgame, state, moves) - logOdds);
  }

  private createExactPlan(state: VisibleState, routes: readonly Route[]): RoutePlan {
    const winningRoutes = this.filterWinningRoutes(state, routes);
    if (winningRoutes.length > 0) return { routes: winningRoutes, isExact: true };
    const outcome = this.endgame.solve(state);
    if (outcome.verdict === 'winnable') {
      return { routes: outcome.line.length > 0 ? [{ moves: outcome.line, logOdds: WON_LOG_ODDS }] : [], isExact: true };
    }
    if (outcome.verdict === 'unknown') return { routes, isExact: false };
    return { routes: routes.map(({ moves }) => ({ moves, logOdds: LOST_LOG_ODDS })), isExact: true };
  }

  private filterWinningRoutes(state: VisibleState, routes: readonly Route[]): Route[] {
    return routes
      .filter(({ moves }) => this.endgame.solve(moves.reduce(applySpiderMove, state), 1).verdict === 'winnable')
      .map(({ moves }) => ({ moves, logOdds: WON_LOG_ODDS }));
  }
}

/** Returns up to `MAX_CHOICES` routes with distinct first moves, each capped at the previous route's log-odds. */
export function selectDistinctRoutes(routes: readonly Route[]): Route[] {
  let maxLogOdds = Infinity;
  return routes
    .filter((route, index) => routes.findIndex((candidate) => candidate.moves[0] === route.moves[0]) === index)
    .slice(0, MAX_CHOICES)
    .map(({ moves, logOdds }) => ({ moves, logOdds: (maxLogOdds = Math.min(maxLogOdds, logOdds)) }));
}
