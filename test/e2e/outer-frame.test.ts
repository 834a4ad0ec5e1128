import assert from 'node:assert/strict';
import { shareEditor } from '../support/editor/shared';

/** Scripts that run before a page's own. A page is the only frame whose parent is not the top window. */
const SCRIPTS = {
  deleted: 'delete window.frameElement',
  null: `Object.defineProperty(window, 'frameElement', { value: null })`,
  inaccessible: `Object.defineProperty(window, 'frameElement', {
    value: { get ownerDocument() { throw new DOMException('Cross-origin frame', 'SecurityError'); } },
  })`,
};

describe('a table that cannot reach the editor’s outer frame', () => {
  // An init script cannot be removed, so no other suite may share this editor.
  const shared = shareEditor({});
  before(() =>
    shared.window.page.addInitScript(
      `if (parent !== top) { ${Object.entries(SCRIPTS)
        .map(([state, script]) => `if (top.frameElementState === '${state}') ${script};`)
        .join('')} }`,
    ),
  );

  for (const state of Object.keys(SCRIPTS)) {
    it(`takes the focus and plays by keys and pointer when frameElement is ${state}`, async () => {
      const { window } = shared;
      const { page, table } = window;
      await window.execute('workbench.action.closeAllEditors');
      await page.evaluate((value) => (globalThis['frameElementState'] = value), state);
      await window.deal({ deal: 1 });
      const frame = await table.waitForFrame();
      assert.equal(await frame.evaluate('try { frameElement.ownerDocument; true } catch { false }'), false);

      await table.waitForFocus();
      await page.keyboard.press('d');
      await table.waitForSync(1);

      await window.openTextEditor();
      await table.waitUntilHidden();
      await window.run('resume');
      await table.waitForFocus();
      await page.keyboard.press('d');
      await table.waitForSync(2);

      const { x, y } = await table.getCardPoint('5');
      await page.mouse.click(x, y);
      await table.waitForSync(3);
    });
  }
});
