import assert from 'node:assert/strict';
import { getCurrentPosition, type Game } from '../../../src/engine/game';
import { formatMoves } from '../../../src/engine/notation';
import { GRADES } from '../../../src/games/bank';
import { getWinnableDeals } from '../../../src/games/winnable';
import { shortenBestLine } from '../../../src/solver/search/shorten';
import type { Solver } from '../../../src/solver/solver';
import { solver as spiderSolver } from '../../../src/solver/spider';
import { verifySolution } from '../../support/solver-benchmarks';
import { timeOutAfterChecks, assertWins } from '../../support/solver-runs';
import { arrangeGame, dealGame, parseGameMoves, playRandomMoves, createSeededRandom } from '../../support/games';

const SUIT_COUNTS = [1, 2, 4] as const;
const solver: Solver<any> = spiderSolver;
const dealSpider = (deal: number, suits: 1 | 2 | 4) => dealGame(deal, { game: 'spider', suits });
const arrangeEndgame = (piles: Record<string, string>) => arrangeGame(piles, { game: 'spider', suits: 2 });
const solveGame = (game: Game, isTimedOut = timeOutAfterChecks(1000)) =>
  solver.solve(game.rules, getCurrentPosition(game), isTimedOut);
const findWinningLine = (game: Game) => verifySolution(game, solveGame(game));

describe('the Spider solver', () => {
  for (const suits of SUIT_COUNTS) {
    it(`wins a sample of each grade of the shipped ${suits}-suit deals`, () => {
      const random = createSeededRandom(suits);
      for (const grade of GRADES) {
        const deals = getWinnableDeals(dealSpider(1, suits).rules, grade);
        assert.ok(deals.length >= 100, `${deals.length} ${grade} deals`);
        findWinningLine(dealSpider(deals[Math.floor(random() * deals.length)], suits));
      }
    });
  }

  it('wins from the middle of a game', () => {
    findWinningLine(playRandomMoves(dealSpider(2, 1), 5, createSeededRandom(2)));
  });

  it('answers unknown, and stops at once, when time runs out', () => {
    let checkCount = 0;
    assert.deepEqual(
      solveGame(dealSpider(1, 4), () => ++checkCount >= 3),
      { verdict: 'unknown' },
    );
    assert.ok(checkCount <= 4);
  });

  it('proves a game lost when too few cards are left to deal on', () => {
    assert.equal(
      solveGame(arrangeEndgame({ 1: 'KS QS JS', s: 'TS 9S 8S 7S 6S 5S 4S 3S 2S AS' })).verdict,
      'unwinnable',
    );
  });

  it('splits runs to fill the columns before a deal #complaint', () => {
    const run = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
    findWinningLine(arrangeEndgame({ 1: run, 2: 'KS QS JS TS', s: '9S 8S 7S 6S 5S 4S 3S 2S AS AS' }));
    findWinningLine(arrangeEndgame({ 1: run, 2: 'KH QH JH', 3: 'AS', s: 'AH 3H 5H 7H 9H 2H 4H 6H 8H TH' }));
  });

  it('shortens a line', () => {
    const game = dealSpider(1, 2);
    const moves = findWinningLine(game);
    const shortened = solver.shortenSolution(game.rules, game.start, moves);
    assertWins(game, shortened);
    assert.ok(shortened.length < moves.length, `${shortened.length} of ${moves.length} moves`);
  });

  it('leaves out a move there and back, and a stop on the way, with other moves between', () => {
    const game = arrangeEndgame({ 1: 'KS QS JS TS 9S 8S 7S', 2: '6S 5S', 3: '4S 3S 2S', 4: 'AS' });
    const shortenLine = (moves: string) =>
      formatMoves(shortenBestLine(game.variant, game.start, [parseGameMoves(game, moves)]));
    assert.equal(shortenLine('45 21 54 31 41'), '21 31 41');
    assert.equal(shortenLine('35v3 21 51 41'), '21 31 41');
  });
});
