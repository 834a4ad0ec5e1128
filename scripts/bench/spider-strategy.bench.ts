// Measures the claims on Spider's strategy page. Options: --from, --to, --suits.
import { DEAL } from '../../src/solver/search/board';
import { decodeRank, decodeSuit } from '../../src/solver/search/codes';
import { packSpiderMove, getMoveSource, getMoveTarget } from '../../src/solver/spider/board';
import { computeCalibratedChance } from '../../src/solver/spider/coach/calibration';
import { loadSpiderNetwork } from '../../src/solver/spider/coach/network';
import { SpiderPlanner, type Route } from '../../src/solver/spider/coach/planner';
import { RouteSelector } from '../../src/solver/spider/coach/route-selector';
import {
  applySpiderMove,
  getTopRunLength,
  UNSEEN_CARD,
  type VisibleState,
} from '../../src/solver/spider/coach/visible-state';
import { formatPercent, sum } from '../../test/support/solver-runs';
import { parseBenchmarkOptions } from '../../test/support/solver-benchmarks';
import { playSpiderGame, type SuitCount } from '../coach/spider-self-play';

const { values, deals } = parseBenchmarkOptions({ from: '30001', to: '32000', suits: '2' });
const suits = Number(values.suits) as SuitCount;
const [planner, strategist] = [new SpiderPlanner(loadSpiderNetwork()), new RouteSelector(loadSpiderNetwork())];

const getLastMove = ({ moves }: Route) => moves.at(-1);
const countFaceDown = (column: readonly number[]) => column.filter((card) => card === UNSEEN_CARD).length;
const countEmptyColumns = ({ columns }: VisibleState) => columns.filter((column) => column.length === 0).length;
const findShortestRoute = (routes: Route[]) => routes.reduce((a, b) => (b.moves.length < a.moves.length ? b : a));

/** Each policy selects one of `routes`, which are sorted best first. It is evaluated by playing full games. */
const POLICIES: Record<string, (routes: Route[], state: VisibleState) => Route> = {
  "the coach's own choice": ([best]) => best,
  'turns a card as soon as it can': (routes) =>
    getLastMove(routes[0]) === DEAL
      ? routes[0]
      : findShortestRoute(routes.filter((route) => getLastMove(route) !== DEAL)),
  'deals without tidying first': (routes) =>
    getLastMove(routes[0]) === DEAL
      ? findShortestRoute(routes.filter((route) => getLastMove(route) === DEAL))
      : routes[0],
  'deals rather than build on another suit': (routes, state) =>
    routes.find((route) => state.dealCount > 0 && !mixesSuits(state, route)) ?? routes[0],
};

function mixesSuits(start: VisibleState, { moves }: Route): boolean {
  const countSuitChanges = ({ columns }: VisibleState) =>
    sum(
      columns.map(
        (cards) =>
          cards.filter(
            (card, index) =>
              decodeRank(cards[index - 1] ?? 0) === decodeRank(card) + 1 &&
              decodeSuit(cards[index - 1]) !== decodeSuit(card),
          ).length,
      ),
    );
  return countSuitChanges(moves.reduce(applySpiderMove, start)) > countSuitChanges(start);
}

const playGames = (policy: string) =>
  deals.map((deal) =>
    playSpiderGame(suits, deal, (state) => {
      planner.search(state, { budget: 300, hardLimit: 1500 });
      const routes = planner.getBestRoutes(100, false);
      return routes.length > 0 ? POLICIES[policy](routes, state) : undefined;
    }),
  );

/** Returns the moves of a whole run onto a card that reveal a card or empty a column. */
function findUncoveringMoves({ columns }: VisibleState) {
  return columns.flatMap((source, from) => {
    const count = getTopRunLength(source);
    const baseCard = source.at(-count);
    if (count === 0 || count + countFaceDown(source) < source.length) return [];
    return columns
      .flatMap((target, to) =>
        decodeRank(target.at(-1) ?? 0) === decodeRank(baseCard) + 1 ? [packSpiderMove(from, to, count)] : [],
      )
      .map((move) => ({
        move,
        faceDown: countFaceDown(source),
        inSuit: decodeSuit(columns[getMoveTarget(move)].at(-1)) === decodeSuit(baseCard),
      }));
  });
}
type UncoveringMove = ReturnType<typeof findUncoveringMoves>[number];

