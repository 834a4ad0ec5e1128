import * as vscode from 'vscode';
import { ChosenFile, type Dialogs, type WorkbenchActions } from '../commands/dialogs';
import { wrapFileError } from '../vscode-storage-environment';
import type { Platform } from '../platform/platform';
import type { TableFocusManager } from '../surfaces/table-focus';
import { t } from '../../language/message';
import { pickAppearance } from './appearance-picker';
import { confirmFileChange } from './file-change';
import { runWithProgress } from './progress';
import { promptForInput, showQuickPick } from './quick-input';

const { fs } = vscode.workspace;

export class UriFile extends ChosenFile {
  constructor(private readonly uri: vscode.Uri) {
    super();
  }

  async getSize(): Promise<number> {
    return (await wrapFileError(fs.stat(this.uri))).size;
  }

  read(): Promise<Uint8Array> {
    return wrapFileError(fs.readFile(this.uri));
  }

  write(bytes: Uint8Array): Promise<void> {
    return wrapFileError(fs.writeFile(this.uri, bytes));
  }
}

/** Implements the commands' dialogs with the VS Code API. */
export function createEditorDialogs(
  platform: Platform,
  focus: TableFocusManager,
): Omit<Dialogs, keyof WorkbenchActions> {
  /** Always restores the focus: a modal dialog cannot be dismissed by clicking elsewhere. */
  const runModalDialog = <T>(showDialog: () => Thenable<T>) =>
    focus.runDialog(() => Promise.resolve(showDialog()).finally(() => focus.restoreFocus()));
  return {
    showQuickPick: (title, rows) => focus.runDialog(() => showQuickPick(title, rows)),
    promptForInput: (parse, prompt) => focus.runDialog(() => promptForInput(focus, parse, prompt)),
    pickAppearance: (choices, initial, preview) => focus.runDialog(() => pickAppearance(choices, initial, preview)),
    confirmFileChange: (file, before, after) => focus.runDialog(() => confirmFileChange(file, before, after)),
    runWithProgress,

    async pickFile(purpose, title) {
      const options = { title, filters: { [t`Klondike statistics`]: ['json'] } };
      const { showSaveDialog, showOpenDialog } = vscode.window;
      const directory = vscode.workspace.workspaceFolders?.[0]?.uri ?? platform.getHomeDirectory();
      const defaultUri = vscode.Uri.joinPath(directory, 'klondike-statistics.json');
      const uri =
        purpose === 'save'
          ? await runModalDialog(() => showSaveDialog({ ...options, defaultUri }))
          : (await runModalDialog(() => showOpenDialog(options)))?.[0];
      return uri && new UriFile(uri);
    },

    confirm: async (message, detail, confirmLabel) =>
      (await runModalDialog(() => vscode.window.showWarningMessage(message, { modal: true, detail }, confirmLabel))) !==
      undefined,

    showInformation: (text) => void vscode.window.showInformationMessage(text),

    readClipboard: async () => vscode.env.clipboard.readText(),

    readSelection() {
      const editor = vscode.window.activeTextEditor;
      return editor?.document.getText(editor.selection) ?? '';
    },

    async executeCommand(id, argument) {
      await vscode.commands.executeCommand(id, argument);
    },
  };
}
