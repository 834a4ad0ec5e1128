import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readProfile } from '../data';
import { waitUntil } from '../wait-until';
import type { CommandRunner } from '../released-contract';
import type { Editor } from './editor';
import { writeGlobalState } from './global-state';
import type { EditorWindow } from './window';

/** Replaces the extension's storage with the profile saved by `release`. All windows must be closed. */
export async function restoreProfile(editor: Editor, release: string): Promise<void> {
  const { files, globalState } = readProfile(release);
  rmSync(editor.storage, { recursive: true, force: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(join(editor.storage, path)), { recursive: true });
    writeFileSync(join(editor.storage, path), text);
  }
  await writeGlobalState(editor, globalState);
}

/** Creates a runner of recorded steps in `window`. Retries if a newly shown table closes the quick pick. */
export const createStepRunner =
  (window: EditorWindow): CommandRunner =>
  async (name, argument, choice) => {
    if (choice === undefined) return window.run(name, argument);
    await window.table.waitForSync();
    return waitUntil(async () => {
      const result = window.run(name, argument);
      const rows = window.getQuickPickRows();
      await rows.first().waitFor({ timeout: 5000 });
      if (choice === null) await window.page.keyboard.press('Escape');
      else {
        await window.page.locator('.quick-input-box input').fill(choice, { timeout: 5000 });
        await rows.filter({ hasText: choice }).first().click({ timeout: 5000 });
      }
      return result;
    });
  };
