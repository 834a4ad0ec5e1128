import * as vscode from 'vscode';
import type { AgentEvent } from '../../core/work/agent-event';
import { DUPLICATE_SIGNAL_WINDOW_MS } from '../../core/work/priority';
import type { RunningWork } from './running-work';
import type { TerminalWatcher } from './terminal-watcher';
import type { WorkContext } from './work-context';

/** Converts the events of agents' hooks and of scripts into interruptions. */
export class AgentWatcher {
  /** The names of the agents that are in a turn. */
  readonly workingAgents = new Set<string>();

  constructor(
    private readonly runningWork: RunningWork,
    private readonly terminalWatcher: TerminalWatcher,
    private readonly context: WorkContext,
  ) {}

  handleEvent({ type, agent: name, text }: AgentEvent): void {
    const { context } = this;
    const timeMs = context.clock.getMonotonicMs();
    if (type === 'finished') this.workingAgents.delete(name);
    else if (type !== 'call') this.workingAgents.add(name);
    if (type === 'call') context.emitInterruption({ source: 'caller', name: text });
    else if (type === 'working') context.post({ type: 'agentResumed', name });
    else
      context.emitInterruption(
        { source: 'agent', name, needsAnswer: type === 'input' },
        { reveal: () => this.revealAgent(name, timeMs) },
      );
  }

  /** Shows the agent's terminal or Copilot's chat, or else returns the player to where they were before the table. */
  private async revealAgent(name: string, eventMs: number): Promise<void> {
    const executable = name.split(' ')[0]?.toLowerCase() ?? '';
    const terminal = this.findTerminal(executable, eventMs);
    if (terminal) terminal.show();
    else
      await vscode.commands.executeCommand(executable === 'copilot' ? 'workbench.action.chat.open' : 'klondike.toggle');
  }

  /** A hook does not identify its terminal. Returns the one that rang at `eventMs`, or one that runs `executable`. */
  private findTerminal(executable: string, eventMs: number): vscode.Terminal | undefined {
    const { lastBell } = this.terminalWatcher;
    if (lastBell && Math.abs(lastBell.timeMs - eventMs) < DUPLICATE_SIGNAL_WINDOW_MS) return lastBell.terminal;
    return [...this.runningWork.commands].findLast(([{ commandLine }]) =>
      commandLine.value.toLowerCase().split(/\W+/).includes(executable),
    )?.[1].terminal;
  }
}
