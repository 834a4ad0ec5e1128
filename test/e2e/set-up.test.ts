import assert from 'node:assert/strict';
import { assertAccessible } from '../support/editor/accessibility';
import { shareEditor } from '../support/editor/shared';
import { waitUntil } from '../support/wait-until';

describe('a game on another table', () => {
  const shared = shareEditor();
  afterEach(() => shared.window.resetLayout());

  it('is set up in the side bar by keys and clicks, over a reload, and asks for each card that turns #smoke', async () => {
    const { window } = shared;
    const { table } = window;
    const typeText = (text: string) => window.page.keyboard.type(text);
    const assertAnnounced = (text: RegExp) =>
      waitUntil(async () => assert.match((await table.getAnnouncements()).join(' '), text));
    await window.deal({ deal: 1 });
    await window.run('moveToSideBar');
    await window.run('setUp', { game: 'klondike' });
    await table.waitForFocus();
    await typeText('7h8s6c');
    await assertAnnounced(/6 of clubs\..*Column 4: unknown card/);
    await typeText('9d');
    await table.assertMessage(/Column 5/);
    await typeText('u');
    await table.assertMessage(/Column 4/);
    await window.page.keyboard.press('Shift+U');
    await table.assertMessage(/Column 5/);
    await window.page.keyboard.press('ControlOrMeta+z');
    await table.assertMessage(/Column 4/);
    await assertAccessible(await table.waitForFrame(), 'the set-up table');

    // This resolves once the keys are saved. The check above keeps the window too busy to answer a write.
    await window.run('describe');
    await window.reload();
    await table.assertMessage(/Column 4/);
    const frame = await table.waitForFrame();
    await frame.getByRole('button', { name: 'Ace', exact: true }).click();
    await frame.locator('.ranks').getByRole('button', { name: 'Ace of spades' }).click();
    await table.assertMessage(/Column 5/);
    await typeText('kd10d2c\n4f');
    await table.assertMessage(/Column 4: which card is it/);
    await typeText('9dh');
    await waitUntil(async () => {
      const { columns, unnamed } = await window.run('describe');
      assert.deepEqual([columns[3], columns[5].at(-1), unnamed], [['??', '??', '9D'], 'TD', 0]);
    });
    await table.locator('.mark.hint-from').then((mark) => mark.waitFor());
  });
});
