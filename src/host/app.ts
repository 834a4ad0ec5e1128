import * as vscode from 'vscode';
import { isRequestedByPlayer } from '../core/searches';
import { getCurrentRound } from '../core/state';
import { getDisplayedRound } from '../core/table/displayed-round';
import { buildTableView } from '../core/table/view';
import { toMessage } from '../core/text/notices';
import { err, ok } from '../engine/result';
import { setDateTimeZone } from '../language/format';
import { setLocale } from '../language/locale';
import { t } from '../language/message';
import type { PageSetup } from '../protocol/messages';
import { runCommand } from './commands';
import { getDefaultKeybindings } from './commands/default-keys';
import type { Dialogs } from './commands/dialogs';
import { PlayerCalendar } from './daily/player-calendar';
import { createEditorDialogs, UriFile } from './dialogs';
import { showProgress } from './dialogs/progress';
import { createStorageEnvironment } from './vscode-storage-environment';
import type { ErrorLog } from './error-log';
import type { Platform } from './platform/platform';
import { WARM_UP_ARGUMENT, warmUpCommands } from './command-warm-up';
import { formatReproduction } from './reproduction';
import { Session, type EditorServices } from './session';
import { resolveSettings } from './settings';
import { SolverWorkers } from './solver/workers';
import type { StatusBar } from './status-bar';
import { TableSurfaceManager } from './surfaces/table-surface-manager';
import { OverviewPresenter } from './surfaces/overviews';
import { Page } from './surfaces/page';
import type { PageFiles } from './surfaces/page-files';
import type { PageName } from './surfaces/page-html';
import { TabSurface } from './surfaces/tab-surface';
import { TablePresenter } from './surfaces/table';
import { VIEW_TYPES } from './surfaces/tabs';
import { ViewSurface } from './surfaces/view-surface';
import type { RunningWork } from './work/running-work';
import { WorkWatcher } from './work/watcher';

const PAINT_DELAY_MS = 20;

/** The services that activation creates before the app loads. */
export interface ActivationServices {
  readonly statusBar: StatusBar;
  readonly log: ErrorLog;
  readonly files: PageFiles;
  readonly runningWork: RunningWork;
}

export interface StartOptions {
  /** Returns the table's tab that activation opened early, or `undefined` if it has since been closed. */
  readonly getTable?: () => vscode.WebviewPanel | undefined;
  /** The persisted webview state of that tab, or of a restored one. */
  readonly tabState?: unknown;
}

export interface App {
  runCommand(command: string, argument?: unknown): Promise<unknown>;
  restorePanel(panel: vscode.WebviewPanel): void;
  restoreView(view: vscode.WebviewView): void;
  reviveTab(viewType: string, group: vscode.TabGroup): void;
  synchronize(): Promise<void>;
  close(): Promise<void>;
}