/** Predicates on two mutually exclusive moves, which have the same target card or the same source run. */
const MOVE_COMPARISONS: Record<string, (first: UncoveringMove, second: UncoveringMove) => boolean> = {
  'empty a column, or turn a card': (first, second) =>
    first.faceDown === 0 && second.faceDown > 0 && first.inSuit === second.inSuit,
  'turn a card in suit, or out of suit': (first, second) =>
    first.faceDown > 0 && second.faceDown > 0 && first.inSuit && !second.inSuit,
  'turn in the shallower column, or the deeper': (first, second) =>
    first.faceDown > 0 && first.faceDown < second.faceDown && first.inSuit === second.inSuit,
};

const evaluateMove = (state: VisibleState, move: number) =>
  computeCalibratedChance(
    state,
    strategist.evaluateRevealingMove(state, move) ??
      strategist.createPlan(applySpiderMove(state, move)).routes[0]?.logOdds ??
      -Infinity,
  );

function compareMovePairs(matchesPair: (typeof MOVE_COMPARISONS)[string], states: VisibleState[]) {
  const gains: number[] = [];
  for (const state of states) {
    const moves =
      state.dealCount > 0 && countEmptyColumns(state) === 0 && gains.length < 400 ? findUncoveringMoves(state) : [];
    const areExclusive = (a: number, b: number) =>
      getMoveSource(a) === getMoveSource(b) ||
      (getMoveTarget(a) === getMoveTarget(b) &&
        moves.every(
          ({ move }) =>
            ![getMoveSource(a), getMoveSource(b)].includes(getMoveSource(move)) ||
            getMoveTarget(move) === getMoveTarget(a),
        ));
    const [pair] = moves.flatMap((first) =>
      moves
        .filter((second) => matchesPair(first, second) && areExclusive(first.move, second.move))
        .map((second) => [first, second]),
    );
    if (pair) gains.push(evaluateMove(state, pair[0].move) - evaluateMove(state, pair[1].move));
  }
  return {
    positions: gains.length,
    'first is better': formatPercent(gains.filter((gain) => gain > 0).length, gains.length),
    'mean gain, points': ((100 * sum(gains)) / gains.length).toFixed(1),
  };
}

const gamesByPolicy = Object.fromEntries(Object.keys(POLICIES).map((policy) => [policy, playGames(policy)]));
const [coachGames] = Object.values(gamesByPolicy);
const summarizeGames = (playedGames: typeof coachGames) => ({
  games: playedGames.length,
  won: formatPercent(playedGames.filter(({ won }) => won).length, playedGames.length),
});
const hadEarlyEmptyColumn = ({ decisions }: (typeof coachGames)[number]) =>
  decisions.some(
    ({ state, route }) =>
      state.dealCount >= 4 &&
      route.moves.some((_, index) => countEmptyColumns(route.moves.slice(0, index).reduce(applySpiderMove, state)) > 0),
  );
const states = coachGames.flatMap(({ decisions }) => decisions.map(({ state }) => state));

console.log(`Deals ${values.from} to ${values.to}, ${suits} suits`);
console.table(
  Object.fromEntries(
    Object.entries(gamesByPolicy).map(([policy, playedGames]) => [policy, summarizeGames(playedGames)]),
  ),
);
console.table({
  'emptied a column before the second deal': summarizeGames(coachGames.filter(hadEarlyEmptyColumn)),
  'did not': summarizeGames(coachGames.filter((game) => !hadEarlyEmptyColumn(game))),
});
console.table(
  Object.fromEntries(
    Object.entries(MOVE_COMPARISONS).map(([name, matchesPair]) => [name, compareMovePairs(matchesPair, states)]),
  ),
);
