import * as vscode from 'vscode';
import { t } from '../../language/message';
import type { AppearanceSettings } from '../../protocol/table';
import type { AppearanceChoice } from '../commands/dialogs';

type AppearanceItem = vscode.QuickPickItem & { readonly change?: Partial<AppearanceSettings> };

/** Previews the active item on the table. Enter saves it and keeps the picker open for further changes. */
export function pickAppearance(
  choices: readonly AppearanceChoice[],
  initial: AppearanceSettings,
  preview: (appearance: AppearanceSettings) => void,
): Promise<boolean> {
  const picker = vscode.window.createQuickPick<AppearanceItem>();
  const writes: Thenable<void>[] = [];
  let appearance = initial;
  const updateItems = (activeItem?: AppearanceItem) => {
    picker.items = choices.flatMap(({ name, heading, values }) => [
      { label: heading, kind: vscode.QuickPickItemKind.Separator },
      ...values.map(({ value, label }) => ({
        label: `$(${appearance[name] === value ? 'check' : 'blank'}) ${label}`,
        change: { [name]: value },
      })),
    ]);
    const isActive = ({ change }: AppearanceItem) =>
      JSON.stringify(change) === JSON.stringify(activeItem?.change ?? { table: appearance.table });
    picker.activeItems = picker.items.filter(isActive);
  };
  picker.title = t`Appearance`;
  picker.placeholder = t`The arrow keys preview, Enter keeps, and Escape closes`;
  picker.keepScrollPosition = true;
  updateItems();
  picker.show();

  picker.onDidChangeActive(([item]) => preview({ ...appearance, ...item?.change }));
  picker.onDidAccept(() => {
    const [item] = picker.selectedItems;
    appearance = { ...appearance, ...item?.change };
    for (const [name, value] of Object.entries(item?.change ?? {})) {
      writes.push(vscode.workspace.getConfiguration('klondike').update(name, value, vscode.ConfigurationTarget.Global));
    }
    updateItems(item);
  });
  return new Promise((resolve) => {
    picker.onDidHide(() => {
      preview(appearance);
      resolve(Promise.all(writes).then(() => appearance !== initial));
      picker.dispose();
    });
  });
}
