import assert from 'node:assert/strict';
import { buildStatisticsView } from '../../../src/core/statistics/view';
import { computeDailyStreaks } from '../../../src/records/daily/results';
import { readFixture, getWinningLine } from '../../support/data';
import { MemoryFile } from '../../support/headless';
import { transferSyncValue, syncUntilConverged, DAY_MS, SyncedMachine } from '../../support/settings-sync';

describe('Settings Sync', () => {
  let a: SyncedMachine, b: SyncedMachine, c: SyncedMachine;
  beforeEach(async () => {
    [a, b, c] = [
      await SyncedMachine.open('a'),
      await SyncedMachine.open('b', -900 * DAY_MS),
      await SyncedMachine.open('c'),
    ];
  });
  async function assertConvergedTotals(played: number, won: number) {
    await syncUntilConverged(a, b, c);
    for (const machine of [a, b, c]) assert.deepEqual(await machine.getPlayedAndWon(), [played, won]);
  }
  const getMachineSummary = (machine: SyncedMachine) => machine.window.session.storage.statistics.readSummary();
  async function exportHistory(machine: SyncedMachine) {
    const file = new MemoryFile();
    await machine.window.runOk('exportStatistics', file);
    return file;
  }

  describe('the totals', () => {
    it('reach the status bar on focus, and the page says that they include other machines', async () => {
      await a.winGame();
      await transferSyncValue(a, b);
      assert.equal(b.window.session.storage.totals.won, 1);
      const hasRemoteTotals = async (machine: SyncedMachine) =>
        buildStatisticsView(await getMachineSummary(machine), '2026-12-26').includesOtherMachines;
      assert.deepEqual([await hasRemoteTotals(a), await hasRemoteTotals(b)], [false, true]);
      assert.deepEqual(await b.window.session.storage.history.readGames(), []);
    });

    it('count duel turns in the duel record only, on every machine', async () => {
      await a.winGame();
      for (let deal = 2; deal < 25; deal++) {
        await a.window.runOk('newDuel', { deal });
        await a.window.runOk('draw');
        await a.window.runOk('endTurn');
      }
      await b.window.runOk('newDuel', { deal: 1 });
      await b.window.runOk('move', 's');
      await a.window.runOk('acceptDuel', (await b.window.runOk('endTurn')).code);
      await a.window.runOk('move', getWinningLine(1));
      await a.getTotals();
      await assertConvergedTotals(1, 1);
      for (const machine of [a, b, c]) {
        const summary = await getMachineSummary(machine);
        assert.partialDeepStrictEqual(summary, { headline: { streak: 1, bestStreak: 1 }, duels: { won: 1 } });
      }
      const { games, modes } = buildStatisticsView(await getMachineSummary(a), '2026-12-26');
      assert.deepEqual([games[0].value, modes.rows.length], ['100%', 1]);
    });

    it('lose the duel turns of an older share: the listed ones at once, the others when it is counted again', async () => {
      for (let game = 0; game < 21; game++) await a.loseGame();
      await a.leaveTable();
      const file = await exportHistory(a);
      const [[name, { version: _, ...share }]] = Object.entries<any>(a.syncedValue.shares);
      const listed = [...share.listed, ['turn1', 1, 'stopped', [1]], ['turn2', 2, 'won', [1, 1, 0, 0, 0, 1]]];
      const legacyValue = {
        ...a.syncedValue,
        shares: { [name]: { ...share, listed, rest: { ...share.rest, totals: [4] } } },
      };
      await b.receive(legacyValue);
      assert.deepEqual(await b.getPlayedAndWon(), [24, 0]);
      await c.winGame();
      await c.receive(legacyValue);
      await c.window.runOk('importStatistics', file);
      assert.deepEqual(await c.getPlayedAndWon(), [22, 1]);
      await transferSyncValue(c, b);
      assert.deepEqual(await b.getPlayedAndWon(), [22, 1]);
    });

    it('keep a streak in the order of play, although a clock is years behind', async () => {
      for (const [machine, action] of [
        [a, 'winGame'],
        [b, 'winGame'],
        [a, 'winGame'],
        [b, 'loseGame'],
        [a, 'winGame'],
        [b, 'winGame'],
      ] as const) {
        await machine[action]();
        await syncUntilConverged(a, b);
      }
      for (const machine of [a, b])
        assert.partialDeepStrictEqual(await machine.getTotals(), { streak: 2, bestStreak: 3 });
    });

    for (const wipeTarget of ['globalState', 'folder', 'both']) {
      it(`are neither lost nor doubled by wiping a machine: ${wipeTarget}`, async () => {
        await a.loseGame();
        await a.winGame();
        await syncUntilConverged(a, b, c);
        const backup = await exportHistory(a);
        if (wipeTarget !== 'folder') a.computer.globalState.values = {};
        if (wipeTarget !== 'globalState') a.computer.disk.files.clear();
        a.window = await a.computer.open();
        await a.loseGame();
        await assertConvergedTotals(3, 1);
        await a.window.runOk('importStatistics', backup);
        await assertConvergedTotals(3, 1);
      });
    }

    it('count once when both copies of the notes are lost, as is the only one that 1.1.0 kept', async () => {
      for (let game = 0; game < 22; game++) await a.loseGame();
      await syncUntilConverged(a, b, c);
      const { files } = a.computer.disk;
      for (const path of files.keys()) if (path.includes('sync-')) files.set(path, '');
      await a.reload();
      await a.loseGame();
      await assertConvergedTotals(23, 0);
    });

    it('count once the games of two profiles that share a folder', async () => {
      await a.winGame();
      (b.computer as any).disk = a.computer.disk;
      await b.reload();
      await b.loseGame();
      await assertConvergedTotals(2, 1);
    });

    it('count once an export that is imported, before or after its machine syncs', async () => {
      await a.winGame();
      await a.loseGame();
      for (const machine of [b, c]) await machine.window.runOk('importStatistics', await exportHistory(a));
      await syncUntilConverged(b, c);
      assert.deepEqual(await b.getPlayedAndWon(), [2, 1]);
      await assertConvergedTotals(2, 1);
      await a.loseGame();
      await b.window.runOk('importStatistics', await exportHistory(a));
      assert.deepEqual(await b.getPlayedAndWon(), [3, 1]);
      await a.window.runOk('importStatistics', await exportHistory(b));
      await assertConvergedTotals(3, 1);
    });
  });

  it('joins daily wins into one streak, until a reset', async () => {
    await a.winGame();
    const [win] = await a.window.session.storage.history.readGames();
    for (const [machine, daily] of [
      [a, '2026-12-30'],
      [b, '2026-12-31'],
      [c, '2027-01-01'],
    ] as const)
      await machine.window.session.storage.history.merge([{ ...win, id: daily, daily }]);
    const getConvergedStreaks = async () => {
      await syncUntilConverged(a, b, c);
      return Promise.all(
        [a, b, c].map(
          async (machine) => computeDailyStreaks((await getMachineSummary(machine)).daily, '2027-01-01').current,
        ),
      );
    };
    assert.deepEqual(await getConvergedStreaks(), [3, 3, 3]);
    await b.window.runOk('resetStatistics');
    assert.deepEqual(await getConvergedStreaks(), [0, 0, 0]);
  });

  describe('a reset', () => {
    it('is not undone by an old machine, which keeps its move lists and its later games', async () => {
      await b.winGame();
      await syncUntilConverged(a, b, c);
      const staleValue = b.syncedValue;
      await a.window.runOk('resetStatistics');
      await b.loseGame();
      await assertConvergedTotals(1, 0);
      b.computer.disk.files.delete([...b.computer.disk.files.keys()].find((path) => path.includes('/sync-')));
      await b.reload();
      await a.receive(staleValue);
      await assertConvergedTotals(1, 0);
      assert.partialDeepStrictEqual(await a.getTotals(), { bestStreak: 0 });
      assert.equal((await b.window.session.storage.history.readGames()).length, 2);
    });

    it('is undone everywhere, once, by importing a backup', async () => {
      await a.winGame();
      const backup = await exportHistory(a);
      await a.window.runOk('resetStatistics');
      await assertConvergedTotals(0, 0);
      for (const machine of [a, b]) await machine.window.runOk('importStatistics', backup);
      await assertConvergedTotals(1, 1);
    });
  });

  describe('the game in progress', () => {
    beforeEach(async () => {
      await a.window.deal({ deal: 1 }, 's');
      await transferSyncValue(a, b);
    });

    it('opens on a fresh machine, and comes back further on', async () => {
      await b.reload();
      assert.deepEqual(await b.window.describeTable(), await a.window.describeTable());
      await b.window.runOk('draw');
      await transferSyncValue(b, a);
      await a.reload();
      assert.equal((await a.window.describeTable()).moves, 2);
    });

    it('is offered, and never replaces other play', async () => {
      await c.window.deal({ deal: 7 }, 's');
      await a.window.runOk('move', 's s');
      await transferSyncValue(a, c);
      await c.reload();
      assert.equal((await c.window.describeTable()).deal, 7);
      assert.equal((await c.listRemoteGames()).length, 1);
      await a.abandonGame();
      await transferSyncValue(a, c);
      assert.deepEqual(await c.listRemoteGames(), []);
    });

    for (const winLocation of ['where it began', 'where it arrived']) {
      it(`counts as one win ${winLocation}, although the other copy is abandoned many games apart`, async () => {
        await b.reload();
        const [winningMachine, losingMachine] = winLocation === 'where it began' ? [a, b] : [b, a];
        await winningMachine.window.runOk('undo');
        await winningMachine.window.runOk('move', getWinningLine(1));
        await losingMachine.abandonGame();
        for (let game = 0; game < 25; game++) for (const machine of [a, b]) await machine.loseGame();
        await assertConvergedTotals(51, 1);
      });
    }
  });

  describe('the stored value', () => {
    it('is read from version 1, with a game, totals and a daily streak', async () => {
      await c.receive(readFixture('sync-v1.json'));
      await c.reload();
      assert.partialDeepStrictEqual(await c.window.describeTable(), { deal: 617, moves: 2 });
      assert.partialDeepStrictEqual(await c.getTotals(), {
        played: 43,
        won: 12,
        helpedWins: 2,
        streak: 2,
        bestStreak: 5,
        vegasBalance: -47,
      });
      assert.equal(computeDailyStreaks((await getMachineSummary(c)).daily, '2026-12-26').current, 3);
      await c.window.runOk('dailyDeal');
      assert.partialDeepStrictEqual(c.window.session.store.state.openRounds.rounds[0].activity, {
        kind: 'daily',
        counts: false,
      });
    });

    it('is replaced if it is damaged, and left if it is from a newer version', async () => {
      await a.winGame();
      await syncUntilConverged(a, b, c);
      for (const damaged of ['text', null, [], { ...a.syncedValue, shares: { x: { revision: -1 } } }]) {
        await b.receive(damaged);
        assert.deepEqual(await b.getPlayedAndWon(), [1, 1]);
        await b.leaveTable();
        assert.deepEqual(b.syncedValue, a.syncedValue);
      }
      await b.receive({ version: 2 });
      await b.loseGame();
      await b.leaveTable();
      assert.deepEqual([await b.getPlayedAndWon(), b.syncedValue], [[2, 1], { version: 2 }]);
    });
  });
});
