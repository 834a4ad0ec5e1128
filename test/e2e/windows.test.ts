import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFixtureText, getWinningLine } from '../support/data';
import { shareEditor } from '../support/editor/shared';
import type { EditorWindow } from '../support/editor/window';
import { writeAtomically } from '../support/write-atomically';

describe('two windows', () => {
  const shared = shareEditor();
  let second: EditorWindow;
  const isOpen = () => second?.page.isClosed() === false;
  /** Reuses the previous test's second window if it is open, because opening one takes seconds. */
  const getOrOpenSecond = async () => (isOpen() ? second : shared.editor.open('second'));
  after(() => isOpen() && second.close());
  const getDealAndMoves = async (window: EditorWindow) => {
    const { deal, moves } = await window.run('describe');
    return [deal, moves];
  };

  it('start from the latest game, then each keep their own', async () => {
    const first = shared.window;
    await first.run('newGame', { deal: 1 });
    const { played } = await first.run('showStatistics');
    await first.deal({ deal: 1 }, '5f s');
    second = await shared.editor.open();
    assert.deepEqual(await getDealAndMoves(second), [1, 2]);
    await second.deal({ deal: 2 }, 's');
    for (let move = 0; move < 10; move++) await Promise.all([first.run('draw'), second.run('draw')]);
    await first.reload();
    await second.reload();
    assert.deepEqual(
      [await getDealAndMoves(first), await getDealAndMoves(second)],
      [
        [1, 12],
        [2, 11],
      ],
    );
    assert.equal((await first.run('showStatistics')).played, played);
  });

  it('count every game that they end at the same instant, though one closes straight after', async () => {
    await shared.window.run('newGame', { deal: 1 });
    second = await getOrOpenSecond();
    const windows = [shared.window, second];
    for (const window of windows) await window.deal({ deal: 2 }, 's');
    const before = await shared.window.run('showStatistics');
    // Enough single-game files that both windows compact the history concurrently.
    const history = join(shared.editor.storage, 'history');
    const practice = JSON.parse(readFixtureText('history-v1.jsonl').split('\n')[2]);
    await Promise.all(windows.map((window) => window.run('newGame', { deal: 1 })));
    mkdirSync(history, { recursive: true });
    for (let index = 0; index < 192; index++)
      writeAtomically(join(history, `game-p${index}.jsonl`), JSON.stringify({ ...practice, id: `p${index}` }));

    for (let round = 0; round < 8; round++) {
      await Promise.all(windows.map((window) => window.run('newGame', { deal: 1 })));
      await Promise.all(windows.map((window) => window.run('move', getWinningLine(1))));
    }
    await second.close();
    const { played, won } = await shared.window.run('showStatistics');
    assert.deepEqual([played - before.played, won - before.won], [18, 16]);
    await shared.window
      .getStatusBarItem()
      .filter({ hasText: `${won} of ${played} won` })
      .waitFor();
    const files = readdirSync(history).filter((name) => name.endsWith('.jsonl'));
    const ids = files.flatMap((name) => readFileSync(join(history, name), 'utf8').match(/"id":"p\d+"/g) ?? []);
    assert.deepEqual([files.length < 100, new Set(ids).size], [true, 192]);
  });

  it('put the game of a crashed tab in the history, once it is played on in another and abandoned', async () => {
    second = await shared.editor.open('crashing');
    await second.deal({ deal: 77 }, 's s s');
    const { played } = await second.run('showStatistics');
    await second.crash();
    second = await shared.editor.open('crashing');
    await second.run('draw');
    assert.deepEqual(await getDealAndMoves(second), [77, 4]);
    await second.run('newGame');
    assert.equal((await second.run('showStatistics')).played, played + 1);
    await second.runFromPalette('Klondike: Review a Game from the History');
    await second.getQuickPickRows().filter({ hasText: '#77 · 4 moves' }).waitFor();
    await second.page.keyboard.press('Escape');
  });

  it('offer the unfinished game of a window that has closed', async () => {
    second = await getOrOpenSecond();
    await second.deal({ game: 'freecell', deal: 617 }, '1a');
    await second.close();
    await shared.window.runFromPalette('Klondike: Choose a Game');
    await shared.window.chooseRow('#617');
    assert.equal((await shared.window.table.waitForSync(1)).game, 'freecell');
  });
});
