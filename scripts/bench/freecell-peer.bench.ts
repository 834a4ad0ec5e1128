// Compares CPU time with Freecell Solver on the same deals, and replays its solutions. Options: --from, --to,
// --replays.
// Its range solver runs the `fc-solve` search on every deal in one process, so neither solver has a per-deal startup
// cost. The solvers alternate, because a shared machine's speed varies. Both times include dealing, and our first round
// includes JIT compilation.
import { spawnSync } from 'node:child_process';
import { createGame, resolveRules } from '../../src/games';
import { serializeBoard } from '../../src/sharing/board/serialize';
import type { FreeCellRules } from '../../src/games/freecell/rules';
import { solver as freecellSolver } from '../../src/solver/freecell';
import { parseGameMoves } from '../../test/support/games';
import { parseBenchmarkOptions } from '../../test/support/solver-benchmarks';
import { assertWins, measureCpuTime } from '../../test/support/solver-runs';

const RANGE_SOLVER = 'freecell-solver-range-parallel-solve';
const ROUND_COUNT = 3;

const { values, deals } = parseBenchmarkOptions({ to: '32000', replays: '100' });
const rules = resolveRules({ game: 'freecell' }) as FreeCellRules;
const { variant } = createGame(rules, 1);

function measurePeerMs(): number {
  const script = 'TIMEFORMAT="%3U %3S"; time "$@"';
  const command = [RANGE_SOLVER, values.from, values.to, values.to, '-l', 'lg'];
  const { stderr, status } = spawnSync('bash', ['-c', script, 'bash', ...command], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${RANGE_SOLVER} failed: ${stderr}`);
  const [user, system] = stderr.trim().replaceAll(',', '.').split(/\s+/).slice(-2).map(Number);
  return 1000 * (user + system);
}

function measureRound() {
  const solveDeals = () =>
    deals.filter((deal) => freecellSolver.solve(rules, variant.deal(deal), () => false).verdict !== 'unknown');
  const { result, ms } = measureCpuTime(solveDeals);
  const peerCpuMs = measurePeerMs();
  const ratio = Number((ms / peerCpuMs).toFixed(2));
  return { decided: result.length, 'our ms': Math.round(ms), 'fc-solve ms': Math.round(peerCpuMs), ratio };
}

function replayPeerSolutions(): number {
  let replayedCount = 0;
  for (const game of deals.slice(0, Number(values.replays)).map((deal) => createGame(rules, deal))) {
    const input = serializeBoard(game);
    const output = spawnSync('fc-solve', ['-m', '-snx', '-l', 'lg'], { input, encoding: 'utf8' }).stdout;
    if (!output.includes('This game is solveable')) continue;
    assertWins(game, parseGameMoves(game, output.split('\n\n')[1]));
    replayedCount++;
  }
  return replayedCount;
}

if (spawnSync(RANGE_SOLVER, ['1', '1', '1']).error) {
  console.log('Nothing to compare with. Install Freecell Solver; on Debian: apt-get install freecell-solver-bin');
} else {
  console.log(`Deals ${values.from} to ${values.to}, CPU time`);
  console.table(Array.from({ length: ROUND_COUNT }, measureRound));
  console.log(`${replayPeerSolutions()} solutions printed by fc-solve won on the engine.`);
}
