import { readdir, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { getFilePath } from './file-path';
import { startNodeThread } from './node-thread';
import type { Platform } from './platform';

export const platform: Platform = {
  startThread: (script, listener) => startNodeThread(getFilePath(script), listener),
  // Bypasses `workspace.fs`, whose round trip to the window is slow while a table opens.
  readText: async (file) => new TextDecoder().decode(await readFile(getFilePath(file))),
  async listFiles(directory) {
    const entries = await readdir(getFilePath(directory), { withFileTypes: true });
    return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  },
  getHomeDirectory: () => vscode.Uri.file(homedir()),
  loadAgentFiles: async () => (await import('./node-agent-files')).createAgentFiles(homedir(), process.env),
};
