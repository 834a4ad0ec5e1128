import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { contributes } from '../../package.json';
import { shareEditor, WITH_BUILT_INS } from '../support/editor/shared';
import type { EditorWindow } from '../support/editor/window';
import { waitUntil } from '../support/wait-until';
import { PALETTE_STATES } from '../support/palette-states';

const messages = existsSync('package.nls.json') ? JSON.parse(readFileSync('package.nls.json', 'utf8')) : {};
const resolveNlsKey = (text: string) => text.replace(/^%(.+)%$/, (_, key) => messages[key].message ?? messages[key]);

const isHidden = (id: string) =>
  contributes.menus.commandPalette.some(({ command, when }) => command === id && when === 'false');
const TITLES = contributes.commands
  .filter(({ command }) => !isHidden(command))
  .map(({ category, title }) => `${resolveNlsKey(category)}: ${resolveNlsKey(title)}`);

const STATES = [...Object.values(PALETTE_STATES), [['moveToSideBar']], [['moveToEditor']], [['toggle']]];

const getPaletteInput = (window: EditorWindow) => window.page.locator('.quick-input-box input');
const normalizeTitle = (text: string) => text.toLowerCase().replace(/\W/g, '');

/** A title can match another only if the other has all its letters, in order. */
const couldMatch = (title: string, other: string) =>
  title !== other && new RegExp([...normalizeTitle(title)].join('.*')).test(normalizeTitle(other));

/** Returns the rendered rows in order, each with the highlighted part of its title in `marked`. */
const readVisibleRows = (window: EditorWindow) =>
  window.getQuickPickRows().evaluateAll((rows: HTMLElement[]) =>
    rows
      .map((row) => ({
        index: Number(row.dataset.index),
        isLast: row.dataset.lastElement === 'true',
        title: row.querySelector('.label-name').textContent,
        marked: [...row.querySelectorAll('.label-name .highlight')].map((part) => part.textContent).join(''),
      }))
      .sort((a, b) => a.index - b.index),
  );

/** Waits until the palette has filtered by `text`, and returns the matching titles, excluding similar ones. */
const waitForMatches = (window: EditorWindow, text: string) =>
  waitUntil(async () => {
    const rows = (await readVisibleRows(window)).filter(
      ({ marked }) => normalizeTitle(marked) === normalizeTitle(text),
    );
    assert.notEqual(rows.length, 0, `Nothing matches "${text}".`);
    return rows.map(({ title }) => title);
  });

async function typeInPalette(window: EditorWindow, text: string): Promise<string[]> {
  await window.page.keyboard.press('F1');
  await getPaletteInput(window).waitFor();
  await window.page.keyboard.insertText(text);
  return waitForMatches(window, text);
}

/** Returns all titles in the open palette, paging through its virtualized list. */
async function readAllTitles(window: EditorWindow): Promise<string[]> {
  const seen = new Set<string>();
  for (;;) {
    const rows = await readVisibleRows(window);
    for (const { title } of rows) seen.add(title);
    if (rows.at(-1).isLast) return [...seen];
    await window.page.keyboard.press('PageDown');
  }
}

describe('the palette, on a fresh profile', () => {
  const shared = shareEditor(WITH_BUILT_INS, { isFresh: true });

  async function openByTyping(text: string) {
    const { window } = shared;
    await window.execute('workbench.action.closeAllEditors');
    await window.page.locator('.tab').waitFor({ state: 'detached' });
    await typeInPalette(window, text);
    await window.page.keyboard.press('Enter');
    return window.table.waitForSync();
  }

  it('deals Klondike for "Klondike: New Game" and Enter', async () => {
    const { game, moves } = await openByTyping('Klondike: New Game');
    assert.deepEqual([game, moves], ['klondike', 0]);
  });

  it('opens a game for "solitaire" and Enter', async () => {
    assert.equal((await openByTyping('solitaire')).status, 'playing');
  });

  it('finds the settings, the history and the ways to play while the table is in sight', async () => {
    const { window } = shared;
    await window.deal({ deal: 1 }, 's');
    await window.table.waitForFocus();
    await typeInPalette(window, 'Klondike:');
    for (const [text, title] of Object.entries({
      solitaire: 'Play Solitaire',
      'klondike settings': 'Open Settings',
      history: 'Review a Game from the History',
      export: 'Export Statistics',
      daily: 'Daily Deal',
    })) {
      await getPaletteInput(window).fill(`>${text}`);
      await waitUntil(async () => assert.match((await readAllTitles(window)).join(), new RegExp(`Klondike: ${title}`)));
    }
    await window.page.keyboard.press('Escape');
  });

  // Recent use only reorders the matches, so a title that matches nothing else is first whatever was run before.
  it('matches each full title to its own command and no other', async () => {
    const { window } = shared;
    const uncheckedTitles = new Set(TITLES);
    // Listed only after a task or a terminal command has ended or rung.
    uncheckedTitles.delete('Klondike: Go Back to Work');
    uncheckedTitles.delete('Klondike: Mute the Program That Rang');
    for (const steps of STATES) {
      for (const [command, ...argument] of steps) await window.run(command, ...argument);
      if (steps[0][0] === 'toggle') await window.table.waitUntilHidden();
      else await window.table.waitForFocus();
      await typeInPalette(window, 'Klondike:');
      // The host is notified asynchronously that the table is hidden.
      const listed = await waitUntil(async () => {
        await getPaletteInput(window).fill('>');
        await getPaletteInput(window).fill('>Klondike:');
        await waitForMatches(window, 'Klondike:');
        const titles = await readAllTitles(window);
        assert.ok(steps[0][0] !== 'toggle' || !titles.includes('Klondike: Pause'));
        return titles;
      });
      for (const title of TITLES.filter((candidate) => listed.includes(candidate))) {
        if (!uncheckedTitles.has(title) && !listed.some((other) => couldMatch(title, other))) continue;
        await getPaletteInput(window).fill(`>${title}`);
        assert.deepEqual(await waitForMatches(window, title), [title]);
        uncheckedTitles.delete(title);
      }
      await window.page.keyboard.press('Escape');
      await getPaletteInput(window).waitFor({ state: 'hidden' });
    }
    assert.deepEqual([...uncheckedTitles], [], 'No state lists these commands.');
  });
});
