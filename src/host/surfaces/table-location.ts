import * as vscode from 'vscode';
import type { KeyValueStore } from '../storage/environment';

export const TABLE_LOCATION_KEY = 'place';
/** In `workspaceState`: `focused`, `visible` or `hidden`, while this window has the view. */
export const VIEW_STATE_KEY = 'view';
export const VIEW_ID = 'klondike.view';

/** The table's last location: the view if `inView`, otherwise a tab in editor group `column`. */
export interface TableLocation {
  readonly version: 1;
  readonly inView?: boolean;
  readonly column?: vscode.ViewColumn;
}

const isColumn = (value: unknown): value is vscode.ViewColumn => Number.isInteger(value) && Number(value) > 0;

// Validated without valibot: this runs at activation, which loads no library.
export function readTableLocation(globalState: Pick<KeyValueStore, 'get'>): TableLocation {
  const { version, inView, column } = Object(globalState.get(TABLE_LOCATION_KEY)) as Record<string, unknown>;
  return version === 1 ? { version, inView: inView === true, ...(isColumn(column) && { column }) } : { version: 1 };
}

export const setViewExists = (exists: boolean): Thenable<unknown> =>
  vscode.commands.executeCommand('setContext', 'klondike.inView', exists);

/** Reopens the view. The editor cannot, because it restores its layout before the view's context key is set. */
export async function restoreView(workspaceState: vscode.Memento): Promise<void> {
  const state = workspaceState.get(VIEW_STATE_KEY);
  if (state === undefined) return;
  await setViewExists(true);
  if (state !== 'hidden')
    await vscode.commands.executeCommand(`${VIEW_ID}.focus`, { preserveFocus: state !== 'focused' });
}
