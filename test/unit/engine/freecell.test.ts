import assert from 'node:assert/strict';
import { getCurrentPosition } from '../../../src/engine/game';
import { FREECELL_BOARD_FORMAT } from '../../../src/games/freecell/board-format';
import {
  applyMoves,
  arrangeGame,
  tryMoves,
  formatPileCards,
  getRefusalCode,
  dealGame,
  getRefusal,
} from '../../support/games';

const arrangeFreeCell = (piles, anyColour = false) => arrangeGame(piles, { game: 'freecell', anyColour });

describe('FreeCell', () => {
  it('holds one card in a cell, and lets it go to another cell', () => {
    const game = applyMoves(dealGame(1, { game: 'freecell' }), '1a ab 2a');
    assert.deepEqual([formatPileCards(game, 'a'), formatPileCards(game, 'b')], ['9C', '6S']);
    assert.equal(getRefusalCode(tryMoves(game, '3a')), 'cellIsFull');
  });

  it('has no stock, and takes no card back', () => {
    const game = arrangeFreeCell({ fh: 1, 1: '2S' });
    assert.equal(getRefusalCode(tryMoves(game, 's')), 'noStock');
    assert.equal(getRefusalCode(tryMoves(game, 'fh1')), 'noTakeBack');
  });

  it('alternates colours, unless any colour may build', () => {
    const piles = { 1: '8H 7D', 2: '9H' };
    assert.deepEqual(getRefusal(tryMoves(arrangeFreeCell(piles), '12')), { code: 'notARun', alternating: true });
    assert.equal(formatPileCards(applyMoves(arrangeFreeCell(piles, true), '12'), '2'), '9H 8H 7D');
  });

  it('moves 8 cards with one free cell and two empty columns, or 4 into an empty column #complaint', () => {
    const game = arrangeFreeCell({
      1: 'JS TH 9S 8H 7S 6H 5S 4H 3S',
      2: 'JC',
      3: 'QD',
      4: 'KD',
      5: 'KH',
      6: 'KS',
      a: '2C',
      b: '2D',
      c: '2S',
    });
    assert.equal(formatPileCards(applyMoves(game, '12'), '1'), 'JS');
    assert.deepEqual(getRefusal(tryMoves(game, '13')), { code: 'noRoom', room: 8 });
    assert.equal(formatPileCards(applyMoves(game, '17v4'), '7'), '6H 5S 4H 3S');
    assert.deepEqual(getRefusal(tryMoves(game, '17v5')), { code: 'noRoom', room: 4 });
    assert.equal(formatPileCards(applyMoves(game, '17'), '7'), '3S');
  });

  it('prints a position as Freecell Solver’s board text', () => {
    const game = arrangeFreeCell({ fh: 10, fc: 1, b: 'QS', 1: 'KD 2C', 3: '5S' });
    assert.equal(
      FREECELL_BOARD_FORMAT.formatBoard(getCurrentPosition(game)),
      'Foundations: H-T C-A D-0 S-0\nFreecells: - QS - -\n: KD 2C\n:\n: 5S\n:\n:\n:\n:\n:\n',
    );
  });
});
