import type { Locator, Page } from 'playwright-core';
import { waitUntil } from '../wait-until';
import type { Editor } from './editor';
import type { HostConnection } from './host-connection';
import { TableProbe } from './table';

/** One editor window: its page, for user input, and its extension host, for commands and state. */
export class EditorWindow {
  readonly table = new TableProbe(this);
  /** Errors thrown or logged by a webview, including content security policy violations. */
  readonly pageErrors: string[] = [];
  host: HostConnection;
  private popup?: Page;
  private readonly changedSettings = new Set<string>();

  constructor(
    readonly editor: Editor,
    readonly page: Page,
  ) {
    page.on('pageerror', (error) => {
      if (/fake\.html|about:/.test(error.stack ?? '')) this.pageErrors.push(error.stack);
    });
    page.on('console', (message) => {
      const isFromExtension =
        message.location().url.includes('fake.html') || /klondike\.klondike.*\.js\b/.test(message.text());
      if (message.type() === 'error' && isFromExtension) this.pageErrors.push(message.text());
    });
  }

  /** Runs `action`, and waits for the extension host that it starts. */
  async withNewHost(action: () => Promise<unknown>): Promise<void> {
    [this.host] = await Promise.all([this.editor.waitForNextHost(), action()]);
  }

  execute(command: string, ...args: unknown[]): Promise<any> {
    return this.host.evaluate(
      (vscode, [id, ...rest]) => vscode.commands.executeCommand(id, ...rest),
      [command, ...args],
    );
  }

  /** Executes the command `klondike.<name>`. */
  run(name: string, ...args: unknown[]): Promise<any> {
    return this.execute(`klondike.${name}`, ...args);
  }

  /** Starts a game, and waits until it is on the table. */
  async deal(options: object, moves?: string): Promise<void> {
    await this.run('newGame', options);
    if (moves) await this.run('move', moves);
    await this.table.waitForSync();
  }

  /** Sets user settings; `null` puts one back to its default. */
  configure(settings: Record<string, unknown>): Promise<void> {
    for (const [name, value] of Object.entries(settings)) this.changedSettings[value === null ? 'delete' : 'add'](name);
    return this.host.evaluate(async (vscode, entries) => {
      for (const [name, value] of entries)
        await vscode.workspace.getConfiguration().update(name, value ?? undefined, true);
    }, Object.entries(settings));
  }

  resetSettings(): Promise<void> {
    return this.configure(Object.fromEntries([...this.changedSettings].map((name) => [name, null])));
  }

  /** Undoes the editor's `reducedMotion` for this window. The table must be open. */
  async allowMotion(): Promise<void> {
    await this.page.emulateMedia({ reducedMotion: 'no-preference' });
    await (await this.table.locator('klondike-table:not([still])')).waitFor();
  }

  /** Runs a command from the palette, by its title. */
  async runFromPalette(title: string): Promise<void> {
    await waitUntil(async () =>
      (await this.searchPalette(title)).filter({ hasText: title }).first().click({ timeout: 5000 }),
    );
  }

  /** Opens the palette with `text` and returns its rows. A newly shown table can close it by taking focus. */
  async searchPalette(text: string): Promise<Locator> {
    await this.execute('workbench.action.quickOpen', `>${text}`);
    const rows = this.getQuickPickRows();
    await rows.first().waitFor({ timeout: 5000 });
    return rows;
  }

  getQuickPickRows(): Locator {
    return this.page.locator('.quick-input-list .monaco-list-row');
  }

  /** Clicks the first row of the open quick pick that contains `label`. */
  chooseRow(label: string): Promise<void> {
    return this.getQuickPickRows().filter({ hasText: label }).first().click();
  }

  reload(): Promise<void> {
    // The host exits before it can reply.
    return this.withNewHost(async () => void this.execute('workbench.action.reloadWindow').catch(() => undefined));
  }

