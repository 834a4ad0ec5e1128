import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shareEditor } from '../support/editor/shared';
import type { EditorWindow } from '../support/editor/window';
import { waitUntil } from '../support/wait-until';

/** Creates a task that runs until the test writes its exit code to `.vscode/<label>`. */
const createGatedTask = (label: string) => ({
  label,
  type: 'shell',
  command: `until [ -s .vscode/${label} ]; do sleep 0.05; done; exit $(cat .vscode/${label})`,
});
const TASKS = [
  ...['lint', 'compile', 'generate', 'bundle', 'format', 'test', 'test:watch'].map(createGatedTask),
  { ...createGatedTask('watch'), isBackground: true },
  { label: 'parallel', dependsOn: ['lint', 'compile'] },
  { label: 'sequence', dependsOn: ['generate', 'bundle'], dependsOrder: 'sequence' },
].map((task) => ({ ...task, problemMatcher: [] }));

/** Resolves once the editor has handed the link to the extension. */
const openCallbackLink = (window: EditorWindow, text: string): Promise<void> =>
  window.host.evaluate(
    async (vscode, query) => {
      const link = vscode.Uri.parse(`${vscode.env.uriScheme}://klondike.klondike/call-back?${query}`);
      await vscode.commands.executeCommand('vscode.open', link);
    },
    `text=${encodeURIComponent(text)}`,
  );

describe('a link, in a window with no game', () => {
  const shared = shareEditor(undefined, { isFresh: true });

  it('loads nothing', async () => {
    const { window } = shared;
    // The first thing that the loaded extension does is to give its window an id.
    await window.host.evaluate(async (vscode) => {
      await vscode.extensions.getExtension('klondike.klondike').activate();
      const randomUUID = crypto.randomUUID.bind(crypto);
      crypto.randomUUID = () => (((globalThis as any).isLoaded = true), randomUUID());
    });
    const isLoaded = () => window.host.evaluate(() => (globalThis as any).isLoaded === true);
    await openCallbackLink(window, 'done');
    await window.execute('workbench.action.closePanel');
    assert.equal(await isLoaded(), false);
    await window.run('describe');
    assert.equal(await isLoaded(), true);
  });
});

