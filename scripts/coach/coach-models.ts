// The models of each coach, in training order.
import { readFileSync } from 'node:fs';
import { isWon, getCurrentPosition, type Game } from '../../src/engine/game';
import { getKnowledge } from '../../src/engine/knowledge';
import type { Rules } from '../../src/engine/variant';
import { createGame, resolveRules } from '../../src/games';
import type { KlondikeRules } from '../../src/games/klondike/rules';
import type { SpiderRules } from '../../src/games/spider/rules';
import { computeWinChance, followHints } from '../../src/solver/coach/advise';
import { toLogOdds } from '../../src/solver/coach/odds';
import { generateSamples, buildSamplingTerms as samplingTerms } from '../../src/solver/coach/samples';
import { createSamplingCoach, type SamplingSpec } from '../../src/solver/coach/sampling';
import { analyzePosition } from '../../src/solver/klondike/coach/analysis';
import { getFactorsKey, computeCalibrationTerms as klondikeTerms } from '../../src/solver/klondike/coach/calibration';
import { ValueNetwork } from '../../src/solver/klondike/coach/network';
import { pyramidSamplingSpec as pyramid } from '../../src/solver/pyramid';
import { buildSpiderTerms as spiderTerms } from '../../src/solver/spider/coach/calibration';
import { loadSpiderNetwork } from '../../src/solver/spider/coach/network';
import { SpiderPlanner } from '../../src/solver/spider/coach/planner';
import { toVisibleState } from '../../src/solver/spider/coach/visible-state';
import { RouteSelector } from '../../src/solver/spider/coach/route-selector';
import { triPeaksSamplingSpec as tripeaks } from '../../src/solver/tripeaks';
import { playCoachMoves } from '../../test/support/klondike-coach';
import { ALL_KLONDIKE_MODES } from '../../test/support/solver-runs';
import { createCalibrationModel } from './calibration';
import { createBitBoard, KLONDIKE_NETWORKS, VEGAS_NETWORK } from './klondike-networks';
import type { ModelSpec } from './model-spec';
import { playAfterCarelessMoves } from './spider-careless-play';
import { SPIDER_NETWORK } from './spider-network';
import { SPIDER_MODES, playSpiderGame } from './spider-self-play';

// A calibration's features include the networks' predictions, so retraining a network invalidates the calibration.

function createKlondikeCalibration() {
  // Loaded lazily, because an untrained network has no file yet.
  let networks: ValueNetwork[];
  const readNetwork = ({ file }: ModelSpec) => ValueNetwork.fromStored(JSON.parse(readFileSync(file, 'utf8')));
  return createCalibrationModel<KlondikeRules>({
    file: 'src/solver/klondike/coach/weights/calibration.json',
    recipe: { firstDeal: 110_001, games: 500, trace: 0.93 },
    modes: ALL_KLONDIKE_MODES,
    getModeKey: getFactorsKey,
    getGameFraction: ({ passes }) => (passes === 'unlimited' ? 1 : 0.3),
    extractFeatures: (game) =>
      (networks ??= Object.values(KLONDIKE_NETWORKS).map(readNetwork)).flatMap((network) =>
        klondikeTerms(getKnowledge(game), network.evaluate(createBitBoard(game))),
      ),
    playGame(rules, deal) {
      const predictions = [];
      let previousChance = -1;
      const { won } = playCoachMoves(createGame(rules, deal), ({ isExact }, knowledge) => {
        const { chance } = analyzePosition(rules, knowledge);
        if (!isExact && chance > 0 && chance !== previousChance)
          predictions.push({ terms: klondikeTerms(knowledge, chance), weight: 1 });
        previousChance = chance;
      });
      return { won, predictions };
    },
  });
}

function createSpiderCalibrations(): Record<string, ModelSpec> {
  const [planner, strategist] = [new SpiderPlanner(loadSpiderNetwork()), new RouteSelector(loadSpiderNetwork())];
  const sharedFields = {
    getModeKey: ({ suits }: SpiderRules) => `${suits}-suit`,
    extractFeatures: (game: Game) =>
      spiderTerms(
        planner.evaluateState(toVisibleState((game.rules as SpiderRules).suits, getCurrentPosition(game)), false),
      ),
  };
  // Weighted by move count, because the route's chance is displayed at each of its moves.
  const toCalibrationGame = ({ won, decisions }: ReturnType<typeof playSpiderGame>) => ({
    won,
    predictions: decisions.map(({ route }) => ({ terms: spiderTerms(route.logOdds), weight: route.moves.length })),
  });
  return {
    calibration: createCalibrationModel<SpiderRules>({
      ...sharedFields,
      file: 'src/solver/spider/coach/calibration.json',
      recipe: { firstDeal: 100_001, games: 400, trace: 0.9 },
      modes: SPIDER_MODES.filter(({ suits }) => suits > 1),
      playGame: ({ suits }, deal) =>
        toCalibrationGame(playSpiderGame(suits, deal, (state) => strategist.createPlan(state).routes[0])),
    }),
    'one-suit-calibration': createCalibrationModel<SpiderRules>({
      ...sharedFields,
      file: 'src/solver/spider/coach/one-suit-calibration.json',
      recipe: { firstDeal: 100_001, games: 1700, trace: 0.9 },
      modes: SPIDER_MODES.filter(({ suits }) => suits === 1),
      playGame: ({ suits }, deal) => toCalibrationGame(playAfterCarelessMoves(suits, deal)),
    }),
  };
}

function createSamplingCalibration(gameId: string, sampler: SamplingSpec<any>, gameCount: number) {
  const uncalibratedCoach = createSamplingCoach({ ...sampler, coefficients: [1, 0, 0] });
  return createCalibrationModel<Rules>({
    file: `src/solver/${gameId}/calibration.json`,
    recipe: { firstDeal: 100_001, games: gameCount, trace: 1 },
    modes: [resolveRules({ game: gameId })],
    getModeKey: () => gameId,
    extractFeatures(current) {
      const { position, unseen } = getKnowledge(current);
      const trial = sampler.createTrial(position);
      const winCount = trial
        ? generateSamples(position, unseen, 16).filter((ranks) => trial(({ id }) => ranks[id])).length
        : 0;
      return samplingTerms(toLogOdds(winCount / sampler.sampleCount), unseen.size);
    },
    playGame(rules, deal) {
      const predictions = [];
      const { game: finalGame } = followHints(uncalibratedCoach, createGame(rules, deal), (current) => {
        const chance = computeWinChance(uncalibratedCoach, current);
        if (chance > 0 && chance < 1)
          predictions.push({ terms: samplingTerms(toLogOdds(chance), getKnowledge(current).unseen.size), weight: 1 });
        return false;
      });
      return { won: isWon(finalGame), predictions };
    },
  });
}

export const COACH_MODELS: Record<string, Record<string, ModelSpec>> = {
  klondike: { ...KLONDIKE_NETWORKS, vegas: VEGAS_NETWORK, calibration: createKlondikeCalibration() },
  spider: { network: SPIDER_NETWORK, ...createSpiderCalibrations() },
  pyramid: { calibration: createSamplingCalibration('pyramid', pyramid, 1200) },
  tripeaks: { calibration: createSamplingCalibration('tripeaks', tripeaks, 500) },
};
