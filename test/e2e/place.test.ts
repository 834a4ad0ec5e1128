import assert from 'node:assert/strict';
import { shareEditor } from '../support/editor/shared';
import type { EditorWindow } from '../support/editor/window';
import { waitUntil } from '../support/wait-until';

const assertTabGroups = (window: EditorWindow, ...labels: string[]) =>
  waitUntil(async () => {
    const groups = await window.host.evaluate((vscode) =>
      vscode.window.tabGroups.all.map(({ tabs }) => tabs.map(({ label }) => label).join()),
    );
    assert.deepEqual(groups, labels);
  });

async function assertKeyDraws(window: EditorWindow, moves: number): Promise<void> {
  // The page is notified asynchronously, and may still report focus that it has just lost.
  await window.page.waitForFunction(() => document.activeElement.matches('iframe.webview'));
  await window.table.waitForFocus();
  await window.page.keyboard.press('d');
  await window.table.waitForSync(moves);
}

describe('the table’s place in the editor', () => {
  const shared = shareEditor();
  beforeEach(async () => {
    await shared.window.execute('workbench.action.closeAllEditors');
    await shared.window.openTextEditor();
    await shared.window.deal({ deal: 1 });
  });
  afterEach(() => shared.window.resetLayout());

  it('is the group that it was last in #smoke', async () => {
    const { window } = shared;
    await window.execute('workbench.action.moveEditorToRightGroup');
    await assertTabGroups(window, 'notes.txt', 'Klondike');
    await window.run('toggle');
    await assertTabGroups(window, 'notes.txt');
    await window.run('toggle');
    await assertTabGroups(window, 'notes.txt', 'Klondike');
  });

  it('keeps its keys when it is hidden and shown again at once', async () => {
    const { window } = shared;
    for (const moves of [1, 2, 3]) {
      await window.openTextEditor();
      await window.run('resume');
      await assertKeyDraws(window, moves);
    }
  });

  const INITIAL_LOCATIONS: Record<string, (window: EditorWindow) => Promise<unknown>> = {
    'a group of its own': (window) => window.execute('workbench.action.moveEditorToRightGroup'),
    'behind the code': (window) => window.openTextEditor(),
    'a floating window': (window) => window.moveToFloatingWindow(),
  };
  for (const [location, arrange] of Object.entries(INITIAL_LOCATIONS)) {
    it(`moves to the side bar from ${location}, and back`, async () => {
      const { window } = shared;
      const heading = window.page.locator('.part.sidebar .title-label', { hasText: 'Klondike' });
      await arrange(window);
      await window.run('moveToSideBar');
      await heading.waitFor();
      await assertTabGroups(window, 'notes.txt');
      await assertKeyDraws(window, 1);
      await window.run('moveToEditor');
      await heading.waitFor({ state: 'hidden' });
      await window.page.locator('.tab.active', { hasText: 'Klondike' }).waitFor();
      await assertKeyDraws(window, 2);
    });
  }

  it('can be a view, which appears only when asked for, and keeps its keys over a reload', async () => {
    const { window } = shared;
    const icon = window.page.locator('.activitybar [aria-label^="Klondike"]');
    assert.equal(await icon.count(), 0);
    await window.table.waitForFocus();
    await window.page.keyboard.press('x');
    await (await window.table.waitForFrame()).getByRole('menuitem', { name: 'Move to the side bar' }).click();
    await icon.first().waitFor();
    await assertTabGroups(window, 'notes.txt');
    await assertKeyDraws(window, 1);
    await window.reload();
    await window.table.waitForSync(1);
    await assertKeyDraws(window, 2);
    await window.run('newGame', { deal: 2 });
    await assertKeyDraws(window, 1);
    await assertTabGroups(window, 'notes.txt');

    // Requests focus again before the blur event can reach the host.
    for (const moves of [2, 3, 4]) {
      await window.host.evaluate(async (vscode) => {
        const leaving = vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
        await vscode.commands.executeCommand('klondike.resume');
        // Until this resolves, the table may still have the focus that it is about to lose.
        await leaving;
      });
      await assertKeyDraws(window, moves);
    }
  });
});
