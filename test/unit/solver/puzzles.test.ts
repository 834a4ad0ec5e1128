import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { findPuzzlesInDeal } from '../../../scripts/puzzles/mine';
import { fitRatings, computeRankCorrelation } from '../../../scripts/puzzles/ratings';
import { MINING_SPECS } from '../../../scripts/puzzles/mining-specs';
import { toShuffled } from '../../../scripts/puzzles/shuffle';
import { getVisibleCards, PuzzleSearch } from '../../../scripts/puzzles/solutions';
import { formatCard } from '../../../src/engine/cards';
import { isGoalReached } from '../../../src/engine/goal';
import { getAllCards } from '../../../src/engine/layout';
import { STOCK } from '../../../src/engine/notation';
import { playLegalPrefix } from '../../../src/engine/play';
import { getPile, getPileIds, withPiles, type Position } from '../../../src/engine/position';
import { serializePuzzle, parseCatalogue, parsePuzzle } from '../../../src/records/puzzle/catalogue';
import { THEMES, type Puzzle } from '../../../src/records/puzzle/puzzle';
import { findLineToGoal } from '../../../src/solver/puzzle/goal-search';
import { createSeededRandom } from '../../../src/solver/random';
import { isSolvedByClicking } from '../../support/greedy-clicking';
import { findMinMoveCount, isSolvedAtRandom, generateSuccessors } from '../../support/exhaustive';
import { range, sum } from '../../support/solver-runs';
import { getSweepSize } from '../../support/sweeps';
import { getGameSolver } from '../../support/coaching';

/** The line count and hash of each release's catalogue. The daily puzzles also depend on the order and ratings. */
const RELEASED_CATALOGUES = {
  '1.2.0': { puzzles: 3196, sha256: '1a08726596714c1911cf392320ab9d99514309b29422dc8778cc3093608d22b0' },
};

/** The maximum answer length, by game, that an exhaustive search on the engine verifies in acceptable time. */
const MAX_SEARCHABLE_LENGTHS = {
  klondike: getSweepSize(6, 12),
  freecell: getSweepSize(4, 6),
  spider: getSweepSize(4, 6),
  pyramid: 12,
  tripeaks: 12,
};
const GAMES = Object.keys(MAX_SEARCHABLE_LENGTHS);

const text = readFileSync('media/puzzles.tsv', 'utf8');
const lines = text.trimEnd().split(/\r?\n/).slice(1);

function doesAnswerReachGoal({ start: { variant }, goal, answer }: Puzzle, start: Position): boolean {
  const played = playLegalPrefix(variant, start, answer);
  return played.length === answer.length && isGoalReached(goal, variant, start, played.at(-1).position);
}

