import assert from 'node:assert/strict';
import { getWinningLine } from '../support/data';
import { SMALL_VIEWPORT } from '../support/editor/browser';
import { winByMouse } from '../support/editor/player';
import { shareEditor } from '../support/editor/shared';
import { applyMoves, dealGame, getLegalMoves } from '../support/games';

describe('playing by pointer', () => {
  const shared = shareEditor();

  it('wins a whole game from the palette’s New Game, across a reload half way #smoke', async () => {
    const { window } = shared;
    await window.execute('workbench.action.closeAllEditors');
    await window.runFromPalette('Klondike: New Game');
    assert.match(await (await window.table.locator('.subtitle')).textContent(), /winnable/);
    const { played, won } = await window.run('showStatistics');
    await window.execute('workbench.action.closeActiveEditor');
    await window.deal({ deal: 1, draw: 3 });
    await winByMouse(window, applyMoves(dealGame(1, { draw: 3 }), getWinningLine(1, 3)), async () => {
      await window.reload();
      await window.allowMotion();
    });
    await (await window.table.locator('canvas')).waitFor();
    await window.table.click('1');
    await (await window.table.locator('canvas')).waitFor({ state: 'detached' });
    await window
      .getStatusBarItem()
      .filter({ hasText: `${won + 1} of ${played + 1} won` })
      .waitFor();
    await window.page.keyboard.press('n');
    await window.table.waitForSync(0);
  });

  it('sends a clicked card to its best place, and takes no harm from a double click #smoke', async () => {
    const { window } = shared;
    await window.deal({ deal: 3 });
    await window.allowMotion();
    const { x, y } = await window.table.getCardPoint('6');
    // Under this ace lies another, which a second click would send up too.
    await window.page.mouse.dblclick(x, y - 30);
    await window.table.click('s');
    assert.deepEqual((await window.table.waitForSync(2)).columns[5].slice(-2), ['??', 'AD']);
  });

  it('sends every safe card up on a right click, as one step to undo #smoke', async () => {
    const { window } = shared;
    await window.deal({ deal: 3 });
    await (await window.table.locator('klondike-board')).click({ button: 'right' });
    await window.table.waitForSync(2);
    await (await window.table.waitForFrame()).getByRole('button', { name: 'Undo' }).click();
    await window.table.waitForSync(0);
  });

  it('shows where a lifted card may land, and forgives a sloppy drop #complaint', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 });
    const [from, to] = [await window.table.getCardPoint('1'), await window.table.getCardPoint('3')];
    await window.table.drag(from, { x: to.x - 75, y: to.y + 70 }, { release: false });
    await (await window.table.locator('.mark.taker')).waitFor();
    await window.page.mouse.up();
    assert.deepEqual((await window.table.waitForSync(1)).columns[2].slice(-2), ['QC', 'JD']);
  });

  it('returns an illegal drop and says why, with no notification #smoke', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 }, '13');
    await window.table.drag(await window.table.getCardPoint('2'), await window.table.getCardPoint('1'));
    await window.table.assertMessage('Only a king can fill an empty column.');
    await window.table.waitForSync(1);
    assert.equal(await window.findNotification(/king/).count(), 0);
  });

  it('leaves a dropped card where it was put while the host is slow to answer', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 });
    await window.allowMotion();
    const pid = await window.host.evaluate(() => process.pid);
    process.kill(pid, 'SIGSTOP');
    try {
      await window.table.drag(await window.table.getCardPoint('1'), await window.table.getCardPoint('3'));
      await window.table.waitForAnimations();
      const { piles, misplaced, moves } = await window.table.readScreen();
      assert.deepEqual([piles.at(-5).cards, misplaced, moves], [['Queen of clubs', 'Jack of diamonds'], [], 0]);
    } finally {
      process.kill(pid, 'SIGCONT');
    }
    await window.table.waitForSync(1);
  });

  it('takes touch and pen as it takes the mouse', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 });
    const devtools = await window.page.context().newCDPSession(window.page);
    const [jack, queen, ace, clubs] = await Promise.all(
      ['1', '3', '5', 'fc'].map((pile) => window.table.getCardPoint(pile)),
    );
    for (const [type, touchPoints] of [
      ['touchStart', [jack]],
      ['touchMove', [ace]],
      ['touchMove', [queen]],
      ['touchEnd', []],
    ] as any) {
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await window.table.waitForSync(1);
    for (const [type, point] of [
      ['mousePressed', ace],
      ['mouseMoved', clubs],
      ['mouseReleased', clubs],
    ] as any) {
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        button: 'left',
        buttons: 1,
        clickCount: 1,
        pointerType: 'pen',
      });
    }
    assert.equal((await window.table.waitForSync(2)).foundations.H, 1);
    const stock = await window.table.getCardPoint('s');
    await window.page.touchscreen.tap(stock.x, stock.y);
    await window.table.waitForSync(3);
  });

  it('drops none of 200 rapid inputs, though they overlap every animation #complaint', async () => {
    const { window } = shared;
    const { page, table } = window;
    const { from, to } = getLegalMoves(dealGame(2, { draw: 3 })).find((move: any) =>
      /\d\d/.test(move.from + move.to),
    ) as any;
    await page.setViewportSize(SMALL_VIEWPORT);
    await window.deal({ deal: 2, draw: 3 });
    await window.allowMotion();
    const [stock, source, target] = [
      await table.getCardPoint('s'),
      await table.getCardPoint(from),
      await table.getCardPoint(to),
    ];
    const frame = await table.waitForFrame();
    // Like a player, wait for the displayed state, but not for animations.
    const waitForMoveCount = (moves: number) =>
      frame.locator('.figures', { hasText: new RegExp(`Moves\\s+${moves}\\b`) }).waitFor();
    // Each round is eight inputs: two draws, and a column move made and undone by keys and by a drag.
    for (let draws = 2; draws <= 50; draws += 2) {
      await page.mouse.click(stock.x, stock.y);
      await waitForMoveCount(draws - 1);
      await page.keyboard.type(`d${from}${to}`);
      await waitForMoveCount(draws + 1);
      await page.keyboard.press('u');
      await waitForMoveCount(draws);
      await table.drag(source, target, { steps: 2 });
      await waitForMoveCount(draws + 1);
      await page.keyboard.press('u');
      await page.keyboard.press('Escape');
      await waitForMoveCount(draws);
    }
    assert.deepEqual((await table.waitForSync(50)).faceDown, [0, 1, 2, 3, 4, 5, 6]);
  });

  it('records one win however much input lands during the auto-finish #complaint', async () => {
    const { window } = shared;
    const moves = getWinningLine(1).split(' ');
    await window.deal({ deal: 1 });
    const before = await window.run('showStatistics');
    await window.run('resume');
    await window.table.waitForFocus();
    await window.allowMotion();
    await window.run('move', moves.slice(0, -12).join(' '));
    for (const key of ['d', '1', 'f', 'Control+z', 'Control+y', 'g', 'Enter', 'd'])
      await window.page.keyboard.press(key);
    await window.table.click('2');
    assert.equal((await window.table.waitForSync()).status, 'won');
    const { played, won } = await window.run('showStatistics');
    assert.deepEqual([played - before.played, won - before.won], [1, 1]);
  });

  for (const game of ['freecell', 'spider'] as const) {
    it(`wins a game of ${game} by the same drags`, async () => {
      const { window } = shared;
      await window.configure({ 'klondike.autoMove': 'off' });
      await window.deal({ game, deal: 1 });
      await winByMouse(window, applyMoves(dealGame(1, { game }), (await window.run('solve')).moves));
    });
  }
});
