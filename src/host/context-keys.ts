import * as vscode from 'vscode';

/** The `klondike.*` keys that the manifest's `when` clauses read. Only changes are sent. */
export class ContextKeys {
  private readonly values = new Map<string, unknown>();
  private lastUpdate?: Thenable<unknown>;

  /** Resolves once the editor has applied `values`. */
  async set(values: Record<string, boolean | string | undefined>): Promise<void> {
    for (const [name, value] of Object.entries(values)) {
      if (this.values.get(name) === value) continue;
      this.values.set(name, value);
      this.lastUpdate = vscode.commands.executeCommand('setContext', `klondike.${name}`, value);
    }
    await this.lastUpdate;
  }
}
