import * as vscode from 'vscode';
import type { Page } from './page';
import { setViewExists, VIEW_ID, VIEW_STATE_KEY } from './table-location';
import { Surface } from './surface';

/** A view, which the player can drag to either side bar or the panel. It exists only while `klondike.inView` is set. */
export class ViewSurface extends Surface<vscode.WebviewView> {
  constructor(
    page: Page,
    private readonly workspaceState: vscode.Memento,
  ) {
    super(page);
    this.onDidChange(() => this.saveViewState());
    page.onDidReceive(({ type }) => type === 'focus' && this.saveViewState());
  }

  async reveal(): Promise<void> {
    // Sent together: in an open panel the view would otherwise show for a round trip while keys still went to the code.
    await Promise.all([setViewExists(true), vscode.commands.executeCommand(`${VIEW_ID}.focus`)]);
  }

  async close(): Promise<void> {
    await setViewExists(false);
  }

  /** Called again with a new `view` when the player drags it to another container. */
  attachView(view: vscode.WebviewView): void {
    this.page.detach();
    this.attachFrame(view, view.onDidChangeVisibility, true);
  }

  private saveViewState(): void {
    const { presence, page, workspaceState } = this;
    const state = presence === 'closed' ? undefined : page.hasFocus ? 'focused' : presence;
    if (workspaceState.get(VIEW_STATE_KEY) !== state) void workspaceState.update(VIEW_STATE_KEY, state);
  }

  /** No-op: the toolbar already names the game, next to the view's own heading. */
  setTitle(): void {}
}