describe('when work calls', () => {
  const shared = shareEditor();
  const getConfigDirectory = () => join(shared.editor.profile, 'folders', 'first', '.vscode');
  before(async () => {
    mkdirSync(getConfigDirectory());
    writeFileSync(join(getConfigDirectory(), 'tasks.json'), JSON.stringify({ version: '2.0.0', tasks: TASKS }));
    await waitUntil(async () =>
      assert.ok(await shared.window.host.evaluate(async (vscode) => (await vscode.tasks.fetchTasks()).length)),
    );
  });
  after(() => rmSync(getConfigDirectory(), { recursive: true }));
  afterEach(async () => {
    await shared.window.host.evaluate((vscode) => vscode.window.terminals.forEach((terminal) => terminal.dispose()));
    for (const part of ['closeAllEditors', 'closePanel', 'closeSidebar'])
      await shared.window.execute(`workbench.action.${part}`);
  });

  const startTask = (label: string) => shared.window.execute('workbench.action.tasks.runTask', label);
  const endTask = (label: string, exitCode: number) =>
    writeFileSync(join(getConfigDirectory(), label), String(exitCode));
  const assertRunningTasks = (...labels: string[]) =>
    waitUntil(async () => {
      const names = await shared.window.host.evaluate((vscode) =>
        vscode.tasks.taskExecutions.map(({ task }) => task.name),
      );
      assert.deepEqual(names.sort(), labels);
    });
  const assertHeading = (heading: string) => shared.window.table.assertText('h2', heading);
  const isPaused = async () => (await shared.window.run('describe')).paused;

  async function resumeGame(): Promise<void> {
    await (await shared.window.table.waitForFrame()).getByRole('button', { name: 'Play on' }).click();
    await waitUntil(async () => assert.equal(await isPaused(), false));
  }

  it('the failure of one of a build’s tasks pauses the game, holds its keys, and leads to that task #smoke', async () => {
    const { window } = shared;
    await startTask('parallel');
    await assertRunningTasks('compile', 'lint');
    await window.deal({ deal: 1 }, 's');
    endTask('lint', 2);
    await assertHeading('lint failed');
    endTask('compile', 0);
    await assertRunningTasks();
    await window.table.waitForFocus();
    for (const key of ['d', 'u', 'ControlOrMeta+z', 'm', 'v', 'Escape', 'Shift+N', 'j'])
      await window.page.keyboard.press(key);
    await window.page.locator('.terminal :focus').waitFor({ state: 'attached' });
    await waitUntil(async () =>
      assert.equal(await window.host.evaluate((vscode) => vscode.window.activeTerminal.name), 'lint'),
    );
    await assertHeading('lint failed');
    const { moves, helped } = await window.run('describe');
    assert.deepEqual([moves, helped], [1, false]);
  });

  it('a task that was run from the side bar leaves the keys with the table, and its failure stays until it is read', async () => {
    const { window } = shared;
    const { keyboard } = window.page;
    await window.openTextEditor();
    await window.deal({ deal: 1 }, 's');
    await window.run('moveToSideBar');
    await window.table.waitForFocus();
    await keyboard.press('ControlOrMeta+p');
    await window.page.locator('.quick-input-box :focus').fill('task test');
    await window.getQuickPickRows().filter({ hasText: 'test:watch' }).waitFor();
    await keyboard.press('Enter');
    await assertRunningTasks('test');
    await keyboard.press('d');
    await window.table.waitForSync(2);
    await window.table.assertText('.awaited', /^test 0:\d\d$/);

    await startTask('test:watch');
    await assertRunningTasks('test', 'test:watch');
    await window.execute('workbench.action.focusActiveEditorGroup');
    endTask('test', 1);
    await assertHeading('test failed');
    await window.run('toggle', { from: 'terminal' });
    await window.table.waitForFocus();
    await assertHeading('test failed');
    await keyboard.press('j');
    await waitUntil(async () =>
      assert.equal(await window.host.evaluate((vscode) => vscode.window.activeTerminal.name), 'test'),
    );
    await window.run('moveToEditor');
  });

  it('a sequence of tasks pauses it after the last, with a watch task alongside', async () => {
    await shared.window.deal({ deal: 1 }, 's');
    await startTask('watch');
    await startTask('sequence');
    await assertRunningTasks('generate', 'watch');
    endTask('generate', 0);
    await assertRunningTasks('bundle', 'watch');
    assert.equal(await isPaused(), false);
    endTask('bundle', 0);
    await assertHeading('bundle finished');
    await resumeGame();
    endTask('watch', 1);
    await assertRunningTasks();
    assert.equal(await isPaused(), false);
  });

  it('a terminal command that was left running says how it went, over the player’s own pause and just after a task', async () => {
    const { window } = shared;
    await window.host.evaluate(
      (vscode) =>
        new Promise<void>((resolve) => {
          const terminal = vscode.window.createTerminal({ name: 'shell' });
          vscode.window.onDidChangeTerminalShellIntegration((event) => {
            if (event.terminal !== terminal || (globalThis as any).waiting) return;
            (globalThis as any).waiting = terminal;
            event.shellIntegration.executeCommand('grep -m1 done');
          });
          vscode.window.onDidStartTerminalShellExecution(() => resolve());
          terminal.show();
        }),
    );
    await startTask('format');
    await assertRunningTasks('format');
    await window.deal({ deal: 1 }, 's');
    await window.run('pause');
    endTask('format', 0);
    await assertRunningTasks();
    // Ctrl+D sends EOF, so grep exits with 1 (no match).
    await window.host.evaluate(() => (globalThis as any).waiting.sendText('\x04', false));
    await assertHeading('grep -m1 done failed');
    assert.equal(await isPaused(), true);
  });

  describe('a debugger', () => {
    const waitForStackFrame = (frameId: number) =>
      waitUntil(async () =>
        assert.equal(await shared.window.host.evaluate((vscode) => vscode.debug.activeStackItem?.frameId), frameId),
      );
    async function startDebugging(): Promise<void> {
      await shared.window.host.evaluate((vscode) =>
        vscode.debug.startDebugging(undefined, { type: 'stopping', request: 'launch', name: 'my program' }),
      );
      await waitForStackFrame(1);
    }
    async function stepOver(): Promise<void> {
      await shared.window.execute('workbench.action.debug.stepOver');
      await waitForStackFrame(2);
    }
    /** The debugger opens its file in the code's group, so the table goes beside it. */
    async function dealInRightGroup(): Promise<void> {
      await shared.window.deal({ deal: 1 }, 's');
      await shared.window.execute('workbench.action.moveEditorToRightGroup');
      await shared.window.table.waitForSync();
    }
    beforeEach(() => shared.window.openTextEditor());
    afterEach(async () => {
      await shared.window.host.evaluate((vscode) => vscode.debug.stopDebugging());
      await assertHeading('Debugging has ended');
      await shared.window.execute('workbench.action.joinAllGroups');
    });

    it('pauses it at a breakpoint, and not at a step', async () => {
      await dealInRightGroup();
      await startDebugging();
      await assertHeading('The debugger has stopped');
      await resumeGame();
      await stepOver();
      assert.equal(await isPaused(), false);
    });

    it('that began before the table opened pauses it too', async () => {
      await startDebugging();
      await dealInRightGroup();
      await stepOver();
      await assertHeading('The debugger has stopped');
      assert.equal(await isPaused(), true);
    });
  });

  describe('a link', () => {
    it('pauses it, and its text stays text', async () => {
      const { window } = shared;
      const text = '<b>C++</b> & 100%41 [می\u200cسازم](command:klondike.newGame)';
      await window.deal({ deal: 1 }, 's');
      await window.table.waitForFocus();
      await openCallbackLink(window, text);
      await assertHeading('You are called back');
      assert.equal(await (await window.table.locator('.call p')).textContent(), text);
      await resumeGame();
      await window.table.waitForSync(1);
    });
  });
});
