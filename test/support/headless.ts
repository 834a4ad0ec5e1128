import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { buildTableView } from '../../src/core/table/view';
import type { Game } from '../../src/engine/game';
import { runCommand } from '../../src/host/commands';
import { ChosenFile, type Dialogs, type PickerRow } from '../../src/host/commands/dialogs';
import type { AgentFiles } from '../../src/host/platform/agent-files';
import { IGNORE_PROGRESS } from '../../src/host/progress-callback';
import { Session, type EditorServices } from '../../src/host/session';
import { resolveSettings } from '../../src/host/settings';
import type { StorageEnvironment } from '../../src/host/storage/environment';
import { handleSolverRequest } from '../../src/solver/handle-request';
import type { RemoteSolver } from '../../src/solver/requests';
import { toMessage } from '../../src/core/text/notices';
import type { StorageError } from '../../src/core/text/storage-errors';
import { createSeededRandom } from './games';
import { MemoryDisk, MemoryValues } from './memory-disk';

// The host without an editor: the real commands, store, storage and solver, with an in-memory disk and clock.

export const START_TIME = Date.UTC(2026, 11, 26, 12);

/**
 * Creates a clock that advances only when read. A search reads it at a fixed node interval, so a timeout becomes a
 * deterministic node budget.
 */
function createNodeCountClock(): () => number {
  const msPerRead = 2;
  let readCount = 0;
  return () => msPerRead * readCount++;
}

export class MemoryFile extends ChosenFile {
  constructor(public bytes: Uint8Array = new Uint8Array()) {
    super();
  }

  get text(): string {
    return Buffer.from(this.bytes).toString();
  }

  getSize = async () => this.bytes.length;
  read = async () => this.bytes;
  write = async (bytes: Uint8Array) => void (this.bytes = bytes);
}

/** The disk, global state and clock shared by the windows of one computer. */
export class HeadlessComputer {
  readonly disk = new MemoryDisk();
  readonly globalState = new MemoryValues();
  time = START_TIME;
  private readonly workspaces = new Map<string, MemoryValues>();
  private idCount = 0;

  constructor(readonly name = 'id') {}

  newId = () => `${this.name}${++this.idCount}`;

  workspaceState(workspace: string): MemoryValues {
    if (!this.workspaces.has(workspace)) this.workspaces.set(workspace, new MemoryValues());
    return this.workspaces.get(workspace);
  }

  /** Opens and loads a window. `restoredWindowId` is the id of the window that owned a restored tab. */
  async open(
    workspace = 'first',
    restoredWindowId?: string,
    overrides: Partial<StorageEnvironment> = {},
  ): Promise<HeadlessWindow> {
    const window = new HeadlessWindow(this, workspace, restoredWindowId, overrides);
    await window.session.load();
    await window.session.storage.pruneSaves();
    return window;
  }
}

export class HeadlessWindow {
  readonly session: Session;
  readonly storageErrors: StorageError[] = [];
  readonly errors: { doing: string; error: unknown; game?: Game }[] = [];
  readonly notifications: string[] = [];
  /** Screen reader announcements. */
  readonly announcements: string[] = [];
  clipboard = '';
  selection = '';
  todayRevealCount = 0;
  solverRequestCount = 0;
  /** Solver responses are delayed until this promise resolves. */
  solverGate: Promise<unknown> = Promise.resolve();
  /** Selects a quick pick row. `undefined` cancels. */
  choose: (rows: readonly PickerRow[]) => PickerRow | undefined = () => undefined;
  /** Runs between the slices of a long job. */
  onProgress = IGNORE_PROGRESS;
  private ticks = 0;
  private readonly timers = new Set<{ at: number; callback: () => void }>();
  private readonly dialogs: Dialogs;
  /** Unset, as in the web host, unless a test provides a temporary home directory. */
  agentFiles?: AgentFiles;
  confirmFileChange: Dialogs['confirmFileChange'] = () => assert.fail('Unexpected file change preview.');

  constructor(
    readonly computer: HeadlessComputer,
    readonly workspace: string,
    restoredWindowId?: string,
    overrides: Partial<StorageEnvironment> = {},
  ) {
    const environment: StorageEnvironment = {
      disk: computer.disk,
      globalState: computer.globalState,
      workspaceState: computer.workspaceState(workspace),
      getTime: () => computer.time,
      generateId: computer.newId,
      showStorageError: (error) => this.storageErrors.push(error),
      logError: (doing, error, game) => this.errors.push({ doing, error, game }),
      ...overrides,
    };
    this.session = new Session(
      environment,
      this.createEditor(),
      resolveSettings(() => undefined),
      restoredWindowId,
    );
    this.dialogs = {
      promptForInput: () => assert.fail('Unexpected input box.'),
      showQuickPick: async (_, rows) => this.choose(rows)?.choose() ?? { ok: false, reason: { code: 'cancelled' } },
      pickAppearance: async () => false,
      moveTable: async () => undefined,
      leaveTable: async () => false,
      restoreFocus: async () => undefined,
      showPalette: async () => undefined,
      showLog: () => undefined,
      showMenu: () => undefined,
      revealInterruptionSource: async () => undefined,
      muteInterruptionSource: () => undefined,
      pickFile: async () => undefined,
      confirm: async () => true,
      confirmFileChange: (file, before, after) => this.confirmFileChange(file, before, after),
      loadAgentFiles: async () =>
        this.agentFiles ? { ok: true, value: this.agentFiles } : { ok: false, reason: { code: 'agentsNeedNode' } },
      showInformation: (text) => void this.notifications.push(text),
      runWithProgress: (_, job) => job((done) => this.onProgress(done)),
      readClipboard: async () => this.clipboard,
      readSelection: () => this.selection,
      revealStatistics: () => undefined,
      revealToday: () => void this.todayRevealCount++,
      executeCommand: async () => undefined,
    };
  }

