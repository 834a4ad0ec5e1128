import type * as vscode from 'vscode';
import type { AgentFiles } from './agent-files';

export interface Thread {
  post(message: unknown): void;
  terminate(): void;
}

export interface ThreadListener {
  onMessage(message: unknown): void;
  /** Called when the thread crashes or is terminated. */
  onExit(cause: string): void;
}

/** What differs between the Node and the web extension host. Each host's entry point passes its own. */
export interface Platform {
  startThread(script: vscode.Uri, listener: ThreadListener): Promise<Thread>;
  /** `readText` and `listFiles` are only for the extension's own directories: its package and its storage. */
  readText(file: vscode.Uri): Promise<string>;
  listFiles(directory: vscode.Uri): Promise<string[]>;
  /** Returns the default directory of a save dialog when no workspace folder is open. */
  getHomeDirectory(): vscode.Uri;
  /** Absent in the web host. */
  loadAgentFiles?(): Promise<AgentFiles>;
}
