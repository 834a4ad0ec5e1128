// Verifies the solver's `unwinnable` verdicts on small games against a search without pruning. Options: --from and --to
// (the seeds), --positions (the node limit of that search).
import assert from 'node:assert/strict';
import { getCurrentPosition } from '../../src/engine/game';
import { solver as klondikeSolver } from '../../src/solver/klondike';
import { createSeededRandom } from '../../src/solver/random';
import { assertWins, ALL_KLONDIKE_MODES, formatMode, parseKlondikeOptions } from '../../test/support/solver-runs';
import { createSmallGame, solveUnpruned } from '../../test/support/klondike-unpruned';

const { values, deals: seeds } = parseKlondikeOptions({ positions: '3000' });

const counts = { 'wins replayed': 0, 'losses confirmed': 0, 'losses too large to check': 0 };
for (const seed of seeds) {
  const rules = ALL_KLONDIKE_MODES[seed % ALL_KLONDIKE_MODES.length];
  const game = createSmallGame(rules, createSeededRandom(seed));
  const solution = klondikeSolver.solve(rules, getCurrentPosition(game), () => false);
  if (solution.verdict === 'winnable') {
    assertWins(game, solution.moves);
    counts['wins replayed']++;
    continue;
  }
  const verdict = solveUnpruned(game, getCurrentPosition(game), Number(values.positions));
  assert.notEqual(verdict, 'winnable', `seed ${seed}, ${formatMode(rules)}`);
  counts[verdict === 'unknown' ? 'losses too large to check' : 'losses confirmed']++;
}
console.table(counts);
