import assert from 'node:assert/strict';
import { getPositionAt } from '../../src/engine/game';
import { getCardName } from '../../src/language/names';
import { assertAnnouncedOnce, getLeadCardName, countOccurrences } from '../support/announcements';
import { getWinningLine } from '../support/data';
import { getTurnKeys, getGameKeys } from '../support/editor/player';
import { shareEditor } from '../support/editor/shared';
import { isFrameVisible } from '../support/editor/table';
import { waitUntil } from '../support/wait-until';
import { applyMoves, dealGame } from '../support/games';

describe('playing by keyboard', () => {
  const shared = shareEditor();
  const wonGame = applyMoves(dealGame(1, { draw: 3 }), getWinningLine(1, 3));

  it('takes keys as soon as the table appears, at full speed', async () => {
    const { window } = shared;
    await window.execute('workbench.action.closeAllEditors');
    await window.page.emulateMedia({ reducedMotion: 'no-preference' });
    await window.run('newGame', { deal: 1, draw: 3 });
    await window.table.waitForFrame();
    await window.page.keyboard.type(getGameKeys(wonGame, 0, 80));
    await window.table.waitForSync(80);
    assert.ok(await (await window.table.locator('.signs kbd')).first().isVisible());
  });

  it('is won from the keyboard and the accessibility tree alone, with each event announced once #complaint #smoke', async () => {
    const { window } = shared;
    await window.configure({ 'klondike.autoFinish': false });
    await window.deal({ deal: 1, draw: 3 });
    const frame = await window.table.waitForFrame();
    await frame.getByRole('log').evaluate((log) => {
      const announcements = ((globalThis as any).heard = []);
      const recordMutation = (change: MutationRecord) =>
        announcements.push(
          ...[...change.addedNodes].filter((node) => node.nodeName === 'P').map((node) => node.textContent),
        );
      new MutationObserver((changes) => changes.forEach(recordMutation)).observe(log, { childList: true });
    });
    const typeAndReadAnnouncements = async (keys: string, pattern: RegExp) => {
      await window.page.keyboard.type(keys);
      await frame.waitForFunction(
        (source) => new RegExp(source, 'i').test((globalThis as any).heard.join(' ')),
        pattern.source,
      );
      return frame.evaluate(() => (globalThis as any).heard.splice(0).join(' '));
    };

    assert.equal(
      countOccurrences(
        await typeAndReadAnnouncements('12', /rank higher/),
        'A card must go on a card one rank higher.',
      ),
      1,
    );
    assert.match(await typeAndReadAnnouncements('t', /Column 7/), /Column 2: 1 face down, 5 of hearts\./);
    // A unit test checks the words of every turn. Here the turns between these are typed without a pause.
    const last = wonGame.cursor - 1;
    let playedCount = 0;
    for (const index of [...wonGame.turns.keys()].filter((turnIndex) => turnIndex % 20 === 0 || turnIndex === last)) {
      await window.page.keyboard.type(getGameKeys(wonGame, playedCount, index));
      await window.table.waitForSync(index);
      await frame.evaluate(() => (globalThis as any).heard.splice(0));

      const tree = await frame.getByRole('application').ariaSnapshot();
      const hidden = Object.values(getPositionAt(wonGame, index).piles).flatMap(({ cards, faceDown }) =>
        cards.slice(0, faceDown),
      );
      assert.deepEqual(
        hidden.map((card) => getCardName(card)()).filter((name) => countOccurrences(tree, name) > 0),
        [],
      );
      const lead = getLeadCardName(wonGame, index);
      if (lead) assert.equal(countOccurrences(tree, `button "${lead}"`), 1);

      assertAnnouncedOnce(
        wonGame,
        index,
        await typeAndReadAnnouncements(getTurnKeys(wonGame.turns[index]), / to (column|its)|Drew|Refilled/),
      );
      playedCount = index + 1;
    }
  });

  it('moves a visible, focused cursor with the arrows, which choose how much of a run goes #smoke', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 }, '13');
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowUp']) await window.page.keyboard.press(key);
    await (await window.table.locator('.handle.cursor:focus[aria-label="Queen of clubs"]')).waitFor();
    await window.page.keyboard.press('Space');
    await waitUntil(async () => assert.equal(await (await window.table.locator('[data-held]')).count(), 2));
    await window.page.keyboard.press('Escape');
    await (await window.table.locator('.mark.held')).waitFor({ state: 'detached' });
  });

  it('takes D as FreeCell’s fourth cell #smoke', async () => {
    const { window } = shared;
    await window.deal({ game: 'freecell', deal: 1 });
    await window.page.keyboard.type('1dda');
    assert.deepEqual((await window.table.waitForSync(2)).cells, ['6S', null, null, null]);
  });

  it('works on AZERTY and Cyrillic layouts', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 });
    const devtools = await window.page.context().newCDPSession(window.page);
    const press = async (key: string, code: string, windowsVirtualKeyCode: number, modifiers = 0) => {
      for (const type of ['keyDown', 'keyUp'] as const)
        await devtools.send('Input.dispatchKeyEvent', { type, key, code, windowsVirtualKeyCode, modifiers });
    };
    const useLayout = async (layout: string) => {
      await window.configure({ 'keyboard.layout': layout });
      await window.page
        .locator('.statusbar-item')
        .filter({ hasText: `Layout: ${layout}` })
        .waitFor();
    };
    await useLayout('fr');
    await press('&', 'Digit1', 49);
    await press('3', 'Digit3', 51, 8);
    await press('d', 'KeyD', 68);
    await press('d', 'KeyD', 68);
    await press('w', 'KeyZ', 87);
    await (await window.table.locator('.mark.held')).waitFor();
    await useLayout('ru');
    await press('а', 'KeyF', 70);
    await press('в', 'KeyD', 68);
    assert.equal((await window.table.waitForSync(5)).foundations.C, 1);
    await press('?', 'Digit7', 55, 8);
    await (await window.table.waitForFrame()).getByRole('dialog').filter({ hasText: 'Only a king can fill' }).waitFor();
    await window.page.keyboard.press('Escape');
    await (await window.table.waitForFrame()).getByRole('dialog').waitFor({ state: 'detached' });
    await useLayout('us');
  });

  it('repeats a held key for draws and undo, and for nothing else', async () => {
    const { window } = shared;
    const holdKey = async (key: string, repeatCount: number) => {
      for (let count = 0; count < repeatCount; count++) await window.page.keyboard.down(key);
      await window.page.keyboard.up(key);
    };
    await window.deal({ deal: 2 }, 's');
    await window.table.waitForFocus();
    await holdKey('p', 4);
    await waitUntil(async () => assert.ok((await window.run('describe')).paused));
    await holdKey('p', 1);
    await holdKey('d', 10);
    await holdKey('u', 3);
    assert.equal((await window.table.waitForSync(8)).deal, 2);
  });

  it('never fires while someone types elsewhere', async () => {
    const { window } = shared;
    const { keyboard } = window.page;
    await window.deal({ deal: 1 });
    await keyboard.press('F1');
    const input = window.page.locator('.quick-input-box input');
    await input.waitFor();
    await keyboard.type('d13n');
    assert.equal(await input.inputValue(), '>d13n');
    await keyboard.press('Escape');
    await input.waitFor({ state: 'hidden' });
    await window.table.waitForFocus();
    await window.execute('workbench.files.action.focusFilesExplorer');
    await window.page.locator('.explorer-folders-view:focus-within').waitFor();
    await keyboard.type('d13n');
    await window.execute('workbench.action.closeSidebar');
    assert.equal((await window.table.waitForSync(0)).deal, 1);
  });

  it('undoes one move for one Ctrl+Z, and touches no file #complaint #smoke', async () => {
    const { window } = shared;
    await window.openTextEditor();
    await window.page.locator('.monaco-editor.focused').waitFor();
    await window.page.keyboard.type('typed ');
    const readDocumentText = () =>
      window.host.evaluate((vscode) =>
        vscode.workspace.textDocuments.find(({ uri }) => uri.path.endsWith('notes.txt')).getText(),
      );
    await waitUntil(async () => assert.equal(await readDocumentText(), 'typed notes\n'));
    await window.deal({ deal: 1 }, 's s s');
    await window.page.keyboard.press('ControlOrMeta+z');
    await window.page.keyboard.type('5f');
    await waitUntil(async () => assert.equal((await window.run('describe')).foundations.H, 1));
    await window.table.waitForSync(3);
    assert.equal(await readDocumentText(), 'typed notes\n');
    await window.resetLayout();
  });

  it('takes keys at once after a reload, and after coming back from another tab #complaint', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 }, 's');
    await window.reload();
    await window.table.waitForFrame();
    await window.page.keyboard.press('d');
    await window.table.waitForSync(2);
    const page = await window.table.waitForFrame();
    await window.openTextEditor();
    await waitUntil(async () => assert.ok(!(await isFrameVisible(page))));
    await window.page.keyboard.press('Control+Tab');
    await window.table.waitForFrame();
    await window.page.keyboard.press('d');
    await window.table.waitForSync(3);
  });

  it('takes keys typed while a window’s first table is still loading', async () => {
    const { window } = shared;
    await window.resetLayout();
    await window.reload();
    const opening = window.page.waitForEvent('framenavigated', (frame) => frame.url().includes('/fake.html'));
    const dealing = window.run('newGame');
    // Until the page's frame exists, key events go to the editor's empty outer frame.
    await opening;
    await window.page.keyboard.type('dddddddd', { delay: 40 });
    await dealing;
    await window.table.waitForSync(8);
  });

  it('keeps its keys with Ctrl from the browser around the editor', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 }, 's');
    await window.table.waitForFocus();
    const frame = await window.table.waitForFrame();
    // A headless browser has no shortcuts, so check `defaultPrevented` on the key events instead.
    await frame.evaluate(() => {
      const presses = ((globalThis as any).presses = []);
      addEventListener('keydown', (event) => event.key.length === 1 && presses.push(event), true);
    });
    const keys = ['Control+z', 'Control+y', 'Control+Shift+Z', 'Control+k'];
    for (const key of [...keys, 'Escape']) await window.page.keyboard.press(key);
    assert.deepEqual(
      await frame.evaluate(() => (globalThis as any).presses.map((event) => event.defaultPrevented)),
      keys.map(() => true),
    );
  });

  it('lets Tab leave the table, and Enter press a focused button only', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 }, 's s');
    await (await window.table.waitForFrame()).getByRole('button', { name: 'Undo' }).focus();
    await window.page.keyboard.press('Enter');
    await window.table.waitForSync(1);
    assert.equal(await (await window.table.locator('.handle.cursor')).count(), 0);
    for (const key of ['Tab', 'Shift+Tab']) {
      await window.run('resume');
      await window.table.waitForFocus();
      for (let presses = 0; await (await window.table.waitForFrame()).evaluate(() => document.hasFocus()); presses++) {
        assert.ok(presses < 15, `${key} is trapped`);
        await window.page.keyboard.press(key);
      }
    }
  });
});
