import assert from 'node:assert/strict';
import { getStatus } from '../../../src/engine/game';
import { readKlondikeRows, readData } from '../../support/data';
import { applyMoves, formatPileCards, dealGame } from '../../support/games';

describe('deal numbers', () => {
  for (const layout of readData('layouts.txt').trim().split('\n\n').slice(1)) {
    const [title, ...piles] = layout.split('\n');
    it(`lays out ${title}`, () => {
      const [, kind, deal, suits] = /(\w+) (\d+)(?:, (\d))?/.exec(title) as any;
      const game = dealGame(Number(deal), { game: kind, suits: Number(suits ?? 1) as any });
      for (const [name, cards] of piles.map((line) => line.split(': '))) {
        const actual =
          name === 'stock' ? formatPileCards(game, 's').split(' ').reverse().join(' ') : formatPileCards(game, name);
        assert.equal(actual, cards);
      }
    });
  }

  it('wins with every recorded line', () => {
    const rows = readKlondikeRows('klondike-lines.tsv');
    assert.equal(rows.length, 39);
    for (const { deal, draw, line } of rows) assert.equal(getStatus(applyMoves(dealGame(deal, { draw }), line)), 'won');
  });
});
