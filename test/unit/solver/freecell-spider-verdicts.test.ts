import assert from 'node:assert/strict';
import { formatCard, DECK, SUITS, type Face } from '../../../src/engine/cards';
import { playMoves, getCurrentPosition, withCursor, type Game } from '../../../src/engine/game';
import { formatMove } from '../../../src/engine/notation';
import { applyStep, generateLegalSteps, tryApplyMove } from '../../../src/engine/play';
import { CELLS, COLUMNS, getPile, getPileSize, type PileId, type Position } from '../../../src/engine/position';
import { shuffleDeck } from '../../../src/engine/shuffle';
import type { Variant } from '../../../src/engine/variant';
import { FreeCellBoard } from '../../../src/solver/freecell/board';
import { MAX_LEGAL_MOVES, type FastBoard } from '../../../src/solver/search/board';
import { SpiderBoard } from '../../../src/solver/spider/board';
import { getRulesSolver } from '../../support/solver-benchmarks';
import { timeOutAfterChecks, assertWins, range } from '../../support/solver-runs';
import { arrangeGame, dealGame, playRandomMoves, createSeededRandom, unwrap } from '../../support/games';

function generateSuccessors(variant: Variant, position: Position): Position[] {
  const next = generateLegalSteps(variant, position).map((step) => applyStep(variant, position, step));
  const afterDeal = variant.useStock(position);
  return afterDeal.ok ? [...next, afterDeal.value] : next;
}

/** Returns a canonical key for `position`. Ignores cell order, and column order once the stock is empty. */
function getPositionKey(position: Position): string {
  const serializePile = (id: PileId) =>
    getPile(position, id).faceDown + getPile(position, id).cards.map(formatCard).join('');
  const stockSize = getPileSize(position, 's');
  return [
    stockSize,
    CELLS.map(serializePile).sort(),
    stockSize > 0 ? COLUMNS.map(serializePile) : COLUMNS.map(serializePile).sort(),
  ].join('/');
}

/** Searches all positions reachable by legal moves, and fails if one is won. */
function assertLost(game: Game): void {
  const reached = new Map([[getPositionKey(getCurrentPosition(game)), getCurrentPosition(game)]]);
  for (const position of reached.values()) {
    assert.ok(!game.variant.isWon(position), `can be won: ${getPositionKey(getCurrentPosition(game))}`);
    assert.ok(reached.size < 5000, `reaches 5000 positions: ${getPositionKey(getCurrentPosition(game))}`);
    for (const next of generateSuccessors(game.variant, position)) reached.set(getPositionKey(next), next);
  }
}

const distributeCards = (cards: string[], pileCount: number): string[][] =>
  range(0, pileCount - 1).map((pile) => cards.filter((_, index) => index % pileCount === pile));

/**
 * Shuffles `deck` so that most of the first `prefixLength` cards have odd ranks. They allow few moves, so the game is
 * often unwinnable.
 */
function shuffleOddRanksFirst(deck: readonly Face[], seed: number, prefixLength: number): string[] {
  const rest = shuffleDeck(deck, seed);
  const isOdd = ({ rank }: Face) => rank % 2 === 1 && rank > 1;
  const prefix = range(1, prefixLength).flatMap((ordinal) =>
    rest.splice(ordinal % 6 === 0 ? -1 : rest.findIndex(isOdd), 1),
  );
  return [...prefix, ...rest].map(formatCard);
}

/** Creates a game with full cells, eight columns and foundations of random heights from 1 to 4. */
function createSmallFreeCell(seed: number, anyColour: boolean): Game {
  const random = createSeededRandom(seed);
  const heights = SUITS.map(() => 1 + Math.floor(4 * random()));
  const inPlay = DECK.filter(({ rank, suit }) => rank > heights[SUITS.indexOf(suit)]);
  const cards = shuffleOddRanksFirst(inPlay, seed, 12);
  const piles = [
    ...SUITS.map((suit, index) => [`f${suit.toLowerCase()}`, heights[index]]),
    ...CELLS.map((id) => [id, cards.shift()]),
    ...distributeCards(cards, 8).map((column, index) => [COLUMNS[index], column.reverse().join(' ')]),
  ];
  return arrangeGame(Object.fromEntries(piles), { game: 'freecell', anyColour });
}

