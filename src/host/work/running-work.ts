import * as vscode from 'vscode';

export interface RunningCommand {
  readonly terminal: vscode.Terminal;
  readonly startMs: number;
}

/**
 * The running tasks and terminal commands, in order of their start. Created at activation, because the editor exposes
 * a command only in its start event. No output is read here.
 */
export class RunningWork implements vscode.Disposable {
  /** The start time of each task, on the monotonic clock. */
  readonly tasks = new Map<vscode.TaskExecution, number>();
  readonly commands = new Map<vscode.TerminalShellExecution, RunningCommand>();
  private readonly listeners: vscode.Disposable;

  constructor() {
    const { tasks, window } = vscode;
    const addTask = (execution: vscode.TaskExecution) => this.tasks.set(execution, performance.now());
    // A task that only depends on others runs nothing itself, and its end is not always reported.
    tasks.taskExecutions.filter(({ task }) => task.execution).forEach(addTask);
    const removeCommands = (terminal: vscode.Terminal) =>
      this.commands.forEach((command, execution) => command.terminal === terminal && this.commands.delete(execution));
    this.listeners = vscode.Disposable.from(
      tasks.onDidStartTask(({ execution }) => addTask(execution)),
      tasks.onDidEndTask(({ execution }) => this.tasks.delete(execution)),
      window.onDidStartTerminalShellExecution(({ terminal, execution }) => {
        removeCommands(terminal);
        if (!isHiddenTerminal(terminal)) this.commands.set(execution, { terminal, startMs: performance.now() });
      }),
      // Deferred, so that later listeners of the same event can still read the start time.
      window.onDidEndTerminalShellExecution(({ execution }) => queueMicrotask(() => this.commands.delete(execution))),
      window.onDidCloseTerminal(removeCommands),
    );
  }

  dispose(): void {
    this.listeners.dispose();
  }
}

/** A coding agent runs its own commands in hidden terminals. */
export const isHiddenTerminal = ({ creationOptions }: vscode.Terminal): boolean =>
  'hideFromUser' in creationOptions && creationOptions.hideFromUser === true;
