import assert from 'node:assert/strict';
import { isWon } from '../../../src/engine/game';
import { followHints } from '../../../src/solver/coach/advise';
import { getGameSolver } from '../../support/coaching';
import { dealGame } from '../../support/games';
import { range, sum } from '../../support/solver-runs';

// Each threshold is slightly below the coach's measured result on these deals. A sample this small detects only a large
// regression.
const THRESHOLDS = [
  { options: { game: 'freecell' }, deals: 3, leastWon: 3, mostMoves: 95 },
  { options: { game: 'spider', suits: 2 }, deals: 4, leastWon: 3, mostMoves: 240 },
  { options: { game: 'pyramid' }, deals: 40, leastWon: 22, mostMoves: 60 },
  { options: { game: 'tripeaks' }, deals: 20, leastWon: 9, mostMoves: 52 },
];

describe('the strength of the coach #full', () => {
  for (const { options, deals, leastWon, mostMoves } of THRESHOLDS) {
    it(`is ${leastWon} wins in ${deals} games of ${options.game}, of at most ${mostMoves} moves on average`, () => {
      const starts = range(30_001, 30_000 + deals).map((deal) => dealGame(deal, options));
      const wins = starts.map((start) => followHints(getGameSolver(start).coach, start).game).filter(isWon);
      const meanMoveCount = sum(wins.map(({ cursor }) => cursor)) / wins.length;
      assert.ok(
        wins.length >= leastWon && meanMoveCount <= mostMoves,
        `${wins.length} wins, of ${meanMoveCount} moves`,
      );
    });
  }
});
