import * as vscode from 'vscode';

/** Sentinel argument that makes a command a no-op. */
export const WARM_UP_ARGUMENT = Symbol('warm-up');

/**
 * Runs each rapidly typed command once as a no-op. A command's first invocation costs the editor a round trip to the
 * extension host, during which the next key's command can overtake it.
 */
export function warmUpCommands(): void {
  for (const name of ['pick', 'draw', 'moveCursor', 'activate', 'cancel', 'undo', 'redo', 'sendSafeCards', 'hint']) {
    void vscode.commands.executeCommand(`klondike.${name}`, WARM_UP_ARGUMENT);
  }
}