  /** Kills the extension host. The editor restarts it automatically, or prompts after repeated crashes. */
  async restartHost(): Promise<void> {
    const pid = await this.host.evaluate(() => process.pid);
    const controller = new AbortController();
    const confirmRestart = async () => {
      const button = this.page.getByRole('button', { name: /Restart.*Extension Host/ });
      await waitUntil(async () => controller.signal.aborted || (await button.click({ timeout: 500 })));
    };
    await this.withNewHost(async () => {
      process.kill(pid, 'SIGKILL');
      confirmRestart().catch(() => undefined);
    });
    controller.abort();
  }

  /** Opens the workspace `name`, and waits for the previous extension host to exit. */
  async openFolder(name: string): Promise<void> {
    const pid = await this.host.evaluate(() => process.pid);
    await this.withNewHost(() => this.page.goto(this.editor.getWorkspaceUrl(name)));
    await waitForExit(pid);
  }

  async close(): Promise<void> {
    const pid = await this.host.evaluate(() => process.pid);
    await this.page.goto('about:blank');
    await this.page.close();
    await waitForExit(pid);
  }

  /** Crashes the browser tab. Its extension host keeps running, awaiting reconnection. */
  async crash(): Promise<void> {
    const tab = await this.page.context().newCDPSession(this.page);
    await Promise.all([this.page.waitForEvent('crash'), void tab.send('Page.crash').catch(() => undefined)]);
    await this.page.close();
  }

  /** Hides the table behind a text editor. */
  openTextEditor(): Promise<void> {
    return this.host.evaluate(async (vscode) => {
      await vscode.window.showTextDocument(vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'notes.txt'));
    });
  }

  /** The floating window, while there is one. */
  get floating(): Page | undefined {
    return this.popup?.isClosed() ? undefined : this.popup;
  }

  /** Moves the active tab to a floating window. */
  async moveToFloatingWindow(): Promise<void> {
    [this.popup] = await Promise.all([
      this.page.waitForEvent('popup'),
      this.execute('workbench.action.moveEditorToNewWindow'),
    ]);
  }

  /** Simulates window focus: in a headless browser, `document.hasFocus()` is true in every window. */
  async bringToFront(foregroundPage: Page): Promise<void> {
    if (!this.popup) return;
    await this.page.evaluate((isBehind) => {
      // Like a window manager, restore the main window's focus when the editor calls `window.focus()`.
      window.focus = () => void delete document.hasFocus;
      if (isBehind) document.hasFocus = () => false;
      else delete document.hasFocus;
    }, foregroundPage !== this.page);
  }

  /** Waits for a quick pick or input box with `title`. */
  waitForQuickInput(title: string): Promise<void> {
    return (this.floating ?? this.page).locator('.quick-input-title', { hasText: title }).waitFor();
  }

  clickTab(label: string): Promise<void> {
    return this.page.locator('.tab .label-name', { hasText: label }).click();
  }

  /** Closes all tabs and workbench parts, reverts dirty documents, and moves the table back to a tab. */
  async resetLayout(): Promise<void> {
    await this.bringToFront(this.page);
    await this.host.evaluate(async (vscode) => {
      const { executeCommand } = vscode.commands;
      await executeCommand('workbench.action.closeQuickOpen');
      for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
        await vscode.window.showTextDocument(document);
        await executeCommand('workbench.action.files.revert');
      }
      await executeCommand('workbench.action.resetViewLocations');
      await executeCommand('klondike.moveToEditor');
      for (const part of [
        'restoreEditorsToMainWindow',
        'joinAllGroups',
        'closeAllEditors',
        'closePanel',
        'closeSidebar',
      ])
        await executeCommand(`workbench.action.${part}`);
    });
  }

  getStatusBarItem() {
    return this.page.locator('.statusbar-item[id*="klondike.status"]');
  }

  /** Waits for a notification in the full list. The editor shows no toast for one that comes with several others. */
  async waitForNotification(text: string): Promise<void> {
    await this.execute('notifications.showList');
    await this.findNotification(text).waitFor();
    await this.execute('notifications.hideList');
  }

  findNotification(text: string | RegExp) {
    return this.page.locator('.notification-list-item-message').filter({ hasText: text }).first();
  }
}

const waitForExit = (pid: number) =>
  waitUntil(() => {
    try {
      process.kill(pid, 0);
    } catch {
      return;
    }
    throw new Error(`Extension host ${pid} is still running.`);
  });
