import assert from 'node:assert/strict';
import { describeTable } from '../../../src/core/table/description';
import { getStatus, undoMove, type Game } from '../../../src/engine/game';
import { createRound } from '../../../src/records/rounds/round';
import { buildStuckEnding } from '../../../src/core/text/endings';
import {
  applyMoves,
  arrangeGame,
  tryMoves,
  formatPileCards,
  getRefusalCode,
  dealGame,
  getRefusalText,
  unwrap,
} from '../../support/games';
import { solveTriPeaks } from '../../../src/solver/tripeaks/solve';
import { formatMoves } from '../../../src/engine/notation';

const initialGame = dealGame(1, { game: 'tripeaks' });
const getScore = (game: Game) => describeTable(game, 0).score;

describe('TriPeaks', () => {
  it('deals three peaks, the lowest row face up, and a card to the waste', () => {
    const { rows, stock, waste } = describeTable(initialGame, 0);
    assert.deepEqual(
      rows.map((row) => row.join('')),
      ['??'.repeat(3), '??'.repeat(6), '??'.repeat(9), '9DQDJSASAH3C4C5CTSQH'],
    );
    assert.deepEqual(
      [stock, waste, formatPileCards(initialGame, 'p12'), formatPileCards(applyMoves(initialGame, 's'), 'w')],
      [23, ['4H'], '2D', '4H AC'],
    );
  });

  it('takes a card one rank up or down, and turns a card once both on it are gone', () => {
    assert.equal(describeTable(applyMoves(initialGame, '3C'), 0).rows[2][5], '??');
    assert.deepEqual(describeTable(applyMoves(initialGame, '3C 4C'), 0).rows[2].slice(4, 7), ['??', 'KH', '??']);
    assert.equal(
      getRefusalText(tryMoves(initialGame, '9D')),
      'The 9 of diamonds is not one rank above or below the 4 on the waste.',
    );
  });

  it('joins king and ace', () =>
    assert.equal(formatPileCards(applyMoves(initialGame, '3C 4C s KH AS'), 'w'), '4H 3C 4C AC KH AS'));

  it('refuses a face-down card as it does one that is gone', () =>
    assert.deepEqual(
      [getRefusalCode(tryMoves(initialGame, '5D')), getRefusalCode(tryMoves(applyMoves(initialGame, '3C 4C'), '3C'))],
      ['notInView', 'notInView'],
    ));

  it('scores n for the nth card since a draw, and 15 for a peak #complaint', () => {
    const game = applyMoves(initialGame, '3C 4C 5C s KH');
    assert.deepEqual([getScore(game), getScore(unwrap(undoMove(game))), getScore(applyMoves(game, 'QH'))], [7, 6, 9]);
    const line = formatMoves((solveTriPeaks(initialGame.start) as any).moves);
    const runs = line.split('s').map((run) => run.trim().split(' ').filter(Boolean).length);
    assert.equal(
      getScore(applyMoves(initialGame, line)),
      runs.reduce((sum, length) => sum + (length * (length + 1)) / 2, 45),
    );
    assert.equal(getScore(dealGame(1, { game: 'tripeaks', scoring: 'none' })), null);
  });

  it('has one pass, and at the end counts only the cards left in the peaks #complaint', () => {
    const exhaustedGame = applyMoves(initialGame, `3C 4C 5C ${'s '.repeat(23)}`);
    assert.deepEqual(
      [getStatus(exhaustedGame), getRefusalCode(tryMoves(exhaustedGame, 's'))],
      ['stuck', 'stockIsEmpty'],
    );
    assert.equal(
      buildStuckEnding(createRound('id', exhaustedGame), false).text,
      'No card can leave, with 25 cards still to clear.',
    );
  });

  it('is out of moves only after the last draw, whatever the stock holds', () => {
    const getStatuses = (moves: string) =>
      ['TC 4C 5C', 'JC 4C 5C'].map((s) =>
        getStatus(applyMoves(arrangeGame({ p11: '9D', w: '2C', s }, { game: 'tripeaks' }), moves)),
      );
    assert.deepEqual(getStatuses('s s'), ['playing', 'playing']);
    assert.deepEqual(getStatuses('s s s'), ['playing', 'stuck']);
  });
});
