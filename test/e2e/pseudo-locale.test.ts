import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame } from 'playwright-core';
import { getWinningLine } from '../support/data';
import { shareEditor } from '../support/editor/shared';
import { waitUntil } from '../support/wait-until';
import { createPseudoBundle } from '../support/bundles';

const LANGUAGE = 'qps-ploc';

function addPseudoLocale(extensions: string): void {
  const extensionDirectory = join(
    extensions,
    readdirSync(extensions).find((name) => name.startsWith('klondike.')),
  );
  writeFileSync(join(extensionDirectory, 'l10n', `bundle.l10n.${LANGUAGE}.json`), JSON.stringify(createPseudoBundle()));
}

/** Lists the texts and labels with an unlocalized word, and the texts that overflow their box or the page. */
const findTextDefects = (frame: Frame): Promise<string[]> =>
  frame.evaluate(() => {
    const defects: string[] = [];
    const roots: ParentNode[] = [document.body];
    for (const root of roots) {
      for (const element of root.querySelectorAll<HTMLElement>(':not(style, script, svg *)')) {
        if (element.shadowRoot) roots.push(element.shadowRoot);
        const text = [...element.childNodes]
          .map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : ''))
          .join('');
        // Dates come from `Intl`, which has no pseudo-locale, and a puzzle's id is the same in every language.
        const words = [text, element.ariaLabel, element.title]
          .join(' ')
          .replace(/\b[a-z0-9]{5} · /, '')
          .replace(/\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun)\w*/g, '');
        if (/(?<!\p{L})[A-Za-z]{3,}(?!\p{L})/u.test(words)) defects.push(`plain: ${words.trim()}`);
        const isShown = text.trim() && element.checkVisibility() && !element.closest('.unseen');
        const overflows = element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1;
        if (isShown && (overflows || element.getBoundingClientRect().right > innerWidth))
          defects.push(`clipped: ${text.trim()}`);
      }
    }
    return defects;
  });

describe('under the pseudo-locale', () => {
  const shared = shareEditor({ language: LANGUAGE, afterInstall: addPseudoLocale });

  it('no page has plain or clipped text', async () => {
    const { window } = shared;
    const scenarios: [shows: string, ...commands: [string, unknown?][]][] = [
      ['.message', ['newGame', { deal: 1, passes: 3 }], ['hint']],
      ['.help', ['showHelp']],
      ['.sheet', ['newGame', { deal: 1 }], ['move', getWinningLine(1)]],
      ['.arrows', ['newFreeCellGame', { deal: 1 }], ['move', '1a 1b 1c 1d'], ['review']],
      ['.puzzle', ['retry']],
      ['.puzzle .dots', ['puzzle']],
      ['.sheet', ['duelComputer', { deal: 1, strength: 'novice' }], ['draw'], ['endTurn']],
      ['.sheet', ['newSpiderGame', { deal: 1 }], ['pause']],
      ['klondike-statistics .tiles', ['showStatistics']],
      ['klondike-today .month', ['today']],
    ];
    for (const [selector, ...commands] of scenarios) {
      for (const [name, ...argument] of commands) await window.run(name, ...argument);
      await waitUntil(
        async () => assert.deepEqual(await findTextDefects(await window.table.waitForFrame(selector)), [], selector),
        15_000,
      );
    }
    assert.doesNotMatch(await window.getStatusBarItem().textContent(), /[A-Za-z]{3}/);
  });
});
