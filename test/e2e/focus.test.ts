import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { SMALL_VIEWPORT } from '../support/editor/browser';
import { delayFocusMessage } from '../support/editor/late-focus';
import { shareEditor } from '../support/editor/shared';
import type { EditorWindow } from '../support/editor/window';
import { waitUntil } from '../support/wait-until';

// Each step does what a player does, and waits only for what the player would see. Then one key is typed, once.

type FocusTarget = 'table' | 'code' | 'terminal' | 'search';

class Player {
  /** The expected content of `notes.txt`. */
  expectedText = '';

  constructor(readonly window: EditorWindow) {}

  /** The window that has the table, which can be a floating one. */
  get tablePage(): Page {
    return this.window.floating ?? this.window.page;
  }

  getFocusedInput = (page = this.tablePage) => page.locator('.quick-input-box input:focus');

  async pressToggleChord(page = this.window.page): Promise<void> {
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.press('g');
  }

  async showTable(): Promise<void> {
    await this.pressToggleChord();
    await this.window.table.waitForFocus();
  }

  /** Types as soon as the table's tab or heading shows. No card is there yet, so the key is one that moves none. */
  async showTableWhileTyping(): Promise<void> {
    const { page, table } = this.window;
    await this.pressToggleChord();
    await page.waitForFunction(() =>
      [...document.querySelectorAll('.tab, .title-label, .pane-header')].some(
        (heading) => heading.textContent.includes('Klondike') && heading.checkVisibility(),
      ),
    );
    await page.keyboard.type('ttt');
    await table.waitForFocus();
  }

  async hideTable(): Promise<void> {
    await this.pressToggleChord(this.tablePage);
    await this.window.bringToFront(this.window.page);
    await this.window.table.waitUntilHidden();
  }

  async clickCode(): Promise<void> {
    const { page } = this.window;
    await this.window.bringToFront(page);
    await page.locator('.editor-instance .view-lines').click({ position: { x: 160, y: 8 } });
  }

  async clickTable(): Promise<void> {
    await this.window.bringToFront(this.tablePage);
    await (await this.window.table.locator('.figures')).click();
  }

  async switchTab(): Promise<void> {
    const { page } = this.window;
    await page.keyboard.down('Control');
    await page.keyboard.press('Tab');
    await page.locator('.quick-input-widget:focus-within').waitFor();
    await page.keyboard.up('Control');
  }

  async focusPart(command: string, selector: string): Promise<void> {
    await waitUntil(async () => {
      await this.window.execute(command);
      await this.window.page.locator(`${selector}:focus-within`).first().waitFor({ timeout: 2000 });
    });
  }

  async openPickerWithKey(key: string): Promise<void> {
    await this.tablePage.keyboard.press(key);
    await this.getFocusedInput().waitFor();
  }

  /** Inserts `text` in one event, to filter only once, and accepts the focused row once it contains `row`. */
  async pickRow(text: string, row = text): Promise<void> {
    const { tablePage } = this;
    await tablePage.keyboard.insertText(text);
    await tablePage.locator('.quick-input-list .monaco-list-row.focused', { hasText: row }).waitFor();
    await tablePage.keyboard.press('Enter');
  }

  async openFromPalette(command: string, title: string): Promise<void> {
    await this.openPickerWithKey('F1');
    await this.pickRow(`Klondike: ${command}`);
    await this.tablePage.locator('.quick-input-title', { hasText: title }).waitFor();
    await this.getFocusedInput().waitFor();
  }

  pressEscape = () => this.tablePage.keyboard.press('Escape');

  /** For built-in pickers, which focus the text editor before the extension receives the choice. */
  async waitForTableFocus(): Promise<void> {
    await this.tablePage.locator('.quick-input-widget').waitFor({ state: 'hidden' });
    await this.window.table.waitForFocus();
  }

  async submitInput(text: string): Promise<void> {
    await this.getFocusedInput().fill(text);
    await this.tablePage.keyboard.press('Enter');
    await this.waitForTableFocus();
  }

