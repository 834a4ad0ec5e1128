import assert from 'node:assert/strict';
import { replayRecord } from '../../../src/records/history/game-record';
import { hasStoredDailyWin } from '../../../src/records/statistics/totals';
import { readFixtureText, readFixture } from '../../support/data';
import { HeadlessComputer } from '../../support/headless';

describe('what 1.1.0 stores', () => {
  const stored = readFixture('global-state-1.1.0.json');

  it('opens whole: pasted boards, late and solved dailies, bookmarks and choices', async () => {
    const computer = new HeadlessComputer('later');
    for (const [key, value] of Object.entries(stored)) await computer.globalState.update(key, value);
    computer.disk.files.set('history/game-fixture.jsonl', readFixtureText('history-v1-five-games.jsonl'));
    const window = await computer.open();
    const { deal, cells } = await window.describeTable();
    assert.deepEqual([deal, cells], [null, ['6S', '8H', '3C', 'QH']]);

    const { history, statistics } = window.session.storage;
    assert.deepEqual(
      (await history.readGames()).map((record) => replayRecord(record).cursor),
      [47, 42, 2],
    );
    assert.deepEqual((await statistics.readSummary()).daily, {
      '2026-12-25': { games: { pyramid: true }, inStreak: false },
      '2026-12-26': { games: { tripeaks: true }, inStreak: false },
    });
    assert.ok(hasStoredDailyWin(stored.dailies, '2026-12-26', 'tripeaks'));

    window.choose = (rows) => rows.find(({ description }) => description === 'your last choice');
    await window.runOk('chooseGame');
    const next = await window.describeTable();
    assert.deepEqual([next.rules.suits, next.deal > stored.bookmarks.deals['spider 2 true easy']], [2, true]);
  });
});
