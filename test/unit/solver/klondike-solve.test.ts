import assert from 'node:assert/strict';
import { getCurrentPosition, withCursor, type Game } from '../../../src/engine/game';
import { createGame } from '../../../src/games';
import type { KlondikeRules } from '../../../src/games/klondike/rules';
import { solver as klondikeSolver } from '../../../src/solver/klondike';
import { BitBoard } from '../../../src/solver/klondike/board';
import { LossTable } from '../../../src/solver/klondike/loss-table';
import { isLostByCaseAnalysis } from '../../../src/solver/klondike/precedence';
import { RestartingSearch } from '../../../src/solver/klondike/search';
import { createSeededRandom } from '../../../src/solver/random';
import {
  timeOutAfterChecks,
  assertWins,
  ALL_KLONDIKE_MODES,
  createKlondikeRules,
  formatMode,
  quantile,
  range,
} from '../../support/solver-runs';
import { createSmallGame, solveUnpruned } from '../../support/klondike-unpruned';
import { readKlondikeRows, getWinningLine } from '../../support/data';
import { applyMoves, dealGame, parseGameMoves } from '../../support/games';

const solveGame = (game: Game, probeCount = 3000) =>
  klondikeSolver.solve(game.rules as KlondikeRules, getCurrentPosition(game), timeOutAfterChecks(probeCount));

/** Returns the solver's verdict, and verifies a winning line by replaying it on the engine. */
function getVerifiedVerdict(game: Game, probeCount?: number): string {
  const solution = solveGame(game, probeCount);
  if (solution.verdict === 'winnable') assertWins(game, solution.moves);
  return solution.verdict;
}

describe('the Klondike solver', () => {
  for (const [file, sampleInterval] of [
    ['klondike-verdicts.tsv', 23],
    ['klondike-midgame.tsv', 7],
  ] as const) {
    it(`agrees with a sample of ${file}`, () => {
      const rows = readKlondikeRows(file).filter(
        (row, index) => index % sampleInterval === 0 && row.verdict !== 'unknown',
      );
      const decided = rows.filter(({ rules, deal, played = '', verdict }) => {
        const actual = getVerifiedVerdict(applyMoves(createGame(rules, deal), played), 30);
        assert.ok(actual === verdict || actual === 'unknown', `deal ${deal}, ${formatMode(rules)}`);
        return actual === verdict;
      });
      assert.ok(decided.length > 0.8 * rows.length);
      assert.ok(decided.some((row) => row.verdict === 'unwinnable'));
    });
  }

  for (const [draw, passes, deals] of [
    [1, 1, [18, 40, 47]],
    [3, 3, [2, 18, 30]],
    [3, 'unlimited', [99, 147, 262]],
  ] as const) {
    it(`wins deals that forcing safe stock cards would lose (draw ${draw}, passes ${passes})`, () => {
      for (const deal of deals)
        assert.equal(getVerifiedVerdict(dealGame(deal, { draw, passes })), 'winnable', `deal ${deal}`);
    });
  }

  it('wins a deal that needs a card taken back from a foundation', () => {
    assert.equal(getVerifiedVerdict(dealGame(504)), 'winnable');
  });

  it('needs no move for a won game', () => {
    assert.deepEqual(solveGame(applyMoves(dealGame(1), getWinningLine(1))), { verdict: 'winnable', moves: [] });
  });

  it('answers unknown, not unwinnable, when time runs out', () => {
    assert.equal(getVerifiedVerdict(dealGame(715), 5), 'unknown');
  });

  it('reports when its table of losses is full', () => {
    const lossTable = new LossTable(2048);
    const search = new RestartingSearch(new BitBoard(createKlondikeRules(1), dealGame(715).start), lossTable);
    for (let probeCount = 0; probeCount < 100 && !lossTable.isFull; probeCount++)
      assert.equal(search.runProbe(), 'unknown');
    assert.ok(lossTable.isFull);
  });
});

describe('pruning in the Klondike solver', () => {
  for (const [index, rules] of ALL_KLONDIKE_MODES.entries()) {
    it(`claims no loss that an unpruned search wins (${formatMode(rules)})`, () => {
      const random = createSeededRandom(index);
      const lost = range(1, 30)
        .map(() => createSmallGame(rules, random))
        .filter((game) => getVerifiedVerdict(game) === 'unwinnable');
      const verdicts = lost.map((game) => solveUnpruned(game, getCurrentPosition(game), 250));
      assert.ok(!verdicts.includes('winnable'));
      assert.ok(verdicts.filter((verdict) => verdict === 'unwinnable').length >= 3);
    });
  }

  it('calls no position of a recorded win lost, by search or by cases', () => {
    for (const { rules, deal, line } of readKlondikeRows('klondike-lines.tsv')) {
      const won = applyMoves(createGame(rules, deal), line);
      for (let cursor = deal; cursor < won.cursor; cursor += 25) {
        const game = withCursor(won, cursor);
        assert.notEqual(solveGame(game, 1).verdict, 'unwinnable', `deal ${deal}, move ${cursor}`);
        assert.ok(!isLostByCaseAnalysis(new BitBoard(rules, getCurrentPosition(game))), `deal ${deal}, move ${cursor}`);
      }
    }
  });

  it('proves by cases only deals that are recorded as lost', () => {
    const rows = readKlondikeRows('klondike-verdicts.tsv').filter((row) => row.deal <= 100);
    const proved = rows.filter(({ rules, deal }) =>
      isLostByCaseAnalysis(new BitBoard(rules, createGame(rules, deal).start)),
    );
    assert.ok(proved.length >= 10);
    assert.ok(proved.every((row) => row.verdict === 'unwinnable'));
  });
});

describe('shortening a Klondike line', () => {
  const shortenLine = (game: Game, moves) =>
    klondikeSolver.shortenSolution(game.rules as KlondikeRules, getCurrentPosition(game), moves);

  it('keeps the win in every mode, in a median of at most 150 actions', () => {
    const games = ALL_KLONDIKE_MODES.flatMap((rules) =>
      [3, 18].map((deal) => applyMoves(createGame(rules, deal), 's s')),
    );
    const lengths = games.flatMap((game) => {
      const solution = solveGame(game, 20);
      if (solution.verdict !== 'winnable') return [];
      const moves = shortenLine(game, solution.moves);
      assertWins(game, moves);
      assert.ok(moves.length <= solution.moves.length);
      return [moves.length];
    });
    assert.ok(lengths.length >= 6);
    assert.ok(quantile(lengths, 0.5) <= 150);
  });

  it('drops idle turns of the stock from a line that it did not find itself', () => {
    const padded = parseGameMoves(dealGame(1), `${'s '.repeat(25)}${getWinningLine(1)}`);
    const moves = shortenLine(dealGame(1), padded);
    assertWins(dealGame(1), moves);
    assert.ok(moves.length <= padded.length - 25);
  });

  it('leaves alone a line that does not win', () => {
    for (const text of ['s s', '17 17']) {
      const moves = parseGameMoves(dealGame(1), text);
      assert.equal(shortenLine(dealGame(1), moves), moves);
    }
  });
});
