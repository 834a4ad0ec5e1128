// Measures how often each kind of move loses a winnable position, for FreeCell's strategy page. Options: --from, --to.
import { isFoundationStep } from '../../src/engine/building';
import { getCurrentPosition } from '../../src/engine/game';
import { generateLegalSteps, stepToMove } from '../../src/engine/play';
import { CELLS, getPileRole, getPileSize } from '../../src/engine/position';
import { createObservation } from '../../src/solver/coach/observation';
import { freeCellCoach } from '../../src/solver/freecell/coach';
import { playWithHints } from '../../test/support/coaching';
import { dealGame, createSeededRandom } from '../../test/support/games';
import { formatPercent } from '../../test/support/solver-runs';
import { parseBenchmarkOptions } from '../../test/support/solver-benchmarks';

const { values, deals } = parseBenchmarkOptions({ from: '20001', to: '20080' });
const countsByKind: Record<string, { moves: number; losing: number }> = {};
const random = createSeededRandom(1);

for (const deal of deals) {
  // 30% of the moves are random, so that positions become as constrained as those of human players.
  playWithHints(dealGame(deal, { game: 'freecell' }), {
    slips: 0.3,
    random,
    most: 30,
    see(game, [advice]) {
      const position = getCurrentPosition(game);
      const freeCells = CELLS.filter((id) => getPileSize(position, id) === 0);
      for (const step of advice?.chance === 1 && game.cursor % 3 === 2
        ? generateLegalSteps(game.variant, position)
        : []) {
        const isToCell = getPileRole(step.to) === 'cell';
        if (isToCell && (step.to !== freeCells[0] || getPileRole(step.from) === 'cell')) continue;
        const kind = isToCell
          ? `into a cell, with ${freeCells.length} free`
          : isFoundationStep(step)
            ? `up, ${game.variant.isSafe(position, step.from) ? 'safe' : 'not safe'}`
            : `onto a column, from a ${getPileRole(step.from)}`;
        const counts = (countsByKind[kind] ??= { moves: 0, losing: 0 });
        counts.moves++;
        counts.losing += freeCellCoach.computeMoveCost(
          game.rules as any,
          createObservation(game),
          stepToMove(game.variant, position, step),
        ).cost;
      }
    },
  });
}

console.log(`Deals ${values.from} to ${values.to}`);
console.table(
  Object.fromEntries(
    Object.entries(countsByKind)
      .sort()
      .map(([kind, { moves, losing }]) => [kind, { moves, losing: formatPercent(losing, moves) }]),
  ),
);
