// Checks the solver against every recorded verdict. Option: --limit (CPU ms a position).
import { getCurrentPosition } from '../../src/engine/game';
import { createGame } from '../../src/games';
import { solver as klondikeSolver } from '../../src/solver/klondike';
import { readKlondikeRows } from '../../test/support/data';
import { applyMoves } from '../../test/support/games';
import { assertWins, formatMode, parseKlondikeOptions, measureCpuTime } from '../../test/support/solver-runs';

const { values } = parseKlondikeOptions({ limit: '10000' });

const table: Record<string, Record<string, number>> = {};
for (const file of ['klondike-verdicts.tsv', 'klondike-midgame.tsv']) {
  for (const { rules, deal, played = '', verdict: expected } of readKlondikeRows(file)) {
    const game = applyMoves(createGame(rules, deal), played);
    const { result } = measureCpuTime(
      (isTimedOut) => klondikeSolver.solve(rules, getCurrentPosition(game), isTimedOut),
      Number(values.limit),
    );
    if (result.verdict === 'winnable') assertWins(game, result.moves);
    const counts = (table[`${file}: ${formatMode(rules)}`] ??= { agreed: 0, 'newly decided': 0, unknown: 0, wrong: 0 });
    if (result.verdict === 'unknown') counts.unknown++;
    else if (result.verdict === expected) counts.agreed++;
    else if (expected === 'unknown') counts['newly decided']++;
    else {
      counts.wrong++;
      console.error(`${file}, deal ${deal}, ${formatMode(rules)}: ${result.verdict}, but recorded as ${expected}`);
      process.exitCode = 1;
    }
  }
}
console.table(table);
