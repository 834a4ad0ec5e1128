import assert from 'node:assert/strict';
import { findBestStep, findSafeMoves, withAutomaticMoves } from '../../../src/engine/assist';
import { getCurrentPosition, redoMove, getStatus, undoMove } from '../../../src/engine/game';
import { formatMoves } from '../../../src/engine/notation';
import { applyMoves, arrangeGame, formatPileCards, unwrap } from '../../support/games';

const playWithSafeMoves = (game, moves) =>
  withAutomaticMoves(game, applyMoves(game, moves), { autoMove: 'safe', autoFinish: false });
const playWithAutoFinish = (game, moves) =>
  withAutomaticMoves(game, applyMoves(game, moves), { autoMove: 'off', autoFinish: true });

describe('safe automatic moves', () => {
  const formatSafeMoves = (piles, options = {}) =>
    formatMoves(findSafeMoves(arrangeGame({ 7: 'KS | KH', ...piles }, options)));

  it('wait until the other colour is within two ranks and the same colour within three', () => {
    assert.equal(formatSafeMoves({ 1: '5H', fh: 4, fc: 3, fs: 3, fd: 2 }), '1f');
    assert.equal(formatSafeMoves({ 1: '5H', fh: 4, fc: 3, fs: 2, fd: 2 }), '');
    assert.equal(formatSafeMoves({ 1: '5H', fh: 4, fc: 3, fs: 3, fd: 1 }), '');
  });

  it('take from the waste in draw 1, and never in draw 3', () => {
    assert.deepEqual(
      [1, 3].map((draw) => formatSafeMoves({ w: 'AS' }, { draw })),
      ['wf', ''],
    );
  });

  it('take from FreeCell’s cells, and wait longer where any colour builds', () => {
    const piles = { a: '5H', fh: 4, fc: 3, fs: 3, fd: 2, 7: 'KH' };
    assert.deepEqual(
      [false, true].map((anyColour) => formatSafeMoves(piles, { game: 'freecell', anyColour })),
      ['af', ''],
    );
  });

  it('are undone and redone with the move that caused them', () => {
    const game = playWithSafeMoves(arrangeGame({ 1: 'KC | 2S AS', s: '9C 9D' }), 's');
    assert.equal(game.cursor, 3);
    assert.equal(unwrap(undoMove(game)).cursor, 0);
    assert.equal(unwrap(redoMove(unwrap(undoMove(game)))).cursor, 3);
  });

  it('leave a card that was just taken back, or just undone #complaint', () => {
    const takenBack = playWithSafeMoves(arrangeGame({ 1: 'KC | 3S', fh: 2, s: '9C 9D' }), 'fh1');
    assert.equal(formatPileCards(playWithSafeMoves(takenBack, 's'), '1'), 'KC 3S 2H');
    const undone = unwrap(undoMove(playWithSafeMoves(arrangeGame({ 1: 'KC | AS', s: '9C 9D' }), '1f')));
    assert.equal(formatPileCards(playWithSafeMoves(undone, 's'), '1'), 'KC AS');
  });
});

describe('auto-finish', () => {
  const foundations = { fc: 13, fd: 13, fh: 11, fs: 11 };

  it('plays out a game in which only gathering up is left', () => {
    assert.equal(
      getStatus(playWithAutoFinish(arrangeGame({ ...foundations, 1: 'KS QH', 2: 'KH', w: 'QS' }), 'w2')),
      'won',
    );
    assert.equal(
      getStatus(
        playWithAutoFinish(arrangeGame({ ...foundations, 1: 'KS QH', 2: 'QS KH' }, { game: 'freecell' }), '2a'),
      ),
      'won',
    );
    const spider = arrangeGame({ 1: 'KS QS JS TS', 2: '9S 8S 7S', 3: '6S 5S 4S 3S', 4: '2S AS' }, { game: 'spider' });
    assert.equal(getStatus(playWithAutoFinish(spider, '21')), 'won');
  });

  it('waits while a card is hidden, the stock has cards, or a choice is needed', () => {
    assert.equal(playWithAutoFinish(arrangeGame({ ...foundations, 1: 'KS | QH', 2: 'KH', w: 'QS' }), 'w2').cursor, 1);
    assert.equal(playWithAutoFinish(arrangeGame({ ...foundations, 1: 'KS QH', 2: 'KH', s: 'QS' }), 's').cursor, 1);
    assert.equal(
      playWithAutoFinish(arrangeGame({ ...foundations, 1: 'QH KH', 2: 'QS KS' }, { game: 'freecell' }), '2a').cursor,
      1,
    );
  });
});

describe('a card’s best place', () => {
  const findBestTarget = (piles, from, options = {}) => {
    const game = arrangeGame(piles, options);
    return findBestStep(game.variant, getCurrentPosition(game), from, 1)?.to;
  };

  it('is its foundation, then the next column along', () => {
    assert.equal(findBestTarget({ 1: '2H', 2: '3S', fh: 1 }, '1'), 'fh');
    assert.equal(findBestTarget({ 1: '3C', 3: '2H', 6: '3S' }, '3'), '6');
  });

  it('is never another empty column for a king that has one', () =>
    assert.equal(findBestTarget({ 1: 'KH' }, '1'), undefined));

  it('is a cell before an empty column, and its own suit in Spider', () => {
    assert.equal(findBestTarget({ 1: '9C 5H' }, '1', { game: 'freecell' }), 'a');
    assert.equal(findBestTarget({ 1: '9S 5H', 2: '6S', 3: '6H' }, '1', { game: 'spider', suits: 2 }), '3');
  });
});
