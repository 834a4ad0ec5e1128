import { MemoCache } from '../../coach/memo-cache';
import type { Route } from './planner';
import { selectDistinctRoutes, type RoutePlan, type RouteSelector } from './route-selector';
import { applySpiderMove, type VisibleState } from './visible-state';

/** The visible state, and the player's progress along the coach's route. */
export interface TrackingState {
  readonly state: VisibleState;
  /** The number of moves that were not advised, since a card was last revealed. */
  readonly deviationCount: number;
  readonly activeRoute?: {
    /** The remaining moves of the route. */
    readonly route: Route;
    readonly isExact: boolean;
    readonly visitedStates: readonly VisibleState[];
  };
}

/** After this many deviations, plans use the quick budget. This bounds the cost of replaying many recent moves. */
const MAX_FULL_PLANS = 6;
const CACHE_CAPACITY = 500;

/**
 * Retains a route while the player follows it. A route repeats no position and ends in progress, so hints cannot cycle.
 */
export class RouteTracker {
  private readonly planCache = new MemoCache<RoutePlan>(CACHE_CAPACITY);

  constructor(readonly selector: RouteSelector) {}

  getPlan({ state, deviationCount, activeRoute }: TrackingState): RoutePlan {
    if (!activeRoute) return this.getCachedPlan(state, deviationCount >= MAX_FULL_PLANS);
    const { route, isExact, visitedStates } = activeRoute;
    const alternatives = this.selector.findAlternativeRoutes(state, visitedStates, isExact && route.logOdds > 0);
    return { routes: selectDistinctRoutes([route, ...alternatives]), isExact };
  }

  /** Returns the tracking state after `move`, which must not reveal a card. */
  applyMove(tracking: TrackingState, move: number): TrackingState {
    const { activeRoute, deviationCount } = tracking;
    const state = applySpiderMove(tracking.state, move);
    const { routes, isExact } =
      activeRoute?.route.moves[0] === move ? { ...activeRoute, routes: [activeRoute.route] } : this.getPlan(tracking);
    const route = routes.find(({ moves }) => moves[0] === move);
    if (!route) return { state, deviationCount: deviationCount + 1 };
    if (route.moves.length === 1) return { state, deviationCount };
    const visitedStates = [...(activeRoute?.visitedStates ?? []), tracking.state];
    return {
      state,
      deviationCount,
      activeRoute: { route: { ...route, moves: route.moves.slice(1) }, isExact, visitedStates },
    };
  }

  private getCachedPlan(state: VisibleState, isQuick: boolean): RoutePlan {
    const key = [isQuick, state.suits, state.dealCount, state.unseen, ...state.columns].join('/');
    return this.planCache.getOrCompute(key, () => this.selector.createPlan(state, isQuick));
  }
}
