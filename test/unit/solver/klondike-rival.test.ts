import assert from 'node:assert/strict';
import type { Strength } from '../../../src/engine/duel';
import { playMoves, getCurrentPosition } from '../../../src/engine/game';
import { areAllOnFoundations } from '../../../src/engine/position';
import { createGame } from '../../../src/games';
import { generateRivalMoves } from '../../../src/solver/klondike/rival';
import { createKlondikeRules, range, sum } from '../../support/solver-runs';
import { unwrap } from '../../support/games';

const rules = { ...createKlondikeRules(1), open: true };
const STRENGTHS = ['novice', 'club', 'master'] as const;

const playRivalTurn = (deal: number, strength: Strength) =>
  getCurrentPosition(unwrap(playMoves(createGame(rules, deal), generateRivalMoves(rules, deal, strength))));

describe('the rivals in a duel', () => {
  it('win and score in the order of their strength', () => {
    const finalPositions = STRENGTHS.map((strength) => range(1, 5).map((deal) => playRivalTurn(deal, strength)));
    const winCounts = finalPositions.map((positions) => positions.filter(areAllOnFoundations).length);
    const points = finalPositions.map((positions) => sum(positions.map((position) => position.points)));
    assert.ok(
      winCounts[0] <= winCounts[1] && winCounts[1] <= winCounts[2] && winCounts[0] < winCounts[2],
      `wins: ${winCounts}`,
    );
    assert.ok(points[0] < points[1] && points[1] < points[2], `points: ${points}`);
  });

  it('play the same turn every time', () => {
    for (const strength of STRENGTHS)
      assert.deepEqual(generateRivalMoves(rules, 3, strength), generateRivalMoves(rules, 3, strength));
  });

  it('still score on a deal that cannot be won', () => {
    for (const strength of STRENGTHS) {
      const finalPosition = playRivalTurn(26, strength);
      assert.ok(finalPosition.points > 0 && !areAllOnFoundations(finalPosition));
    }
  });
});