/** Connects a `Session` to VS Code and starts loading this window's saved rounds. */
export function startApp(
  platform: Platform,
  context: vscode.ExtensionContext,
  { statusBar, log, files, runningWork }: ActivationServices,
  startOptions: StartOptions,
): App {
  const register = <T extends { dispose(): void }>(disposable: T): T => (
    context.subscriptions.push(disposable),
    disposable
  );
  const locale = { language: vscode.env.language, bundle: vscode.l10n.bundle };
  setLocale(locale);

  const createPageSetup = (): PageSetup => ({
    locale,
    window: session.storage.owner.window,
    nonce: crypto.randomUUID(),
    ...getDefaultKeybindings(),
  });
  const createTableSetup = (): PageSetup => ({ ...createPageSetup(), view: buildTableView(store.state) });
  const createTab = (name: PageName, title: string, getSetup: () => PageSetup) =>
    register(new TabSurface(VIEW_TYPES[name], new Page(files, name, getSetup), title));
  const tableTab = createTab('table', 'Klondike', createTableSetup);
  const statisticsTab = createTab('statistics', t`Klondike Statistics`, createPageSetup);
  const todayTab = createTab('today', t`Klondike Today`, createPageSetup);
  const viewPage = new Page(files, 'table', () => ({ ...createTableSetup(), isInView: true }));
  const viewSurface = register(new ViewSurface(viewPage, context.workspaceState));
  const environment = createStorageEnvironment(platform, context, log);
  const surfaces = register(new TableSurfaceManager(tableTab, viewSurface, environment.globalState, log));
  const executeCommand = (name: string, argument?: unknown) => runCommand(session, dialogs, name, argument);
  const executeInBackground = (name: string, argument?: unknown) =>
    session.reportRejection(`running ${name}`, executeCommand(name, argument));
  const tablePresenter = register(
    new TablePresenter(surfaces, statusBar, {
      getState: () => store.state,
      dispatch: (intent) => session.post(intent),
      runCommand: executeInBackground,
      reportError: (operation, error) => session.reportError(operation, error),
    }),
  );
  const dialogs: Dialogs = {
    ...createEditorDialogs(platform, tablePresenter.focus),
    revealStatistics: () => statisticsTab.reveal(),
    revealToday: () => overviews.revealToday(),
    moveTable: (surfaceKind) => surfaces.moveTo(surfaceKind),
    leaveTable: (from) => tablePresenter.focus.leaveTable(from),
    restoreFocus: () => tablePresenter.focus.restoreFocus(),
    showPalette: (prefix) => tablePresenter.focus.showPalette(prefix),
    showMenu: () => tablePresenter.showMenu(),
    async loadAgentFiles() {
      if (!platform.loadAgentFiles) return err({ code: 'agentsNeedNode' });
      const isWorkspaceRemote = vscode.env.remoteName && context.extension.extensionKind === vscode.ExtensionKind.UI;
      return isWorkspaceRemote ? err({ code: 'agentIsRemote' }) : ok(await platform.loadAgentFiles());
    },
    showLog: () => log.show(),
    revealInterruptionSource: (interruption) => workWatcher.revealSource(interruption),
    muteInterruptionSource: (interruption) => workWatcher.muteSource(interruption),
  };

  const workers = register(new SolverWorkers(platform, context.extensionUri));
  const editor: EditorServices = {
    ...workers.solvers,
    getMonotonicMs: () => Math.round(performance.now()),
    getToday: () => calendar.getDateAt(Date.now()),
    ensureTimeZone: () => calendar.ensureTimeZone(editor),
    random: Math.random,
    setTimer(delayMs, callback) {
      const timer = setTimeout(callback, delayMs);
      return () => clearTimeout(timer);
    },
    async waitForPaint() {
      if (surfaces.current.presence !== 'visible') return;
      await surfaces.current.page.waitUntilReady();
      await new Promise((resolve) => setTimeout(resolve, PAINT_DELAY_MS));
    },
    onStateChanged: () => tablePresenter.scheduleRender(),
    onSummaryChanged(summary) {
      overviews.refresh(summary);
      releaseIdleResources();
    },
    onAttemptsChanged: () => overviews.refresh(),
    showSearchProgress(search, completion) {
      const stopSearch = () => session.post({ type: 'stopSearching' });
      if (isRequestedByPlayer(search)) showProgress(t`Klondike: the solver is thinking`, completion, stopSearch);
    },
    announce: (notice) => tablePresenter.announce(notice),
    notify(notice) {
      const { text, tone, action } = toMessage(notice);
      if (action?.command === 'showLog') void log.showErrorMessage(text);
      else void (tone === 'bad' ? vscode.window.showWarningMessage(text) : vscode.window.showInformationMessage(text));
    },
    writeClipboard: async (text) => vscode.env.clipboard.writeText(text),
    revealTable: () => surfaces.reveal(),
    readPuzzleFile: () => platform.readText(files.resolveUri('media', 'puzzles.tsv')),
  };
  const workWatcher = register(
    new WorkWatcher(platform, runningWork, {
      clock: editor,
      post: (intent) => session.post(intent),
      reportError: (error) => log.write('watching for agents', error),
      isTableFocused: () => surfaces.current.page.hasFocus,
    }),
  );
  const { window } = Object(startOptions.tabState) as { window?: unknown };
  const session = new Session(environment, editor, readSettings(), window);
  const store = register(session.store);
  const overviews = register(new OverviewPresenter(todayTab, statisticsTab, session, executeCommand));
  log.getReproduction = () => {
    const game = getDisplayedRound(store.state)?.game;
    return game && formatReproduction(game);
  };
  const calendar = new PlayerCalendar(environment.globalState, vscode.env.remoteName !== undefined, setDateTimeZone);

  /** Stops idle workers unless the table is visible, and frees cached results and history once it is closed. */
  function releaseIdleResources(): void {
    if (surfaces.current.presence === 'visible') return;
    workers.stopIdleWorkers();
    if (surfaces.current.presence === 'closed') session.searches.clearCaches();
    if (surfaces.current.presence === 'closed' && overviews.isClosed) session.storage.history.clearCache();
  }

  function warmUpSolver(): void {
    const game = getCurrentRound(store.state)?.game;
    if (game) session.reportRejection('starting the solver', session.searches.warmUp(game));
  }

  context.subscriptions.push(
    ...[tableTab, viewSurface, statisticsTab, todayTab].map(({ page }) =>
      page.onDidReceive((message) => {
        if (message.type === 'ready')
          session.reportRejection('keeping the time zone', calendar.reportTimeZone(message.timeZone));
        if (message.type === 'error')
          session.reportError('drawing a page', Object.assign(new Error(), { stack: message.stack }));
      }),
    ),
    surfaces.onDidChange(releaseIdleResources),
    surfaces.onDidChange(() => surfaces.current.presence === 'visible' && workers.scheduleWarmUp(warmUpSolver)),
    surfaces.onDidChange(() => workWatcher.setPresence(surfaces.current.presence)),
    statisticsTab.onDidChange(releaseIdleResources),
    todayTab.onDidChange(releaseIdleResources),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('klondike')) session.post({ type: 'settings', settings: readSettings() });
    }),
  );

  const loading = session.load();
  const earlyTable = startOptions.getTable?.();
  if (earlyTable) tableTab.attachPanel(earlyTable);
  warmUpCommands();
  session.reportRejection(
    'loading',
    loading.then(() => session.storage.pruneSaves()).then(() => session.storage.synchronize()),
  );

  const dealIfEmpty = () =>
    session.post((state) => Promise.resolve(getCurrentRound(state) ? undefined : { type: 'resume' }));
  const getTab = (viewType: string) => [statisticsTab, todayTab].find((tab) => tab.viewType === viewType) ?? tableTab;
  return {
    runCommand: async (command, argument) =>
      argument === WARM_UP_ARGUMENT
        ? undefined
        : executeCommand(
            command.replace('klondike.', ''),
            argument instanceof vscode.Uri ? new UriFile(argument) : argument,
          ),
    restorePanel(panel) {
      getTab(panel.viewType).attachPanel(panel);
      if (panel.viewType === tableTab.viewType) dealIfEmpty();
    },
    restoreView(restoredView) {
      viewSurface.attachView(restoredView);
      dealIfEmpty();
    },
    reviveTab: (viewType, group) => getTab(viewType).revive(group),
    synchronize: () => session.storage.synchronize(),
    async close() {
      await store.dispatch({ type: 'presence', presence: 'closed' });
      await session.flush();
    },
  };
}

function readSettings() {
  // Omits defaults, so that an unset setting can be distinguished from one explicitly set to its default.
  const { workspaceValue, globalValue } = vscode.workspace.getConfiguration().inspect('klondike') ?? {};
  const getNestedValue = (name: string, values: unknown) =>
    name.split('.').reduce((section, key) => (Object(section) as Record<string, unknown>)[key], values);
  return resolveSettings((name) => getNestedValue(name, workspaceValue) ?? getNestedValue(name, globalValue));
}
