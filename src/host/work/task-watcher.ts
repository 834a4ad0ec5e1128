import * as vscode from 'vscode';
import { BuildTracker } from './build-tracker';
import type { RunningWork } from './running-work';
import type { WorkContext } from './work-context';

/** A task's terminal also reports the end of its command, a moment after the task. */
const DUPLICATE_END_WINDOW_MS = 2000;
/** The exit code of a command that the user interrupted with Ctrl+C. */
const SIGINT_EXIT_CODE = 130;

export const wasEndedByUser = (exitCode: number | undefined): boolean =>
  exitCode === undefined || exitCode === SIGINT_EXIT_CODE;

/** Interrupts when a task fails or a build ends. */
export class TaskWatcher {
  /** The last end time of each task, by task name. */
  private readonly endTimes = new Map<string, number>();

  constructor(
    private readonly runningWork: RunningWork,
    private readonly context: WorkContext,
  ) {}

  startListening(): vscode.Disposable[] {
    const { context } = this;
    const builds = new BuildTracker<vscode.TaskExecution>(context.clock, (interruption) =>
      context.emitInterruption(interruption),
    );
    // A watch task never ends, so it is not waited for.
    const startTask = (execution: vscode.TaskExecution, startMs?: number) =>
      execution.task.isBackground || builds.startTask(execution, startMs);
    for (const [execution, startMs] of this.runningWork.tasks) startTask(execution, startMs);
    return [
      new vscode.Disposable(() => builds.dispose()),
      vscode.tasks.onDidStartTask(({ execution }) => startTask(execution)),
      vscode.tasks.onDidEndTaskProcess(({ execution, exitCode }) => {
        const { name, isBackground } = execution.task;
        this.endTimes.set(name, context.clock.getMonotonicMs());
        if (isBackground) return;
        const outcome = context.withActions(
          { source: 'task', name, exitCode },
          { reveal: () => showTaskTerminal(name) },
        );
        builds.endTask(execution, wasEndedByUser(exitCode) ? undefined : outcome);
      }),
      // A task that could not start has no process to end.
      vscode.tasks.onDidEndTask(({ execution }) => builds.endTask(execution)),
    ];
  }

  /** Whether `terminal` belongs to a task that is running or has just ended. */
  isTaskTerminal(terminal: vscode.Terminal): boolean {
    const runningNames = vscode.tasks.taskExecutions.map(({ task }) => task.name);
    const endedNames = [...this.endTimes].flatMap(([name, endMs]) =>
      this.context.clock.getMonotonicMs() - endMs < DUPLICATE_END_WINDOW_MS ? [name] : [],
    );
    return [...runningNames, ...endedNames].some((name) => hasTaskName(terminal, name));
  }
}

/** The API links a terminal to its task only by name. The editor may add a `source: ` prefix or a ` (folder)` suffix. */
const hasTaskName = ({ name }: vscode.Terminal, taskName: string) =>
  [name, name.replace(/ \([^(]*\)$/, '')].some((label) => label === taskName || label.endsWith(`: ${taskName}`));

async function showTaskTerminal(taskName: string): Promise<void> {
  const { terminals } = vscode.window;
  const terminal =
    terminals.findLast(({ name }) => name === taskName) ??
    terminals.findLast((candidate) => hasTaskName(candidate, taskName));
  if (terminal) terminal.show();
  else await vscode.commands.executeCommand('workbench.action.terminal.focus');
}
