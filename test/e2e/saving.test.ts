import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serializeRecordLines } from '../../src/records/history/game-record';
import { readFixtureText, readFixture, getWinningLine } from '../support/data';
import { shareEditor, UNTRUSTED } from '../support/editor/shared';
import { readGlobalState, writeGlobalState } from '../support/editor/global-state';
import { waitUntil } from '../support/wait-until';
import { writeAtomically } from '../support/write-atomically';

describe('nothing is lost', () => {
  const shared = shareEditor(UNTRUSTED);
  const describeTable = async () => ({ ...(await shared.window.run('describe')), seconds: undefined });
  const seconds = async () => (await shared.window.run('describe')).seconds;
  const getStoragePath = (...names: string[]) => join(shared.editor.storage, ...names);

  /** Closes the window, runs `change` on the stored data, and opens a new window. */
  async function restartAfter(change: () => Promise<unknown>): Promise<void> {
    await shared.window.close();
    await change();
    shared.window = await shared.editor.open('first');
  }

  /** Replaces the history with the six games of the fixture. */
  async function startFromFixtureHistory(): Promise<void> {
    await shared.window.run('newGame', { deal: 1 });
    await shared.window.execute('workbench.action.closeAllEditors');
    for (const directory of ['history', 'saves']) rmSync(getStoragePath(directory), { recursive: true, force: true });
    mkdirSync(getStoragePath('history'));
    writeAtomically(getStoragePath('history', 'game-fixture.jsonl'), readFixtureText('history-v1.jsonl'));
  }

  it('when the tab is hidden mid-animation, closed, or resumed from the status bar #complaint', async () => {
    const { window } = shared;
    assert.equal(await window.host.evaluate((vscode) => vscode.workspace.isTrusted), false);
    await window.deal({ deal: 1 });
    await window.allowMotion();
    await window.run('move', '5f s s wf');
    await window.openTextEditor();
    await window.run('resume');
    await window.table.waitForSync(4);
    await window.getStatusBarItem().filter({ hasText: '25 points · 4 moves' }).waitFor();
    await window.execute('workbench.action.closeAllEditors');
    await window.getStatusBarItem().filter({ hasNotText: 'moves' }).click();
    await window.table.waitForSync(4);
    await window.configure({ 'klondike.statusBar': false });
    await window.getStatusBarItem().waitFor({ state: 'detached' });
  });

  it('from the clock, which the status bar shows as paused while the table is hidden', async () => {
    const { window } = shared;
    const pausedIcon = window.getStatusBarItem().locator('.codicon-debug-pause');
    const assertIconCount = (expected: number) =>
      waitUntil(async () => assert.equal(await pausedIcon.count(), expected));
    await window.deal({ deal: 1 }, 's');
    await assertIconCount(0);
    await window.openTextEditor();
    await assertIconCount(1);
    await window.run('resume');
    await assertIconCount(0);
  });

  it('by a restart, or by opening another folder: the game, its undo history and the statistics #complaint', async () => {
    await shared.window.deal({ deal: 2 }, getWinningLine(2));
    const statistics = await shared.window.run('showStatistics');
    await shared.window.deal({ deal: 1 }, '5f s s wf');
    await waitUntil(async () => assert.ok((await seconds()) >= 1));
    await shared.window.run('undo');
    const before = await describeTable();

    let staleGlobalState: object;
    await restartAfter(async () => {
      await shared.editor.restart();
      staleGlobalState = await readGlobalState(shared.editor);
    });
    assert.deepEqual(await describeTable(), before);
    assert.ok((await seconds()) >= 1);
    await shared.window.openFolder('second');
    assert.deepEqual([await describeTable(), await shared.window.run('showStatistics')], [before, statistics]);
    assert.deepEqual(await shared.window.run('redo'), { ok: true });
    // The editor can lose a write to `globalState`, which then holds a save that the other folder has played on from.
    await restartAfter(() => writeGlobalState(shared.editor, staleGlobalState));
    assert.equal((await describeTable()).moves, 4);
    await shared.window.run('draw');
    await shared.window.run('newGame');
    assert.equal((await shared.window.run('showStatistics')).played, statistics.played + 1);
  });

  it('from a first release: its save in globalState, and its history', async () => {
    await shared.window.run('newGame', { deal: 1 });
    await waitUntil(async () => assert.equal((await readGlobalState(shared.editor)).save.version, 2));
    await restartAfter(async () => {
      rmSync(getStoragePath(), { recursive: true });
      mkdirSync(getStoragePath('history'), { recursive: true });
      writeFileSync(
        getStoragePath('history', 'game-first.jsonl'),
        `${readFixtureText('history-v1.jsonl')}{"version":1,"id":"torn\n`,
      );
      await writeGlobalState(shared.editor, {
        save: readFixture('save-v1.json'),
        headline: readFixture('headline-v1.json'),
      });
    });
    const { window } = shared;
    const { moves, score, seconds, paused } = await window.run('describe');
    assert.deepEqual([moves, score, seconds, paused], [4, 25, 61, true]);
    const { version, ...headline } = readFixture('headline-v2.json');
    const { puzzleRating, puzzleRatingIsProvisional: _, puzzlesSolved, ...shown } = await window.run('showStatistics');
    assert.deepEqual([version, shown, puzzleRating, puzzlesSolved], [2, headline, 1200, 0]);
    await (
      await window.table.waitForFrame('klondike-statistics .tiles')
    )
      .getByText('1 record in the history is missing or could not be read')
      .waitFor();
  });

  it('by an export to the file that the dialog offers', async () => {
    const { editor, window } = shared;
    await startFromFixtureHistory();
    const exporting = window.run('exportStatistics');
    const input = window.page.locator('.quick-input-box input');
    await waitUntil(async () => assert.match(await input.inputValue(), /klondike-statistics\.json$/));
    const file = await input.inputValue();
    assert.ok(file.startsWith(editor.profile), file);
    await input.press('Enter');
    assert.equal((await exporting).games, JSON.parse(readFileSync(file, 'utf8')).games.length);
  });

  it('by export, reset and import, however often', async () => {
    const { window } = shared;
    const runWithExportFile = (command: string) =>
      window.host.evaluate(
        (vscode, [id, file]) => vscode.commands.executeCommand(id, vscode.Uri.file(file)),
        [`klondike.${command}`, getStoragePath('export.json')],
      );
    await startFromFixtureHistory();
    const before = await window.run('showStatistics');
    await runWithExportFile('exportStatistics');
    for (const [answer, played] of [
      ['Cancel', before.played],
      ['Reset', 0],
    ]) {
      const reset = window.run('resetStatistics');
      // A slow export leaves a notification, which is a dialog with a Cancel button too.
      await window.page.locator('.monaco-dialog-box').getByRole('button', { name: answer, exact: true }).click();
      await reset;
      assert.equal((await window.run('showStatistics')).played, played);
    }
    writeFileSync(
      getStoragePath('export.json'),
      `\uFEFF${readFileSync(getStoragePath('export.json'), 'utf8').replaceAll('\n', '\r\n')}`,
      'utf16le',
    );
    assert.deepEqual(
      [(await runWithExportFile('importStatistics')).added, (await runWithExportFile('importStatistics')).added],
      [6, 0],
    );
    assert.deepEqual(await window.run('showStatistics'), before);
  });

  it('from the statistics of a long history, whose kept summary goes out of date', async () => {
    const { window } = shared;
    await startFromFixtureHistory();
    const { played } = await window.run('showStatistics');
    const [first] = readFixtureText('history-v1.jsonl').split('\n');
    const addGames = (name: string, count: number) => {
      const lines = Array.from({ length: count }, (_, index) => ({ ...JSON.parse(first), id: `${name}${index}` }));
      writeAtomically(getStoragePath('history', `pack-${name}.jsonl`), serializeRecordLines(lines));
    };
    addGames('many', 2000);
    assert.equal((await window.run('showStatistics')).played, played + 2000);
    assert.ok(readdirSync(getStoragePath('history')).some((name) => name.startsWith('summary')));
    await window.execute('workbench.action.closeAllEditors');
    assert.equal((await window.run('showStatistics')).played, played + 2000);
    await window.execute('workbench.action.closeAllEditors');
    addGames('late', 1);
    assert.equal((await window.run('showStatistics')).played, played + 2001);
    rmSync(getStoragePath('history', 'pack-many.jsonl'));
  });

  it('when a save is damaged or from a newer version: it is set aside untouched', async () => {
    const newerSave = { version: 99, future: ['kept'] };
    await restartAfter(async () => {
      rmSync(getStoragePath('saves'), { recursive: true, force: true });
      mkdirSync(getStoragePath('saves'), { recursive: true });
      writeFileSync(getStoragePath('saves', 'torn.json'), '{"version":1,"own');
      await writeGlobalState(shared.editor, { save: newerSave });
    });
    const { window } = shared;
    await window.run('newGame', { deal: 1 });
    await window.waitForNotification('A saved game is from a newer version of Klondike. It was set aside');
    await window.waitForNotification('A saved game is damaged. It was set aside');
    const quarantined = readdirSync(getStoragePath('set-aside')).map((name) =>
      readFileSync(getStoragePath('set-aside', name), 'utf8'),
    );
    assert.deepEqual(quarantined.sort(), ['{"version":1,"own', JSON.stringify(newerSave)]);
  });

  it('when a win or a save cannot be written: that is reported, and the next move writes everything', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 });
    const { won } = await window.run('showStatistics');
    mkdirSync(getStoragePath('history'), { recursive: true });
    renameSync(getStoragePath('history'), getStoragePath('history-away'));
    writeFileSync(getStoragePath('history'), 'in the way');
    await window.run('move', getWinningLine(1));
    await window.waitForNotification('Klondike could not add a game to your history');
    rmSync(getStoragePath('history'));
    renameSync(getStoragePath('history-away'), getStoragePath('history'));
    await window.deal({ deal: 1 }, 's');

    renameSync(getStoragePath('saves'), getStoragePath('away'));
    writeFileSync(getStoragePath('saves'), 'in the way');
    await window.run('draw');
    await window.waitForNotification('Klondike could not save your game');
    rmSync(getStoragePath('saves'));
    await window.run('draw');
    assert.ok(existsSync(getStoragePath('saves')));

    await window.reload();
    await window.table.waitForSync(3);
    assert.equal((await window.run('showStatistics')).won, won + 1);
  });

  it('when the extension host is killed: the table comes back to life', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 }, '5f');
    const orphan = await window.table.waitForFrame();
    await window.restartHost();
    await waitUntil(() => assert.ok(orphan.isDetached()));
    await window.table.click('s');
    await window.table.waitForSync(2);
  });

  it('when the solver’s worker dies', async () => {
    const { window } = shared;
    await window.deal({ game: 'spider', suits: 4, deal: 1 }, 's');
    await window.host.evaluate(() => {
      const { prototype } = require('node:worker_threads').Worker;
      const { postMessage } = prototype;
      prototype.postMessage = function (request) {
        if (request.type !== 'solve') return postMessage.call(this, request);
        prototype.postMessage = postMessage;
        this.terminate();
      };
    });
    assert.deepEqual(await window.run('solve'), { verdict: 'unknown' });
    await window.table.waitForSync(1);
    await window.deal({ deal: 1 });
    assert.equal((await window.run('solve')).verdict, 'winnable');
  });
});
