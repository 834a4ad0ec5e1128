// Trains the Spider coach's network by self-play.
import { getCurrentPosition } from '../../src/engine/game';
import type { SpiderRules } from '../../src/games/spider/rules';
import { toChance } from '../../src/solver/coach/odds';
import { createSeededRandom } from '../../src/solver/random';
import { DEAL } from '../../src/solver/search/board';
import { addColumnFeatures } from '../../src/solver/spider/coach/column-features';
import { Feature, FeatureList, SPIDER_FEATURE_COUNT } from '../../src/solver/spider/coach/features';
import { MobilityFeatures } from '../../src/solver/spider/coach/mobility';
import { getHeadOffset, SPIDER_UNIT_COUNT, type SpiderNetwork } from '../../src/solver/spider/coach/network';
import { SpiderPlanner } from '../../src/solver/spider/coach/planner';
import {
  applySpiderMove,
  toVisibleState,
  withCardsRevealed,
  type VisibleState,
} from '../../src/solver/spider/coach/visible-state';
import { StackTrie } from '../../src/solver/spider/coach/stack-trie';
import { addSupplyFeatures } from '../../src/solver/spider/coach/supply-features';
import { NetworkTrainer, type TrainingExample } from './network-trainer';
import type { ModelSpec } from './model-spec';
import { SPIDER_MODES, playSpiderGame, type Decision, type SuitCount } from './spider-self-play';

const DEFAULT_CONFIG = {
  firstDeal: 200_001,
  games: 50_000,
  units: SPIDER_UNIT_COUNT,
  bits: 16,
  rates: [0.001, 0.00005],
  epsilon: 0.3,
  decay: 0.02,
  replays: 3,
  /** The suit counts that the games cycle through. */
  suits: [4, 2, 4, 1, 4, 2] as SuitCount[],
  budget: 200,
  /** The λ of TD(λ): the weight of later results in a target. The rest goes to the next prediction. */
  trace: 0.5,
  /** The fraction of decisions at which alternative routes are compared. */
  comparing: 0.4,
};
const CANDIDATE_ROUTE_COUNT = 12;
const COMPARED_ROUTE_COUNT = 3;

const stacks = new StackTrie();
const mobility = new MobilityFeatures(stacks);
const featureList = new FeatureList();

export function extractSpiderFeatures(state: VisibleState, isDealing: boolean): Uint16Array {
  stacks.clear();
  mobility.reset(state);
  featureList.size = 0;
  const columns = Int32Array.from(state.columns, (cards) => stacks.internCards(cards));
  addSupplyFeatures(featureList, stacks, columns, state);
  for (const column of columns) {
    addColumnFeatures(featureList, stacks, column);
    mobility.cacheColumn(column);
  }
  mobility.computeRows(columns, isDealing);
  for (const row of mobility.rows) featureList.add(row);
  return Uint16Array.from(featureList.rows.subarray(0, featureList.size));
}

/** Creates an example for `state` after `moves`. A final deal is evaluated before its cards are placed. */
function createExample(state: VisibleState, moves: readonly number[], chance: number): TrainingExample {
  const isDealing = moves.at(-1) === DEAL;
  const features = extractSpiderFeatures(
    (isDealing ? moves.slice(0, -1) : moves).reduce(applySpiderMove, state),
    isDealing,
  );
  // Chances with one and four suits are near 1 and 0, where errors are small, so their weight is doubled.
  return { features, chance, outputOffset: getHeadOffset(state.suits), weight: state.suits === 2 ? 1 : 2 };
}

