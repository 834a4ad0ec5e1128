import type * as vscode from 'vscode';

/**
 * The path of `uri` on disk. On the desktop `globalStorageUri` has the scheme `vscode-userdata`, and `fsPath` keeps a UNC
 * host only for the scheme `file`.
 */
export const getFilePath = (uri: vscode.Uri): string =>
  (uri.scheme === 'vscode-userdata' ? uri.with({ scheme: 'file' }) : uri).fsPath;
