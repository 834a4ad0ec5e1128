import { readFileSync } from 'node:fs';
import { chromium, type Page } from 'playwright-core';
import { ensureBrowser } from '../../../scripts/editor/programs';
import { getDefaultKeybindings } from '../../../src/host/commands/default-keys';
import { buildPageHtml } from '../../../src/host/surfaces/page-html';
import type { Locale } from '../../../src/language/locale';
import type { TableView } from '../../../src/protocol/table';

/** No server is needed: Playwright fulfils every request from the build output. */
const ORIGIN = 'http://localhost';

/** The minimal dark theme variables for layout and legible screenshots. */
const THEME = {
  'font-size': '13px',
  'font-family': 'system-ui, Ubuntu, "Droid Sans", sans-serif',
  foreground: '#ccc',
  descriptionForeground: '#9d9d9d',
  'editor-background': '#1f1f1f',
  'textLink-foreground': '#4daafc',
  'button-background': '#0078d4',
  'button-foreground': '#fff',
};

/** Hosts the built table without an editor, for layout tests. Resizing an editor is much slower. */
export class BarePage {
  private constructor(readonly page: Page) {}

  static async start(): Promise<BarePage> {
    const browser = await chromium.launch({
      executablePath: await ensureBrowser(),
      args: ['--disable-gpu'],
      ignoreDefaultArgs: ['--hide-scrollbars'],
    });
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    await page.addInitScript(
      `globalThis.acquireVsCodeApi = () => ({ postMessage() {}, getState() {}, setState() {} });`,
    );
    await page.route(`${ORIGIN}/*/**`, (route) => route.fulfill({ path: route.request().url().replace(ORIGIN, '.') }));
    return new BarePage(page);
  }

  async load(locale: Locale): Promise<void> {
    const setup = { locale, window: 'window', nonce: 'nonce', ...getDefaultKeybindings() };
    const body = buildPageHtml('table', readFileSync('dist/table.js', 'utf8'), setup, {
      root: ORIGIN,
      cspSource: ORIGIN,
    });
    await this.page.route(`${ORIGIN}/`, (route) => route.fulfill({ body, contentType: 'text/html' }), { times: 1 });
    await this.page.goto(ORIGIN);
    await this.page.evaluate((theme) => {
      for (const [name, value] of theme) document.documentElement.style.setProperty(`--vscode-${name}`, value);
    }, Object.entries(THEME));
  }

  /** Sends `view` to the page, and resolves once it is rendered. */
  show(view: TableView): Promise<void> {
    return this.page.evaluate(async (json) => {
      dispatchEvent(new MessageEvent('message', { data: { type: 'table', view: JSON.parse(json), spoken: '' } }));
      await document.querySelector<any>('klondike-table').updateComplete;
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
    }, JSON.stringify(view));
  }

  stop(): Promise<void> {
    return this.page.context().browser().close();
  }
}
