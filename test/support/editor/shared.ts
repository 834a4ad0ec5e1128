import assert from 'node:assert/strict';
import { Editor, type EditorOptions } from './editor';
import { VIEWPORT } from './browser';
import { LEAN_SETTINGS } from './settings';
import type { EditorWindow } from './window';

export interface EditorFixture {
  editor: Editor;
  window: EditorWindow;
}

/** Restricted mode, for suites that also show the product working in an untrusted folder. */
export const UNTRUSTED = { untrusted: true, settings: { 'security.workspace.trust.startupPrompt': 'never' } };

/** For suites about the editor's own commands and keys, to which its built-in extensions add. */
export const WITH_BUILT_INS = { builtIns: true };

const TEST_TIMEOUT_MS = 300_000;

// The server and the browser inherit a time zone where it is noon, so the date cannot change in a run.
const hoursPastNoon = new Date().getUTCHours() - 12;
process.env.TZ = `Etc/GMT${hoursPastNoon < 0 ? '' : '+'}${hoursPastNoon}`;

let running: { options: EditorOptions | undefined; shared: EditorFixture } | undefined;

async function stopEditor(): Promise<void> {
  await running?.shared.editor.stop();
  running = undefined;
}
after(stopEditor);

/**
 * Registers hooks that provide an editor to the enclosing `describe`. Startup takes seconds, so the next suite reuses
 * it if it passes the same `options` object. `isFresh` forces a new profile, which later suites reuse. A test fails if
 * it causes a page error or a logged error.
 */
export function shareEditor(options?: EditorOptions, { isFresh = false } = {}): EditorFixture {
  const shared = {} as EditorFixture;
  const { parent: suite } = before(async function () {
    // The first run on a machine installs the editor and the browser.
    this.timeout(1_200_000);
    if (!isFresh && running && running.options === options) {
      running.shared = Object.assign(shared, running.shared);
      return;
    }
    await stopEditor();
    // Auto-save would intermittently leak one test's typing into the next.
    const settings = { ...LEAN_SETTINGS, 'files.autoSave': 'off', ...options?.settings };
    // Without a GPU, drawing animations takes much of the time. A test about motion calls `allowMotion`.
    shared.editor = await Editor.start({ builtIns: false, ...options, settings, reducedMotion: true, isBrief: true });
    running = { options, shared };
    shared.window = await shared.editor.open('first');
    await shared.window.execute('workbench.action.closeSidebar');
  });
  suite.timeout(TEST_TIMEOUT_MS);
  afterEach(async () => {
    const { editor, window } = shared;
    await window.resetSettings();
    await window.execute('notifications.clearAll');
    await window.page.emulateMedia({ reducedMotion: 'reduce' });
    await window.page.setViewportSize(VIEWPORT);
    assert.deepEqual([...window.pageErrors.splice(0), ...editor.readLoggedErrors()], []);
  });
  return shared;
}