  get view() {
    return buildTableView(this.session.store.state);
  }

  run = (name: string, argument?: unknown): Promise<any> => runCommand(this.session, this.dialogs, name, argument);

  /** Runs a command that must succeed. */
  runOk = async (name: string, argument?: unknown): Promise<any> => {
    const result = await this.run(name, argument);
    assert.equal(result.ok, true, result.reason);
    return result;
  };

  /** Returns the result of `describe` without `seconds`. */
  describeTable = async (): Promise<any> => ({ ...(await this.run('describe')), seconds: undefined });

  /** Runs a command that must be refused and change nothing. */
  assertRefused = async (pattern: RegExp, name: string, argument?: unknown): Promise<void> => {
    const before = await this.describeTable();
    const result = await this.run(name, argument);
    assert.equal(result.ok, false);
    assert.match(result.reason, pattern);
    assert.deepEqual(await this.describeTable(), before);
  };

  async deal(options: object, moves?: string): Promise<void> {
    await this.runOk('newGame', options);
    if (moves) await this.runOk('move', moves);
  }

  /** Applies `settings`, and resets all others to their defaults. */
  async configure(settings: object): Promise<void> {
    await this.session.store.dispatch({ type: 'settings', settings: resolveSettings((name) => settings[name]) });
  }

  /** Runs `command`, cancels its quick pick, and returns the rows. */
  async listRows(command: string): Promise<readonly PickerRow[]> {
    let listedRows: readonly PickerRow[] = [];
    this.choose = (rows) => void (listedRows = rows);
    await this.run(command);
    return listedRows;
  }

  /** Advances the clock by `ms`, firing due timers in order and awaiting their effects. */
  async advanceTime(ms: number): Promise<void> {
    const endTicks = this.ticks + ms;
    for (;;) {
      const [next] = [...this.timers].filter(({ at }) => at <= endTicks).sort((a, b) => a.at - b.at);
      this.computer.time += (next?.at ?? endTicks) - this.ticks;
      this.ticks = next?.at ?? endTicks;
      if (!next) return;
      this.timers.delete(next);
      next.callback();
      await this.session.flush();
    }
  }

  /** Returns the window restored after a reload or crash. Nothing is saved on shutdown. */
  reload(): Promise<HeadlessWindow> {
    return this.computer.open(this.workspace, this.session.storage.owner.window);
  }

  private createEditor(): EditorServices {
    const solver: RemoteSolver = {
      sendRequest: async (request, signal) => {
        this.solverRequestCount++;
        await this.solverGate;
        await new Promise(setImmediate);
        return signal?.aborted ? undefined : (handleSolverRequest(request, createNodeCountClock()) as any);
      },
    };
    return {
      quickSolver: solver,
      deepSolver: solver,
      reviewSolver: solver,
      getMonotonicMs: () => this.ticks,
      getToday: () => new Date(this.computer.time).toISOString().slice(0, 10),
      ensureTimeZone: async () => undefined,
      random: createSeededRandom(1),
      setTimer: (ms, callback) => {
        const timer = { at: this.ticks + ms, callback };
        this.timers.add(timer);
        return () => this.timers.delete(timer);
      },
      waitForPaint: async () => undefined,
      onStateChanged: () => undefined,
      onSummaryChanged: () => undefined,
      onAttemptsChanged: () => undefined,
      showSearchProgress: () => undefined,
      announce: (notice) => void this.announcements.push(toMessage(notice).text),
      notify: (notice) => void this.notifications.push(toMessage(notice).text),
      readPuzzleFile: () => readFile('media/puzzles.tsv', 'utf8'),
      writeClipboard: async (text) => (this.clipboard = text),
      revealTable: () => void this.session.store.dispatch({ type: 'presence', presence: 'visible' }),
    };
  }
}

/** Gives each test of a `describe` a fresh window on a fresh computer. */
export function useFreshWindow() {
  let window: HeadlessWindow;
  beforeEach(async () => (window = await new HeadlessComputer().open()));
  const [run, runOk, describeTable, assertRefused] = ['run', 'runOk', 'describeTable', 'assertRefused'].map(
    (name) =>
      (...args: unknown[]): Promise<any> =>
        window[name](...args),
  );
  return { getWindow: () => window, run, runOk, describeTable, assertRefused };
}