  /** Types a key, and checks that it went to `target` and nowhere else. */
  async assertKeyTarget(target: FocusTarget): Promise<void> {
    const { window } = this;
    const { page } = window;
    // A tab that closes is gone a moment before the code under it shows its caret.
    if (target === 'code') await page.locator('.editor-instance .monaco-editor.focused').waitFor();
    // A terminal that was hidden shows its cursor once the panel has drawn it.
    if (target === 'terminal') await page.locator('.terminal.xterm.focus').waitFor();
    // Press the key first: a request to the host would hide a race by giving it time to catch up.
    await (target === 'table' ? this.tablePage : page).keyboard.press('d');
    if (target === 'code') this.expectedText = this.expectedText.replace('\n', 'd\n');
    const search = page.locator('.search-view .search-container textarea');
    await waitUntil(async () => {
      assert.equal(await this.readDocumentText(), this.expectedText);
      assert.equal((await window.run('describe')).moves, target === 'table' ? 1 : 0);
      if (target === 'search') assert.equal(await search.inputValue(), 'd');
      if (target === 'terminal')
        assert.equal(await window.host.evaluate(() => (globalThis as any).typed.join('')), 'd');
    }, 10_000);
    if (target === 'table') await window.run('undo');
    if (target === 'search') await page.keyboard.press('Backspace');
    if (target === 'terminal') await window.host.evaluate(() => (globalThis as any).typed.splice(0));
  }

  readDocumentText(): Promise<string> {
    return this.window.host.evaluate((vscode) =>
      vscode.workspace.textDocuments.find(({ uri }) => uri.path.endsWith('notes.txt')).getText(),
    );
  }
}

type Step = readonly [string, (player: Player) => Promise<unknown>, FocusTarget];

const focusTerminal = (player: Player) => player.focusPart('workbench.action.terminal.focus', '.terminal');
const focusSearch = (player: Player) => player.focusPart('workbench.action.findInFiles', '.search-container');
const runInOrder =
  (...actions: Step[1][]): Step[1] =>
  async (player) => {
    for (const action of actions) await action(player);
  };
const showTable = (player: Player) => player.showTable();
const hideTable = (player: Player) => player.hideTable();
const floatTable = ({ window }: Player) => window.moveToFloatingWindow().then(() => window.table.waitForFocus());
const pressEscape = (player: Player) => player.pressEscape();
const pressKey = (key: string) => (player: Player) => player.openPickerWithKey(key);
const openPicker = (command: string, title: string) => (player: Player) => player.openFromPalette(command, title);
/** For a command that the palette does not list during a game. */
const runCommand = (command: string, title: string) => async (player: Player) => {
  void player.window.run(command);
  await player.window.waitForQuickInput(title);
  await player.getFocusedInput().waitFor();
};
const submitInput = (text: string) => (player: Player) => player.submitInput(text);
const pickRow = (text: string, row?: string) => (player: Player) => player.pickRow(text, row);
const waitForTable = (player: Player) => player.waitForTableFocus();
const undoMove = ({ window }: Player) => window.table.waitForSync(1).then(() => window.run('undo'));
let exportCount = 0;
/** Retries, because the file dialog ignores confirmation until it has validated the path. */
async function confirmExport(player: Player): Promise<void> {
  const { page, editor } = player.window;
  await player.getFocusedInput().fill(join(editor.profile, `export-${++exportCount}.json`));
  await waitUntil(async () => {
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click({ timeout: 2000 });
    await page.locator('.quick-input-widget').waitFor({ state: 'hidden', timeout: 2000 });
  });
  await player.waitForTableFocus();
}

const PICKER_STEPS: Step[] = [
  ['the palette, Escape', runInOrder(pressKey('F1'), pressEscape), 'table'],
  ['the palette, a command', runInOrder(pressKey('F1'), pickRow('Klondike: Copy This Deal'), waitForTable), 'table'],
  ['the chooser, Escape', runInOrder(pressKey('Shift+N'), pressEscape), 'table'],
  [
    'the chooser, a choice',
    runInOrder(
      pressKey('Shift+N'),
      pickRow('by its number'),
      ({ window }) => window.waitForQuickInput('Play a Deal'),
      submitInput('1'),
    ),
    'table',
  ],
  [
    'a list of options, Escape',
    runInOrder(
      pressKey('Shift+N'),
      pickRow('Klondike with options'),
      ({ window }) => window.waitForQuickInput('New Klondike'),
      pressEscape,
    ),
    'table',
  ],
  [
    'Appearance, a choice and Escape',
    runInOrder(
      openPicker('Appearance', 'Appearance'),
      (player) => player.tablePage.keyboard.press('Enter'),
      pressEscape,
    ),
    'table',
  ],
  ['a box that stays open, Escape', runInOrder(openPicker('Accept a Duel', 'Accept a Duel'), pressEscape), 'table'],
  ['a box, a choice', runInOrder(openPicker('Play a Deal by Number', 'Play a Deal'), submitInput('1')), 'table'],
];

