import * as vscode from 'vscode';
import type { GameStatus } from '../core/table/editor-view';
import { formatList, formatNumber, formatPercent, formatScore } from '../language/format';
import { simple } from '../language/locale';
import { DAILY_WINS_KEY, TOTALS_KEY, hasStoredDailyWin, parseStatisticsTotals } from '../records/statistics/totals';
import { PlayerCalendar } from './daily/player-calendar';

/** The status bar item: the game's counters during play, and the win record otherwise. */
export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('klondike.status', vscode.StatusBarAlignment.Right, 0);
  private readonly subscriptions = vscode.Disposable.from(
    this.item,
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('klondike.statusBar')) this.render();
    }),
    // Another window may have ended a game, and `globalState` changes without an event.
    vscode.window.onDidChangeWindowState(() => this.render()),
  );
  private gameStatus?: GameStatus;
  private renderTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly globalState: vscode.Memento,
    private readonly gameNamesById: Readonly<Record<string, string>>,
  ) {
    this.item.name = 'Klondike';
    this.item.command = 'klondike.resume';
    // The first use of `Intl` is slow, so even the first text is drawn after activation.
    this.show(undefined);
  }

  show(game: GameStatus | undefined): void {
    this.gameStatus = game;
    // Deferred so that the table paints first: the editor renders the status bar on the same thread.
    this.renderTimer ??= setTimeout(() => {
      this.renderTimer = undefined;
      this.render();
    }, 60);
  }

  refresh(): void {
    this.show(this.gameStatus);
  }

  dispose(): void {
    clearTimeout(this.renderTimer);
    this.subscriptions.dispose();
  }

  private formatDailyLines(): string[] {
    const today = new PlayerCalendar(this.globalState, vscode.env.remoteName !== undefined).getDateAt(Date.now());
    const getGameNames = (isDone: boolean) =>
      Object.entries(this.gameNamesById)
        .filter(([id]) => hasStoredDailyWin(this.globalState.get(DAILY_WINS_KEY), today, id) === isDone)
        .map(([, name]) => name);
    const [done, pending] = [getGameNames(true), getGameNames(false)];
    return [
      done.length > 0 ? simple`Today’s deals done: {games} ${{ games: formatList(done) }}` : '',
      pending.length > 0 ? simple`Today’s deals waiting: {games} ${{ games: formatList(pending) }}` : '',
    ];
  }

  private render(): void {
    if (vscode.workspace.getConfiguration('klondike').get('statusBar') === false) {
      this.item.hide();
      return;
    }
    const { gameStatus } = this;
    const { played, won, helpedWins, streak, bestStreak, vegasBalance } = parseStatisticsTotals(
      this.globalState.get(TOTALS_KEY),
    );
    const winRecord =
      played > 0
        ? simple`{won} of {played} won ${{ won: formatNumber(won), played: formatNumber(played) }}`
        : undefined;
    const text = gameStatus?.statsText ?? winRecord ?? 'Klondike';
    this.item.text = `$(${gameStatus?.paused ? 'debug-pause' : 'heart-filled'}) ${text}`;
    this.item.accessibilityInformation = { label: simple`Klondike: {text} ${{ text }}`, role: 'button' };
    this.item.tooltip = [
      gameStatus ? `${gameStatus.title}\n${gameStatus.statsText}\n` : 'Klondike',
      winRecord
        ? simple`{won} of {played} won ({rate}), {helped} with help ${{ won: formatNumber(won), played: formatNumber(played), rate: formatPercent(won, played), helped: formatNumber(helpedWins) }}`
        : simple`No games finished yet`,
      winRecord &&
        simple`Streak {streak}, best {best} ${{ streak: formatNumber(streak), best: formatNumber(bestStreak) }}`,
      vegasBalance !== 0 &&
        simple`Vegas balance {balance} ${{ balance: formatScore({ value: vegasBalance, unit: 'dollars' }) }}`,
      ...this.formatDailyLines(),
      simple`Click to play`,
    ]
      .filter(Boolean)
      .join('\n');
    this.item.show();
  }
}
