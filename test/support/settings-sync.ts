import { SYNC_KEY } from '../../src/host/storage/sync/keys';
import { getWinningLine } from './data';
import { HeadlessComputer, type HeadlessWindow } from './headless';

// Models VS Code's Settings Sync client. A remote value replaces the key, with no merge and no event.

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

/** The client syncs this long after a change, with two requests. More than 100 in five minutes suspend it. */
const [SYNC_DELAY_MS, REQUESTS_PER_SYNC, MAX_REQUESTS] = [3000, 2, 100];

export const getPeakFiveMinuteCount = (times: readonly number[]): number =>
  Math.max(0, ...times.map((start) => times.filter((time) => time >= start && time <= start + 5 * MINUTE_MS).length));

/** The extension's state in the user's account, with the extension version that wrote it. */
export interface Account {
  version?: number;
  value?: unknown;
}

/** A computer with a window, and the editor's sync client. */
export class SyncedMachine {
  /** The installed extension version. */
  version = 1;
  /** The times at which the extension changed `SYNC_KEY`. */
  readonly changeTimes: number[] = [];
  /** The value as of the client's last sync. */
  private lastSyncedJson?: string;

  private constructor(public window: HeadlessWindow) {
    const { globalState } = window.computer;
    const update = globalState.update.bind(globalState);
    globalState.update = (key, value) => {
      if (key === SYNC_KEY && JSON.stringify(value) !== JSON.stringify(this.syncedValue))
        this.changeTimes.push(this.computer.time);
      return update(key, value);
    };
  }

  static async open(name: string, clockSkewMs = 0): Promise<SyncedMachine> {
    const computer = new HeadlessComputer(name);
    computer.time += clockSkewMs;
    return new SyncedMachine(await computer.open());
  }

  get computer(): HeadlessComputer {
    return this.window.computer;
  }

  /** The value that the editor would upload. */
  get syncedValue(): any {
    return this.computer.globalState.get(SYNC_KEY);
  }

  get isSuspended(): boolean {
    const syncs = this.changeTimes.filter((time, index) => !(this.changeTimes[index + 1] < time + SYNC_DELAY_MS));
    return getPeakFiveMinuteCount(syncs) * REQUESTS_PER_SYNC > MAX_REQUESTS;
  }

  /** Writes `value` to `SYNC_KEY` as the client does. `undefined` deletes it. */
  async receive(value: unknown): Promise<void> {
    const { globalState } = this.computer;
    globalState.values = { ...globalState.values, [SYNC_KEY]: structuredClone(value) };
  }

  /** Runs one sync. State transfers only between equal versions, and a remote change overrides a local one. */
  async syncWith(account: Account): Promise<void> {
    if (this.isSuspended || this.version < account.version) return;
    if (this.version === account.version && JSON.stringify(account.value) !== this.lastSyncedJson)
      await this.receive(account.value);
    else Object.assign(account, { version: this.version, value: this.syncedValue });
    this.lastSyncedJson = JSON.stringify(account.value);
  }

  /** Simulates a sync before installation, after which the client treats the empty state as a deletion. */
  installAfterSyncing(account: Account): void {
    this.lastSyncedJson = JSON.stringify(account.value);
  }

  /** Leaves the table, and advances time until any throttled change is written. */
  async leaveTable(): Promise<void> {
    await this.window.session.flush();
    await this.window.session.storage.onTableDeactivated();
    await this.window.advanceTime(MINUTE_MS);
  }

  /** Simulates the window gaining focus. */
  async focus(): Promise<void> {
    await this.window.session.flush();
    await this.window.session.storage.synchronize();
  }

  async reload(): Promise<void> {
    await this.getTotals();
    this.window = await this.window.reload();
  }

  getTotals = (): Promise<any> => this.window.run('showStatistics');

  async getPlayedAndWon(): Promise<[played: number, won: number]> {
    const { played, won } = await this.getTotals();
    return [played, won];
  }

  async winGame(): Promise<void> {
    await this.window.deal({ deal: 1 }, getWinningLine(1));
    await this.getTotals();
  }

  async loseGame(): Promise<void> {
    await this.window.deal({ deal: 1 }, 's');
    await this.abandonGame();
  }

  async abandonGame(): Promise<void> {
    await this.window.deal({ deal: 2 });
    await this.getTotals();
  }

  /** Returns the rows of Choose a Game that come from another window or machine. */
  async listRemoteGames() {
    return (await this.window.listRows('chooseGame')).filter(({ detail }) => detail?.startsWith('From another'));
  }
}

export async function transferSyncValue(from: SyncedMachine, to: SyncedMachine): Promise<void> {
  await from.leaveTable();
  if (from.syncedValue !== undefined) await to.receive(from.syncedValue);
  await to.focus();
}

/** Passes the synced value around the ring of `machines` until all hold the same value. */
export async function syncUntilConverged(...machines: SyncedMachine[]): Promise<void> {
  for (let iteration = 0; iteration < 6; iteration++) {
    for (const [index, machine] of machines.entries())
      await transferSyncValue(machine, machines[(index + 1) % machines.length]);
    for (const machine of machines) await machine.leaveTable();
    if (new Set(machines.map(({ syncedValue }) => JSON.stringify(syncedValue))).size === 1) return;
  }
  throw new Error('The synced value did not converge in 6 iterations.');
}