/** These share the code paths of `PICKER_STEPS`, so they run in only one tab and one view location. */
const EXTRA_PICKER_STEPS: Step[] = [
  ['Play Moves, Escape', runInOrder(runCommand('move', 'Play Moves'), pressEscape), 'table'],
  ['Play Moves, a choice', runInOrder(runCommand('move', 'Play Moves'), submitInput('s'), undoMove), 'table'],
  ['the history, Escape', runInOrder(runCommand('browseHistory', 'Review a Game'), pressEscape), 'table'],
  [
    'the computer’s strengths, Escape',
    runInOrder(runCommand('duelComputer', 'Duel the Computer'), pressEscape),
    'table',
  ],
  [
    'a new game, a choice',
    runInOrder(pressKey('Shift+N'), pickRow('Klondike, draw 3', 'Klondike'), waitForTable),
    'table',
  ],
  ['Export, Escape', runInOrder(runCommand('exportStatistics', 'Export'), pressEscape), 'table'],
  ['Export, a choice', runInOrder(runCommand('exportStatistics', 'Export'), confirmExport), 'table'],
  ['Import, Escape', runInOrder(runCommand('importStatistics', 'Import'), pressEscape), 'table'],
  [
    'Reset, Escape',
    runInOrder(
      async ({ window }) => void window.run('resetStatistics'),
      ({ window }) => window.page.locator('.monaco-dialog-box:focus-within').waitFor(),
      pressEscape,
      waitForTable,
    ),
    'table',
  ],
  [
    'the menu’s palette, Escape',
    runInOrder(
      ({ window }) => window.page.keyboard.press('x'),
      async ({ window }) => (await window.table.waitForFrame()).getByRole('menuitem', { name: 'All commands' }).click(),
      (player) => player.getFocusedInput().waitFor(),
      pressEscape,
    ),
    'table',
  ],
];

const CLICK_STEPS: Step[] = [
  ['a click in the code', (player) => player.clickCode(), 'code'],
  ['a click on the table', (player) => player.clickTable(), 'table'],
];

const TOGGLE_STEPS: Step[] = [
  ['out to the code', hideTable, 'code'],
  ['in from the code', showTable, 'table'],
  [
    'out and in, typing before the cards show',
    runInOrder(hideTable, (player) => player.showTableWhileTyping()),
    'table',
  ],
  [
    'out from the palette',
    runInOrder(pressKey('F1'), pickRow('Klondike: Show or Hide'), ({ window }) => window.table.waitUntilHidden()),
    'code',
  ],
  ['in from the terminal', runInOrder(focusTerminal, showTable), 'table'],
  ['out to the terminal', hideTable, 'terminal'],
  ['in from Search', runInOrder(focusSearch, showTable), 'table'],
  ['out to Search', hideTable, 'search'],
  ['in from the terminal again', runInOrder(focusTerminal, showTable), 'table'],
];

const TAB_STEPS: Step[] = [
  ['a click on the code’s tab', ({ window }) => window.clickTab('notes.txt'), 'code'],
  [
    'a click on the table’s tab',
    runInOrder(
      ({ window }) => window.clickTab('Klondike'),
      ({ window }) => window.table.waitForFocus(),
    ),
    'table',
  ],
];

const HIDE_AFTER_EDIT_STEP: Step = ['out, to the code that was edited meanwhile', hideTable, 'code'];

