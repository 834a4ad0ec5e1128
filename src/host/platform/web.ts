import * as vscode from 'vscode';
import type { Platform } from './platform';

const { fs } = vscode.workspace;
const createdDirectories = new Set<string>();

const readText = async (file: vscode.Uri) => new TextDecoder().decode(await fs.readFile(file));

export const platform: Platform = {
  async startThread(script, listener) {
    // The script's URL is cross-origin, which `Worker` rejects, so it is loaded from a blob.
    const source = await readText(script);
    const blobUrl = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    const worker = new Worker(blobUrl);
    worker.onmessage = ({ data }) => listener.onMessage(data);
    worker.onerror = ({ message }) => listener.onExit(message);
    return {
      post: (message) => worker.postMessage(message),
      terminate() {
        worker.terminate();
        URL.revokeObjectURL(blobUrl);
      },
    };
  },

  readText,
  async listFiles(directory) {
    // Listing a missing directory would write an error to the editor's log.
    if (!createdDirectories.has(directory.path))
      await fs.createDirectory(directory).then(
        () => createdDirectories.add(directory.path),
        () => undefined,
      );
    const entries = await fs.readDirectory(directory);
    return entries.filter(([, type]) => type & vscode.FileType.File).map(([name]) => name);
  },

  // The browser's own dialog takes only the file's name.
  getHomeDirectory: () => vscode.Uri.file('/'),
};
