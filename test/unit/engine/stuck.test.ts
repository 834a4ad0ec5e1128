import assert from 'node:assert/strict';
import { playMoves, getCurrentPosition, getStatus } from '../../../src/engine/game';
import { countStockAndWaste, countFoundationCards, countFaceDownInColumns } from '../../../src/engine/position';
import {
  applyMoves,
  arrangeGame,
  formatPileCards,
  dealGame,
  getLegalMoves,
  playRandomMoves,
  createSeededRandom,
  unwrap,
} from '../../support/games';

/** Reference implementation: searches exhaustively from `start` for a position that makes progress. */
function canProgress(start): boolean {
  const measureProgress = (game) =>
    [countFoundationCards, countFaceDownInColumns, countStockAndWaste].map((count) => count(getCurrentPosition(game)));
  const [foundationCount, faceDownCount, stockCount] = measureProgress(start);
  const getPositionKey = (game) =>
    game.variant.pileSpecs.map(({ id }) => formatPileCards(game, id)).join() +
    JSON.stringify(game.variant.getStockRemaining(getCurrentPosition(game)));
  const visited = new Map([
    [getPositionKey(start), { ...start, start: getCurrentPosition(start), turns: [], cursor: 0 }],
  ]);
  for (const game of visited.values()) {
    for (const next of getLegalMoves(game).map((move) => unwrap(playMoves(game, [move])))) {
      const [nextFoundationCount, nextFaceDownCount, nextStockCount] = measureProgress(next);
      if (nextFoundationCount > foundationCount || nextFaceDownCount < faceDownCount || nextStockCount < stockCount)
        return true;
      if (!visited.has(getPositionKey(next))) visited.set(getPositionKey(next), next);
    }
  }
  return false;
}

describe('being stuck', () => {
  it('is so when only a dead stock cycles and a run shifts to and fro', () => {
    const game = applyMoves(arrangeGame({ 1: '2C | 9H 8S', 2: '3C | 9D', s: '4S 4C' }), 's s');
    assert.equal(getStatus(game), 'stuck');
    assert.equal(getStatus(applyMoves(game, '12 s s s')), 'stuck');
  });

  it('is not declared while a draw would show an unseen card, unless the cards are open', () => {
    const piles = { 1: '2C | 9H', s: '4S 4C' };
    const statuses = ['', 's', 's s', 's s s'].map((moves) => getStatus(applyMoves(arrangeGame(piles), moves)));
    assert.deepEqual(statuses, ['playing', 'playing', 'stuck', 'stuck']);
    assert.equal(getStatus(arrangeGame(piles, { open: true })), 'stuck');
  });

  it('is not so while splitting a run or taking a card back would go on #complaint', () => {
    assert.equal(getStatus(arrangeGame({ 1: 'KC | TS 9H 8S', 2: 'KD | 9D', fh: 8 })), 'playing');
    assert.equal(getStatus(arrangeGame({ 1: 'KC | 6S', 2: 'KD | 4C', fh: 5 })), 'playing');
  });

  it('is not so while a run can move off a face-down card', () => {
    assert.equal(getStatus(arrangeGame({ 1: 'KC | 8S', 2: 'KD | 9D' })), 'playing');
  });

  it('counts only the stock cards that can come to the top', () => {
    assert.equal(getStatus(arrangeGame({ 1: '2C | 9H', s: '5C AS 4C' }, { draw: 3, open: true })), 'stuck');
    assert.equal(getStatus(arrangeGame({ 1: '2C | 9H', s: 'AS 5C 4C' }, { draw: 3, open: true })), 'playing');
    assert.equal(getStatus(arrangeGame({ 1: '2C | 9H', w: 'AS 5C' }, { passes: 1 })), 'stuck');
    assert.equal(getStatus(arrangeGame({ 1: '2C | 9H', w: 'AS 5C' }, { passes: 2 })), 'playing');
  });

  it('applies to FreeCell and Spider', () => {
    const fullPiles = Object.fromEntries([...'12345678abcd'].map((pile) => [pile, pile === '1' ? 'AS 5H' : '9C']));
    assert.equal(getStatus(arrangeGame(fullPiles, { game: 'freecell' })), 'stuck');
    assert.equal(getStatus(arrangeGame({ ...fullPiles, d: '' }, { game: 'freecell' })), 'playing');
    const columns = Object.fromEntries([...'1234567890'].map((column) => [column, '2S | 9S']));
    assert.equal(getStatus(arrangeGame(columns, { game: 'spider' })), 'stuck');
    assert.equal(getStatus(arrangeGame({ ...columns, s: 'AS '.repeat(10) }, { game: 'spider' })), 'playing');
  });

  it('agrees with a plain search on positions from random play', () => {
    const statuses = [];
    for (let deal = 1; deal <= 60; deal++) {
      const options: any = [{ draw: 3 }, { passes: 1 }, { draw: 3, passes: 2 }][deal % 3];
      const game = playRandomMoves(dealGame(deal, options), 20 + 2 * deal, createSeededRandom(deal));
      statuses.push(getStatus(game));
      const hasUnseenStock = getCurrentPosition(game).refills === 0 && formatPileCards(game, 's') !== '';
      assert.equal(getStatus(game), hasUnseenStock || canProgress(game) ? 'playing' : 'stuck', `deal ${deal}`);
    }
    assert.deepEqual(new Set(statuses), new Set(['playing', 'stuck']));
  });
});
