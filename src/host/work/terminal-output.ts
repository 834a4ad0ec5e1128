import type * as vscode from 'vscode';

/**
 * Calls `onChunk` with each chunk that `execution` prints from now until it ends. The editor's stream cannot be closed,
 * and retains every chunk in a private array, so each is released there once it has been read.
 */
export async function readTerminalOutput(
  execution: Pick<vscode.TerminalShellExecution, 'read'>,
  onChunk: (chunk: string) => void,
): Promise<void> {
  const stream = execution.read();
  const retainedChunks: unknown[] | undefined = Object.values(stream).find(Array.isArray);
  let index = 0;
  for await (const chunk of stream) {
    if (retainedChunks?.[index] === chunk) retainedChunks[index] = '';
    index++;
    onChunk(chunk);
  }
}
