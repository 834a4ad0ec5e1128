import * as vscode from 'vscode';
import { t } from '../../language/message';

const PREVIEW_SCHEME = 'klondike-preview';

/** Shows a read-only diff, and asks in a quick pick, which unlike a modal dialog lets the player scroll the diff. */
export async function confirmFileChange(file: string, before: string, after: string): Promise<boolean> {
  // The editor caches a document by its URI.
  const previewId = crypto.randomUUID();
  const createUri = (query: string) => vscode.Uri.from({ scheme: PREVIEW_SCHEME, path: `/${previewId}.jsonc`, query });
  const provider = vscode.workspace.registerTextDocumentContentProvider(PREVIEW_SCHEME, {
    provideTextDocumentContent: ({ query }) => (query === 'before' ? before : after),
  });
  const { tabGroups, showQuickPick } = vscode.window;
  try {
    await vscode.commands.executeCommand('vscode.diff', createUri('before'), createUri('after'), file);
    const applyLabel = t`Apply the change`;
    const title = t`Change {file} as shown? ${{ file }}`;
    return (
      (await showQuickPick([applyLabel, t`Leave the file as it is`], { title, ignoreFocusOut: true })) === applyLabel
    );
  } finally {
    const isPreview = ({ input }: vscode.Tab) =>
      input instanceof vscode.TabInputTextDiff && input.modified.path.includes(previewId);
    await tabGroups.close(tabGroups.all.flatMap(({ tabs }) => tabs.filter(isPreview)));
    provider.dispose();
  }
}