/** Returns random weights plus a heuristic that wins some games: reveal cards, build in suit, keep columns empty. */
function createInitialNetwork(random: () => number): SpiderNetwork {
  const rows = new Float32Array(SPIDER_FEATURE_COUNT * SPIDER_UNIT_COUNT).map((_, index) =>
    index % SPIDER_UNIT_COUNT === 0 ? 0 : (random() - 0.5) * 0.05,
  );
  const outputs = new Float32Array(3 * SPIDER_UNIT_COUNT).map((_, index) =>
    index % SPIDER_UNIT_COUNT === 0 ? 1 : index % 2 === 0 ? 0.15 : -0.15,
  );
  const setWeights = (firstFeature: number, count: number, getWeight: (index: number) => number) => {
    for (let index = 0; index < count; index++) rows[(firstFeature + index) * SPIDER_UNIT_COUNT] = getWeight(index);
  };
  setWeights(Feature.turningByFaceDown, 6, (faceDown) => -0.1 - 0.12 * faceDown);
  setWeights(Feature.faceDownByBreaks, 30, (index) => -0.3 - 0.12 * Math.floor(index / 5) - 0.1 * (index % 5));
  setWeights(Feature.buriedByRunLength, 24, () => -0.15);
  setWeights(Feature.suitsByDeals, 18, (index) => 0.6 * (index % 6) - Math.floor(index / 6));
  // These features are always active, so they share the bias term.
  setWeights(Feature.runsLeft, Feature.cardShortage + 14 - Feature.runsLeft, () => 1.75);
  setWeights(Feature.phaseByDeals + 12, 6, () => -1);
  return { rows, outputs };
}

function trainNetwork(recipe: typeof DEFAULT_CONFIG) {
  const { budget, trace } = recipe;
  const random = createSeededRandom(recipe.firstDeal);
  const network = createInitialNetwork(random);
  const [planner, trainer] = [new SpiderPlanner(network), new NetworkTrainer(network, recipe, random)];
  const searchState = (state: VisibleState) => planner.search(state, { budget, hardLimit: 5 * budget });

  /** Evaluates `route` and some alternatives by a search after each, with the same random cards for all. */
  function compareRoutes({ state, route }: Decision): void {
    const chance = toChance(route.logOdds);
    if (state.unseen.length < 3 || random() > 8 * chance * (1 - chance)) return;
    planner.search(state, { budget, hardLimit: budget });
    const alternatives = planner.getBestRoutes(CANDIDATE_ROUTE_COUNT, random() < 0.5).slice(1);
    if (alternatives.length === 0) return;
    const comparedRoutes = [route];
    while (comparedRoutes.length < COMPARED_ROUTE_COUNT && alternatives.length > 0)
      comparedRoutes.push(...alternatives.splice(random() * alternatives.length, 1));
    const seed = random() * 2 ** 31;
    const examples = comparedRoutes.map(({ moves }) => {
      const drawRandom = createSeededRandom(seed);
      const next = withCardsRevealed(
        moves.reduce(applySpiderMove, state),
        (unseen) => unseen[Math.floor(drawRandom() * unseen.length)],
      );
      return createExample(state, moves, toChance(searchState(next)));
    });
    trainer.addExamples(...examples);
  }

  return trainer.train((deal) => {
    const suits = recipe.suits[deal % recipe.suits.length];
    const { won, decisions } = playSpiderGame(suits, deal, (state) => {
      searchState(state);
      return planner.getBestRoutes(1, false)[0];
    });
    // The target of a route's final position, and of a random intermediate one, is the λ-return of the later
    // evaluations.
    let chance = Number(won);
    for (const { state, route } of decisions.reverse()) {
      trainer.addExamples(createExample(state, route.moves, chance));
      chance = trace * chance + (1 - trace) * toChance(route.logOdds);
      if (random() < 0.5)
        trainer.addExamples(createExample(state, route.moves.slice(0, random() * route.moves.length), chance));
      if (random() < recipe.comparing) compareRoutes({ state, route });
    }
    return { kind: `${suits}-suit`, won };
  });
}

export const SPIDER_NETWORK: ModelSpec<typeof DEFAULT_CONFIG> = {
  file: 'src/solver/spider/coach/weights.json',
  recipe: DEFAULT_CONFIG,
  modes: SPIDER_MODES,
  extractFeatures(game) {
    const state = toVisibleState((game.rules as SpiderRules).suits, getCurrentPosition(game));
    return [false, true].flatMap((isDealing) => [...extractSpiderFeatures(state, isDealing).sort()]);
  },
  train: trainNetwork,
};
