// npm run screenshot: captures the README's screenshots of the packaged extension in a real VS Code.
import { GAME_17 } from '../test/support/data';
import { Editor } from '../test/support/editor/editor';
import type { EditorWindow } from '../test/support/editor/window';

const settings = { 'workbench.colorTheme': 'Default Dark Modern' };
const SAMPLE_CODE =
  'export function total(prices: number[]): number {\n  return prices.reduce((sum, price) => sum + price, 0);\n}\n';

const SCREENSHOT_SETUPS: Record<string, (window: EditorWindow) => Promise<unknown>> = {
  async screenshot(window) {
    await window.deal({ deal: 15 });
    for (let moveCount = 0; moveCount < 42; moveCount++) await window.run('move', (await window.run('hint')).move);
    await window.run('hint');
    await (await window.table.locator('.mark.hint-from')).waitFor();
  },

  async review(window) {
    await window.deal({ deal: 17 }, GAME_17);
    await window.run('review');
    await (await window.table.waitForFrame()).getByText('Without peeking').waitFor();
  },

  async puzzle(window) {
    await window.run('puzzle', { id: 'dt6ft' });
    await window.table.waitForFrame('.puzzle');
  },

  async today(window) {
    await window.run('today');
    await window.table.waitForFrame('klondike-today .month');
  },

  async beside(window) {
    await window.execute('workbench.action.closeAllEditors');
    await window.host.evaluate(async (vscode, content) => {
      await vscode.window.showTextDocument(
        await vscode.workspace.openTextDocument({ content, language: 'typescript' }),
      );
    }, SAMPLE_CODE);
    await window.execute('workbench.action.newGroupRight');
    await window.deal({ game: 'pyramid', deal: 1 }, 'QHAS TS3C s s');
  },
};

void Editor.start({ settings }).then(async (editor) => {
  try {
    const window = await editor.open('project');
    await window.page.setViewportSize({ width: 1100, height: 680 });
    await window.execute('workbench.action.closeSidebar');
    for (const [name, setUpWindow] of Object.entries(SCREENSHOT_SETUPS)) {
      await setUpWindow(window);
      if (name !== 'today') await window.table.waitForAnimations();
      await window.page.screenshot({ path: `media/${name}.png` });
      console.log(`Wrote media/${name}.png.`);
    }
  } finally {
    await editor.stop();
  }
});
