import * as vscode from 'vscode';
import { BellScanner } from '../../core/work/bell-scanner';
import { isHiddenTerminal, type RunningWork } from './running-work';
import { wasEndedByUser, type TaskWatcher } from './task-watcher';
import { readTerminalOutput } from './terminal-output';
import type { WorkContext } from './work-context';

/** A shorter terminal command does not interrupt: the player was not waiting for it. */
export const MIN_COMMAND_DURATION_MS = 3000;

/** Interrupts when a terminal command rings, prints a notification sequence or ends. */
export class TerminalWatcher {
  /** The terminal that rang last, and when. */
  lastBell?: { readonly terminal: vscode.Terminal; readonly timeMs: number };
  /** The scanner of each command, while listening. */
  private scanners?: WeakMap<vscode.TerminalShellExecution, BellScanner>;
  private readonly streamedCommands = new WeakSet<vscode.TerminalShellExecution>();
  private readonly mutedCommands = new WeakSet<vscode.TerminalShellExecution>();

  constructor(
    private readonly runningWork: RunningWork,
    private readonly taskWatcher: TaskWatcher,
    private readonly context: WorkContext,
  ) {}

  startListening(): vscode.Disposable[] {
    const { commands } = this.runningWork;
    const listeningSinceMs = performance.now();
    this.scanners = new WeakMap();
    for (const [execution, { terminal }] of commands) this.scanOutput(execution, terminal);
    return [
      new vscode.Disposable(() => (this.scanners = undefined)),
      vscode.window.onDidStartTerminalShellExecution(({ terminal, execution }) => {
        if (!isHiddenTerminal(terminal)) this.scanOutput(execution, terminal);
      }),
      vscode.window.onDidEndTerminalShellExecution(({ terminal, execution, exitCode }) => {
        // The player is waiting for a command that began before the table opened, however short it is.
        const startMs = commands.get(execution)?.startMs ?? -Infinity;
        const isShort = startMs > listeningSinceMs && performance.now() - startMs < MIN_COMMAND_DURATION_MS;
        if (isShort || wasEndedByUser(exitCode)) return;
        if (isHiddenTerminal(terminal) || this.taskWatcher.isTaskTerminal(terminal)) return;
        const name = execution.commandLine.value;
        this.context.emitInterruption({ source: 'terminal', name, exitCode }, { reveal: () => terminal.show() });
      }),
    ];
  }

  private scanOutput(execution: vscode.TerminalShellExecution, terminal: vscode.Terminal): void {
    this.scanners?.set(execution, new BellScanner());
    if (this.streamedCommands.has(execution)) return;
    this.streamedCommands.add(execution);
    void readTerminalOutput(execution, (chunk) => {
      const text = this.mutedCommands.has(execution) ? undefined : this.scanners?.get(execution)?.scanChunk(chunk);
      if (text !== undefined) this.handleBell(execution, terminal, text);
    });
  }

  private handleBell(execution: vscode.TerminalShellExecution, terminal: vscode.Terminal, text: string): void {
    // A program rings for a key that it refuses. The API reports neither typing nor a terminal's focus.
    const mayBeTyping = vscode.window.activeTerminal === terminal && !this.context.isTableFocused();
    if (text === '' && mayBeTyping) return;
    this.lastBell = { terminal, timeMs: this.context.clock.getMonotonicMs() };
    const name = (!this.taskWatcher.isTaskTerminal(terminal) && execution.commandLine.value) || terminal.name;
    this.context.emitInterruption(
      { source: 'bell', name, text },
      { reveal: () => terminal.show(), mute: () => this.mutedCommands.add(execution) },
    );
  }
}
