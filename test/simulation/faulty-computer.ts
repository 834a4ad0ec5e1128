import { FileError, type Disk, type KeyValueStore } from '../../src/host/storage/environment';
import { HeadlessComputer, HeadlessWindow } from '../support/headless';

export interface FaultValues {
  crash: number;
  fullDisk: number;
  staleListing: number;
}

const NEVER = new Promise<never>(() => undefined);

/** A window whose storage operations are scheduled by `FaultyComputer` and subject to injected faults. */
export class FaultyWindow {
  readonly window: HeadlessWindow;
  isAlive = true;
  /** A command during which this count increases is not acknowledged. */
  failedSaveCount = 0;
  /** The editor gives each window a copy of `globalState`, and writes the whole of it back. */
  private globalState: Record<string, unknown>;
  private readonly listings = new Map<string, string[]>();

  constructor(
    private readonly computer: FaultyComputer,
    workspace: string,
    restoredWindowId?: string,
  ) {
    this.globalState = computer.globalState.values;
    this.window = new HeadlessWindow(computer, workspace, restoredWindowId, {
      disk: this.createDisk(),
      globalState: this.createGlobalState(),
    });
  }

  /** Runs `execute` when scheduled. After a crash, injected before or after it, the promise never settles. */
  private async runOperation<T>(execute: () => T): Promise<T> {
    const { computer } = this;
    await computer.waitForTurn();
    if (computer.randomBoolean(0.3)) this.globalState = computer.globalState.values;
    if (computer.shouldInject('crash')) this.isAlive = false;
    if (!this.isAlive) return NEVER;
    const result = await execute();
    if (computer.shouldInject('crash')) this.isAlive = false;
    return this.isAlive ? result : NEVER;
  }

  private createDisk(): Disk {
    const { computer } = this;
    const { disk } = computer;
    const failIfFull = (path: string, partialContent?: string) => {
      if (!computer.shouldInject('fullDisk')) return;
      if (partialContent !== undefined) disk.files.set(path, partialContent);
      throw new FileError('No space left on device');
    };
    const countSaveFailure = <T>(path: string, operation: Promise<T>) =>
      operation.catch((error) => {
        if (path.startsWith('saves/')) this.failedSaveCount++;
        throw error;
      });
    return {
      list: (directory) =>
        this.runOperation(() => {
          const isStale = this.listings.has(directory) && computer.shouldInject('staleListing');
          if (!isStale) this.listings.set(directory, disk.listNames(directory));
          return this.listings.get(directory);
        }),
      read: (path) => this.runOperation(() => disk.read(path)),
      write: (path, text) =>
        countSaveFailure(
          path,
          this.runOperation(() => (failIfFull(path, text.slice(0, text.length >> 1)), disk.write(path, text))),
        ),
      rename: (from, to) =>
        countSaveFailure(
          to,
          this.runOperation(() => (failIfFull(to), disk.rename(from, to))),
        ),
      remove: (path) => this.runOperation(() => disk.remove(path)),
    };
  }

  private createGlobalState(): KeyValueStore {
    return {
      get: (key) => this.globalState[key],
      update: (key, value) =>
        this.runOperation(() => {
          this.computer.globalState.values = this.globalState = { ...this.globalState, [key]: value };
        }),
    };
  }
}

/** Runs its windows' storage operations one at a time, in seeded random order. */
export class FaultyComputer extends HeadlessComputer {
  readonly faultCounts: FaultValues = { crash: 0, fullDisk: 0, staleListing: 0 };
  private readonly pendingOperations: (() => void)[] = [];

  /** `faultRates` holds the probability of each fault per operation. */
  constructor(
    readonly random: () => number,
    public faultRates: FaultValues,
  ) {
    super();
  }

  randomBoolean = (probability: number) => this.random() < probability;
  pick = <T>(items: readonly T[]): T => items[Math.floor(this.random() * items.length)];

  shouldInject(fault: keyof FaultValues): boolean {
    const isInjected = this.randomBoolean(this.faultRates[fault]);
    if (isInjected) this.faultCounts[fault]++;
    return isInjected;
  }

  waitForTurn(): Promise<void> {
    return new Promise((resolve) => this.pendingOperations.push(resolve));
  }

  /** Runs up to `count` pending operations, draining the microtask queue after each. */
  async advance(count = Infinity): Promise<void> {
    for (let executedCount = 0; ; executedCount++) {
      // A `nextTick` callback queued from a microtask runs once the microtask queue is empty.
      await Promise.resolve().then(() => new Promise((resolve) => process.nextTick(resolve)));
      if (executedCount >= count || this.pendingOperations.length === 0) return;
      this.time++;
      this.pendingOperations.splice(Math.floor(this.random() * this.pendingOperations.length), 1)[0]();
    }
  }
}
