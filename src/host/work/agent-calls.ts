import * as vscode from 'vscode';
import type { AgentEvent } from '../../core/work/agent-event';
import type { Platform } from '../platform/platform';
import { startCallReader } from './agent-call-reader';

/** Omits remote and virtual folders, whose paths do not name local directories. */
const getWorkspaceDirectories = () =>
  vscode.workspace.workspaceFolders?.filter(({ uri }) => uri.scheme === 'file').map(({ uri }) => uri.fsPath);

/** Emits the events of the agents and scripts that work in this window's folders. Does nothing in the web host. */
export function watchAgentCalls(
  platform: Platform,
  onEvent: (event: AgentEvent) => void,
  onError: (error: unknown) => void = console.error,
): vscode.Disposable {
  let isDisposed = false;
  let stopReader: (() => void) | undefined;
  platform
    .loadAgentFiles?.()
    .then((files) => {
      if (!isDisposed) stopReader = startCallReader(files, getWorkspaceDirectories, onEvent, onError);
    })
    .catch(onError);
  return new vscode.Disposable(() => {
    isDisposed = true;
    stopReader?.();
  });
}
