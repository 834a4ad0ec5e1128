import assert from 'node:assert/strict';
import { getCurrentPosition, redoMove, restartGame, getStatus, undoMove } from '../../../src/engine/game';
import { resolveRules } from '../../../src/games';
import { buildStockNote } from '../../../src/core/text/captions';
import { getWinningLine } from '../../support/data';
import {
  applyMoves,
  arrangeGame,
  tryMoves,
  formatPileCards,
  getRefusalCode,
  dealGame,
  getRefusalText,
  unwrap,
  getRefusal,
} from '../../support/games';

const getScore = (game, seconds = 0) => game.variant.computeScore(getCurrentPosition(game), seconds)?.value;
const getStockNote = (game) => buildStockNote(game.variant.getStockRemaining(getCurrentPosition(game))).text;
const repeatDraw = (count: number) => 's '.repeat(count);

describe('Klondike', () => {
  const game = arrangeGame({
    1: '2C | 9H 8S 7D',
    2: '9D',
    3: '8C',
    4: '3C | KS QH',
    5: '',
    6: '2H',
    7: '3S',
    fh: 1,
    w: '4D 6C',
  });

  it('moves a card together with the cards on it, so part of a run may move', () => {
    assert.equal(formatPileCards(applyMoves(game, '12'), '2'), '9D 8S 7D');
    assert.equal(formatPileCards(applyMoves(game, '13'), '3'), '8C 7D');
  });

  it('fills an empty column with the king’s run, and turns up the card that it uncovers', () => {
    const moved = applyMoves(game, '45');
    assert.equal(formatPileCards(moved, '5'), 'KS QH');
    assert.equal(getCurrentPosition(moved).piles['4'].faceDown, 0);
  });

  it('builds a foundation up by suit, and lets its top card come back', () => {
    assert.equal(formatPileCards(applyMoves(game, '6f'), 'fh'), 'AH 2H');
    assert.equal(formatPileCards(applyMoves(game, '6h fh7'), '7'), '3S 2H');
  });

  it('plays only the top of the waste, and then the card under it', () => {
    assert.equal(formatPileCards(applyMoves(game, 'w1'), 'w'), '4D');
  });

  const refusals = {
    '25': { code: 'onlyKingFillsSpace' },
    '45v1': { code: 'onlyKingFillsSpace' },
    '27': { code: 'mustDescend' },
    '45v3': { code: 'faceDown' },
    '53': { code: 'pileIsEmpty', pile: '5' },
    '22': { code: 'alreadyThere' },
    '7f': { code: 'startsWithAce' },
    '4f': { code: 'mustAscend' },
    '1fv2': { code: 'oneAtATime' },
    w1v2: { code: 'onlyTopCard', pile: 'w' },
    fc1: { code: 'pileIsEmpty', pile: 'fc' },
    '18': { code: 'noSuchPile', pile: '8' },
    '1a': { code: 'noSuchPile', pile: 'a' },
  };
  for (const [move, expectedReason] of Object.entries(refusals)) {
    it(`refuses ${move}: ${expectedReason.code}`, () =>
      assert.deepEqual(getRefusal(tryMoves(game, move)), expectedReason));
  }

  it('names the pile in the sentence for a refusal', () => {
    assert.deepEqual(
      ['53', 'fc1', 'w1v2', '18', '1a'].map((move) => getRefusalText(tryMoves(game, move))),
      [
        'Column 5 is empty.',
        'The clubs foundation is empty.',
        'Only the top card of the waste can move.',
        'This game has no column 8.',
        'This game has no cell A.',
      ],
    );
  });

  it('refuses a card of the same colour', () => {
    assert.equal(getRefusalCode(tryMoves(arrangeGame({ 1: '8H', 2: '9D' }), '12')), 'mustAlternate');
  });

  it('names the move that fails among several', () => {
    assert.equal(getRefusalText(tryMoves(game, '12 55')), 'Move 2 (55): Column 5 is empty.');
  });

  describe('the stock', () => {
    it('turns one card or three, and fewer when fewer are left', () => {
      assert.equal(formatPileCards(applyMoves(dealGame(1), 's'), 'w'), '4H');
      assert.equal(formatPileCards(applyMoves(dealGame(1, { draw: 3 }), 's'), 'w'), '4H AC 4D');
      assert.equal(formatPileCards(applyMoves(arrangeGame({ s: '2C 3C' }, { draw: 3 }), 's'), 'w'), '3C 2C');
    });

    it('refills in the same order', () => {
      assert.equal(formatPileCards(applyMoves(dealGame(1), repeatDraw(25)), 's'), formatPileCards(dealGame(1), 's'));
    });

    for (const passes of [1, 2, 3] as const) {
      it(`allows ${passes} passes and no more`, () => {
        const exhaustedGame = applyMoves(dealGame(1, { passes }), repeatDraw(25 * passes - 1));
        assert.equal(getRefusalCode(tryMoves(exhaustedGame, 's')), 'noPassesLeft');
        assert.equal(getStockNote(exhaustedGame), 'no passes left');
      });
    }

    it('counts the passes that are left', () => {
      const getNoteAfterDraws = (count: number) =>
        getStockNote(applyMoves(dealGame(1, { passes: 2 }), repeatDraw(count)));
      assert.deepEqual([1, 24, 25].map(getNoteAfterDraws), ['2 passes left', '1 pass left', 'last pass']);
    });

    it('refuses when there is nothing to turn', () => {
      assert.equal(getRefusalCode(tryMoves(arrangeGame({ 1: 'KS' }), 's')), 'stockAndWasteAreEmpty');
    });
  });

  describe('scoring', () => {
    const createGameWithPoints = (points: number, options = {}) => {
      const start = arrangeGame({ w: '5C', 1: 'KS' }, options);
      return { ...start, start: { ...start.start, points } };
    };

    it('gives standard points for each kind of move', () => {
      const points = ['w1', '6f', '45', '12', '6f 45 w1 fh7'].map((moves) => getScore(applyMoves(game, moves)));
      assert.deepEqual(points, [5, 10, 5, 0, 5]);
      assert.equal(getScore(applyMoves(dealGame(1), '5f')), 15);
    });

    it('never goes below zero', () => assert.equal(getScore(applyMoves(game, '6f fh7')), 0));

    it('charges 100 for each refill in draw 1', () => {
      assert.deepEqual(
        [1, 3].map((count) => getScore(applyMoves(createGameWithPoints(250), repeatDraw(count)))),
        [150, 50],
      );
    });

    it('gives two free refills in draw 3, then charges 20', () => {
      assert.deepEqual(
        [1, 3, 5, 7].map((count) => getScore(applyMoves(createGameWithPoints(50, { draw: 3 }), repeatDraw(count)))),
        [50, 50, 30, 10],
      );
    });

    it('takes 2 points for every 10 seconds when timed, and rewards a win after more than 30', () => {
      assert.deepEqual(
        [9, 10, 35, 600].map((seconds) => getScore(createGameWithPoints(50, { scoring: 'timed' }), seconds)),
        [50, 48, 44, 0],
      );
      const won = applyMoves(dealGame(1, { scoring: 'timed' }), getWinningLine(1));
      const { points } = getCurrentPosition(won);
      assert.deepEqual([getScore(won, 30), getScore(won, 31)], [points - 6, points - 6 + 22_580]);
    });

    it('pays 5 for each card now up in Vegas, after a stake of 52', () => {
      const vegas = arrangeGame({ 1: 'AH', 2: '2S' }, { scoring: 'vegas' });
      assert.deepEqual(
        ['', '1f', '1f fh2'].map((moves) => getScore(applyMoves(vegas, moves))),
        [-52, -47, -52],
      );
    });

    it('limits the passes in Vegas unless the player sets them', () => {
      const passes = (options) => (resolveRules({ scoring: 'vegas', ...options }) as any).passes;
      assert.deepEqual([{ draw: 1 }, { draw: 3 }, { passes: 'unlimited' }].map(passes), [1, 3, 'unlimited']);
    });

    it('has no score when there is none', () => assert.equal(getScore(dealGame(1, { scoring: 'none' })), undefined));

    it('farms no points from a cycle of moves #complaint', () => {
      const baseline = applyMoves(game, '6f');
      assert.ok(getScore(applyMoves(baseline, 'fh7 7f '.repeat(20))) <= getScore(baseline));
      assert.equal(getRefusalCode(tryMoves(baseline, 'fhf')), 'alreadyThere');
    });
  });

  it('undoes and redoes without limit, and a new move drops what was undone', () => {
    let current = applyMoves(dealGame(1), getWinningLine(1));
    assert.equal(getRefusalCode(tryMoves(current, 's')), 'alreadyWon');
    while (current.cursor > 0) current = unwrap(undoMove(current));
    assert.equal(getRefusalCode(undoMove(current)), 'nothingToUndo');
    assert.equal(getRefusalCode(redoMove(applyMoves(current, 's'))), 'nothingToRedo');
    while (redoMove(current).ok) current = unwrap(redoMove(current));
    assert.equal(getStatus(current), 'won');
  });

  it('restarts from the same deal', () => {
    assert.deepEqual(getCurrentPosition(restartGame(applyMoves(dealGame(7), 's s wf'))), dealGame(7).start);
  });
});
