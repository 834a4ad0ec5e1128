import * as vscode from 'vscode';
import type { WorkContext } from './work-context';

/** The debug sessions that have a tracker. A tracker outlives the listeners that created it. */
const trackedSessions = new WeakSet<vscode.DebugSession>();

/** Interrupts when a debug session stops or ends. */
export function watchDebugSessions(context: WorkContext): vscode.Disposable[] {
  const onStopped = ({ name }: vscode.DebugSession) =>
    context.emitInterruption(
      { source: 'debugger', name },
      { reveal: () => vscode.commands.executeCommand('workbench.action.debug.callStackTop') },
    );
  const tracker = vscode.debug.registerDebugAdapterTrackerFactory('*', {
    createDebugAdapterTracker: (session) => {
      trackedSessions.add(session);
      return {
        onDidSendMessage({ event, body }: { event?: string; body?: { reason?: string } }) {
          if (event === 'stopped' && body?.reason !== 'step') onStopped(session);
        },
      };
    },
  });
  const terminationListener = vscode.debug.onDidTerminateDebugSession(({ name, parentSession }) => {
    if (!parentSession)
      context.emitInterruption(
        { source: 'debugEnd', name },
        { reveal: () => vscode.commands.executeCommand('workbench.panel.repl.view.focus') },
      );
  });
  // A tracker misses a session that began before the table opened, and one that runs in another extension host.
  const stackItemListener = vscode.debug.onDidChangeActiveStackItem((item) => {
    if (item instanceof vscode.DebugStackFrame && !trackedSessions.has(item.session)) onStopped(item.session);
  });
  return [tracker, terminationListener, stackItemListener];
}
