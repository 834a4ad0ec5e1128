import assert from 'node:assert/strict';
import { computeDailyResults, computeDailyStreaks } from '../../../src/records/daily/results';
import { serializeRecentDailyWins } from '../../../src/records/statistics/totals';
import { getGameTitle } from '../../../src/games';
import { createGameRecord } from '../../../src/records/history/game-record';
import * as ledger from '../../../src/records/history/record-index';
import { createRound } from '../../../src/records/rounds/round';
import { EMPTY_OPEN_ROUNDS, findPreviousRound, activateRound } from '../../../src/records/rounds/open-rounds';
import {
  groupByRuleSet,
  filterCountedGames,
  countDuelOutcomes,
  computeStatisticsTotals,
  computeTally,
  computeWinRateTrend,
} from '../../../src/records/statistics/statistics';
import { buildRecordSummary } from '../../../src/core/statistics/view';
import { applyMoves, dealGame } from '../../support/games';

const getEndedGames = (records) => ledger.listEndedGames(ledger.buildRecordIndex(records));

let clock = 0;
const createRecord = (overrides: object, options = {}): any => ({
  ...createGameRecord(createRound(`g${++clock}`, dealGame(1, options)), { time: clock, order: clock }),
  ...overrides,
});
const createWin = (overrides = {}, options = {}) => createRecord({ result: 'won', ...overrides }, options);
const createLoss = (overrides = {}, options = {}) => createRecord(overrides, options);

describe('statistics', () => {
  it('count streaks, tell helped wins apart, and take bests from the others', () => {
    const games = [
      createWin({ seconds: 90, score: 500, moveCount: 120 }),
      createWin({ seconds: 10, score: 900, moveCount: 80, helped: true }),
      createLoss(),
      createWin({ seconds: 80, score: 400, moveCount: 130 }),
    ];
    const bests = { bestSeconds: 80, bestScore: 500, fewestMoves: 120 };
    assert.deepEqual(computeTally(games), { played: 4, won: 3, helpedWins: 1, streak: 1, bestStreak: 2, ...bests });
  });

  it('count a game once: a win stands, and a game brought back is not a loss', () => {
    const results = (...records) => getEndedGames(records).map(({ result }) => result);
    const id = 'same';
    assert.deepEqual(results(createLoss({ id }), createWin({ id }), createWin({ id }), createLoss({ id })), ['won']);
    assert.deepEqual(results(createLoss({ id }), createRecord({ id, result: 'reopened' })), []);
    assert.deepEqual(results(createRecord({ id, result: 'reopened' }), createLoss({ id })), ['lost']);
  });

  it('keep the first win of a game that is won twice', () => {
    const [first, second] = [createWin({ id: 'same', moveCount: 100 }), createWin({ id: 'same', moveCount: 200 })];
    for (const records of [
      [first, second],
      [second, first],
    ])
      assert.deepEqual(getEndedGames(records), [first]);
  });

  it('list a duel turn by its outcome, and leave it out of the tallies and the trend', () => {
    const turns = [createLoss({ duel: { a: 'won' } }), createWin({ duel: { b: 'tie' } }), createLoss({ duel: {} })];
    assert.deepEqual(
      turns.map((turn) => buildRecordSummary(turn).result),
      ['Won', 'Tied', 'Played'],
    );
    const game = createWin();
    for (const derive of [computeTally, computeStatisticsTotals, groupByRuleSet, computeWinRateTrend])
      assert.deepEqual(derive([game, ...turns]), derive([game]));
  });

  it('leave practice out', () =>
    assert.equal(filterCountedGames([createWin({ practice: true }), createWin()]).length, 1));

  it('are derived from facts, so a change of scoring strands no record #complaint', () => {
    const games = [
      createWin({ score: 600 }),
      createWin({ score: null }, { scoring: 'none' }),
      createLoss({ score: -32 }, { scoring: 'vegas' }),
    ];
    const modes = [...groupByRuleSet(games).values()].map((modeGames) => [
      getGameTitle(modeGames[0].rules),
      modeGames.length,
      computeTally(modeGames).bestScore,
    ]);
    assert.deepEqual(modes, [
      ['Klondike, draw 1', 2, 600],
      ['Klondike, draw 1, 1 pass, Vegas', 1, undefined],
    ]);
    assert.deepEqual([computeStatisticsTotals(games).played, computeStatisticsTotals(games).vegasBalance], [3, -32]);
  });

  it('keep the duel record by rival', () => {
    const games = [
      createWin({ duel: { a: 'won', b: 'tie' } }),
      createLoss({ duel: { c: 'won' } }),
      createLoss({ duel: {} }),
    ];
    assert.deepEqual(countDuelOutcomes(games), { won: 2, lost: 0, tie: 1 });
  });

  it('keep a daily streak across a year’s end, until a day is missed', () => {
    const dates = ['2026-12-01', '2026-12-30', '2026-12-31', '2027-01-01'];
    const results = computeDailyResults([
      ...dates.map((daily) => createWin({ daily })),
      createLoss({ daily: '2027-01-01' }),
      createLoss({ daily: '2026-12-29' }),
    ]);
    assert.deepEqual(
      ['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => computeDailyStreaks(results, today).current),
      [3, 3, 0],
    );
    assert.equal(computeDailyStreaks(results, '2027-06-01').best, 3);
    const futureResults = Object.fromEntries([1, 2, 3].map((day) => [`2028-01-0${day}`, results['2027-01-01']]));
    assert.deepEqual(
      serializeRecentDailyWins({ ...results, ...futureResults }, '2027-01-04'),
      serializeRecentDailyWins(results, '2027-01-04'),
    );
    const withFutureWin = { ...results, '2028-01-01': { games: { klondike: true }, inStreak: true } };
    assert.deepEqual(
      ['2027-01-01', '2027-01-03'].map((today) => computeDailyStreaks(withFutureWin, today).current),
      [3, 0],
    );
  });

  it('follow the win rate over the last twenty games', () => {
    const rates = computeWinRateTrend([
      ...Array.from({ length: 200 }, () => createLoss()),
      ...Array.from({ length: 10 }, () => createWin()),
    ]);
    assert.deepEqual([rates.length, rates[0], rates.at(-1)], [100, 0, 0.5]);
  });
});

describe('a window’s open rounds', () => {
  const startedRound = { ...createRound('begun', applyMoves(dealGame(1), 's')), started: true };
  const openAll = (...rounds) => rounds.reduce(activateRound, EMPTY_OPEN_ROUNDS);
  const getRoundIds = (openRounds) => openRounds.rounds.map(({ id }) => id);

  it('keeps a game of another kind for later', () => {
    const openRounds = openAll(
      startedRound,
      createRound('cells', dealGame(1, { game: 'freecell' })),
      createRound('duel', dealGame(1), { kind: 'duel', counts: true }),
    );
    assert.deepEqual(getRoundIds(openRounds), ['duel', 'cells', 'begun']);
    assert.deepEqual(getRoundIds(activateRound(openRounds, startedRound)), ['begun', 'duel', 'cells']);
  });

  it('keeps a replaced game within reach, even after New Game twice', () => {
    const openRounds = openAll(startedRound, createRound('second', dealGame(2)), createRound('third', dealGame(3)));
    assert.deepEqual([getRoundIds(openRounds), findPreviousRound(openRounds).id], [['third'], 'begun']);
  });
});
