import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import type { Game } from '../../src/engine/game';
import type { Rules } from '../../src/engine/variant';
import { createGame } from '../../src/games';
import type { Solution, Solver } from '../../src/solver/solver';
import { getGameSolver } from './coaching';
import { assertWins, quantile, range, sum, measureCpuTime } from './solver-runs';

export const getRulesSolver = (rules: Rules): Solver<any> => getGameSolver({ rules });

/** Parses `--from`, `--to` and the benchmark's own options in `defaults`. */
export function parseBenchmarkOptions(defaults: Record<string, string>) {
  const all = Object.entries({ from: '1', ...defaults });
  const options = Object.fromEntries(all.map(([name, value]) => [name, { type: 'string' as const, default: value }]));
  const values = parseArgs({ options }).values as Record<string, string>;
  return { values, deals: range(Number(values.from), Number(values.to)) };
}

const roundToThreeDigits = (value: number) => Number(value.toPrecision(3));

/** Solves each deal within `timeoutMs` of CPU time, and verifies each solution on the engine. */
export function measureSolving(rules: Rules, deals: number[], timeoutMs: number) {
  const runs = deals.map((deal) => {
    const game = createGame(rules, deal);
    const { result, ms } = measureCpuTime(
      (isTimedOut) => getRulesSolver(rules).solve(rules, game.start, isTimedOut),
      timeoutMs,
    );
    if (result.verdict === 'winnable') assertWins(game, result.moves);
    return { deal, verdict: result.verdict, ms };
  });
  const getDealsByVerdict = (verdict: string) => runs.filter((run) => run.verdict === verdict).map((run) => run.deal);
  const times = runs.map((run) => run.ms);
  return {
    won: getDealsByVerdict('winnable').length,
    lost: getDealsByVerdict('unwinnable').join(' '),
    unknown: getDealsByVerdict('unknown').join(' '),
    'median ms': roundToThreeDigits(quantile(times, 0.5)),
    'most ms': roundToThreeDigits(quantile(times, 1)),
    'total s': roundToThreeDigits(sum(times) / 1000),
  };
}

export function measureShortening(rules: Rules, deals: number[], timeoutMs: number) {
  const solver = getRulesSolver(rules);
  const runs = deals.flatMap((deal) => {
    const game = createGame(rules, deal);
    const solution = measureCpuTime((isTimedOut) => solver.solve(rules, game.start, isTimedOut), timeoutMs).result;
    if (solution.verdict !== 'winnable') return [];
    const { result, ms } = measureCpuTime(() => solver.shortenSolution(rules, game.start, solution.moves));
    assertWins(game, result);
    return [{ found: solution.moves.length, shortened: result.length, ms }];
  });
  const getQuantile = (field: keyof (typeof runs)[number], fraction: number) =>
    roundToThreeDigits(
      quantile(
        runs.map((run) => run[field]),
        fraction,
      ),
    );
  return {
    lines: runs.length,
    'median found': getQuantile('found', 0.5),
    'median shortened': getQuantile('shortened', 0.5),
    longest: getQuantile('shortened', 1),
    'median ms': getQuantile('ms', 0.5),
    'most ms': getQuantile('ms', 1),
  };
}

export function verifySolution(game: Game, solution: Solution) {
  assert.ok(solution.verdict === 'winnable', `deal ${game.deal} is ${solution.verdict}`);
  assertWins(game, solution.moves);
  return solution.moves;
}

export const formatPeakMemory = (): string =>
  `Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;