describe('the shipped puzzles', () => {
  let puzzles: Puzzle[];
  before(() => {
    puzzles = lines.map((line) => parsePuzzle(line) ?? assert.fail(`cannot parse puzzle line: ${line}`));
  });

  const filterByGame = (game: string) => puzzles.filter(({ start }) => start.rules.game === game);
  /** Returns up to `size` random puzzles of each game that satisfy `predicate`. */
  const samplePuzzles = (size: number, predicate: (puzzle: Puzzle) => boolean = () => true) =>
    GAMES.flatMap((game) => toShuffled(filterByGame(game).filter(predicate), createSeededRandom(1)).slice(0, size));

  for (const [release, { puzzles: count, sha256 }] of Object.entries(RELEASED_CATALOGUES)) {
    it(`begin with those of ${release}, unchanged`, () => {
      assert.equal(createHash('sha256').update(lines.slice(0, count).join('\n')).digest('hex'), sha256);
    });
  }

  it('are at least 3,000, of every game and theme, and from two moves to twelve', () => {
    assert.ok(puzzles.length >= 3000);
    assert.equal(new Set(parseCatalogue(text).listings.map(({ id }) => id)).size, puzzles.length);
    for (const game of GAMES) assert.ok(filterByGame(game).length >= 300, game);
    for (const theme of THEMES) assert.ok(puzzles.filter((puzzle) => puzzle.theme === theme).length >= 10, theme);
    assert.deepEqual(new Set(puzzles.map(({ answer }) => answer.length)), new Set(range(2, 12)));
  });

  it('each have an answer that reaches the goal on the engine, and is at most half draws', () => {
    for (const puzzle of puzzles) {
      const drawCount = puzzle.answer.filter((move) => move === STOCK).length;
      assert.ok(doesAnswerReachGoal(puzzle, puzzle.start.start), puzzle.id);
      assert.ok(2 * drawCount <= puzzle.answer.length, puzzle.id);
      assert.ok(drawCount === 0 || puzzle.showsStock, puzzle.id);
    }
  });

  it('are solved by their answers however the hidden cards lie, and name only cards that are shown', () => {
    const random = createSeededRandom(2);
    for (const puzzle of samplePuzzles(getSweepSize(60, Infinity))) {
      const { start } = puzzle.start;
      const visibleCards = getVisibleCards(puzzle.start, puzzle.showsStock);
      const hidden = toShuffled(
        getAllCards(start).filter((card) => !visibleCards.includes(card)),
        random,
      );
      const piles = getPileIds(start).map((id) => {
        const pile = getPile(start, id);
        return [id, { ...pile, cards: pile.cards.map((card) => (visibleCards.includes(card) ? card : hidden.pop())) }];
      });
      assert.ok(doesAnswerReachGoal(puzzle, withPiles(start, Object.fromEntries(piles))), puzzle.id);
      for (const card of puzzle.keyCards) assert.ok(visibleCards.map(formatCard).includes(formatCard(card)), puzzle.id);
    }
  });

  it('have no shorter answer, by a search of every line on the engine', () => {
    const isSearchable = ({ start, answer }: Puzzle) => answer.length <= MAX_SEARCHABLE_LENGTHS[start.rules.game];
    for (const { id, start, goal, answer } of samplePuzzles(getSweepSize(3, 40), isSearchable)) {
      assert.equal(findMinMoveCount(start, goal, start.start, answer.length - 1), undefined, id);
    }
  });

  it('are judged as the engine judges them, after a move that strays from the answer near its end', () => {
    const random = createSeededRandom(3);
    const remainingMoves = getSweepSize(2, 3);
    const verdicts = samplePuzzles(getSweepSize(6, 100), ({ answer }) => answer.length > remainingMoves).map(
      ({ id, start, goal, answer }) => {
        const { position } = playLegalPrefix(start.variant, start.start, answer).at(-remainingMoves - 1);
        const [deviatedPosition] = toShuffled(generateSuccessors(start.variant, position), random);
        const minMoveCount = findMinMoveCount(start, goal, deviatedPosition, remainingMoves);
        assert.equal(
          findLineToGoal(getGameSolver(start), start, deviatedPosition, goal, remainingMoves)?.length,
          minMoveCount,
          id,
        );
        return minMoveCount !== undefined;
      },
    );
    assert.deepEqual(new Set(verdicts), new Set([true, false]));
  });

  it('are not solved by clicking whatever fits', () => {
    for (const { id, start, goal, answer } of samplePuzzles(getSweepSize(20, Infinity))) {
      assert.ok(!isSolvedByClicking(start, goal, answer.length), id);
    }
  });

  it('would be, with their last move alone left to find, or the clicking player proves nothing', () => {
    const solvedByClicking = samplePuzzles(10).filter(({ start, goal, answer }) => {
      const { position } = playLegalPrefix(start.variant, start.start, answer).at(-2);
      return isSolvedByClicking({ ...start, start: position }, goal, 1);
    });
    assert.deepEqual(new Set(solvedByClicking.map(({ start }) => start.rules.game)), new Set(GAMES));
  });

  it('are each solved by random play less than once in ten', () => {
    for (const { id, start, goal, answer } of samplePuzzles(getSweepSize(10, Infinity))) {
      const chance = new PuzzleSearch(start, goal, true).computeRandomSolveChance(answer.length);
      assert.ok(chance > 0 && chance < 0.1, `${id}: ${chance}`);
    }
  });

  it('are solved by random play on the engine as seldom as that count says', () => {
    const [random, trialCount] = [createSeededRandom(4), getSweepSize(20, 100)];
    let [winCount, expected] = [0, 0];
    for (const { start, goal, answer } of samplePuzzles(getSweepSize(6, 40))) {
      winCount += sum(range(1, trialCount).map(() => Number(isSolvedAtRandom(start, goal, answer.length, random))));
      expected += trialCount * new PuzzleSearch(start, goal, true).computeRandomSolveChance(answer.length);
    }
    assert.ok(Math.abs(winCount - expected) < 3 * Math.sqrt(expected), `${winCount} won, and ${expected} expected`);
  });
});

describe('the catalogue', () => {
  it('opens a puzzle by its id, whatever the line endings', () => {
    const line = lines.at(-1);
    assert.equal(serializePuzzle(parseCatalogue(text.replace(/\r?\n/g, '\r\n')).getPuzzle(line.slice(0, 5))), line);
    assert.equal(parseCatalogue(text).getPuzzle('aaaaa'), undefined);
  });

  it('lists nothing from a file of another version', () => {
    assert.deepEqual(parseCatalogue(text.replace('puzzles\t1', 'puzzles\t2')).listings, []);
  });

  it('opens no line whose id, goal, layout or answer is damaged', () => {
    for (const fields of lines.slice(0, 20).map((line) => line.split('\t'))) {
      const corruptedFields = {
        0: 'bbbbb',
        5: 'sendUp:KS',
        7: fields[7].replace(/[A-Za-z]/, ''),
        8: fields[8].replace(/ \S+$/, ''),
      };
      for (const field of Object.entries(corruptedFields)) {
        assert.equal(parsePuzzle(Object.assign([...fields], Object.fromEntries([field])).join('\t')), undefined);
      }
    }
  });
});

describe('the miner', () => {
  it('finds the same puzzles in a deal each time, and they open', () => {
    const spec = MINING_SPECS.find(({ game }) => game === 'tripeaks');
    const [first, second] = [1, 2].map(() =>
      range(1, 4).flatMap((deal) => findPuzzlesInDeal(spec, deal).map(serializePuzzle)),
    );
    assert.ok(first.length > 0 && first.every(parsePuzzle));
    assert.deepEqual(second, first);
  });

  it('recovers the ratings that made a set of results', () => {
    const [random, playerRatings, trialCount] = [createSeededRandom(5), [1200, 1500, 1800], 200];
    const ratings = range(10, 20).map((hundreds) => 100 * hundreds);
    const simulateWinCount = (player: number, puzzle: number) =>
      range(1, trialCount).filter(() => random() < 1 / (1 + 10 ** ((puzzle - player) / 400))).length;
    const fit = fitRatings(
      ratings.map((puzzle) => playerRatings.map((player) => simulateWinCount(player, puzzle))),
      trialCount,
    );
    for (const [index, rating] of ratings.entries()) assert.ok(Math.abs(fit.puzzles[index] - rating) <= 60);
    assert.ok(computeRankCorrelation(fit.puzzles, ratings) > 0.99);
    assert.equal(computeRankCorrelation([1, 2, 2, 3], [9, 5, 5, 1]), -1);
  });
});
