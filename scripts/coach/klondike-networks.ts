// Trains the Klondike coach's networks by self-play.
import { getCurrentPosition, type Game } from '../../src/engine/game';
import { createKlondikeVariant, type KlondikeRules } from '../../src/games/klondike/rules';
import { getStepCard } from '../../src/solver/klondike/bits';
import { BitBoard, BOARD_WORD_COUNT } from '../../src/solver/klondike/board';
import { FEATURE_COUNT, FeatureExtractor } from '../../src/solver/klondike/coach/features';
import { Lookahead, NO_LOOKAHEAD_NODE } from '../../src/solver/klondike/coach/lookahead';
import { ValueNetwork, UNITS_PER_BLOCK } from '../../src/solver/klondike/coach/network';
import { createFoundationEvaluator, getFoundationFraction } from '../../src/solver/klondike/coach/evaluator';
import { NO_PLAY, generatePlays } from '../../src/solver/klondike/plays';
import { createSeededRandom } from '../../src/solver/random';
import { ALL_KLONDIKE_MODES, createKlondikeRules } from '../../test/support/solver-runs';
import { NetworkTrainer } from './network-trainer';
import type { ModelSpec } from './model-spec';

const DEFAULT_CONFIG = {
  firstDeal: 2_000_001,
  games: 120_000,
  units: UNITS_PER_BLOCK,
  bits: 8,
  rates: [0.005, 0.0002],
  epsilon: 0.1,
  decay: 0.01,
  replays: 1,
  budget: 60,
  /** The λ of TD(λ): the weight of later results in a target. The rest goes to the next prediction. */
  trace: 0.4,
  /** The exploration rate of every second game: random moves cover the positions that human players reach. */
  straying: 0.12,
};
const INNER_NODE_SAMPLE_RATE = 0.2;
const GAMES_PER_UPDATE = 200;

const features = new FeatureExtractor();

function extractBoardFeatures(board: BitBoard): Uint16Array {
  features.extract(board);
  return features.activeRows.slice(0, features.count);
}

export const createBitBoard = (game: Game): BitBoard =>
  new BitBoard(game.rules as KlondikeRules, getCurrentPosition(game));

function trainNetwork(modes: readonly KlondikeRules[], recipe: typeof DEFAULT_CONFIG) {
  const random = createSeededRandom(recipe.firstDeal);
  const pickRandom = <T>(items: readonly T[]): T | undefined => items[Math.floor(random() * items.length)];
  const rows = Float32Array.from({ length: FEATURE_COUNT * recipe.units }, () => (random() - 0.5) * 0.04);
  const outputs = Float32Array.from({ length: recipe.units }, (_, unit) => (unit === 0 ? 0.5 : unit % 2 ? -0.3 : 0.3));
  const trainer = new NetworkTrainer({ rows, outputs }, recipe, random);
  const maximizesCardCount = modes.every(({ scoring }) => scoring === 'vegas');
  const getSecuredValue = (board: BitBoard) => (maximizesCardCount ? getFoundationFraction(board) : 0);
  function addExample(board: BitBoard, target: number): void {
    const chance =
      getSecuredValue(board) === 1 ? 1 : Math.max(0, (target - getSecuredValue(board)) / (1 - getSecuredValue(board)));
    trainer.addExamples({ features: extractBoardFeatures(board), chance, outputOffset: 0, weight: 1 });
  }
  const savedBoards = new Int32Array(64 * BOARD_WORD_COUNT);
  let lookahead: Lookahead;

  /** Plays `deal` with the stock known and face-down cards hidden, and adds examples. Returns whether it was won. */
  function playTrainingGame(rules: KlondikeRules, deal: number, explorationRate: number): boolean {
    const board = new BitBoard(rules, createKlondikeVariant(rules).deal(deal));
    const turns: { prediction: number; isExploratory: boolean }[] = [];
    while (!board.isWon) {
      board.normalize();
      const bestNode = lookahead.explore(board, recipe.budget, 0);
      for (let node = 1; node < lookahead.nodeCount; node++) {
        if (lookahead.bestChildChances[node]! < 0 || random() > INNER_NODE_SAMPLE_RATE) continue;
        lookahead.loadNode(board, node);
        addExample(board, lookahead.bestChildChances[node]!);
      }
      if (bestNode === NO_LOOKAHEAD_NODE || lookahead.getPlaysTo(bestNode).length === 0) break;
      const lastNode = lookahead.plays[bestNode] === NO_PLAY ? lookahead.parents[bestNode]! : bestNode;
      const isExploratory = random() < explorationRate;
      lookahead.loadNode(board, isExploratory ? 0 : lookahead.parents[lastNode]!);
      const play = isExploratory
        ? (pickRandom(generatePlays(board, random() < 0.5)) ?? pickRandom(generatePlays(board, false))!)
        : lookahead.plays[lastNode]!;
      const revealsCard = board.applyPlayWithoutReveal(play);
      board.normalize();
      board.save(savedBoards, turns.length * BOARD_WORD_COUNT);
      turns.push({ prediction: lookahead.getChance(bestNode), isExploratory });
      if (revealsCard) board.revealCard(board.layout.cardBeneath[getStepCard(play)]!);
    }
    const isWon = board.isWon;
    let target = isWon ? 1 : getSecuredValue(board);
    for (const [index, { prediction, isExploratory }] of [...turns.entries()].reverse()) {
      board.restore(savedBoards, index * BOARD_WORD_COUNT);
      addExample(board, target);
      target = isExploratory ? prediction : recipe.trace * target + (1 - recipe.trace) * prediction;
    }
    return isWon;
  }

  return trainer.train((deal) => {
    if ((deal - recipe.firstDeal) % GAMES_PER_UPDATE === 0) {
      const network = ValueNetwork.fromStored(trainer.serializeNetwork());
      lookahead = new Lookahead(maximizesCardCount ? createFoundationEvaluator(network) : network);
    }
    const explores = deal % 2 === 0;
    return {
      kind: explores ? 'straying' : 'straight',
      won: playTrainingGame(pickRandom(modes)!, deal, explores ? recipe.straying : 0),
    };
  });
}

const defineNetwork = (
  name: string,
  modes: KlondikeRules[],
  overrides: Partial<typeof DEFAULT_CONFIG> = {},
): ModelSpec<typeof DEFAULT_CONFIG> => ({
  file: `src/solver/klondike/coach/weights/${name}.json`,
  recipe: { ...DEFAULT_CONFIG, ...overrides },
  modes,
  extractFeatures: (game) => extractBoardFeatures(createBitBoard(game)).sort(),
  train: (recipe) => trainNetwork(modes, recipe),
});

/** The standard Vegas modes (draw 1 with one pass, draw 3 with three) are oversampled. */
export const VEGAS_NETWORK = defineNetwork(
  'vegas',
  [
    ...ALL_KLONDIKE_MODES.filter(({ passes }) => passes !== 'unlimited'),
    ...[1, 1, 3, 3].map((draw) => createKlondikeRules(draw, draw)),
  ].map((rules) => ({ ...rules, scoring: 'vegas' })),
  { games: 100_000 },
);

export const KLONDIKE_NETWORKS = {
  'draw-1': defineNetwork('draw-1', [createKlondikeRules(1)]),
  'draw-3': defineNetwork('draw-3', [createKlondikeRules(3)], { games: 360_000, units: 2 * UNITS_PER_BLOCK }),
  limited: defineNetwork(
    'limited',
    ALL_KLONDIKE_MODES.filter(({ passes }) => passes !== 'unlimited'),
    { games: 80_000 },
  ),
};
