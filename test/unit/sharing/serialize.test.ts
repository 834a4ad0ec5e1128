import assert from 'node:assert/strict';
import { parseFace } from '../../../src/engine/cards';
import { isWon, playMoves, getCurrentPosition, type Game } from '../../../src/engine/game';
import { isSetUp, serializeLayout } from '../../../src/engine/layout';
import { withNames } from '../../../src/engine/naming';
import { STOCK } from '../../../src/engine/notation';
import { serializeSetup, toSetup } from '../../../src/engine/setup';
import { createGame } from '../../../src/games';
import { parseFreeCellSolution } from '../../../src/games/freecell/solutions';
import { serializeBoard } from '../../../src/sharing/board/serialize';
import { parseBoard } from '../../../src/sharing/board/parse';
import { CATALOGUE, readData, getWinningLine } from '../../support/data';
import { applyMoves, dealGame, playRandomMoves, createSeededRandom, unwrap } from '../../support/games';
import { createMirroredGame, replayMirroredMoves, getRevealedCardNames } from '../../support/mirrored-game';
import { getSweepSize } from '../../support/sweeps';

const MODES = [
  { draw: 1 },
  { draw: 3, scoring: 'vegas' },
  { draw: 3, passes: 1, scoring: 'none', open: true },
  { draw: 1, passes: 3, scoring: 'timed' },
  { game: 'freecell' },
  { game: 'freecell', anyColour: true },
  { game: 'spider', suits: 1, scoring: 'none' },
  { game: 'spider', suits: 2 },
  { game: 'spider', suits: 4 },
  { game: 'pyramid' },
  { game: 'tripeaks' },
  { game: 'tripeaks', scoring: 'none' },
];

/** Two sets of settings for parsing, which differ in every option. */
const SETTINGS = [{}, { draw: 3, passes: 3, scoring: 'vegas', open: true, anyColour: true, suits: 4 }];

function getComparableState(game: Game) {
  const { piles, refills, points } = getCurrentPosition(game);
  return { rules: game.rules, piles: serializeLayout(game.variant, piles), refills, points };
}

function assertRoundTrips(game: Game, settings = SETTINGS[game.cursor % 2]): Game {
  const text = serializeBoard(game);
  const parsed = parseBoard(text, {}, settings);
  assert.ok(parsed.ok, text);
  const [{ game: copy, assumed }] = parsed.value;
  assert.deepEqual([getComparableState(copy), assumed], [getComparableState(game), []], text);
  return copy;
}

describe('a copied position reads back, with its rules', () => {
  for (const options of MODES) {
    it(`at the deal, in play, and set up in play, with ${JSON.stringify(options)}`, () => {
      for (const settings of SETTINGS) assertRoundTrips(dealGame(1, options), settings);
      for (let seed = 1; seed <= getSweepSize(3, 100); seed++) {
        const game = playRandomMoves(dealGame(seed, options), (seed * 37) % 150, createSeededRandom(seed));
        assertRoundTrips(game);
        if (!isWon(game))
          assertRoundTrips(
            createGame(game.rules, serializeSetup(toSetup(game.variant, getCurrentPosition(game)), false)),
          );
      }
    });

    it(`with cards that are unknown or were named later, with ${JSON.stringify(options)}`, () => {
      for (let seed = 1; seed <= getSweepSize(2, 60); seed++) {
        const random = createSeededRandom(seed);
        let actualGame = playRandomMoves(dealGame(seed, options), seed % 2 ? 0 : 2 * seed, random);
        if (isWon(actualGame)) continue;
        let observedGame = createMirroredGame(actualGame);
        assertRoundTrips(observedGame);
        for (let count = 0; count < 25; count++) {
          observedGame = unwrap(withNames(observedGame, getRevealedCardNames(actualGame, observedGame).map(parseFace)));
          const { cursor } = observedGame;
          observedGame = playRandomMoves(observedGame, 1, random);
          actualGame = replayMirroredMoves(actualGame, observedGame, cursor);
        }
        const copy = assertRoundTrips(observedGame);
        assert.ok(isSetUp(copy.deal) || options.game === 'freecell');
      }
    });
  }

  it('when it is won', () => {
    const freecell = unwrap(
      parseFreeCellSolution(dealGame(24, { game: 'freecell' }), readData('pasted/fc-solve-24.txt')),
    );
    for (const game of [freecell, applyMoves(dealGame(1), getWinningLine(1))]) assert.ok(isWon(assertRoundTrips(game)));
  });

  it('after the most moves that a game can have', () => {
    const game = unwrap(playMoves(dealGame(1), Array(50_000).fill(STOCK)));
    assert.equal(assertRoundTrips(game).cursor, 50_000);
  });

  it('from a puzzle, before and after its answer', () => {
    const sampleInterval = getSweepSize(100, 1);
    for (const { id } of CATALOGUE.listings.filter((_, index) => index % sampleInterval === 0)) {
      const { start, answer } = CATALOGUE.getPuzzle(id);
      for (const game of [start, unwrap(playMoves(start, answer))]) assertRoundTrips(game);
    }
  });
});
