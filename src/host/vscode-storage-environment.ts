import * as vscode from 'vscode';
import { formatStorageError } from '../core/text/storage-errors';
import type { ErrorLog } from './error-log';
import { getFilePath } from './platform/file-path';
import type { Platform } from './platform/platform';
import { formatReproduction } from './reproduction';
import { GlobalState } from './storage/global-state';
import { getErrorMessage, FileError, type Disk, type StorageEnvironment } from './storage/environment';

const { fs } = vscode.workspace;

/** Implements `StorageEnvironment` with the VS Code API. */
export function createStorageEnvironment(
  platform: Platform,
  { globalStorageUri, globalState, workspaceState }: vscode.ExtensionContext,
  log: ErrorLog,
): StorageEnvironment {
  // `globalState` has writers other than storage, and all must share one write queue.
  const queuedGlobalState = new GlobalState(globalState);
  return {
    disk: createDisk(globalStorageUri, platform),
    globalState: {
      get: (key) => queuedGlobalState.get(key),
      update: (key, value) => queuedGlobalState.set(key, value),
    },
    workspaceState,
    getTime: () => Date.now(),
    generateId: () => crypto.randomUUID(),
    logError: (operation, error, game) => log.write(operation, error, game && formatReproduction(game)),
    showStorageError(storageError) {
      const text = formatStorageError(storageError, getFilePath(vscode.Uri.joinPath(globalStorageUri, 'set-aside')));
      void ('cause' in storageError ? log.showErrorMessage(text) : vscode.window.showWarningMessage(text));
    },
  };
}

function createDisk(root: vscode.Uri, platform: Platform): Disk {
  const resolveUri = (path: string) => vscode.Uri.joinPath(root, path);
  return {
    list: async (directory) => (await ignoreMissingFile(platform.listFiles(resolveUri(directory)))) ?? [],
    read: (path) => ignoreMissingFile(platform.readText(resolveUri(path))),
    write: (path, text) => wrapFileError(fs.writeFile(resolveUri(path), new TextEncoder().encode(text))),
    rename: (from, to) => wrapFileError(fs.rename(resolveUri(from), resolveUri(to))),
    remove: (path) => ignoreMissingFile(fs.delete(resolveUri(path))),
  };
}

/** Awaits `operation` and rethrows its failure as a `FileError`. */
export async function wrapFileError<T>(operation: Thenable<T>): Promise<T> {
  try {
    return await operation;
  } catch (error) {
    throw new FileError(getErrorMessage(error), { cause: error });
  }
}

const ignoreMissingFile = <T>(operation: Thenable<T>): Promise<T | undefined> =>
  wrapFileError(
    Promise.resolve(operation).catch((error: unknown) => {
      const { code } = Object(error) as { code?: unknown };
      if (code === 'FileNotFound' || code === 'ENOENT') return undefined;
      throw error;
    }),
  );
