// Measures the win rate of following every hint, the accuracy of chances and reasons, and the coach's speed.
// Options: --from, --to, --modes (comma-separated keys of `MODES`), --reviews (the number of games to review).
import { parseArgs } from 'node:util';
import { isWon, type Game } from '../../src/engine/game';
import { assessMove, computeWinChance } from '../../src/solver/coach/advise';
import {
  getGameAdvice,
  assertAdviceHolds,
  isGameOver,
  playWithHints,
  getGameSolver,
  undoesLastMove,
} from '../../test/support/coaching';
import { dealGame, createSeededRandom } from '../../test/support/games';
import { formatPercent, quantile, range, sum, measureCpuTime } from '../../test/support/solver-runs';

const MODES = {
  draw1: {},
  draw3: { draw: 3 },
  open: { open: true },
  freecell: { game: 'freecell' },
  spider1: { game: 'spider', suits: 1 },
  spider2: { game: 'spider', suits: 2 },
  spider4: { game: 'spider', suits: 4 },
  pyramid: { game: 'pyramid' },
  tripeaks: { game: 'tripeaks' },
};
const defaults = { from: '20001', to: '20100', modes: Object.keys(MODES).join(), reviews: '5' };
const { values } = parseArgs({
  options: Object.fromEntries(
    Object.entries(defaults).map(([name, value]) => [name, { type: 'string', default: value }]),
  ) as any,
}) as any;
const deals = range(Number(values.from), Number(values.to));

function measureHints(options: object) {
  const times: number[] = [];
  const chanceBins = range(0, 4).map(() => ({ count: 0, chances: 0, wins: 0 }));
  const counts = { won: 0, gaveUp: 0, undone: 0, reasons: 0 };
  for (const deal of deals) {
    const chances: number[] = [];
    const finalGame = playWithHints(dealGame(deal, options), {
      advice(game) {
        const { result, ms } = measureCpuTime(() => getGameAdvice(game));
        times.push(ms);
        return result;
      },
      see(game, choices) {
        for (const advice of choices) assertAdviceHolds(game, advice);
        counts.reasons += choices.length;
        counts.undone += Number(undoesLastMove(game));
        if (choices.length > 0) chances.push(choices[0].chance);
      },
    });
    counts.won += Number(isWon(finalGame));
    counts.gaveUp += Number(!isGameOver(finalGame));
    for (const chance of chances) {
      const bin = chanceBins[Math.min(4, Math.floor(chance * 5))];
      Object.assign(bin, {
        count: bin.count + 1,
        chances: bin.chances + chance,
        wins: bin.wins + Number(isWon(finalGame)),
      });
    }
  }
  return {
    won: formatPercent(counts.won, deals.length),
    'gave up': counts.gaveUp,
    'hints undone': counts.undone,
    'true reasons': counts.reasons,
    'chance/won by fifths': chanceBins
      .map(({ count, chances, wins }) =>
        count ? `${Math.round((100 * chances) / count)}/${Math.round((100 * wins) / count)}` : '-',
      )
      .join(' '),
    'hint ms, 99%': Math.round(quantile(times, 0.99)),
    'hint ms, most': Math.round(quantile(times, 1)),
  };
}

/** Plays all games before reviewing any, so that no review gets cache hits. */
function measureReviews(options: object) {
  const random = createSeededRandom(1);
  const playGames = (randomMoveRate: number, maxMoves: number) =>
    deals
      .slice(0, Number(values.reviews))
      .map((deal) => playWithHints(dealGame(deal, options), { slips: randomMoveRate, random, most: maxMoves }));
  const [noisyGames, hintedGames] = [playGames(0.15, 120), playGames(0, Infinity)];
  const reviewGame = (game: Game, moveCount = game.cursor) =>
    range(0, moveCount - 1).map((index) => assessMove(getGameSolver(game).coach, game, index));
  const countMistakes = (reviews: ReturnType<typeof reviewGame>[]) =>
    sum(reviews.map((moves) => moves.filter(({ grade }) => grade !== 'good').length));
  const timedReviews = noisyGames.map((game) =>
    measureCpuTime(() => (computeWinChance(getGameSolver(game).coach, game), reviewGame(game))),
  );
  return {
    'median moves': quantile(
      noisyGames.map(({ cursor }) => cursor),
      0.5,
    ),
    'median review ms': Math.round(
      quantile(
        timedReviews.map(({ ms }) => ms),
        0.5,
      ),
    ),
    'slowest review ms': Math.round(
      quantile(
        timedReviews.map(({ ms }) => ms),
        1,
      ),
    ),
    'faults, with slips': countMistakes(timedReviews.map(({ result }) => result)),
    'faults, by hints': countMistakes(hintedGames.map((game) => reviewGame(game))),
  };
}

const modes: string[] = values.modes.split(',');
console.log(`Deals ${values.from} to ${values.to}, CPU time`);
const measurements = Number(values.reviews) > 0 ? [measureHints, measureReviews] : [measureHints];
for (const measure of measurements)
  console.table(Object.fromEntries(modes.map((mode) => [mode, measure(MODES[mode])])));
console.log(`Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
