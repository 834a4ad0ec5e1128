import assert from 'node:assert/strict';
import { getOpenDraft } from '../../../src/core/setup/state';
import { isEntryKey } from '../../../src/core/setup/view';
import { formatCard } from '../../../src/engine/cards';
import { findCommandForKey } from '../../../src/host/commands/default-keys';
import { deserializeSave, parseSave, serializeSave } from '../../../src/records/saves/save';
import { readData, readFixture } from '../../support/data';
import { dealGame } from '../../support/games';
import { HeadlessComputer, type HeadlessWindow } from '../../support/headless';

const AMBIGUOUS_BOARD = readData('pasted/freecell-eight-rows.txt').replace(/ +/g, ' ');
const CARDS = Object.values(dealGame(1, { game: 'freecell' }).start.piles)
  .flatMap(({ cards }) => cards.map(formatCard))
  .slice(0, 45);

describe('a draft', () => {
  let window: HeadlessWindow;
  const getColumns = async () => (await window.run('describe')).columns;
  const sendKey = (symbol: string) => window.session.store.dispatch({ type: 'typed', sign: symbol });
  const listDrafts = async () => (await window.listRows('chooseGame')).filter(({ label }) => label.includes('Set up:'));

  async function reloadWindow(): Promise<void> {
    await window.session.flush();
    window = await window.reload();
  }

  async function pasteText(text: string): Promise<void> {
    window.clipboard = text;
    await window.run('playBoard');
  }

  async function chooseRow(command: string, pattern: RegExp): Promise<void> {
    window.choose = (rows) => rows.find((row) => row.choose && pattern.test(`${row.label} ${row.description}`));
    await window.runOk(command);
  }

  let enteredColumns: string[][];
  beforeEach(async () => {
    window = await new HeadlessComputer().open();
    await window.runOk('setUp', { game: 'freecell' });
    for (const symbol of CARDS.join('')) await sendKey(symbol);
    enteredColumns = await getColumns();
  });

  const REPLACEMENTS = {
    'an ambiguous board': () => pasteText(AMBIGUOUS_BOARD),
    'a board with a typo': () => pasteText(AMBIGUOUS_BOARD.replace(/\b7[CDHS]/i, '7X')),
    'two changes of game': async () => (await chooseRow('setUpRules', /Spider/), chooseRow('setUpRules', /FreeCell/)),
    'setUp with another game': () => window.runOk('setUp', { game: 'pyramid' }),
    'setUp with the same game': () => window.runOk('setUp', { game: 'freecell' }),
    Clear: () => sendKey('clear'),
    'Clear twice': async () => (await sendKey('clear'), sendKey('clear')),
  };
  for (const [name, replaceDraft] of Object.entries(REPLACEMENTS)) {
    it(`comes back by undo after ${name} and a reload`, async () => {
      await replaceDraft();
      const replacement = await getColumns();
      assert.notDeepEqual(replacement, enteredColumns);
      await reloadWindow();
      const isListed = (await listDrafts()).some(({ description }) => description === '45 cards entered');
      assert.deepEqual([isListed, window.view.canUndo], [!name.startsWith('Clear'), true]);
      await window.runOk('undo');
      assert.deepEqual(await getColumns(), enteredColumns);
      await window.runOk('redo');
      assert.deepEqual(await getColumns(), replacement);
    });
  }

  it('undoes and redoes card by card over a reload, and counts no cursor move', async () => {
    await window.runOk('moveCursor', 'left');
    await reloadWindow();
    for (const _ of CARDS) await window.runOk('undo');
    assert.deepEqual([window.view.entry.remainingFaces.length, window.view.canUndo], [52, false]);
    await window.assertRefused(/nothing to undo/, 'undo');
    await reloadWindow();
    for (const _ of CARDS) await window.runOk('redo');
    assert.deepEqual([await getColumns(), window.view.canRedo], [enteredColumns, false]);
  });

  it('leaves U to undo', () => {
    assert.equal(isEntryKey(window.session.store.state, 'u'), false);
    assert.equal(findCommandForKey('u', { settingUp: true }).name, 'undo');
  });

  it('is first in Choose a Game while it is on the table, and waits while another is played', async () => {
    await window.deal({ deal: 1 }, 's');
    await window.runOk('setUp');
    assert.equal((await window.listRows('chooseGame'))[1].description, '45 cards entered');
    await pasteText(AMBIGUOUS_BOARD);
    await window.runOk('activate');
    await reloadWindow();
    assert.equal((await listDrafts()).length, 1);
    await chooseRow('chooseGame', /45 cards entered/);
    assert.deepEqual(await getColumns(), enteredColumns);
  });

  it('keeps the assumption and the other readings over Escape and a reload', async () => {
    await pasteText(AMBIGUOUS_BOARD);
    const [first, { text }] = [await getColumns(), window.view.message];
    await sendKey('o');
    const second = await getColumns();
    await window.runOk('undo');
    await window.runOk('cancel');
    await reloadWindow();
    await window.runOk('setUp');
    assert.deepEqual([await getColumns(), window.view.message.text], [first, text]);
    assert.match(text, /Each line is taken as a row/);
    await sendKey('o');
    assert.deepEqual(await getColumns(), second);
    assert.notDeepEqual(second, first);
  });

  it('is listed at its latest edit in a workspace that holds an earlier copy', async () => {
    await window.session.flush();
    const [originalWindow, otherWindow] = [window, await window.computer.open('other')];
    await otherWindow.deal({ deal: 1 });
    await originalWindow.runOk('undo');
    assert.deepEqual(
      (await listDrafts()).map(({ description }) => description),
      ['44 cards entered'],
    );
    window = await otherWindow.reload();
    assert.deepEqual(
      (await listDrafts()).map(({ description }) => description),
      ['44 cards entered'],
    );
  });

  it('is offered once in another workspace, also after twenty later saves', async () => {
    await window.session.flush();
    const { computer } = window;
    for (let index = 0; index < 22; index++) {
      window = await computer.open(`workspace${index}`);
      await window.deal({ deal: 1 });
      await window.session.storage.pruneSaves();
    }
    assert.equal((await listDrafts()).length, 1);
    await chooseRow('chooseGame', /45 cards entered/);
    assert.deepEqual([await getColumns(), (await listDrafts()).length], [enteredColumns, 1]);
  });
});

describe('stored drafts', () => {
  const openFixture = (name: string) => deserializeSave((parseSave(readFixture(name)) as any).value);

  it('of version 1 are migrated', () => {
    const contents = openFixture('save-v2-set-up.json');
    const { draft } = serializeSave(contents, { window: 'a', workspace: 'a' }, 1) as any;
    const { version, isOpen, ...revision } = readFixture('save-v2-set-up.json').draft;
    const { rules, layout, cursor } = draft.drafts[0];
    assert.deepEqual([version, draft.version, draft.isOpen, { rules, layout, cursor }], [1, 2, isOpen, revision]);
  });

  it('of version 2 open whole from their fixture', async () => {
    const stored = readFixture('save-v2-draft-v2.json');
    const contents = openFixture('save-v2-draft-v2.json');
    assert.deepEqual(JSON.parse(JSON.stringify(serializeSave(contents, stored.owner, stored.savedAt))), stored);
    const window = await new HeadlessComputer().open();
    await window.session.store.dispatch({ type: 'loaded', ...contents, own: true });
    assert.match(window.view.message.text, /O shows another reading/);
    await window.runOk('undo');
    await window.runOk('undo');
    assert.equal(getOpenDraft(window.session.store.state).setup.piles['1'].cards.map(formatCard).join(), '7H');
  });
});
