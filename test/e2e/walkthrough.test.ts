import assert from 'node:assert/strict';
import { shareEditor } from '../support/editor/shared';
import { waitUntil } from '../support/wait-until';

describe('the walkthrough, on a fresh profile', () => {
  const shared = shareEditor(undefined, { isFresh: true });

  it('opens the table beside itself, even in the room that the Explorer leaves, and ticks each step as it is done', async () => {
    const { window } = shared;
    const waitForCompletion = (step: string) =>
      window.page.locator(`.complete[data-done-step-id$="#${step}"]`).waitFor();
    const button = window.page.locator('.getting-started-step .monaco-button', { hasText: 'New Game' });
    await window.execute('workbench.view.explorer');
    // The first time, a new profile shows the editor's own walkthrough instead.
    await waitUntil(async () => {
      await window.execute('workbench.action.closeAllEditors');
      await window.execute('workbench.action.openWalkthrough', 'klondike.klondike#start');
      await button.waitFor({ timeout: 4000 });
    });
    await button.click();
    await window.table.waitForFocus();
    await waitForCompletion('deal');
    assert.ok(await window.page.locator('.gettingStartedContainer').isVisible());
    await window.page.keyboard.press('d');
    await waitForCompletion('keys');
    await window.page.keyboard.press('h');
    await waitForCompletion('solver');
    await window.run('newPyramidGame');
    await waitForCompletion('more');
    await window.resetLayout();
  });
});
