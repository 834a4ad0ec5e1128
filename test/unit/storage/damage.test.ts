import assert from 'node:assert/strict';
import { FileError } from '../../../src/host/storage/environment';
import { serializeRecordLines } from '../../../src/records/history/game-record';
import { readFixtureText, getWinningLine } from '../../support/data';
import { HeadlessComputer, MemoryFile, type HeadlessWindow } from '../../support/headless';
import { CORRUPTIONS } from '../../support/memory-disk';

const RECORD = JSON.parse(readFixtureText('history-v1.jsonl').split('\n')[0]);

/** Opens a window whose history has one file for each of `count` games, and no cached summary. */
async function openWindowWithGames(count: number): Promise<HeadlessWindow> {
  const computer = new HeadlessComputer();
  for (let index = 0; index < count; index++)
    computer.disk.files.set(`history/game-${index}.jsonl`, serializeRecordLines([{ ...RECORD, id: `game${index}` }]));
  return computer.open();
}

async function getCounts(window: HeadlessWindow) {
  const { played } = await window.run('showStatistics');
  const { unreadable } = await window.session.storage.statistics.readSummary();
  return { played, unreadable, troubles: window.storageErrors.map(({ code }) => code) };
}

describe('a stored file', () => {
  for (const [description, damageFile] of Object.entries(CORRUPTIONS)) {
    const damageAndReload = ({ computer }: HeadlessWindow, prefix: string) => {
      damageFile(
        computer.disk.files,
        `history/${computer.disk.listNames('history').find((name) => name.startsWith(prefix))}`,
      );
      return computer.open();
    };

    it(`of sync notes that is ${description} doubles no count`, async () => {
      let window = await openWindowWithGames(39);
      await getCounts(window);
      for (const prefix of ['sync-', 'spare-sync-', 'sync-']) {
        window = await damageAndReload(window, prefix);
        assert.deepEqual(await getCounts(window), { played: 39, unreadable: 0, troubles: [] });
      }
    });

    it(`of games that is ${description} is reported once, and shown as lost until an import brings the games back`, async () => {
      const [firstWindow, backup] = [await openWindowWithGames(206), new MemoryFile()];
      await firstWindow.runOk('exportStatistics', backup);
      const window = await damageAndReload(firstWindow, 'pack-');
      await window.deal({ deal: 1 }, 's');
      await window.deal({ deal: 2 });
      const { played, unreadable, troubles } = await getCounts(window);
      assert.deepEqual([played < 207, played + unreadable, troubles], [true, 207, ['gamesAreMissing']]);
      const reloadedWindow = await window.reload();
      assert.deepEqual(await getCounts(reloadedWindow), { played, unreadable, troubles: [] });
      await reloadedWindow.runOk('importStatistics', backup);
      // The damaged file is kept, and still counts as one unreadable record.
      assert.deepEqual(await getCounts(reloadedWindow), {
        played: 207,
        unreadable: /emptied|mid/.test(description) ? 1 : 0,
        troubles: [],
      });
    });

    it(`that marks a reset and is ${description} brings back no result from a save`, async () => {
      const window = await openWindowWithGames(0);
      await window.deal({ deal: 1 }, getWinningLine(1));
      await window.runOk('resetStatistics');
      assert.deepEqual(await getCounts(await damageAndReload(window, 'reset-')), {
        played: 0,
        unreadable: 0,
        troubles: [],
      });
    });
  }

  it('that was emptied before the first count is shown as lost, and packing does not hide it', async () => {
    const window = await openWindowWithGames(206);
    window.computer.disk.files.set('history/game-7.jsonl', '');
    assert.deepEqual(await getCounts(window), { played: 205, unreadable: 1, troubles: [] });
  });

  it('of a win that is deleted is reported, though a save supplies an earlier loss of that game', async () => {
    const window = await openWindowWithGames(0);
    const { disk, globalState } = window.computer;
    const [loss, win] = ['lost', 'won'].map((result, index) => ({ ...RECORD, result, writtenAt: 1 + index }));
    const save = { version: 2, owner: window.session.storage.owner, savedAt: 1, paused: false, rounds: [] };
    await globalState.update('save', { ...save, unfiled: [loss] });
    disk.files.set('history/game-win.jsonl', serializeRecordLines([win]));
    await getCounts(window);
    disk.files.delete('history/game-win.jsonl');
    assert.deepEqual(await getCounts(window), { played: 1, unreadable: 1, troubles: ['gamesAreMissing'] });
  });

  for (const [description, damageFile] of Object.entries(CORRUPTIONS))
    it(`of a loss that is ${description} is reported, though a save has an unfiled earlier loss of that game`, async () => {
      const window = await openWindowWithGames(0);
      const { disk, globalState } = window.computer;
      const [earlier, reloadedWindow] = [1, 2].map((writtenAt) => ({ ...RECORD, result: 'lost', writtenAt }));
      const save = { version: 2, owner: window.session.storage.owner, savedAt: 1, paused: false, rounds: [] };
      await globalState.update('save', { ...save, unfiled: [earlier] });
      disk.files.set('history/game-later.jsonl', serializeRecordLines([reloadedWindow]));
      assert.deepEqual(await getCounts(window), { played: 1, unreadable: 0, troubles: [] });
      damageFile(disk.files, 'history/game-later.jsonl');
      window.session.storage.history.clearCache();
      assert.deepEqual(await getCounts(window), { played: 1, unreadable: 1, troubles: ['gamesAreMissing'] });
    });

  it('is missed by an inventory of version 1', async () => {
    const window = await openWindowWithGames(0);
    window.computer.disk.files.set('history/inventory-v1-0-1798286400068-0-2-3-0-id34.txt', '');
    assert.deepEqual(await getCounts(window), { played: 0, unreadable: 5, troubles: ['gamesAreMissing'] });
  });

  it('that is locked for a moment is logged, and not taken for lost', async () => {
    const firstWindow = await openWindowWithGames(3);
    await getCounts(firstWindow);
    const [window, { disk }] = [await firstWindow.reload(), firstWindow.computer];
    disk.before = (_, path) => path.includes('game-1') && Promise.reject(new FileError('Locked'));
    assert.deepEqual(await getCounts(window), { played: 2, unreadable: 1, troubles: [] });
    assert.equal(window.errors[0].doing, 'reading history/game-1.jsonl');
    disk.clearFaults();
    assert.deepEqual(await getCounts(window), { played: 3, unreadable: 0, troubles: [] });
  });
});

describe('a read of the history', () => {
  it('writes and shows nothing, though there is much to repair, and counts as the repair will', async () => {
    const window = await openWindowWithGames(0);
    const { computer, session } = window;
    await window.deal({ deal: 1 }, getWinningLine(1));
    await window.run('showStatistics');
    for (const name of computer.disk.listNames('history')) computer.disk.files.delete(`history/${name}`);
    for (const [path, text] of (await openWindowWithGames(200)).computer.disk.files)
      computer.disk.files.set(path, text);
    computer.disk.files.set('saves/torn.json', '{').set('history/1-old.tmp', '');

    const takeSnapshot = () => [[...computer.disk.files], computer.globalState.values, session.store.state];
    const before = takeSnapshot();
    const { history, statistics } = session.storage;
    const [games, { headline }] = [
      await history.readGames(),
      await statistics.readSummary(),
      await history.readRecords(),
    ];
    await session.flush();
    assert.deepEqual(takeSnapshot(), before);
    assert.deepEqual([games.length, headline.played, (await getCounts(window)).played], [201, 201, 201]);
  });
});
