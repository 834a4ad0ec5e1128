import assert from 'node:assert/strict';
import { readData } from '../support/data';
import { shareEditor } from '../support/editor/shared';
import { waitUntil } from '../support/wait-until';

describe('Pyramid and TriPeaks', () => {
  const shared = shareEditor();

  it('pair cards by clicks, taps, a drag and a typed rank, and name them to a screen reader #smoke', async () => {
    const { window } = shared;
    const { table, page } = window;
    await window.deal({ game: 'pyramid', deal: 1 });
    await table.click('p77');
    await table.click('p71');
    await table.waitForSync(1);
    await table.drag(await table.getCardPoint('p73'), await table.getCardPoint('p76'));
    await table.waitForSync(2);
    await table.click('s');
    await table.waitForSync(3);
    await table.click('p75');
    await table.assertMessage('The 5 of clubs needs a free 8 to make 13.');
    await window.run('move', 's s s s s s s');
    await table.waitForSync(10);
    for (const { x, y } of [await table.getCardPoint('s'), await table.getCardPoint('p75')])
      await page.touchscreen.tap(x, y);
    await table.waitForSync(11);
    await page.keyboard.press('j');
    assert.deepEqual((await table.waitForSync(12)).rows[6], [null, 'AH', null, '4C', null, null, null]);
    const frame = await table.waitForFrame();
    await frame
      .getByRole('group', { name: 'Place 2 of row 7, free' })
      .getByRole('button', { name: 'Ace of hearts' })
      .waitFor();
    await frame.getByRole('group', { name: 'Place 1 of row 1, covered' }).waitFor({ state: 'attached' });
  });

  it('are won by clicks in a narrow tab', async () => {
    const { window } = shared;
    await window.page.setViewportSize({ width: 330, height: 480 });
    await window.deal({ game: 'tripeaks', deal: 1 });
    await window.table.click('p31');
    await window.table.assertMessage('A face-down card turns up');
    for (const [moveIndex, move] of (await window.run('solve')).moves.split(' ').entries()) {
      const { rows } = await window.table.waitForSync(moveIndex);
      const row = rows.findIndex((cards) => cards.includes(move));
      await window.table.click(row < 0 ? 's' : `p${row + 1}${rows[row].indexOf(move) + 1}`);
    }
    await window.table.assertText('h2', 'You won!');
    assert.equal((await window.run('describe')).status, 'won');
  });

  it('take ranks from the keyboard, and let Enter choose between two #smoke', async () => {
    const { window } = shared;
    await window.deal({ game: 'tripeaks', deal: 1 });
    await window.table.waitForFocus();
    await window.page.keyboard.type('34dkqq');
    await window.table.assertMessage('Queen of hearts to the waste: choice 2 of 2');
    await window.page.keyboard.press('Enter');
    assert.deepEqual((await window.table.waitForSync(5)).waste, ['4H', '3C', '4C', 'AC', 'KH', 'QH']);
  });

  it('have daily deals, which the status bar counts', async () => {
    const { window } = shared;
    await window.run('dailyDeal', { game: 'tripeaks' });
    await window.run('move', (await window.run('solve')).moves);
    await waitUntil(async () => {
      await window.page.mouse.move(0, 0);
      await window.getStatusBarItem().hover();
      const expectedTooltip = /done: TriPeaks.*waiting: Klondike, FreeCell, Spider, Pyramid/s;
      assert.match(await window.page.locator('.monaco-hover:visible').textContent({ timeout: 5000 }), expectedTooltip);
    });
    await window.execute('workbench.action.closeAllEditors');
  });
});

describe('Play a Pasted Board', () => {
  const shared = shareEditor();

  it('takes the selection of a text editor #smoke', async () => {
    const { window } = shared;
    await window.host.evaluate(async (vscode, content) => {
      const editor = await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ content }));
      editor.selection = new vscode.Selection(0, 0, editor.document.lineCount, 0);
    }, readData('pasted/freecell-24-mid-game.txt'));
    await window.runFromPalette('Klondike: Play a Pasted Board');
    await window.table.assertMessage('Dealt the pasted board');
    const { deal, cells } = await window.table.waitForSync(0);
    assert.deepEqual([deal, cells], [null, ['6S', '8H', '3C', 'QH']]);
    await window.execute('workbench.action.closeActiveEditor');
    await window.execute('workbench.action.revertAndCloseActiveEditor');
  });
});
