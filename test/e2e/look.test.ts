import assert from 'node:assert/strict';
import { readKlondikeRows, getWinningLine } from '../support/data';
import { assertAccessible } from '../support/editor/accessibility';
import { shareEditor } from '../support/editor/shared';
import { waitUntil } from '../support/wait-until';

const THEMES = {
  light: 'Default Light Modern',
  'high-contrast': 'Default High Contrast',
  'high-contrast-light': 'Default High Contrast Light',
  dark: 'Default Dark Modern',
};

describe('the look of the table', () => {
  const shared = shareEditor();
  const waitForSheet = async (heading: string | RegExp) =>
    (await shared.window.table.waitForFrame()).getByRole('heading', { name: heading, level: 2 }).waitFor();

  it('follows all four kinds of theme live, with no accessibility violation in any #complaint', async () => {
    const { window } = shared;
    await window.deal({ deal: 1, draw: 3, passes: 3 }, '5f s');
    await window.run('hint');
    const frame = await window.table.waitForFrame();
    for (const [kind, theme] of Object.entries(THEMES)) {
      await window.configure({ 'workbench.colorTheme': theme });
      const page = frame.locator(`klondike-table[theme="${kind}"]`);
      const red = Number(/\d+/.exec(await page.evaluate((element) => getComputedStyle(element).backgroundColor))[0]);
      assert.equal(red > 128, kind.endsWith('light'));
      await assertAccessible(frame, kind);
    }
  });

  it('has no accessibility violation in any game, sheet or strip', async () => {
    const { window } = shared;
    await window.configure({ 'workbench.colorTheme': THEMES.dark });
    const scenarios: Record<string, () => Promise<unknown>> = {
      freecell: () => window.deal({ game: 'freecell' }),
      pyramid: () => window.deal({ game: 'pyramid' }),
      tripeaks: () => window.deal({ game: 'tripeaks' }),
      spider: () => window.deal({ game: 'spider' }),
      help: () => window.run('showHelp').then(() => waitForSheet(/Spider/)),
      paused: () => window.run('pause').then(() => waitForSheet('Paused')),
      won: () => window.deal({ deal: 1 }, getWinningLine(1)).then(() => waitForSheet('You won!')),
      replay: () => window.run('replayGame').then(() => window.table.waitForFrame('.review')),
      duel: () =>
        window.run('duelComputer', { deal: 1, strength: 'novice' }).then(() => window.table.waitForFrame('.duel')),
      result: () => window.run('endTurn').then(() => waitForSheet(/won the duel/)),
    };
    for (const [name, show] of Object.entries(scenarios)) {
      await show();
      await assertAccessible(await window.table.waitForFrame(), name);
    }
    await window.run('showStatistics');
    await assertAccessible(await window.table.waitForFrame('klondike-statistics .tiles'), 'statistics');
  });

  it('never scrolls or clips, from a 320 px split to 4K', async () => {
    const { window } = shared;
    // Another editor group would take half of each size.
    await window.execute('workbench.action.closeAllEditors');
    await window.deal({ game: 'spider', deal: 1, suits: 4 }, 's s s s s');
    const frame = await window.table.waitForFrame();
    for (const [width, height] of [
      [368, 500],
      [690, 800],
      [1280, 340],
      [3840, 2160],
      [1280, 800],
    ]) {
      await window.page.setViewportSize({ width, height });
      await waitUntil(async () => {
        const clippedBoxes = await frame
          .locator('.card, header button, .figures > span')
          .evaluateAll((elements) =>
            elements
              .map((element) => element.getBoundingClientRect())
              .filter((box) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight),
          );
        assert.deepEqual(
          [await frame.evaluate(() => Math.abs(innerWidth - document.body.scrollWidth)), clippedBoxes],
          [0, []],
        );
        assert.ok((await frame.locator('.card').first().boundingBox()).width > Math.min(width, height) / 24);
      });
    }
  });

  it('draws suits as paths, never as characters #complaint', async () => {
    const { window } = shared;
    await window.deal({ game: 'freecell' });
    const faces = await (
      await window.table.locator('.card')
    ).evaluateAll((cards) => cards.map((card) => [card.textContent.trim(), card.querySelectorAll('path').length > 2]));
    assert.deepEqual(faces, Array(52).fill(['', true]));
  });

  it('is sent no card that the player cannot see, under a strict policy', async () => {
    const { window } = shared;
    await window.deal({ deal: 2 });
    const frame = await window.table.waitForFrame();
    await frame.evaluate(() =>
      addEventListener('message', ({ data }) => ((globalThis as any).last = JSON.stringify(data))),
    );
    await window.deal({ deal: 1 });
    assert.equal((await frame.evaluate(() => (globalThis as any).last)).match(/"face":/g).length, 7);
    const policy = await frame.locator('meta[http-equiv]').getAttribute('content');
    assert.match(policy, /^default-src 'none';/);
    assert.doesNotMatch(policy, /unsafe/);
  });

  it('changes its cloth, backs, colours and hand live', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 });
    const readAppearance = async () => [
      await (await window.table.locator('main')).evaluate((main) => getComputedStyle(main).backgroundImage),
      await (await window.table.locator('.back')).first().evaluate((back) => getComputedStyle(back).backgroundImage),
      await (await window.table.locator('.face')).first().getAttribute('color'),
      (await window.table.getCardPoint('s')).x,
    ];
    const before = await readAppearance();
    const settings = {
      'klondike.table': 'felt',
      'klondike.cardBack': 'red',
      'klondike.fourColour': true,
      'klondike.leftHanded': true,
      'klondike.sound': true,
    };
    await window.configure(settings);
    await waitUntil(async () =>
      (await readAppearance()).forEach((value, index) => assert.notEqual(value, before[index])),
    );
    await window.table.click('s');
    await window.table.waitForSync(1);
  });

  it('previews an appearance on the live table, and keeps only what is chosen #smoke', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 });
    await window.table.waitForFocus();
    const picking = window.run('chooseAppearance');
    await window.getQuickPickRows().filter({ hasText: 'Large index' }).waitFor();
    for (const [key, background] of [
      ['ArrowDown', 'felt'],
      ['Enter', 'felt'],
      ['ArrowDown', 'blue'],
      ['Escape', 'felt'],
    ]) {
      await window.page.keyboard.press(key);
      await window.table.waitForFrame(`main.${background}`);
      if (key === 'Enter') await window.page.locator('.quick-input-list .focused .codicon-check').waitFor();
    }
    await picking;
    await waitUntil(async () =>
      assert.equal(
        await window.host.evaluate((vscode) => vscode.workspace.getConfiguration('klondike').get('table')),
        'felt',
      ),
    );
    await window.configure({ 'klondike.table': null });
  });

  it('says why a face-down card stays, and shows what a foundation wants', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 });
    await (await window.table.locator('.backs')).last().click();
    await window.table.assertMessage('A face-down card cannot move.');
    await window.table.click('fh');
    await window.table.assertMessage('takes the ace of hearts next');
    await waitUntil(async () => assert.equal(await (await window.table.locator('.mark.wanted')).count(), 1));
    await window.table.waitForSync(0);
  });

  it('animates a move, unless motion is reduced', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 });
    await window.allowMotion();
    const frame = await window.table.waitForFrame();
    await frame.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...args) {
        (globalThis as any).animated = true;
        return animate.apply(this, args);
      };
    });
    const isMoveAnimated = async () => {
      await frame.evaluate(() => ((globalThis as any).animated = false));
      await window.deal({ deal: 1 }, '5f');
      return frame.evaluate(() => (globalThis as any).animated);
    };
    await window.configure({ 'workbench.reduceMotion': 'off' });
    assert.equal(await isMoveAnimated(), true);
    await window.configure({ 'workbench.reduceMotion': 'on' });
    await frame.locator('klondike-table[still]').waitFor();
    assert.equal(await isMoveAnimated(), false);
  });

  it('shows a hint on the cards, the live outlook, and the move that lost a game #smoke', async () => {
    const { window } = shared;
    const { deal, draw, played } = readKlondikeRows('klondike-midgame.tsv').find(
      ({ verdict }) => verdict === 'unwinnable',
    );
    await window.configure({ 'klondike.liveOutlook': true });
    await window.deal({ deal, draw });
    await (await window.table.locator('.outlook.winnable')).waitFor();
    await window.run('move', played);
    await (await window.table.locator('.outlook.unwinnable')).waitFor();
    await window.configure({ 'klondike.liveOutlook': null });
    const { lostAt } = await window.run('rewind');
    await window.table.assertMessage(new RegExp(`move ${lostAt}[,:]`));
    await (await window.table.locator('.mark.hint-from')).waitFor();

    await window.run('redo');
    await window.run('nextGame');
    void window.run('browseHistory');
    await window.chooseRow(`#${deal} · ${played.split(' ').length} moves`);
    await (
      await window.table.waitForFrame('.review .offers button')
    )
      .getByRole('slider', { name: 'Chance to win' })
      .click();
    await waitUntil(async () =>
      assert.ok(Math.abs((await window.table.waitForSync()).moves - played.split(' ').length / 2) <= 1),
    );
  });

  it('shows a review that works by pointer and keyboard, in a narrow tab too #smoke', async () => {
    const { window } = shared;
    await window.deal({ game: 'freecell', deal: 1 }, '1a 1b 1c 1d');
    await window.table.waitForFocus();
    await window.page.keyboard.press('v');
    const frame = await window.table.waitForFrame('.review .lesson');
    for (const width of [1280, 400]) {
      await window.page.setViewportSize({ width, height: 800 });
      await frame.getByRole('option', { name: /Blunder/ }).click();
      await window.table.waitForSync(3);
      await frame.locator('.arrows .bad').waitFor({ state: 'attached' });
      await assertAccessible(frame, `review at ${width}`);
      await window.page.keyboard.press('ArrowUp');
      await window.table.waitForSync(2);
      await frame.getByRole('slider', { name: 'Chance to win' }).click({ position: { x: 2, y: 10 } });
      await window.table.waitForSync(0);
    }
    await frame.getByRole('button', { name: 'Try again' }).click();
    await window.table.assertMessage('Find a better move.');
    await assertAccessible(frame, 'retry');
    await window.run('move', (await window.run('hint')).move);
    await window.table.assertMessage('that is a good move');
  });

  it('offers a way on when the player is stuck #smoke', async () => {
    const { window } = shared;
    await window.deal({ game: 'freecell', deal: 11982 });
    for (const cell of 'abcd') await window.run('move', `2${cell}`);
    while ((await window.run('describe')).status === 'playing')
      await window.run('move', (await window.run('hint')).move);
    await waitForSheet('Out of moves');
    await assertAccessible(await window.table.waitForFrame(), 'stuck');
    await (await window.table.waitForFrame()).getByRole('button', { name: 'Review' }).last().click();
    await (await window.table.waitForFrame()).getByText('This deal could never be won.').waitFor();
  });

  it('plays a replay by itself until it is stopped, and steps it by button #smoke', async () => {
    const { window } = shared;
    const getMoveCount = async () => (await window.run('describe')).moves;
    const findButton = async (name: string) =>
      (await window.table.waitForFrame('.timeline')).getByRole('button', { name, exact: true });
    await window.deal({ deal: 1 });
    await window.run('watchCoach');
    await (await findButton('Stop')).click();
    await assertAccessible(await window.table.waitForFrame('.timeline'), 'replay');
    await (await findButton('Play')).click();
    await waitUntil(async () => assert.ok((await getMoveCount()) >= 2));
    await window.page.keyboard.press('Space');
    await (await findButton('Play')).waitFor();
    const stoppedAt = await getMoveCount();
    await (await findButton('Step back')).click();
    await window.table.waitForSync(stoppedAt - 1);
    await window.run('cancel');
  });

  it('stops playing the solution at any key', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 });
    await window.run('watchSolution');
    await window.table.assertMessage('Playing the solution');
    await window.page.keyboard.press('q');
    await waitUntil(async () => assert.deepEqual(await (await window.table.locator('.message')).allTextContents(), []));
    assert.equal((await window.table.waitForSync()).status, 'playing');
  });

  it('deals one game with chosen options, and resumes a game of another kind #smoke', async () => {
    const { window } = shared;
    await window.deal({ game: 'spider', deal: 7 }, 's');
    await window.deal({ deal: 1 });
    await window.runFromPalette('Klondike: Choose a Game');
    await window.getQuickPickRows().filter({ hasText: '#7' }).first().waitFor();
    await window.page.keyboard.type('options');
    // The list starts from the last choice, which another test may have made.
    for (const line of ['Klondike with options', 'Draw:', 'One card', 'Draw: 1', 'Three cards', 'Start the game'])
      await window.chooseRow(line);
    await waitUntil(async () => assert.equal((await window.run('describe')).rules.draw, 3));
    await window.runFromPalette('Klondike: Choose a Game');
    await window.chooseRow('#7');
    assert.equal((await window.table.waitForSync(1)).deal, 7);
  });

  it('lists in the palette only the commands that apply', async () => {
    const { window } = shared;
    const assertListed = (expected: string[]) =>
      waitUntil(async () => {
        const listed = [];
        for (const title of ['Hint', 'End My Turn', 'Undo', 'New Duel']) {
          const rows = await window.searchPalette(`Klondike: ${title}`);
          if ((await rows.filter({ hasText: `Klondike: ${title}` }).count()) > 0) listed.push(title);
          await window.execute('workbench.action.closeQuickOpen');
        }
        assert.deepEqual(listed, expected);
      });
    await window.deal({ deal: 1 });
    await assertListed(['Hint', 'New Duel']);
    await window.run('newDuel');
    await assertListed(['End My Turn', 'New Duel']);
  });
});
