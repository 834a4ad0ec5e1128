// Writes Pyramid's winnable deals. Usage: node scripts/run.mjs scripts/deals/pyramid.ts
// Deals are ranked by the number of cards cleared in rollouts that remove a random legal pair.
import { getCurrentPosition } from '../../src/engine/game';
import { countPatternCards } from '../../src/engine/pattern';
import { applyStep, generateLegalSteps } from '../../src/engine/play';
import { createGame } from '../../src/games';
import { createSeededRandom } from '../../src/solver/random';
import { solver } from '../../src/solver/pyramid';
import { assertWins, range, sum } from '../../test/support/solver-runs';
import { buildBank, writeJson, writeDailyBank, type EaseScorer } from './banks';

const RULES = { game: 'pyramid' } as const;
const ROLLOUT_COUNT = 8;
const WIN_BONUS = 28;

const scoreEase: EaseScorer = (deal) => {
  const game = createGame(RULES, deal);
  const solution = solver.solve(RULES, game.start, () => false);
  if (solution.verdict !== 'winnable') return undefined;
  assertWins(game, solution.moves);
  const [{ variant }, random] = [game, createSeededRandom(deal)];
  const scoreRollout = () => {
    for (let position = getCurrentPosition(game); !variant.isWon(position);) {
      const steps = generateLegalSteps(variant, position);
      const drawResult = steps.length > 0 ? undefined : variant.useStock(position);
      if (drawResult && !drawResult.ok) return -countPatternCards(position);
      position = drawResult?.ok
        ? drawResult.value
        : applyStep(variant, position, steps[Math.floor(random() * steps.length)]);
    }
    return WIN_BONUS;
  };
  return sum(range(1, ROLLOUT_COUNT).map(scoreRollout));
};

writeJson('src/games/pyramid/winnable.json', buildBank(1, scoreEase));
writeDailyBank('pyramid', scoreEase);
