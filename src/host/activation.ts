import * as vscode from 'vscode';
import { setLocale, simple } from '../language/locale';
import { TOTALS_KEY, areTotalsOutdated } from '../records/statistics/totals';
import type { ActivationServices, App, StartOptions } from './app';
import { parseCallBackLink } from './work/call-back-link';
import { RunningWork } from './work/running-work';
import { ErrorLog } from './error-log';
import type { Platform } from './platform/platform';
import { StatusBar } from './status-bar';
import { openEarlyTable } from './surfaces/early-table';
import { trackFrame } from './surfaces/frame-reference';
import { PageFiles } from './surfaces/page-files';
import { readTableLocation, restoreView, VIEW_ID } from './surfaces/table-location';
import { VIEW_TYPES, watchForOrphanedTab } from './surfaces/tabs';
import { hasSyncedValueChanged, isSyncDue, SYNC_KEY } from './storage/sync/keys';

/** Matches the commands that, without an argument, always succeed and show the table. */
const OPENS_TABLE_PATTERN = /\.(new\w*Game|resume|puzzle)$/;

/** Long enough for the editor to finish starting, and for a restored tab to load the app first. */
const FIRST_SYNC_CHECK_DELAY_MS = 10_000;

interface Manifest {
  readonly version: string;
  readonly contributes: {
    readonly commands: readonly { command: string }[];
    readonly configuration: readonly { properties: Record<string, { enum: string[]; enumItemLabels: string[] }> }[];
  };
}

export type StartApp = (
  platform: Platform,
  context: vscode.ExtensionContext,
  services: ActivationServices,
  startOptions: StartOptions,
) => Promise<App>;

let app: Promise<App> | undefined;

/** Registers the contributions only. The engine, saves and history load on the first command or restored tab. */
export function activateExtension(platform: Platform, startApp: StartApp, context: vscode.ExtensionContext): void {
  const { version, contributes } = context.extension.packageJSON as Manifest;
  const locale = { language: vscode.env.language, bundle: vscode.l10n.bundle };
  setLocale(locale);
  const statusBar = new StatusBar(context.globalState, getGameNames(contributes));
  const log = new ErrorLog(version);
  const files = new PageFiles(context.extensionUri, platform);
  const runningWork = new RunningWork();
  const loadApp = async (startOptions: StartOptions | Promise<StartOptions>) =>
    startApp(platform, context, { statusBar, log, files, runningWork }, await startOptions).catch((error: unknown) => {
      log.write('starting', error);
      void log.showErrorMessage(simple`Klondike could not start.`);
      throw error;
    });
  const ensureAppLoaded = (startOptions: StartOptions | Promise<StartOptions> = {}) => (app ??= loadApp(startOptions));
  const runCommand = async (command: string, argument: unknown) => {
    const { inView, column } = readTableLocation(context.globalState);
    const opensEarly = !app && !inView && (argument ?? undefined) === undefined && OPENS_TABLE_PATTERN.test(command);
    const startOptions = opensEarly
      ? openEarlyTable(files, column, { locale, window: crypto.randomUUID(), nonce: crypto.randomUUID() })
      : {};
    return (await ensureAppLoaded(startOptions)).runCommand(command, argument);
  };
  // Settings Sync raises no event. Loads the app only if totals need recomputing or a sync is due by `dueTime`.
  const syncIfNeeded = async (dueTime = Date.now()) => {
    const needsRecount =
      hasSyncedValueChanged(context.globalState) || areTotalsOutdated(context.globalState.get(TOTALS_KEY));
    if (!needsRecount && !isSyncDue(context.globalState, dueTime)) return;
    await (await ensureAppLoaded()).synchronize();
    statusBar.refresh();
  };
  const firstSyncTimer = setTimeout(
    () => log.logRejection('syncing', syncIfNeeded(Infinity)),
    FIRST_SYNC_CHECK_DELAY_MS,
  );
  context.globalState.setKeysForSync([SYNC_KEY]);
  log.logRejection('restoring the view', restoreView(context.workspaceState));

  context.subscriptions.push(
    statusBar,
    log,
    runningWork,
    { dispose: () => clearTimeout(firstSyncTimer) },
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused) log.logRejection('syncing', syncIfNeeded());
    }),
    ...contributes.commands.map(({ command }) =>
      vscode.commands.registerCommand(command, (argument?: unknown) => runCommand(command, argument)),
    ),
    vscode.window.registerUriHandler({
      // No game is visible before the app has loaded, so a link does not load it.
      async handleUri(uri) {
        const text = parseCallBackLink(uri);
        if (app && text !== undefined) await runCommand('klondike.callBack', text);
      },
    }),
    vscode.window.registerWebviewViewProvider(
      VIEW_ID,
      {
        async resolveWebviewView(view, { state }) {
          const getView = trackFrame(view);
          const loadedApp = await ensureAppLoaded({ tabState: state });
          if (getView()) loadedApp.restoreView(view);
        },
      },
      { webviewOptions: { retainContextWhenHidden: true } },
    ),
    ...Object.values(VIEW_TYPES).flatMap((viewType) => [
      vscode.window.registerWebviewPanelSerializer(viewType, {
        async deserializeWebviewPanel(panel, tabState) {
          const getPanel = trackFrame(panel);
          const loadedApp = await ensureAppLoaded({ tabState });
          if (getPanel()) loadedApp.restorePanel(panel);
        },
      }),
      watchForOrphanedTab(viewType, (group) =>
        log.logRejection(
          'reviving a tab',
          ensureAppLoaded().then((loadedApp) => loadedApp.reviveTab(viewType, group)),
        ),
      ),
    ]),
  );
}

/** Maps game ids to names using the manifest, because the game modules are not loaded yet. */
function getGameNames({ configuration: [section] }: Manifest['contributes']): Record<string, string> {
  const { enum: ids = [], enumItemLabels: names = [] } = section?.properties['klondike.game'] ?? {};
  return Object.fromEntries(ids.map((id, index) => [id, names[index] ?? id]));
}

export async function deactivate(): Promise<void> {
  await (await app)?.close();
}
