import assert from 'node:assert/strict';
import { shareEditor, WITH_BUILT_INS } from '../support/editor/shared';
import type { EditorWindow } from '../support/editor/window';

interface Binding {
  key: string;
  command: string;
  when?: string;
  args?: any;
}

const USER_AGENT_PLATFORMS = { Windows: 'Windows NT 10.0; Win64; x64', macOS: 'Macintosh; Intel Mac OS X 10_15_7' };

/** Context keys that hold only while the focus is in some editor, list, box or widget, and so never on the table. */
const OTHER_FOCUS_CONTEXT_KEYS =
  /focus|^in[A-Z]|Visible$|^activeEditor |^(isCompositeNotebook|scmRepository|breadcrumbsActive|editorPartModal|hasSymbols)$|^(cancellableOperation|comparingMovedCode|isReadingLineWithInlayHints|chatInAgentSessionProjection|testing\.isInPeek)$|inProgress$/i;
const WINDOW_CONTEXT_KEYS = ['inZenMode', 'inDebugMode', 'notificationToastsVisible', 'notificationCenterVisible'];

const parseWhenClauses = ({ when = '' }: Binding) =>
  when.split(' || ').map((clause) => clause.split(' && ').filter(Boolean));
const isExtensionBinding = (binding: Binding) => /klondike\./.test(binding.command + binding.when);

/** Whether the extension's binding `ours` shadows the built-in `theirs`. Extension bindings take precedence. */
function shadowsBinding(ours: Binding, theirs: Binding, isMac: boolean): boolean {
  const [[first, second], [theirFirst, theirSecond]] = [ours.key.split(' '), theirs.key.split(' ')];
  if (first !== theirFirst || (second && theirSecond && second !== theirSecond)) return false;
  // The table's undo and redo are the editor's, as in any other tab.
  if (ours.command === `klondike.${theirs.command}`) return false;
  // Escape still closes the picker, and Enter still accepts its item.
  if (ours.args?.commands?.some((command: string) => /(close|acceptSelected)QuickOpen/.test(command))) return false;
  // The editor reduces a clause for another operating system to `false`.
  const theirClauses = parseWhenClauses(theirs).filter(
    (terms) => !terms.includes('false') && (isMac || !terms.includes('isMac')),
  );
  return parseWhenClauses(ours).some((terms) => {
    if (!terms.includes('klondike.tableFocused')) return theirClauses.length > 0;
    // As in a text editor, Escape first backs out of what the table is doing.
    if (terms.includes('klondike.canCancel')) return false;
    const excludes = (term: string) =>
      terms.includes(`!${term}`) ||
      (!term.startsWith('!') && !WINDOW_CONTEXT_KEYS.includes(term) && OTHER_FOCUS_CONTEXT_KEYS.test(term));
    return theirClauses.some((theirTerms) => !theirTerms.some(excludes));
  });
}

async function assertNoShadowedBindings(window: EditorWindow): Promise<void> {
  const text = await window.host.evaluate(async (vscode) => {
    await vscode.commands.executeCommand('workbench.action.openDefaultKeybindingsFile');
    const list = vscode.window.activeTextEditor.document.getText();
    await vscode.commands.executeCommand('workbench.action.closeActiveEditor');
    return list;
  });
  const all: Binding[] = JSON.parse(text.replace(/^\/\/.*/gm, ''));
  const [ours, theirs] = [all.filter(isExtensionBinding), all.filter((binding) => !isExtensionBinding(binding))];
  const modifier = theirs.some(({ key }) => key === 'cmd+z') ? 'cmd' : 'ctrl';
  const findShadowed = (bindings: Binding[]) =>
    bindings.flatMap((our) =>
      theirs
        .filter((their) => shadowsBinding(our, their, modifier === 'cmd'))
        .map(({ key, command }) => `${key}: ${command}`),
    );
  assert.deepEqual(findShadowed(ours), []);

  const drawBinding = ours.find(({ command }) => command === 'klondike.draw');
  for (const conflicting of [
    { ...drawBinding, key: `${modifier}+b` },
    { ...drawBinding, key: 'f5' },
    { ...drawBinding, key: 'escape' },
    { command: 'klondike.toggle', key: `${modifier}+k v` },
    { command: 'klondike.toggle', key: modifier === 'cmd' ? 'cmd+k g' : 'ctrl+l g' },
  ])
    assert.notDeepEqual(findShadowed([conflicting]), [], `The check misses ${conflicting.key}.`);
}

describe('the editor’s default keys', () => {
  const shared = shareEditor(WITH_BUILT_INS);

  it('are all still the editor’s on Linux', () => assertNoShadowedBindings(shared.window));

  for (const [system, platform] of Object.entries(USER_AGENT_PLATFORMS)) {
    it(`are all still the editor’s on ${system}`, async () => {
      const window = await shared.editor.open(system, `Mozilla/5.0 (${platform}) Chrome/140.0.0.0 Safari/537.36`);
      try {
        await assertNoShadowedBindings(window);
        if (system === 'macOS') await assertToggleFromTerminal(window);
      } finally {
        await window.close();
      }
    });
  }

  async function assertToggleFromTerminal({ page, table, host }: EditorWindow): Promise<void> {
    await host.evaluate((vscode) => {
      const pty = { onDidWrite: new vscode.EventEmitter().event, open() {}, close() {} };
      vscode.window.createTerminal({ name: 'keys', pty }).show();
    });
    await page.locator('.terminal:focus-within').first().waitFor();
    await page.keyboard.press('Meta+k');
    await page.keyboard.press('Control+Meta+g');
    await table.waitForFocus();
    await page.keyboard.press('Control+Meta+g');
    await table.waitUntilHidden();
    await page.locator('.terminal:focus-within').first().waitFor();
  }
});
