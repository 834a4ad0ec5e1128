import * as vscode from 'vscode';

export const VIEW_TYPES = {
  table: 'klondike.table',
  statistics: 'klondike.statistics',
  today: 'klondike.today',
} as const;

const RESTORE_TIMEOUT_MS = 1500;

export const findTabs = (viewType: string): vscode.Tab[] =>
  vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType));

/** Chooses the editor group for a tab. `column` is its last group, or `undefined` if it was never open. */
export function chooseViewColumn(column: vscode.ViewColumn | undefined): vscode.ViewColumn {
  const { activeTab } = vscode.window.tabGroups.activeTabGroup;
  // An empty active group was created for the table, as a walkthrough's button does in a wide window.
  if (!activeTab) return vscode.ViewColumn.Active;
  // In a narrow window it creates none. The API exposes a walkthrough only as a tab with no `input`.
  return column ?? (activeTab.input ? vscode.ViewColumn.Active : vscode.ViewColumn.Beside);
}

/** Opens a tab. First closes any background tab from the last run, which is not restored until it is shown. */
export function openTab(
  viewType: string,
  title: string,
  options: vscode.WebviewOptions,
  viewColumn = vscode.ViewColumn.Active,
  preserveFocus = false,
) {
  const unrestoredTabs = findTabs(viewType);
  if (unrestoredTabs.length > 0) void vscode.window.tabGroups.close(unrestoredTabs, true);
  return vscode.window.createWebviewPanel(
    viewType,
    title,
    { viewColumn, preserveFocus },
    { ...options, retainContextWhenHidden: viewType === VIEW_TYPES.table },
  );
}

/**
 * Calls `revive` for a tab from before activation that stays active for `RESTORE_TIMEOUT_MS`. When only the extension
 * host restarts, its tabs remain visible but are never restored, and are unresponsive.
 */
export function watchForOrphanedTab(viewType: string, revive: (group: vscode.TabGroup) => void): vscode.Disposable {
  let tabListener: vscode.Disposable | undefined;
  let timer = setTimeout(checkTabs, RESTORE_TIMEOUT_MS);

  function checkTabs(): void {
    tabListener?.dispose();
    const tabs = findTabs(viewType);
    const activeTab = tabs.find((tab) => tab.isActive);
    if (activeTab) revive(activeTab.group);
    else if (tabs.length > 0) tabListener = vscode.window.tabGroups.onDidChangeTabs(scheduleCheck);
  }

  function scheduleCheck(): void {
    clearTimeout(timer);
    if (findTabs(viewType).some((tab) => tab.isActive)) timer = setTimeout(checkTabs, RESTORE_TIMEOUT_MS);
  }

  return new vscode.Disposable(() => {
    clearTimeout(timer);
    tabListener?.dispose();
  });
}
