import * as vscode from 'vscode';
import type { Intent } from '../../core/intent';
import { isEntryKey } from '../../core/setup/view';
import type { State } from '../../core/state';
import { buildEditorView } from '../../core/table/editor-view';
import { buildTableView } from '../../core/table/view';
import { toMessage, type Notice } from '../../core/text/notices';
import { joinSentences } from '../../language/message';
import type { PageMessage } from '../../protocol/messages';
import { findCommandForKey } from '../commands/default-keys';
import { ContextKeys } from '../context-keys';
import type { StatusBar } from '../status-bar';
import type { TableSurfaceManager } from './table-surface-manager';
import { TableFocusManager } from './table-focus';

const MAX_PENDING_ANNOUNCEMENTS = 4;

export interface TablePresenterDelegate {
  readonly getState: () => State;
  readonly dispatch: (intent: Intent) => void;
  readonly runCommand: (command: string, argument?: unknown) => void;
  readonly reportError: (operation: string, error: unknown) => void;
}

/** Renders the state to the current surface, status bar and context keys, and maps page messages to intents. */
export class TablePresenter implements vscode.Disposable {
  readonly focus: TableFocusManager;
  private readonly contextKeys = new ContextKeys();
  private readonly subscriptions: vscode.Disposable;
  private isRenderScheduled = false;
  private pendingAnnouncements: Notice[] = [];

  constructor(
    private readonly surfaces: TableSurfaceManager,
    private readonly statusBar: StatusBar,
    private readonly delegate: TablePresenterDelegate,
  ) {
    this.focus = new TableFocusManager(surfaces, this.contextKeys);
    this.subscriptions = vscode.Disposable.from(
      this.focus,
      surfaces.onDidChange(() => delegate.dispatch({ type: 'presence', presence: surfaces.current.presence })),
      ...[surfaces.tab, surfaces.view].map(({ page }) =>
        page.onDidReceive((message) => page === surfaces.current.page && this.handleMessage(message)),
      ),
      vscode.window.onDidChangeWindowState(({ focused }) =>
        delegate.dispatch({ type: 'attention', isAway: !focused || !surfaces.current.page.hasFocus }),
      ),
    );
  }

  /** Coalesces synchronous state changes into one render. */
  scheduleRender(): void {
    if (this.isRenderScheduled) return;
    this.isRenderScheduled = true;
    Promise.resolve()
      .then(() => this.render())
      .catch((error: unknown) => this.delegate.reportError('drawing the table', error));
  }

  /** Queues `notice` for screen readers. It is sent with the next view once the page is ready. */
  announce(notice: Notice): void {
    this.pendingAnnouncements =
      notice.code === 'dealt' ? [notice] : [...this.pendingAnnouncements, notice].slice(-MAX_PENDING_ANNOUNCEMENTS);
  }

  showMenu(): void {
    this.surfaces.current.page.post({ type: 'menu' });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private render(): void {
    this.isRenderScheduled = false;
    const state = this.delegate.getState();
    const surface = this.surfaces.current;
    const tableView = surface.presence === 'visible' ? buildTableView(state) : undefined;
    if (tableView) {
      const notices = surface.page.isReady ? this.pendingAnnouncements.splice(0) : [];
      // A page that is still loading usually gets this too, which saves a round trip.
      surface.page.post({
        type: 'table',
        view: tableView,
        spoken: joinSentences(...notices.map((notice) => toMessage(notice).text)),
      });
    }
    const { tabTitle, status, context } = buildEditorView(state);
    if (tabTitle) surface.setTitle(tabTitle);
    // Updating the status bar would delay a loading page, whose `ready` message triggers another render.
    if (!tableView || surface.page.isReady) this.statusBar.show(status);
    void this.contextKeys.set(context);
  }

  private handleMessage(message: PageMessage): void {
    const { dispatch, runCommand, getState } = this.delegate;
    switch (message.type) {
      case 'focus': {
        const { page } = this.surfaces.current;
        void this.focus.handleFocusReport(message).then(() => page.post({ type: 'keysLive', serial: message.serial }));
        dispatch({ type: 'attention', isAway: !message.focused });
        break;
      }
      case 'typed':
        if (isEntryKey(getState(), message.sign)) dispatch({ type: 'typed', sign: message.sign });
        else if (message.sign === '?') runCommand('showHelp');
        else this.handleMessage({ type: 'earlyKey', key: message.key });
        break;
      case 'earlyKey': {
        const command = findCommandForKey(message.key, buildEditorView(getState()).context);
        if (command) runCommand(command.name, command.args);
        break;
      }
      case 'command':
        runCommand(message.name);
        break;
      case 'ready':
        void this.focus.handleFocusReport({ focused: this.surfaces.current.page.hasFocus, toPalette: false });
        dispatch({ type: 'pageReady' });
        break;
      case 'replay':
      case 'showDay':
      case 'dailyDeal':
      case 'puzzle':
      case 'refresh':
      case 'echo':
      case 'error':
        break;
      default:
        dispatch(message);
    }
  }
}
