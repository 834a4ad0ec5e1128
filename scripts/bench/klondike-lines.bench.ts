// Measures the length of winning lines before and after shortening. Options: --from, --to, --draw, --passes.
import { createGame } from '../../src/games';
import { solver as klondikeSolver } from '../../src/solver/klondike';
import { assertWins, formatMode, quantile, parseKlondikeOptions, measureCpuTime } from '../../test/support/solver-runs';

const { values, modes, deals } = parseKlondikeOptions({ to: '200' });

const table: Record<string, object> = {};
for (const rules of modes) {
  const lines = deals.flatMap((deal) => {
    const game = createGame(rules, deal);
    const solution = measureCpuTime((isTimedOut) => klondikeSolver.solve(rules, game.start, isTimedOut), 1000).result;
    if (solution.verdict !== 'winnable') return [];
    const { result, ms } = measureCpuTime(() => klondikeSolver.shortenSolution(rules, game.start, solution.moves));
    assertWins(game, result);
    return [{ found: solution.moves.length, shortened: result.length, ms: Math.round(ms) }];
  });
  const getQuantile = (fraction: number, field: keyof (typeof lines)[number]) =>
    quantile(
      lines.map((line) => line[field]),
      fraction,
    );
  table[formatMode(rules)] = {
    lines: lines.length,
    'median found': getQuantile(0.5, 'found'),
    'median shortened': getQuantile(0.5, 'shortened'),
    '90th centile': getQuantile(0.9, 'shortened'),
    longest: getQuantile(1, 'shortened'),
    'median ms': getQuantile(0.5, 'ms'),
    '99th centile ms': getQuantile(0.99, 'ms'),
  };
}
console.log(`Deals ${values.from} to ${values.to}; lengths in actions, each use of the stock included`);
console.table(table);
