import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { readFixture } from '../support/data';
import { readGlobalState, writeGlobalState } from '../support/editor/global-state';
import { shareEditor, UNTRUSTED } from '../support/editor/shared';
import { waitUntil } from '../support/wait-until';

describe('a value that Settings Sync has brought', () => {
  const shared = shareEditor(UNTRUSTED);

  it('gives a fresh machine the game and the totals, and gets its play merged in', async () => {
    const { editor } = shared;
    await shared.window.close();
    rmSync(editor.storage, { recursive: true, force: true });
    await writeGlobalState(editor, { sync: readFixture('sync-v1.json') });
    const window = (shared.window = await editor.open('synced'));

    const { deal, moves } = await window.run('describe');
    assert.deepEqual([deal, moves], [617, 2]);
    const { played, won } = await window.run('showStatistics');
    assert.deepEqual([played, won], [43, 12]);
    const page = await window.table.waitForFrame('klondike-statistics .tiles');
    await page.getByText('include your other machines').waitFor();

    await window.run('newGame', { deal: 1 });
    assert.equal((await window.run('showStatistics')).played, 44);
    await waitUntil(async () => assert.equal(Object.keys((await readGlobalState(editor)).sync.shares).length, 3));
  });

  it('is not changed by a move, but is when the table is closed', async () => {
    const { editor, window } = shared;
    await window.deal({ deal: 7 }, 's s');
    await waitUntil(async () => assert.equal((await readGlobalState(editor)).syncMerged.value.game.round?.cursor, 2));
    assert.equal((await readGlobalState(editor)).sync.game.round, undefined);
    await window.execute('workbench.action.closeAllEditors');
    await waitUntil(async () => assert.equal((await readGlobalState(editor)).sync.game.round?.cursor, 2));
  });
});
