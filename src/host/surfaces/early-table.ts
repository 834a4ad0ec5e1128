import * as vscode from 'vscode';
import type { Locale } from '../../language/locale';
import { trackFrame } from './frame-reference';
import type { PageFiles } from './page-files';
import { chooseViewColumn, openTab, VIEW_TYPES } from './tabs';

/** Limits the wait for the acknowledgement, which is slow over a remote connection. */
const SEND_TIMEOUT_MS = 30;

export interface EarlyTable {
  readonly getTable: () => vscode.WebviewPanel | undefined;
  readonly tabState: { readonly window: string };
}

/**
 * Opens the table's tab before the app loads, so that the page and the app start in parallel. Resolves once the HTML
 * has been sent, after which loading may block the thread.
 */
export async function openEarlyTable(
  files: PageFiles,
  column: vscode.ViewColumn | undefined,
  setup: { locale: Locale; window: string; nonce: string },
): Promise<EarlyTable> {
  const panel = openTab(VIEW_TYPES.table, 'Klondike', files.webviewOptions, chooseViewColumn(column));
  const getTable = trackFrame(panel);
  // A key that is typed meanwhile runs its command, which waits for the app.
  void vscode.commands.executeCommand('setContext', 'klondike.tableFocused', true);
  try {
    files.setHtml(panel.webview, 'table', await files.loadScript('table'), {
      ...setup,
      keys: [],
      bound: [],
      repeating: [],
    });
  } catch {
    // The app detects the empty tab, retries, and reports any error.
  }
  // A remote host compresses a message over several event loop turns. A reply confirms that the HTML was sent.
  await Promise.race([
    vscode.commands.executeCommand('noop').then(undefined, () => undefined),
    new Promise((resolve) => setTimeout(resolve, SEND_TIMEOUT_MS)),
  ]);
  return { getTable, tabState: { window: setup.window } };
}
