// Measures the length of winning lines, and the results of following the coach on the engine.
// Options: --from, --to, --suits, --lines no (skips the line lengths).
import { playMoves, getCurrentPosition, getStatus, type Game } from '../../src/engine/game';
import { isRevealingTurn } from '../../src/engine/knowledge';
import type { SpiderRules } from '../../src/games/spider/rules';
import { createGame } from '../../src/games';
import { createObservation } from '../../src/solver/coach/observation';
import { solver } from '../../src/solver/spider';
import { unwrap } from '../../test/support/games';
import { formatPercent, quantile, range, sum, measureCpuTime } from '../../test/support/solver-runs';
import { measureShortening, formatPeakMemory, parseBenchmarkOptions } from '../../test/support/solver-benchmarks';

const { values, deals } = parseBenchmarkOptions({ from: '20001', to: '20050', suits: '1,2,4', lines: 'yes' });
const computeMean = (numbers: number[]) => sum(numbers) / numbers.length;
const formatPoints = (fraction: number) => (100 * fraction).toFixed(1);

function playWithCoach(rules: SpiderRules, deal: number) {
  const [chances, times, chanceChanges]: number[][] = [[], [], []];
  for (let game: Game = createGame(rules, deal); ;) {
    const observation = createObservation(game);
    const { result, ms } = measureCpuTime(() => solver.coach.evaluatePosition(rules, observation));
    times.push(ms);
    if (result.choices.length === 0) {
      const status = getStatus(game);
      const end =
        status !== 'playing' ? status : solver.isStuck(rules, getCurrentPosition(game)) ? 'proved' : 'gave up';
      return { end, chances, times, chanceChanges };
    }
    if (game.cursor > 0 && isRevealingTurn(game, game.cursor - 1))
      chanceChanges.push(Math.abs(result.chance - chances.at(-1)));
    chances.push(result.chance);
    game = unwrap(playMoves(game, [result.choices[0].line[0]]));
  }
}

function measureCoach(rules: SpiderRules) {
  const games = deals.map((deal) => playWithCoach(rules, deal));
  const countOutcome = (end: string) => games.filter((game) => game.end === end).length;
  const times = games.flatMap((game) => game.times);
  const positions = games.flatMap(({ end, chances }) => chances.map((chance) => ({ chance, won: end === 'won' })));
  const chanceBins = range(0, 4).map((bin) => {
    const binPositions = positions.filter(({ chance }) => Math.min(4, Math.floor(5 * chance)) === bin);
    const [predicted, won] = [
      computeMean(binPositions.map(({ chance }) => chance)),
      computeMean(binPositions.map(({ won }) => Number(won))),
    ];
    const binGames = games.filter(({ chances }) =>
      chances.some((chance) => Math.min(4, Math.floor(5 * chance)) === bin),
    );
    return [
      `chance/won, fifth ${bin + 1}`,
      `${formatPoints(predicted)}/${formatPoints(won)} in ${binGames.length} games`,
    ];
  });
  return {
    won: formatPercent(countOutcome('won'), games.length),
    'stuck by the engine': countOutcome('stuck'),
    'stuck by the solver': countOutcome('proved'),
    'gave up': countOutcome('gave up'),
    'mean moves': Math.round(positions.length / games.length),
    ...Object.fromEntries(chanceBins),
    'mean change at a new card': formatPoints(computeMean(games.flatMap((game) => game.chanceChanges))),
    'mean ms': computeMean(times).toFixed(1),
    '99% ms': Math.round(quantile(times, 0.99)),
    'most ms': Math.round(quantile(times, 1)),
  };
}

console.log(`Deals ${values.from} to ${values.to}, CPU time`);
for (const suits of values.suits.split(',')) {
  const rules = { game: 'spider', suits: Number(suits), scored: true } as SpiderRules;
  if (values.lines === 'yes') console.table({ [`${suits}-suit`]: measureShortening(rules, deals, 5000) });
  console.log(`${suits}-suit`, measureCoach(rules));
}
console.log(formatPeakMemory());
