import * as vscode from 'vscode';
import { FOCUS_TARGETS, type FocusTarget } from '../commands/focus-targets';
import type { ContextKeys } from '../context-keys';
import type { TableSurfaceManager } from './table-surface-manager';

const GROUP_ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];
const FOCUS_ACTIVE_GROUP = 'workbench.action.focusActiveEditorGroup';

/** The editor focuses a page twice, 50 ms apart. This delay covers both. */
const FOCUS_TRANSFER_MS = 60;

/** Tracks whether the table has the focus, and restores the focus after dialogs and when the table closes. */
export class TableFocusManager implements vscode.Disposable {
  /** The overlay that took the focus from the table. On closing, it does not return the focus to a view. */
  private activeOverlay?: 'palette' | 'dialog';
  /** The workbench part that had the focus before the table. If unset, `previousGroup` had it. */
  private previousFocus?: FocusTarget;
  private focusedAt = -Infinity;
  private previousGroup = vscode.window.tabGroups.activeTabGroup;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly surfaces: TableSurfaceManager,
    private readonly contextKeys: ContextKeys,
  ) {
    const { window } = vscode;
    this.subscriptions = vscode.Disposable.from(
      surfaces.onDidChange(() => void this.updateContextKeys()),
      // The editor has no focus event. These events indicate activity outside the table.
      window.onDidChangeTextEditorSelection(({ kind }) => kind && this.onEditorActivity()),
      window.onDidChangeActiveTextEditor((editor) => editor?.viewColumn && this.onEditorActivity()),
      window.onDidChangeActiveTerminal(() => this.clearOverlay('palette')),
      window.tabGroups.onDidChangeTabs(({ opened }) => opened.length > 0 && this.clearOverlay('palette')),
    );
  }

  /** Handles the page's `focus` message. Resolves once the keybindings' context keys are updated. */
  async handleFocusReport({ focused, toPalette }: { focused: boolean; toPalette: boolean }): Promise<void> {
    if (focused) this.focusedAt = performance.now();
    if (toPalette) this.activeOverlay ??= 'palette';
    if (focused && this.activeOverlay === 'palette') this.activeOverlay = undefined;
    await this.updateContextKeys();
  }

  async showPalette(prefix: string): Promise<void> {
    if (this.surfaces.current.page.hasFocus) this.activeOverlay = 'palette';
    await vscode.commands.executeCommand('workbench.action.quickOpen', `>${prefix}`);
  }

  /** Calls `showDialog`. If the table had the focus, Escape and `restoreFocus` return it there. */
  async runDialog<T>(showDialog: () => Promise<T>): Promise<T> {
    if (this.activeOverlay !== 'dialog') await this.waitForFocusTransfer();
    if (!this.activeOverlay && !this.surfaces.current.page.hasFocus) return showDialog();
    this.activeOverlay = 'dialog';
    try {
      return await showDialog();
    } finally {
      this.clearOverlay('dialog');
    }
  }

  /** Refocuses the table. A closing picker focuses the active editor, where game keys would edit the file. */
  async restoreFocus(): Promise<void> {
    if (!this.activeOverlay) return;
    this.activeOverlay = undefined;
    const { current, view } = this.surfaces;
    if (current === view && view.presence === 'visible') await view.reveal();
    // Not awaited: a key typed on the table meanwhile would be played before the dialog's answer.
    void this.updateContextKeys();
  }

  /**
   * Closes the table, restores the previous focus and returns `true`, or else records the current focus and returns
   * `false`. `keySource` is where the key was pressed. If it is `undefined`, as from the palette, a visible table is
   * closed.
   */
  async leaveTable(keySource: FocusTarget | 'table' | undefined): Promise<boolean> {
    const { current, tab } = this.surfaces;
    // The context keys reflect the table's focus one round trip after `page.hasFocus` does.
    const from = keySource === 'editor' && current.page.hasFocus ? 'table' : keySource;
    if (current.presence !== 'visible' || (from && from !== 'table')) {
      this.previousFocus = from === 'table' ? undefined : from;
      if (!tab.isActive) this.previousGroup = vscode.window.tabGroups.activeTabGroup;
      return false;
    }
    const isOnTable = from === 'table' || current.page.hasFocus || this.activeOverlay !== undefined || tab.isActive;
    const focusCommand = isOnTable ? this.getReturnFocusCommand() : undefined;
    this.previousFocus = this.activeOverlay = undefined;
    // Moves the focus before closing, so that no keystroke is lost.
    if (focusCommand) await vscode.commands.executeCommand(focusCommand);
    const passesFocus = isOnTable && !focusCommand;
    await current.close(passesFocus);
    // A floating window that closes with its last tab passes the focus to nothing.
    if (passesFocus) await vscode.commands.executeCommand(FOCUS_ACTIVE_GROUP);
    return true;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** An out-of-process page learns late that a dialog has the focus, and a pending transfer would close the dialog. */
  private async waitForFocusTransfer(): Promise<void> {
    const { presence, page } = this.surfaces.current;
    if (presence !== 'visible') return;
    // A slow page may not yet have reported that the focus moved to the palette and back.
    await page.waitForEcho();
    if (page.hasFocus && performance.now() - this.focusedAt > FOCUS_TRANSFER_MS) return;
    await new Promise((resolve) => setTimeout(resolve, FOCUS_TRANSFER_MS));
    // A round trip ensures that a busy editor has run its timers.
    await vscode.commands.executeCommand('noop');
    await page.waitForEcho();
  }

  /**
   * Returns the command that restores the previous focus, or `undefined` if it was in the table's own editor group or
   * in a group that no longer exists.
   */
  private getReturnFocusCommand(): string | undefined {
    const { previousFocus, previousGroup, surfaces } = this;
    const partFocusCommand = previousFocus && FOCUS_TARGETS[previousFocus].focus;
    if (partFocusCommand) return partFocusCommand;
    if (surfaces.current === surfaces.view) return FOCUS_ACTIVE_GROUP;
    const isOtherGroup =
      vscode.window.tabGroups.all.includes(previousGroup) && previousGroup.viewColumn !== surfaces.tab.column;
    const ordinal = isOtherGroup ? GROUP_ORDINALS[previousGroup.viewColumn - 1] : undefined;
    return ordinal && `workbench.action.focus${ordinal}EditorGroup`;
  }

  private onEditorActivity(): void {
    if (this.surfaces.tab.isActive) return;
    this.previousFocus = undefined;
    this.previousGroup = vscode.window.tabGroups.activeTabGroup;
    this.clearOverlay('palette');
  }

  private clearOverlay(overlay: typeof this.activeOverlay): void {
    if (this.activeOverlay === overlay) this.activeOverlay = undefined;
    void this.updateContextKeys();
  }

  private updateContextKeys(): Promise<unknown> {
    const { current, view } = this.surfaces;
    const { page, presence } = current;
    // A loading page cannot report its focus, so a visible one is assumed to have it.
    const tableFocused = page.hasFocus || (presence === 'visible' && !page.isReady);
    const escapesToView =
      current === view && presence === 'visible' && (tableFocused || this.activeOverlay !== undefined);
    return this.contextKeys.set({ tableFocused, escapesToView });
  }
}
