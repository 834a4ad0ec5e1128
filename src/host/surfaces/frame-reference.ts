import type * as vscode from 'vscode';

/** Returns a getter for `frame` that gives `undefined` once it is disposed. Most members of a disposed frame throw. */
export function trackFrame<Frame extends vscode.WebviewPanel | vscode.WebviewView>(
  frame: Frame,
): () => Frame | undefined {
  let isDisposed = false;
  frame.onDidDispose(() => (isDisposed = true));
  return () => (isDisposed ? undefined : frame);
}
