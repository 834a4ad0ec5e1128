import assert from 'node:assert/strict';
import { formatCard, DECK } from '../../../src/engine/cards';
import { playMoves, getCurrentPosition, getStatus, type Game } from '../../../src/engine/game';
import { GRADES } from '../../../src/games/bank';
import { getWinnableDeals } from '../../../src/games/winnable';
import { solver as freecellSolver } from '../../../src/solver/freecell';
import { FreeCellBoard, NO_MOVE } from '../../../src/solver/freecell/board';
import type { Solver } from '../../../src/solver/solver';
import { formatFirstHint, playWithHints } from '../../support/coaching';
import { verifySolution } from '../../support/solver-benchmarks';
import { timeOutAfterChecks, assertWins, range } from '../../support/solver-runs';
import { readFixtureText } from '../../support/data';
import {
  applyMoves,
  arrangeGame,
  dealGame,
  parseGameMoves,
  playRandomMoves,
  createSeededRandom,
  unwrap,
} from '../../support/games';

const solver: Solver<any> = freecellSolver;
const dealFreeCell = (deal: number, anyColour = false) => dealGame(deal, { game: 'freecell', anyColour });
const solveGame = (game: Game, isTimedOut = timeOutAfterChecks(5000)) =>
  solver.solve(game.rules, getCurrentPosition(game), isTimedOut);
const findWinningLine = (game: Game) => verifySolution(game, solveGame(game));

describe('the FreeCell solver', () => {
  it('wins a sample of each grade of the shipped deals', () => {
    const random = createSeededRandom(1);
    for (const grade of GRADES) {
      const deals = getWinnableDeals(dealFreeCell(1).rules, grade);
      assert.ok(deals.length >= 1000, `${deals.length} ${grade} deals`);
      for (let count = 0; count < 10; count++)
        findWinningLine(dealFreeCell(deals[Math.floor(random() * deals.length)]));
    }
  });

  it('proves a deal lost that can be won when any colour builds', () => {
    assert.equal(solveGame(dealFreeCell(781948)).verdict, 'unwinnable');
    findWinningLine(dealFreeCell(781948, true));
  });

  it('answers unknown, and stops at once, when time runs out', () => {
    let checkCount = 0;
    assert.deepEqual(
      solveGame(dealFreeCell(11982), () => ++checkCount >= 40),
      { verdict: 'unknown' },
    );
    assert.ok(checkCount <= 41);
  });

  it('finds a line of ordinary length where one column holds the whole deck', () => {
    const deck = DECK.map(formatCard);
    for (const cards of [deck, [...deck.slice(0, 4).reverse(), ...deck.slice(4)]]) {
      const game = arrangeGame({ 1: cards.join(' ') }, { game: 'freecell' });
      assert.ok(findWinningLine(game).length < 300);
    }
  });

  it('needs no move in a won game', () => {
    const won = arrangeGame({ fc: 13, fd: 13, fh: 13, fs: 13 }, { game: 'freecell' });
    assert.deepEqual(solveGame(won), { verdict: 'winnable', moves: [] });
    assert.deepEqual(solver.shortenSolution(won.rules, won.start, []), []);
    assert.equal(formatFirstHint(won), undefined);
  });

  for (const anyColour of [false, true]) {
    it(`plays a card up unasked exactly when the engine calls it safe${anyColour ? ', in any colour' : ''}`, () => {
      const board = new FreeCellBoard(anyColour);
      for (const index of range(0, 63)) {
        const [fd, fh, fs] = [index & 3, (index >> 2) & 3, index >> 4].map((rankOffset) => 5 - rankOffset);
        const buried = DECK.filter(({ rank, suit }) => rank > { C: 6, D: fd, H: fh, S: fs }[suit]).map(formatCard);
        const game = arrangeGame({ fc: 5, fd, fh, fs, 1: '6C', 2: buried.join(' ') }, { game: 'freecell', anyColour });
        board.setUp(game.start);
        assert.equal(board.findSafeMove() !== NO_MOVE, game.variant.isSafe(game.start, '1'), `${fd} ${fh} ${fs}`);
      }
    });
  }

  it('shortens a line that wanders', () => {
    const game = dealFreeCell(1);
    const detour = '1a 2b ac cd';
    const moves = [...parseGameMoves(game, detour), ...findWinningLine(applyMoves(game, detour))];
    const shortened = solver.shortenSolution(game.rules, game.start, moves);
    assertWins(game, shortened);
    assert.ok(shortened.length <= Math.min(moves.length - 2, 95), `${shortened.length} of ${moves.length} moves`);
  });
});

describe('FreeCell hints', () => {
  it('end won or stuck wherever the player has wandered', () => {
    const random = createSeededRandom(2);
    const finalStatuses = range(1, 6).map((deal) => {
      const start = dealFreeCell(deal, deal === 1);
      const midGame = unwrap(playMoves(start, findWinningLine(start).slice(0, deal <= 2 ? -35 : 10)));
      return getStatus(playWithHints(playRandomMoves(midGame, 15, random)));
    });
    assert.deepEqual(new Set(finalStatuses), new Set(['won', 'stuck']));
  });
});

describe('solutions printed by fc-solve -m -snx', () => {
  for (const line of readFixtureText('fc-solve-solutions.txt').trim().split('\n')) {
    const [deal, moves] = line.split(': ');
    it(`win deal ${deal} as they stand`, () =>
      assert.equal(getStatus(applyMoves(dealFreeCell(Number(deal)), moves)), 'won'));
  }
});
