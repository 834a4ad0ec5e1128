import assert from 'node:assert/strict';
import {
  selectDailyPuzzles,
  listDueMistakes,
  listMistakesByKind,
  selectNextPuzzle,
} from '../../../src/records/puzzle/selection';
import type { LogEvent } from '../../../src/records/puzzle/log-events';
import { INITIAL_PROGRESS, applyLogEvents } from '../../../src/records/puzzle/progress';
import { isProvisional } from '../../../src/records/puzzle/rating';
import {
  createAttemptEvent,
  createMistakeAttempt,
  getDateAfterDays,
  generateListings,
  createMistakeEvent,
  simulatePlayer,
} from '../../support/attempts';
import { createSeededRandom } from '../../support/games';

const LISTINGS = generateListings(3000);
const computeProgress = (...events: LogEvent[]) => applyLogEvents(INITIAL_PROGRESS, events);
const getIds = (items: readonly { id: string }[]) => items.map(({ id }) => id);

describe('the puzzle rating', () => {
  it('starts at 1200, and moves only with the first attempt at a puzzle of the catalogue', () => {
    const failed = createAttemptEvent(1, { puzzle: 'a', solved: false });
    const retries = [2, 3].map((timestamp) => createAttemptEvent(timestamp, { puzzle: 'a', solved: true }));
    const [first, later] = [computeProgress(failed), computeProgress(failed, ...retries)];
    assert.deepEqual([INITIAL_PROGRESS.rating, first.rating < 1200, later.rating], [1200, true, first.rating]);
    assert.deepEqual([first.solved, later.solved], [0, 1]);
    assert.deepEqual(
      [INITIAL_PROGRESS, first, later].map((progress) => progress.attemptsByPuzzle.get('a')?.solvedOn.length),
      [undefined, 0, 1],
    );
    const { rating, solved } = computeProgress(createMistakeEvent(1), createMistakeAttempt(2, 'mistake1', 1, true));
    assert.deepEqual([rating, solved], [1200, 0]);
  });

  it('changes by at most 200 for any attempt', () => {
    assert.equal(computeProgress(createAttemptEvent(1, { rating: 1790, solved: true })).rating, 1400);
    assert.equal(computeProgress(createAttemptEvent(1, { rating: 600, solved: false })).rating, 1000);
    const random = createSeededRandom(4);
    for (let trial = 0; trial < 200; trial++) {
      const events = Array.from({ length: 40 }, (_, timestamp) =>
        createAttemptEvent(timestamp, { rating: 4000 * random(), solved: random() < trial / 200 }),
      );
      const ratings = [1200, ...computeProgress(...events).ratings];
      assert.ok(
        ratings.slice(1).every((rating, index) => Math.abs(rating - ratings[index]) <= 200),
        `${ratings}`,
      );
    }
  });

  it('is provisional until enough attempts are rated', () => {
    const createAttempt = (_: unknown, timestamp: number) =>
      createAttemptEvent(timestamp, { rating: 1200, solved: timestamp % 2 === 0 });
    const results = [0, 1, 5, 20, 500].map((length) =>
      isProvisional(computeProgress(...Array.from({ length }, createAttempt)).strength),
    );
    assert.deepEqual(results, [true, true, true, false, false]);
  });

  it('is the same in whatever order the facts are read, at once or in parts', () => {
    const events = Array.from({ length: 60 }, (_, n) =>
      createAttemptEvent(n >> 1, { id: `a${n + 10}`, puzzle: `p${n % 40}` }),
    );
    assert.deepEqual(computeProgress(...[...events].reverse()), computeProgress(...events));
    assert.deepEqual(
      applyLogEvents(computeProgress(...events.slice(0, 25)), events.slice(25)),
      computeProgress(...events),
    );
  });

  it('stays a number through any run of results', () => {
    for (const solved of [
      (timestamp: number) => timestamp < 1500,
      (timestamp: number) => timestamp >= 1500,
      (timestamp: number) => timestamp % 2 === 0,
    ]) {
      const events = Array.from({ length: 3000 }, (_, timestamp) =>
        createAttemptEvent(timestamp, { solved: solved(timestamp), rating: solved(timestamp) ? 4000 : 0 }),
      );
      const { rating } = computeProgress(...events);
      assert.ok(rating >= 0 && rating <= 4000, `${rating}`);
    }
  });

  // With 30 results the standard error is at least 63 points, so no estimator puts every player within 100.
  it('settles within 100 points in 30 puzzles for three in four simulated players, weak or strong', () => {
    const [random, listings] = [createSeededRandom(1), generateListings(600)];
    const errors = [800, 1200, 1600, 2000, 2300].flatMap((strength) => {
      const absoluteErrors = Array.from({ length: 40 }, () =>
        Math.abs(simulatePlayer(listings, strength, 30, random).error),
      );
      const mean = absoluteErrors.reduce((sum, error) => sum + error) / absoluteErrors.length;
      assert.ok(mean < 90, `At ${strength}: ${mean} on average.`);
      return absoluteErrors;
    });
    const closeFraction = errors.filter((error) => error <= 100).length / errors.length;
    assert.ok(closeFraction >= 0.75, `${closeFraction} within 100.`);
  });
});

