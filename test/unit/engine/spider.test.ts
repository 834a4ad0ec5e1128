import assert from 'node:assert/strict';
import { getCurrentPosition, getStatus, undoMove } from '../../../src/engine/game';
import {
  applyMoves,
  arrangeGame,
  tryMoves,
  formatPileCards,
  getRefusalCode,
  dealGame,
  unwrap,
  getRefusal,
} from '../../support/games';

const arrangeSpider = (piles) => arrangeGame(piles, { game: 'spider', suits: 2 });
const createRuleRefusal = (rule: string) => ({ code: 'gameRule', game: 'spider', rule });
const KING_TO_THREE = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S';

describe('Spider', () => {
  it('builds on any suit, but moves only a run of one suit together', () => {
    const game = arrangeSpider({ 1: '8S 7H 6H', 2: '8S', 3: '9H' });
    assert.equal(formatPileCards(applyMoves(game, '12'), '2'), '8S 7H 6H');
    assert.deepEqual(getRefusal(tryMoves(game, '13')), createRuleRefusal('oneSuitMoves'));
    assert.deepEqual(
      ['14', '10v2'].map((move) => formatPileCards(applyMoves(game, move), '1')),
      ['8S 7H', '8S'],
    );
  });

  it('deals five rows of ten, face up, left to right', () => {
    const game = applyMoves(dealGame(1, { game: 'spider', suits: 4 }), 's');
    assert.deepEqual(
      ['1', '2', '0'].map((column) => formatPileCards(game, column).slice(-2)),
      ['TD', '6D', 'KC'],
    );
    assert.equal(getCurrentPosition(game).piles['1'].faceDown, 5);
    assert.equal(getRefusalCode(tryMoves(applyMoves(game, 's s s s'), 's')), 'stockIsEmpty');
  });

  it('deals no row while a column is empty', () => {
    assert.deepEqual(
      getRefusal(tryMoves(arrangeSpider({ 1: 'KS '.repeat(10), s: 'AS '.repeat(10) }), 's')),
      createRuleRefusal('fillBeforeDealing'),
    );
  });

  it('is stuck at once, and says why, when a finished run leaves too few cards to deal on #complaint', () => {
    const game = arrangeSpider({ 1: KING_TO_THREE, 2: '2S AS', 3: 'KH QH JH TH 9H 8H 7H 6H 5H', s: 'AS '.repeat(10) });
    assert.deepEqual([getStatus(game), game.variant.getStuckReason(getCurrentPosition(game))], ['playing', undefined]);
    const stuckGame = applyMoves(game, '21');
    assert.equal(getStatus(stuckGame), 'stuck');
    assert.deepEqual(
      stuckGame.variant.getStuckReason(getCurrentPosition(stuckGame)),
      createRuleRefusal('tooFewToDeal'),
    );
    assert.deepEqual(getRefusal(tryMoves(stuckGame, 's')), createRuleRefusal('tooFewToDeal'));
  });

  it('sends a finished run up by itself, turns the card under it, and scores it', () => {
    const game = applyMoves(arrangeSpider({ 1: `4H | ${KING_TO_THREE}`, 2: '2S AS' }), '21');
    assert.deepEqual(
      [formatPileCards(game, '1'), getCurrentPosition(game).piles['1'].faceDown, getCurrentPosition(game).points],
      ['4H', 0, 599],
    );
    assert.equal(getCurrentPosition(unwrap(undoMove(game))).points, 500);
    assert.deepEqual(getRefusal(tryMoves(game, '1f')), createRuleRefusal('runGoesUpItself'));
  });

  it('sends up a run that a dealt card finishes', () => {
    const otherColumns = Object.fromEntries([...'234567890'].map((column) => [column, 'KH']));
    const game = applyMoves(
      arrangeSpider({ 1: `${KING_TO_THREE} 2S`, ...otherColumns, s: `${'5H '.repeat(9)}AS` }),
      's',
    );
    assert.deepEqual([formatPileCards(game, '1'), getCurrentPosition(game).points], ['', 599]);
  });

  it('is won when the last run has gone', () => {
    assert.equal(getStatus(applyMoves(arrangeSpider({ 1: KING_TO_THREE, 2: '2S AS' }), '21')), 'won');
  });

  it('uses only spades with one suit', () => {
    assert.match(formatPileCards(dealGame(9, { game: 'spider' }), 's'), /^(.S ?){50}$/);
  });
});
