// Writes Klondike's winnable deals, and the grades of its daily ones. Usage: node scripts/run.mjs scripts/deals/klondike.ts
import { formatEpochDay, toEpochDay } from '../../src/engine/calendar';
import { createGame } from '../../src/games';
import { FIRST_DAILY_DATE } from '../../src/games/bank';
import { getKlondikeDailyDeal } from '../../src/games/klondike/daily';
import daily from '../../src/games/klondike/daily.json';
import { createKlondikeVariant, type KlondikeRules } from '../../src/games/klondike/rules';
import { solver as klondikeSolver } from '../../src/solver/klondike';
import { BitBoard } from '../../src/solver/klondike/board';
import { runGreedyRollout } from '../../src/solver/klondike/rollout';
import { createSeededRandom } from '../../src/solver/random';
import { timeOutAfterChecks, assertWins, createKlondikeRules, range, sum } from '../../test/support/solver-runs';
import { buildBank, gradeByTercile, writeJson } from './banks';

const MODES = ['1-unlimited', '3-unlimited', '1-1', '1-2', '1-3', '3-1', '3-2', '3-3'];
const FIRST_GRADED_DEAL = 1_000_001;
const DEAL_RANGE_PER_MODE = 100_000;

const MAX_DEADLINE_CHECKS = 100;
const ROLLOUT_COUNT = 100;
const PLAYS_PER_WIN = 52;

function isProvedWinnable(rules: KlondikeRules, deal: number): boolean {
  const game = createGame(rules, deal);
  const solution = klondikeSolver.solve(rules, game.start, timeOutAfterChecks(MAX_DEADLINE_CHECKS));
  if (solution.verdict === 'winnable') assertWins(game, solution.moves);
  return solution.verdict === 'winnable';
}

/** Sums the scores of casual rollouts: 1 for a win, plus the rollout's progress in [0, 1]. */
function scoreEase(rules: KlondikeRules, deal: number): number {
  const start = createKlondikeVariant(rules).deal(deal);
  const random = createSeededRandom(deal);
  return sum(
    range(1, ROLLOUT_COUNT).map(() => {
      const board = new BitBoard(rules, start);
      return runGreedyRollout(board, random).length / PLAYS_PER_WIN + Number(board.isWon);
    }),
  );
}

const banks = MODES.map((mode, index) => {
  const [draw, passes] = mode.split('-');
  const rules = createKlondikeRules(Number(draw), passes);
  const firstDeal = FIRST_GRADED_DEAL + DEAL_RANGE_PER_MODE * index;
  return [mode, buildBank(firstDeal, (deal) => (isProvedWinnable(rules, deal) ? scoreEase(rules, deal) : undefined))];
});
writeJson('src/games/klondike/winnable.json', Object.fromEntries(banks));

const dailyDeals = [...daily.offsets].map(
  (_, day) => getKlondikeDailyDeal(formatEpochDay(toEpochDay(FIRST_DAILY_DATE) + day)).deal,
);
const grades = gradeByTercile(dailyDeals.map((deal) => scoreEase(createKlondikeRules(1), deal))).join('');
writeJson('src/games/klondike/daily.json', { ...daily, grades });
