import * as vscode from 'vscode';
import { simple } from '../language/locale';

/** The "Klondike" output channel, created lazily on the first error. */
export class ErrorLog implements vscode.Disposable {
  /** Returns the commands that reproduce the current game. */
  getReproduction: () => string | undefined = () => undefined;
  private channel?: vscode.OutputChannel;
  private isDisposed = false;

  constructor(private readonly version: string) {}

  write(operation: string, error: unknown, reproduction = this.getReproduction()): void {
    // The last save of a closing window fails, and by then writing to the channel would throw.
    if (this.isDisposed) return;
    const heading = `${new Date().toISOString()} Klondike ${this.version} failed while ${operation}.`;
    const stacks = [error, (Object(error) as Error).cause].flatMap((item) =>
      item instanceof Error ? (item.stack ?? item.message) : typeof item === 'string' ? item : [],
    );
    this.getOrCreateChannel().appendLine(
      [heading, ...stacks, reproduction, ''].filter((part) => part !== undefined).join('\n'),
    );
  }

  /** Logs a rejection of `promise` without notifying the player. For non-essential background tasks. */
  logRejection(operation: string, promise: PromiseLike<unknown>): void {
    promise.then(undefined, (error: unknown) => this.write(operation, error));
  }

  /** Shows `text` as an error notification, with a button that opens the log. */
  async showErrorMessage(text: string): Promise<void> {
    if (await vscode.window.showErrorMessage(text, simple`Show the Log`)) this.show();
  }

  show(): void {
    this.getOrCreateChannel().show();
  }

  dispose(): void {
    this.isDisposed = true;
    this.channel?.dispose();
  }

  private getOrCreateChannel(): vscode.OutputChannel {
    return (this.channel ??= vscode.window.createOutputChannel('Klondike'));
  }
}
