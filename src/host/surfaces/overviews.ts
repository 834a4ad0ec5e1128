import * as vscode from 'vscode';
import { buildTodayView } from '../../core/daily/view';
import { buildStatisticsView } from '../../core/statistics/view';
import type { PageMessage } from '../../protocol/messages';
import type { Summary } from '../../records/statistics/summary';
import { loadAgendaInputs } from '../daily/agenda-inputs';
import { SerialTaskQueue } from '../serial-task-queue';
import type { Session } from '../session';
import type { TabSurface } from './tab-surface';

/** Renders the Today and Statistics pages and handles their messages. Loads no data for a page that is not shown. */
export class OverviewPresenter implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable;
  private readonly renderQueue = new SerialTaskQueue();
  private summary?: Summary;
  /** The past date selected in the calendar, or `undefined` for today. */
  private selectedDate?: string;

  constructor(
    private readonly todayTab: TabSurface,
    private readonly statisticsTab: TabSurface,
    private readonly session: Session,
    private readonly runCommand: (command: string, argument?: unknown) => Promise<unknown>,
  ) {
    this.subscriptions = vscode.Disposable.from(
      ...[todayTab, statisticsTab].map((tab) => tab.page.onDidReceive((message) => this.handleMessage(tab, message))),
    );
  }

  get isClosed(): boolean {
    return this.todayTab.presence === 'closed' && this.statisticsTab.presence === 'closed';
  }

  revealToday(): void {
    this.showDay(undefined);
    this.todayTab.reveal();
  }

  /** Renders both pages again. `summary` is omitted when only the attempt log has changed. */
  refresh(summary = this.summary): void {
    this.summary = summary;
    this.enqueueRender(this.statisticsTab, () => this.renderStatistics());
    this.showDay(this.selectedDate);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private showDay(date: string | undefined): void {
    this.selectedDate = date !== undefined && date < this.session.editor.getToday() ? date : undefined;
    this.enqueueRender(this.todayTab, () => this.renderToday());
  }

  private enqueueRender({ page }: TabSurface, render: () => Promise<void>): void {
    if (page.isReady) this.session.reportRejection('drawing a page', this.renderQueue.run(render));
  }

  private async renderToday(): Promise<void> {
    await this.session.flush();
    this.todayTab.page.post({
      type: 'today',
      view: buildTodayView(await loadAgendaInputs(this.session), this.selectedDate),
    });
  }

  private async renderStatistics(): Promise<void> {
    const { editor, storage, store } = this.session;
    const progress = await storage.puzzles.readProgress();
    const view = this.summary && buildStatisticsView(this.summary, editor.getToday(), store.state.openRounds, progress);
    if (view) this.statisticsTab.page.post({ type: 'statistics', view });
  }

  private handleMessage(tab: TabSurface, message: PageMessage): void {
    const { session } = this;
    const runInBackground = (name: string, argument?: unknown) =>
      session.reportRejection(`running ${name}`, this.runCommand(name, argument));
    switch (message.type) {
      case 'ready':
      case 'refresh':
        if (tab === this.todayTab) this.showDay(this.selectedDate);
        else session.reportRejection('counting the games', session.storage.statistics.tryPublishSummary());
        break;
      case 'showDay':
        this.showDay(message.date);
        break;
      case 'command':
        runInBackground(message.name);
        break;
      case 'dailyDeal':
      case 'puzzle': {
        const { type, ...argument } = message;
        runInBackground(type, argument);
        break;
      }
      case 'replay':
        session.reportRejection('opening a review', this.openReview(message.id));
        break;
      default:
    }
  }

  private async openReview(id: string): Promise<void> {
    if (((await this.runCommand('replayGame', id)) as { ok: boolean }).ok) await this.runCommand('review');
  }
}
