import * as vscode from 'vscode';
import type { Page } from './page';
import { Surface } from './surface';
import { openTab, findTabs } from './tabs';

/** An editor tab. */
export class TabSurface extends Surface<vscode.WebviewPanel> {
  constructor(
    readonly viewType: string,
    page: Page,
    private title: string,
  ) {
    super(page);
    // Setting the icon forces a style recalculation, so it is deferred until the page is ready.
    page.onDidReceive(({ type }) => {
      if (type === 'ready' && this.frame) this.frame.iconPath ??= page.files.resolveUri('media', 'tab.svg');
    });
  }

  get isActive(): boolean {
    return this.frame?.active ?? false;
  }

  get column(): vscode.ViewColumn | undefined {
    return this.frame?.viewColumn;
  }

  /** Reveals and focuses the tab, or opens it in editor group `column` if it is closed. */
  reveal(column?: vscode.ViewColumn): void {
    if (this.frame) this.frame.reveal(this.frame.viewColumn);
    else this.attachPanel(openTab(this.viewType, this.title, this.page.files.webviewOptions, column));
  }

  /** Uses `tabGroups.close`: `panel.dispose` removes the page first, which leaves nothing focused. */
  async close(passesFocus = false): Promise<void> {
    await vscode.window.tabGroups.close(findTabs(this.viewType), !passesFocus);
  }

  /** Replaces a tab that outlived its extension host. */
  revive({ viewColumn, isActive }: vscode.TabGroup): void {
    if (!this.frame)
      this.attachPanel(openTab(this.viewType, this.title, this.page.files.webviewOptions, viewColumn, !isActive));
  }

  /** Attaches a new or restored `panel`, or disposes of it if one is already attached. */
  attachPanel(panel: vscode.WebviewPanel): void {
    if (this.frame) {
      panel.dispose();
      return;
    }
    this.attachFrame(panel, panel.onDidChangeViewState, panel.options.retainContextWhenHidden === true);
  }

  setTitle(title: string): void {
    this.title = title;
    if (this.frame) this.frame.title = title;
  }
}