describe('the next puzzle', () => {
  it('is solved about seven times in ten', () => {
    const random = createSeededRandom(2);
    const outcomes = [1000, 1500, 2000].flatMap((strength) =>
      simulatePlayer(LISTINGS, strength, 330, random).outcomes.slice(30),
    );
    const solveRate = outcomes.filter(Boolean).length / outcomes.length;
    assert.ok(solveRate > 0.65 && solveRate < 0.75, `${solveRate}`);
  });

  it('is of the kind asked for, and none repeats while others are left', () => {
    const filter = { game: 'spider', theme: LISTINGS[0].theme };
    const matchingIds = getIds(LISTINGS.filter(({ game, theme }) => game === filter.game && theme === filter.theme));
    const random = createSeededRandom(3);
    let progress = INITIAL_PROGRESS;
    for (let cycle = 0; cycle < 2; cycle++) {
      const selectedIds = matchingIds.map((_, timestamp) => {
        const { id } = selectNextPuzzle(LISTINGS, progress, filter, random());
        progress = applyLogEvents(progress, [createAttemptEvent(timestamp, { puzzle: id })]);
        return id;
      });
      assert.deepEqual(selectedIds.sort(), [...matchingIds].sort());
    }
  });

  it('is never the one on the table', () => {
    assert.equal(selectNextPuzzle(LISTINGS.slice(0, 2), INITIAL_PROGRESS, { excludedId: 'p0' }, 0).id, 'p1');
    assert.equal(selectNextPuzzle(LISTINGS.slice(0, 1), INITIAL_PROGRESS, { excludedId: 'p0' }, 0), undefined);
  });
});

describe('the daily puzzles', () => {
  const yearPuzzles = Array.from({ length: 365 }, (_, days) => selectDailyPuzzles(LISTINGS, getDateAfterDays(days)));

  it('are three of different games, from easy to hard, and seldom come twice in a year', () => {
    for (const [easy, medium, hard, ...rest] of yearPuzzles) {
      assert.ok(easy.rating <= medium.rating && medium.rating <= hard.rating && rest.length === 0);
      assert.equal(new Set([easy.game, medium.game, hard.game]).size, 3);
    }
    assert.ok(new Set(getIds(yearPuzzles.flat())).size > 0.9 * 3 * 365);
  });

  it('stay the same when a later release adds puzzles', () => {
    const later = [...LISTINGS, ...generateListings(500).map((listing) => ({ ...listing, id: `new-${listing.id}` }))];
    for (let days = 0; days < 20; days++)
      assert.deepEqual(selectDailyPuzzles(later, getDateAfterDays(days)), yearPuzzles[days]);
  });
});

describe('a mistake that comes back', () => {
  /** Returns the first day on which the mistake is due after `attempts`, each a `[day, isSolved]` pair. */
  function findNextDueDay(...attempts: [number, boolean][]): number | undefined {
    const events = attempts.map(([days, solved], index) => createMistakeAttempt(index + 2, 'mistake1', days, solved));
    const progress = computeProgress(createMistakeEvent(1), ...events);
    const lastDay = attempts.at(-1)?.[0] ?? 0;
    return [...Array(100).keys()].find(
      (days) => days >= lastDay && listDueMistakes(progress, getDateAfterDays(days)).length > 0,
    );
  }

  it('is due after a day, then at growing gaps until it is solved twice running', () => {
    assert.equal(findNextDueDay(), 1);
    assert.equal(findNextDueDay([1, true]), 4);
    assert.equal(findNextDueDay([1, true], [4, true]), undefined);
    assert.equal(findNextDueDay([1, true], [4, false]), 5);
    assert.equal(findNextDueDay([1, true], [4, false], [6, true]), 13);
    assert.equal(findNextDueDay([1, true], [4, false], [6, true], [20, true]), undefined);
  });

  it('takes no step for an attempt before it is due', () => {
    assert.equal(findNextDueDay([0, true], [0, true]), 1);
    assert.equal(findNextDueDay([1, true], [1, true], [3, false]), 4);
  });

  it('is due at once if it was scheduled on a future date, and then follows the corrected clock', () => {
    const countDueMistakes = (days: number, ...events: LogEvent[]) =>
      listDueMistakes(computeProgress(...events), getDateAfterDays(days)).length;
    const futureMistake = createMistakeEvent(1, { date: getDateAfterDays(365) });
    assert.deepEqual(
      [0, 1].map((days) => countDueMistakes(days, futureMistake)),
      [1, 1],
    );
    const solved = createMistakeAttempt(2, 'mistake1', 1, true);
    assert.deepEqual(
      [1, 3, 4].map((days) => countDueMistakes(days, futureMistake, solved)),
      [0, 0, 1],
    );
    for (const isSolved of [true, false])
      assert.equal(countDueMistakes(1, createMistakeEvent(1), createMistakeAttempt(2, 'mistake1', 365, isSolved)), 1);
  });

  it('does not start again when its game is reviewed again', () => {
    const masteredEvents = [
      createMistakeEvent(1),
      ...[1, 4].map((days) => createMistakeAttempt(days + 1, 'mistake1', days, true)),
    ];
    assert.deepEqual(
      listDueMistakes(
        computeProgress(...masteredEvents, createMistakeEvent(9, { id: 'mistake1' })),
        getDateAfterDays(99),
      ),
      [],
    );
  });

  it('is listed by its kind, the longest unseen first', () => {
    const mistakes = [createMistakeEvent(1), createMistakeEvent(2), createMistakeEvent(3, { kind: 'filledCell' })];
    const progress = computeProgress(...mistakes, createMistakeAttempt(4, 'mistake1', 0, true));
    assert.deepEqual(getIds(listMistakesByKind(progress, 'passedBy')), ['mistake2', 'mistake1']);
  });
});
