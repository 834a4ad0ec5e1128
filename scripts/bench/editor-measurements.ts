import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Frame } from 'playwright-core';
import { Editor } from '../../test/support/editor/editor';
import type { EditorWindow } from '../../test/support/editor/window';
import { waitUntil } from '../../test/support/wait-until';

export const computeMedian = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];
export const formatMs = (value: number): string => `${value.toFixed(1)} ms`;

export function reportResult(label: string, measured: string, target: string, isMet: boolean): void {
  console.log(`${label}: ${measured} (mark: ${target}; ${isMet ? 'met' : 'MISSED'})`);
}

/** Runs a benchmark in a real VS Code that has the packaged extension and an empty one. */
export async function benchmarkInEditor(
  measure: (window: EditorWindow, runCount: number) => Promise<void>,
  defaultRunCount = 11,
): Promise<void> {
  const { values } = parseArgs({ options: { runs: { type: 'string', default: String(defaultRunCount) } } });
  execSync('npm run -s package', { stdio: ['ignore', 'ignore', 'inherit'] });
  const editor = await Editor.start({
    extensions: ['scripts/bench/empty-extension'],
    afterInstall: removeStartupActivation,
  });
  try {
    const window = await editor.open('bench');
    await window.page.context().addInitScript(recordFirstPaint);
    await window.execute('workbench.action.closeSidebar');
    const version = await window.host.evaluate((vscode) => vscode.version);
    console.log(`VS Code ${version}, ${cpus().length} × ${cpus()[0].model}. Medians of ${values.runs} runs.`);
    await measure(window, Number(values.runs));
  } finally {
    await editor.stop();
  }
}

/** Runs in each webview's outer frame. Sets `paintedAt` when the page first has painted, interactive content. */
function recordFirstPaint(): void {
  const getShadowRoot = (root: ParentNode, selector: string) => root?.querySelector(selector)?.shadowRoot;
  const pollForContent = () => {
    const page = document.querySelector<HTMLIFrameElement>('#active-frame')?.contentDocument;
    const content =
      page?.querySelector('#empty') ??
      getShadowRoot(getShadowRoot(page, 'klondike-table'), 'klondike-board')?.querySelector('.handle') ??
      getShadowRoot(page, 'klondike-statistics')?.querySelector('.tiles');
    if (content) setTimeout(() => ((globalThis as any).paintedAt = Date.now()));
    else requestAnimationFrame(pollForContent);
  };
  if (location.pathname.endsWith('/pre/index.html')) requestAnimationFrame(pollForContent);
}

/** Closes every tab, runs `command`, and returns the ms until the page that it opens is painted. */
export async function measureTimeToPaint(window: EditorWindow, command: string, argument?: object): Promise<number> {
  await window.execute('workbench.action.closeAllEditors');
  await waitForIdle(window);
  const frameNavigation = window.page.waitForEvent('framenavigated', (frame: Frame) =>
    frame.url().includes('/pre/index.html'),
  );
  const startedAt = await window.host.evaluate(
    (vscode, [id, commandArgument]) => {
      const now = Date.now();
      vscode.commands.executeCommand(id, commandArgument);
      return now;
    },
    [command, argument],
  );
  const frame = await frameNavigation;
  // Polling while the page loads would distort the measurement.
  await new Promise((resolve) => setTimeout(resolve, 1500));
  return waitUntil(async () => {
    const paintedAt = await frame.evaluate(() => (globalThis as any).paintedAt);
    assert.ok(paintedAt, `${command} did not paint a page`);
    return paintedAt - startedAt;
  });
}

/** Waits `waitMs` for the editor's pending work to finish. */
export const waitForIdle = (window: EditorWindow, waitMs = 700): Promise<void> => window.page.waitForTimeout(waitMs);

/** Reloads the window and returns each extension's activation time in ms, including the loading of its code. */
export async function measureActivationTimes(window: EditorWindow): Promise<{ product: number; empty: number }> {
  await window.execute('workbench.action.closeAllEditors');
  await window.reload();
  await waitForIdle(window, 3000);
  const measureActivation = (id: string) =>
    window.host.evaluate(async (vscode, extensionId) => {
      const extension = vscode.extensions.getExtension(extensionId);
      if (extension.isActive) throw new Error(`${extensionId} is active already.`);
      const start = performance.now();
      await extension.activate();
      return performance.now() - start;
    }, id);
  const empty = await measureActivation('test.empty');
  await waitForIdle(window);
  return { product: await measureActivation('klondike.klondike'), empty };
}

/** Removes `onStartupFinished`: at startup all extensions activate concurrently, which distorts their times. */
function removeStartupActivation(extensionsDirectory: string): void {
  const directoryName = readdirSync(extensionsDirectory).find((name) => name.startsWith('klondike.'));
  const manifestPath = join(extensionsDirectory, directoryName, 'package.json');
  writeFileSync(manifestPath, readFileSync(manifestPath, 'utf8').replace('"onStartupFinished",', ''));
}
