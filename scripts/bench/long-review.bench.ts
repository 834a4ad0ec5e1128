// Reviews very long games in a real worker under the extension's heap limit, then measures cancellation.
// Options: --games (comma-separated `kind:moveCount` pairs), --heap (a lower limit in MB, to measure the headroom).
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { playMoves, type Game } from '../../src/engine/game';
import { STOCK, type Move } from '../../src/engine/notation';
import { generateLegalSteps, stepToMove, tryApplyMove } from '../../src/engine/play';
import { MAX_HEAP_MB, startNodeThread } from '../../src/host/platform/node-thread';
import { SolverClient } from '../../src/host/solver/client';
import { CoachRunner } from '../../src/host/solver/coach-runner';
import { dealGame, createSeededRandom, unwrap } from '../../test/support/games';

const GAME_KINDS = {
  draw1: { options: {}, drawRate: 0.7 },
  draw3: { options: { draw: 3 }, drawRate: 0.7 },
  spider: { options: { game: 'spider', suits: 2 }, drawRate: 0.002 },
  freecell: { options: { game: 'freecell' }, drawRate: 0 },
};
const createStringOption = (defaultValue: string) => ({ type: 'string' as const, default: defaultValue });
const { values } = parseArgs({
  options: { games: createStringOption('draw1:5000,spider:2000'), heap: createStringOption(String(MAX_HEAP_MB)) },
});
const WORKER_PATH = resolve('out/long-review-worker.cjs');

/** Returns a game of `length` random moves, none of which wins or leaves the game stuck. */
function createRandomGame({ options, drawRate }: (typeof GAME_KINDS)['draw1'], length: number): Game {
  const [start, random] = [dealGame(20_001, options), createSeededRandom(1)];
  const { variant } = start;
  const moves: Move[] = [];
  for (let position = start.start, attemptCount = 0; moves.length < length; attemptCount++) {
    if (attemptCount > 100 * length) throw new Error(`Generated only ${moves.length} of ${length} moves.`);
    const steps = generateLegalSteps(variant, position);
    const step = steps[Math.floor(random() * steps.length)];
    const result = tryApplyMove(
      variant,
      position,
      step && random() >= drawRate ? stepToMove(variant, position, step) : STOCK,
    );
    if (!result.ok || variant.isWon(result.value.position) || variant.isStuck(result.value.position)) continue;
    moves.push(result.value.move);
    position = result.value.position;
  }
  return unwrap(playMoves(start, moves));
}

async function measureReview(game: Game) {
  const client = new SolverClient((listener) => startNodeThread(WORKER_PATH, listener, Number(values.heap)));
  const abortController = new AbortController();
  let [cancelledAt, slices] = [0, 0];
  try {
    const initialCpuUsage = process.cpuUsage();
    const findings = await new CoachRunner(client).reviewGame(game, abortController.signal, () => slices++);
    const { user, system } = process.cpuUsage(initialCpuUsage);
    const cancelledResult = await new CoachRunner(client).reviewGame(game, abortController.signal, () =>
      setTimeout(() => ((cancelledAt = performance.now()), abortController.abort()), 50),
    );
    return {
      'moves judged': findings.assessments.length,
      slices,
      'CPU s': Math.round((user + system) / 1e5) / 10,
      'ms to cancel': cancelledResult ? 'ended first' : Math.ceil(performance.now() - cancelledAt),
    };
  } catch (error) {
    process.exitCode = 1;
    return { slices, failed: String(error.cause ?? error).split('\n')[0] };
  } finally {
    client.dispose();
  }
}

async function main(): Promise<void> {
  buildSync({
    entryPoints: ['src/solver/worker.ts'],
    outfile: WORKER_PATH,
    bundle: true,
    minify: true,
    target: 'es2022',
  });
  console.log(`A worker with ${values.heap} MB of heap`);
  for (const [kind, length] of values.games.split(',').map((game) => game.split(':'))) {
    console.log(`${kind}, ${length} moves`, await measureReview(createRandomGame(GAME_KINDS[kind], Number(length))));
  }
}

void main();
