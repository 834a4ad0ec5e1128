import assert from 'node:assert/strict';
import { GAMES } from '../../../src/games';
import { computeDailyStreaks } from '../../../src/records/daily/results';
import { DAILY_WINS_KEY, hasStoredDailyWin } from '../../../src/records/statistics/totals';
import { useFreshWindow } from '../../support/headless';

const [YESTERDAY, TODAY] = ['2026-12-25', '2026-12-26'];
const DAY_MS = 86_400_000;

describe('daily deals', () => {
  const { getWindow, run, runOk, describeTable, assertRefused } = useFreshWindow();
  const loadSummary = async () => (
    await getWindow().session.flush(),
    getWindow().session.storage.statistics.publishSummary()
  );
  const getCurrentStreak = async (today = TODAY) => computeDailyStreaks((await loadSummary()).daily, today).current;

  async function winDailyDeal(daily: object): Promise<void> {
    await runOk('dailyDeal', daily);
    await runOk('move', (await run('solve')).moves);
    await loadSummary();
  }

  it('exist for every game, show their grade, and wait side by side', async () => {
    for (const { id } of GAMES) {
      await runOk('dailyDeal', { game: id });
      assert.match(getWindow().view.subtitle, /winnable, (easy|medium|hard)/);
      await runOk('move', (await run('solve')).moves.split(' ')[0]);
    }
    for (const { id } of GAMES) {
      await runOk('dailyDeal', { game: id });
      const { game, moves } = await describeTable();
      assert.deepEqual([game, moves], [id, 1]);
    }
    assert.equal((await run('showStatistics')).played, 0);
  });

  it('keep one streak, by a win in any game', async () => {
    await winDailyDeal({ game: 'tripeaks' });
    getWindow().computer.time += DAY_MS;
    await winDailyDeal({ game: 'pyramid' });
    assert.equal(await getCurrentStreak('2026-12-27'), 2);
    assert.match(getWindow().view.ending.text, /2-day streak/);
  });

  it('of a past day fill the calendar, and mend no streak', async () => {
    await winDailyDeal({ game: 'pyramid' });
    await winDailyDeal({ game: 'pyramid', date: YESTERDAY });
    await loadSummary();
    assert.match(getWindow().view.ending.text, /a past day earns no streak/);
    assert.doesNotMatch((await runOk('copyResult')).text, /streak/);
    const { daily } = await loadSummary();
    assert.deepEqual([daily[YESTERDAY], await getCurrentStreak()], [{ games: { pyramid: true }, inStreak: false }, 1]);
  });

  it('earn no streak when the solver finishes them', async () => {
    await runOk('dailyDeal');
    await runOk('watchSolution');
    await getWindow().advanceTime(200_000);
    assert.deepEqual([(await describeTable()).status, await getCurrentStreak()], ['won', 0]);
    assert.match(getWindow().view.ending.text, /The solver finished it/);
    assert.equal(
      computeDailyStreaks((await (await getWindow().reload()).session.storage.statistics.readSummary()).daily, TODAY)
        .best,
      0,
    );
  });

  it('are kept as done for the status bar, with no notification', async () => {
    await winDailyDeal({ game: 'tripeaks' });
    await runOk('dailyDeal');
    await runOk('draw');
    const stored = getWindow().computer.globalState.get(DAILY_WINS_KEY);
    assert.deepEqual(
      GAMES.filter(({ id }) => hasStoredDailyWin(stored, TODAY, id)),
      [GAMES.at(-1)],
    );
    assert.deepEqual(getWindow().notifications, []);
  });

  it('are refused for a day to come, a date that is none, or an unknown game', async () => {
    await runOk('newGame');
    await assertRefused(/not out yet/, 'dailyDeal', { date: '2026-12-27' });
    for (const date of ['2026-02-30', '25/12/2026', 7])
      await assertRefused(/year, month and day/, 'dailyDeal', { date });
    await assertRefused(/“game” must be/, 'dailyDeal', { game: 'golf' });
  });
});

describe('new games', () => {
  const { getWindow } = useFreshWindow();

  it('repeat no deal in a burst, or after a reload with the same random numbers', async () => {
    const deals = new Set();
    for (const window of [getWindow(), await getWindow().reload()]) {
      const descriptions = Array.from(
        { length: 50 },
        () => [window.run('newGame', { deals: 'hard' }), window.run('describe')][1],
      );
      for (const { deal } of await Promise.all(descriptions)) deals.add(deal);
    }
    assert.equal(deals.size, 100);
  });
});
