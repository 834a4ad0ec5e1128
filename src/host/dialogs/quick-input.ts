import * as vscode from 'vscode';
import { CANCELLED, type CommandResult } from '../../core/transaction';
import type { Result } from '../../engine/result';
import { formatRefusal, type RefusalReason } from '../../core/text/refusals';
import type { TextPrompt, PickerRow } from '../commands/dialogs';
import type { TableFocusManager } from '../surfaces/table-focus';

// A quick input stays open until its result has been handled, so the focus moves directly to the table or the next
// prompt, and never to a file in between.

export function showQuickPick(title: string, rows: readonly PickerRow[]): Promise<CommandResult> {
  const items = rows.map((row) => (row.choose ? row : { ...row, kind: vscode.QuickPickItemKind.Separator }));
  const picker = Object.assign(vscode.window.createQuickPick<PickerRow>(), { title, items, matchOnDescription: true });
  return waitForAccept(picker, () => picker.selectedItems[0]?.choose?.());
}

export function promptForInput<T>(
  focus: TableFocusManager,
  parse: (text: string) => Result<T, RefusalReason>,
  { placeHolder, ...prompt }: TextPrompt,
): Promise<Result<T, RefusalReason>> {
  const inputBox = Object.assign(vscode.window.createInputBox(), prompt, { placeholder: placeHolder });
  inputBox.onDidChangeValue((text) => {
    const parsed = parse(text);
    inputBox.validationMessage = parsed.ok || !text.trim() ? undefined : formatRefusal(parsed.reason);
  });
  return waitForAccept(inputBox, () => {
    const parsed = inputBox.value.trim() ? parse(inputBox.value) : CANCELLED;
    return parsed.ok || parsed === CANCELLED ? focus.restoreFocus().then(() => parsed) : undefined;
  });
}

/** Shows `input` and resolves to the result of `onAccept`, which returns `undefined` while the value is invalid. */
function waitForAccept<T>(
  input: vscode.InputBox | vscode.QuickPick<PickerRow>,
  onAccept: () => Promise<T> | undefined,
): Promise<T | typeof CANCELLED> {
  input.show();
  return new Promise((resolve) => {
    const acceptListener = input.onDidAccept(() => {
      const result = onAccept();
      if (!result) return;
      acceptListener.dispose();
      resolve(result.finally(() => input.dispose()));
    });
    input.onDidHide(() => {
      resolve(CANCELLED);
      input.dispose();
    });
  });
}
