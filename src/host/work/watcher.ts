import * as vscode from 'vscode';
import type { TableVisibility } from '../../core/state';
import type { AwaitedWork, WorkInterruption } from '../../core/work/interruption';
import type { Platform } from '../platform/platform';
import { watchAgentCalls } from './agent-calls';
import { AgentWatcher } from './agent-watcher';
import { watchDebugSessions } from './debug-watcher';
import type { RunningWork } from './running-work';
import { TaskWatcher } from './task-watcher';
import { MIN_COMMAND_DURATION_MS, TerminalWatcher } from './terminal-watcher';
import type { SourceActions, WorkContext, WorkDelegate } from './work-context';

const AWAITED_WORK_INTERVAL_MS = 1000;

/** Runs the task, terminal, agent and debugger watchers while a table is open, and reports the work that is running. */
export class WorkWatcher {
  private readonly actions = new WeakMap<WorkInterruption, SourceActions>();
  private readonly context: WorkContext;
  private readonly taskWatcher: TaskWatcher;
  private readonly terminalWatcher: TerminalWatcher;
  private readonly agentWatcher: AgentWatcher;
  private listeners?: vscode.Disposable;
  private awaitedWork?: AwaitedWork;
  private awaitedWorkTimer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly platform: Platform,
    private readonly runningWork: RunningWork,
    delegate: WorkDelegate,
  ) {
    this.context = {
      ...delegate,
      withActions: (interruption, actions) => (this.actions.set(interruption, actions), interruption),
      emitInterruption: (interruption, actions) => {
        if (actions) this.actions.set(interruption, actions);
        delegate.post({ type: 'workCalls', interruption });
      },
    };
    this.taskWatcher = new TaskWatcher(runningWork, this.context);
    this.terminalWatcher = new TerminalWatcher(runningWork, this.taskWatcher, this.context);
    this.agentWatcher = new AgentWatcher(runningWork, this.terminalWatcher, this.context);
  }

  setPresence(presence: TableVisibility): void {
    clearInterval(this.awaitedWorkTimer);
    if (presence === 'closed') {
      this.dispose();
      return;
    }
    this.listeners ??= vscode.Disposable.from(
      ...this.taskWatcher.startListening(),
      ...this.terminalWatcher.startListening(),
      ...watchDebugSessions(this.context),
      watchAgentCalls(this.platform, (event) => this.agentWatcher.handleEvent(event), this.context.reportError),
    );
    if (presence !== 'visible') return;
    this.awaitedWorkTimer = setInterval(() => this.reportAwaitedWork(), AWAITED_WORK_INTERVAL_MS);
    this.reportAwaitedWork();
  }

  async revealSource(interruption: WorkInterruption): Promise<void> {
    await this.actions.get(interruption)?.reveal();
  }

  muteSource(interruption: WorkInterruption): void {
    this.actions.get(interruption)?.mute?.();
  }

  dispose(): void {
    clearInterval(this.awaitedWorkTimer);
    this.listeners?.dispose();
    this.listeners = undefined;
    this.agentWatcher.workingAgents.clear();
  }

  private reportAwaitedWork(): void {
    const work = this.findAwaitedWork();
    if (JSON.stringify(work) === JSON.stringify(this.awaitedWork)) return;
    this.awaitedWork = work;
    this.context.post({ type: 'awaitsWork', work });
  }

  /** Returns an agent's turn, or else the task or long terminal command that started last. */
  private findAwaitedWork(): AwaitedWork | undefined {
    if (this.agentWatcher.workingAgents.size > 0) return {};
    const nowMs = this.context.clock.getMonotonicMs();
    const tasks = [...this.runningWork.tasks].flatMap(([{ task }, startMs]) =>
      task.isBackground ? [] : [{ name: task.name, startMs }],
    );
    const commands = [...this.runningWork.commands].flatMap(([{ commandLine }, { terminal, startMs }]) =>
      nowMs - startMs < MIN_COMMAND_DURATION_MS || this.taskWatcher.isTaskTerminal(terminal)
        ? []
        : [{ name: commandLine.value || terminal.name, startMs }],
    );
    const [latest] = [...tasks, ...commands].toSorted((a, b) => b.startMs - a.startMs);
    return latest && { name: latest.name, startTicks: Math.round(latest.startMs) };
  }
}