const LOCATIONS: Record<string, { move(window: EditorWindow): Promise<unknown>; steps: Step[] }> = {
  'in the code’s own group': {
    move: async () => undefined,
    steps: [
      ...PICKER_STEPS,
      ...EXTRA_PICKER_STEPS,
      [
        'Ctrl+Tab to the code',
        runInOrder(
          (player) => player.switchTab(),
          ({ window }) => window.table.waitUntilHidden(),
        ),
        'code',
      ],
      [
        'Ctrl+Tab to the table',
        runInOrder(
          (player) => player.switchTab(),
          ({ window }) => window.table.waitForFrame(),
        ),
        'table',
      ],
      ...TOGGLE_STEPS,
      ...TAB_STEPS,
      HIDE_AFTER_EDIT_STEP,
    ],
  },
  'in another group': {
    move: (window) => window.execute('workbench.action.moveEditorToRightGroup'),
    steps: [...PICKER_STEPS, ...TOGGLE_STEPS, ...CLICK_STEPS, ...TAB_STEPS, HIDE_AFTER_EDIT_STEP],
  },
  'in the side bar': {
    move: (window) => window.run('moveToSideBar'),
    steps: [...PICKER_STEPS, ...EXTRA_PICKER_STEPS, ...TOGGLE_STEPS, ...CLICK_STEPS, HIDE_AFTER_EDIT_STEP],
  },
  'in the panel': {
    async move(window) {
      await window.run('moveToSideBar');
      await window.table.waitForFocus();
      await window.execute('vscode.moveViews', {
        viewIds: ['klondike.view'],
        destinationId: 'workbench.panel.markers',
      });
      await window.page.locator('.part.panel .pane-header', { hasText: 'Klondike' }).waitFor();
      await window.run('resume');
    },
    steps: [...PICKER_STEPS, ...TOGGLE_STEPS, ...CLICK_STEPS, HIDE_AFTER_EDIT_STEP],
  },
  'in a floating window': {
    move: (window) => window.moveToFloatingWindow(),
    steps: [
      ...CLICK_STEPS,
      ...PICKER_STEPS,
      ...TOGGLE_STEPS.slice(0, 2),
      ['out, with no visit to the code since the window was made', runInOrder(floatTable, hideTable), 'code'],
    ],
  },
};

describe('the focus', () => {
  const shared = shareEditor();

  before(async () => {
    const { window } = shared;
    await window.deal({ deal: 2 }, 's');
    await window.resetLayout();
    await window.host.evaluate((vscode) => {
      const typed = ((globalThis as any).typed = []);
      const pty = {
        onDidWrite: new vscode.EventEmitter().event,
        open() {},
        close() {},
        handleInput: (key) => typed.push(key),
      };
      vscode.window.createTerminal({ name: 'keys', pty }).show();
    });
  });
  after(() =>
    shared.window.host.evaluate((vscode) => vscode.window.terminals.forEach((terminal) => terminal.dispose())),
  );
  afterEach(() => shared.window.resetLayout());

  for (const [location, { move, steps }] of Object.entries(LOCATIONS)) {
    it(`is where the player thinks, with the table ${location}`, async () => {
      const { window } = shared;
      const player = new Player(window);
      await window.page.setViewportSize(SMALL_VIEWPORT);
      await window.configure({ 'editor.quickSuggestions': { other: 'off' }, 'search.searchOnType': false });
      await window.openTextEditor();
      await player.clickCode();
      player.expectedText = await player.readDocumentText();
      await window.deal({ deal: 1 });
      await move(window);
      await window.table.waitForFocus();
      for (const [name, action, target] of steps) {
        await action(player)
          .then(() => player.assertKeyTarget(target))
          .catch((error) => Promise.reject(Object.assign(error, { message: `After ${name}: ${error.message}` })));
      }
    });
  }

  for (const [command, selector] of [
    ['newGame', 'klondike-board .card'],
    ['today', 'klondike-today main'],
    ['showStatistics', 'klondike-statistics main'],
  ]) {
    it(`stays in a picker that opens before the editor has finished giving it to the page of ${command}`, async () => {
      const { window } = shared;
      await window.run(command);
      const frame = await window.table.waitForFrame(selector);
      const deliver = await delayFocusMessage(window, frame);
      const player = new Player(window);
      void window.run('chooseGame');
      await player.getFocusedInput().waitFor();
      await deliver();
      await window.page.keyboard.press('d');
      assert.equal(await player.getFocusedInput().inputValue(), 'd');
    });
  }
});
