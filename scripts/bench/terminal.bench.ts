// Measures how much an open table, which scans terminal output, slows a command that prints 100 MB. Options: --runs
import type { EditorWindow } from '../../test/support/editor/window';
import { benchmarkInEditor, computeMedian, reportResult, waitForIdle } from './editor-measurements';

const MAX_SLOWDOWN = 1.05;
const MAX_HEAP_GROWTH_MB = 10;
const LINE = String.raw`\033[32mPASS\033[0m test/unit/engine/moves.test.ts > plays a run of cards onto a column (12 ms)`;
const COMMAND = `yes "$(printf '${LINE}')" | head -c 100000000`;

/** Runs in the extension host. Returns the command's duration, and the growth of the live heap until its end. */
async function measureCommand(vscode: any, command: string): Promise<{ durationMs: number; heapGrowthMb: number }> {
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
  const collectGarbage = process.getBuiltinModule('node:vm').runInNewContext('gc');
  const readHeapMb = () => (collectGarbage(), process.memoryUsage().heapUsed / 1e6);
  const terminal = vscode.window.createTerminal();
  const waitForEvent = (event: any) =>
    new Promise((resolve) => event((data: any) => data.terminal === terminal && resolve(data)));
  await waitForEvent(vscode.window.onDidChangeTerminalShellIntegration);
  const initialHeapMb = readHeapMb();
  const startMs = performance.now();
  // The command waits for input at its end, so that the editor still holds its stream when the heap is read.
  terminal.shellIntegration.executeCommand(`${command}; printf '\\033]633;P;Cwd=/\\007'; read line`);
  while (terminal.shellIntegration.cwd?.path !== '/') await new Promise((resolve) => setTimeout(resolve, 20));
  const measurement = { durationMs: performance.now() - startMs, heapGrowthMb: readHeapMb() - initialHeapMb };
  terminal.dispose();
  return measurement;
}

async function measureWithTable(window: EditorWindow, isOpen: boolean) {
  await (isOpen ? window.deal({ deal: 1 }, 's') : window.execute('workbench.action.closeAllEditors'));
  await waitForIdle(window, 2000);
  return window.host.evaluate(measureCommand, COMMAND);
}

void benchmarkInEditor(async (window, runCount) => {
  const runs = [];
  for (let run = 0; run < runCount; run++) {
    runs.push({ closed: await measureWithTable(window, false), open: await measureWithTable(window, true) });
    if (process.env.KLONDIKE_VERBOSE) console.log(JSON.stringify(runs.at(-1)));
  }
  const closedMs = computeMedian(runs.map(({ closed }) => closed.durationMs));
  const openMs = computeMedian(runs.map(({ open }) => open.durationMs));
  const heapGrowthMb = computeMedian(runs.map(({ open }) => open.heapGrowthMb));
  const measured = `${openMs.toFixed(0)} ms, with no table ${closedMs.toFixed(0)} ms: ${(openMs / closedMs).toFixed(2)}×`;
  reportResult('printing 100 MB', measured, `${MAX_SLOWDOWN}×`, openMs < MAX_SLOWDOWN * closedMs);
  reportResult(
    'heap growth',
    `${heapGrowthMb.toFixed(1)} MB`,
    `${MAX_HEAP_GROWTH_MB} MB`,
    heapGrowthMb < MAX_HEAP_GROWTH_MB,
  );
}, 5);