/**
 * Creates a two-suit game of 52 cards, `stockSize` of them in the stock. Only the top card of each column is face up.
 */
function createSmallSpider(seed: number, stockSize: number): Game {
  const twoSuits = DECK.filter(({ suit }) => suit === 'H' || suit === 'S');
  const cards = shuffleOddRanksFirst([...twoSuits, ...twoSuits], seed, stockSize + 10);
  const s = cards.splice(0, stockSize).join(' ');
  const columns = distributeCards(cards, 10).map(([top, ...rest], index) => [
    COLUMNS[index],
    `${rest.join(' ')} | ${top}`,
  ]);
  return arrangeGame({ ...Object.fromEntries(columns), s }, { game: 'spider', suits: 2 });
}

const CASES = [
  { name: 'FreeCell', seeds: 120, small: (seed: number) => createSmallFreeCell(seed, false) },
  { name: 'FreeCell in any colour', seeds: 200, small: (seed: number) => createSmallFreeCell(seed, true) },
  { name: 'Spider', seeds: 30, small: (seed: number) => createSmallSpider(seed, 0) },
  { name: 'Spider with a deal left', seeds: 30, small: (seed: number) => createSmallSpider(seed, 10) },
];

describe('FreeCell and Spider verdicts', () => {
  for (const { name, seeds, small } of CASES) {
    it(`agree with an unpruned search on small positions of ${name}`, () => {
      const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
      for (const game of range(1, seeds).map(small)) {
        const solution = getRulesSolver(game.rules).solve(game.rules, game.start, timeOutAfterChecks(2));
        counts[solution.verdict]++;
        if (solution.verdict === 'winnable' && counts.winnable <= 20) assertWins(game, solution.moves);
        if (solution.verdict === 'unwinnable') assertLost(game);
      }
      assert.ok(counts.unwinnable >= 5, `only ${counts.unwinnable} losses were checked`);
    });
  }
});

describe('the FreeCell and Spider boards', () => {
  const createBoard = ({ rules }: Game): FastBoard =>
    rules.game === 'freecell' ? new FreeCellBoard(rules.anyColour) : new SpiderBoard();
  const getBoardHash = (board: FastBoard) => board.computeHash().slice(0, 2).join();

  /** Returns every fourth position of a winning line plus 3 random moves, so that empty columns and long runs occur. */
  function samplePositions(options: object): Game[] {
    const start = dealGame(5, options);
    const solution = getRulesSolver(start.rules).solve(start.rules, start.start, () => false);
    assert.ok(solution.verdict === 'winnable');
    const won = unwrap(playMoves(start, solution.moves));
    const random = createSeededRandom(5);
    return range(0, won.cursor / 4 - 1).map((index) => playRandomMoves(withCursor(won, 4 * index), 3, random));
  }

  for (const options of [
    { game: 'freecell' },
    { game: 'freecell', anyColour: true },
    { game: 'spider', suits: 1 },
    { game: 'spider', suits: 4 },
  ]) {
    it(`reach what the engine reaches, and tell the same positions apart, in ${JSON.stringify(options)}`, () => {
      const keysByHash = new Map<string, string>();
      for (const game of samplePositions(options)) {
        const [position, board, moves] = [
          getCurrentPosition(game),
          createBoard(game),
          new Uint16Array(MAX_LEGAL_MOVES),
        ];
        board.setUp(position);
        const reached = Array.from(moves.subarray(0, board.listMoves(moves)), (move) => {
          board.setUp(position);
          const engineMove = board.toEngineMove(move);
          const played = unwrap(tryApplyMove(game.variant, position, engineMove));
          assert.equal(formatMove(engineMove), formatMove(played.move));
          board.play(move);
          const hash = getBoardHash(board);
          board.setUp(played.position);
          assert.equal(getBoardHash(board), hash);
          assert.equal(keysByHash.get(hash) ?? getPositionKey(played.position), getPositionKey(played.position));
          keysByHash.set(hash, getPositionKey(played.position));
          return getPositionKey(played.position);
        });
        const toSetWithStart = (keys: string[]) => new Set([getPositionKey(position), ...keys]);
        assert.deepEqual(
          toSetWithStart(reached),
          toSetWithStart(generateSuccessors(game.variant, position).map(getPositionKey)),
        );
      }
      assert.equal(new Set(keysByHash.values()).size, keysByHash.size);
    });
  }
});
