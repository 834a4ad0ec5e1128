import assert from 'node:assert/strict';
import { assertAccessible } from '../support/editor/accessibility';
import { shareEditor } from '../support/editor/shared';
import { waitUntil } from '../support/wait-until';

describe('Today', () => {
  const shared = shareEditor();

  it('is played by keyboard at 280 px: Enter opens a deal, N the next, and the calendar a past day #smoke', async () => {
    const { window } = shared;
    const { keyboard } = window.page;
    const openToday = async () => (
      await window.run('today'),
      window.table.waitForFrame('klondike-today .primary:focus')
    );
    await window.execute('workbench.action.closeAllEditors');
    await window.page.setViewportSize({ width: 280, height: 700 });
    let today = await openToday();
    await assertAccessible(today, 'Today');
    assert.ok(await today.locator('klondike-today').evaluate((page) => page.scrollWidth <= page.clientWidth));
    await keyboard.press('Enter');
    await window.table.waitForFocus();

    await window.run('dailyDeal', { game: 'tripeaks' });
    await window.run('move', (await window.run('solve')).moves);
    await (await window.table.waitForFrame()).getByRole('button', { name: 'Next of today’s' }).waitFor();
    await keyboard.press('n');
    await waitUntil(async () => assert.equal((await window.run('describe')).puzzle?.state, 'open'));

    today = await openToday();
    await today.getByRole('button', { name: /^TriPeaks, \w+, Won$/ }).waitFor();
    await today.getByRole('button', { name: /TriPeaks won, counts for the streak/ }).focus();
    await keyboard.press('PageUp');
    await today.getByRole('button', { name: / 1$/ }).and(today.locator(':focus')).waitFor();
    await keyboard.press('ArrowDown');
    await today.getByRole('button', { name: / 8$/ }).and(today.locator(':focus')).waitFor();
    await keyboard.press('Enter');
    await today.getByRole('heading', { name: / 8$/, level: 1 }).waitFor();
    await today.getByRole('button', { name: /^Pyramid, (easy|medium|hard)$/ }).click();
    await (await window.table.waitForFrame()).getByRole('button', { name: /Daily Pyramid, .*-08/ }).waitFor();
    await window.execute('workbench.action.closeAllEditors');
  });
});
