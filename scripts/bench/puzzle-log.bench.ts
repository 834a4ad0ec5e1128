// Measures the time to open a puzzle after 50,000 attempts against that of a new game. Options: --runs
import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { EditorWindow } from '../../test/support/editor/window';
import {
  measureActivationTimes,
  benchmarkInEditor,
  computeMedian,
  formatMs,
  reportResult,
  measureTimeToPaint,
} from './editor-measurements';
import { writeAttemptLog } from './stored-data';

const ATTEMPT_COUNT = 50_000;
const COMMANDS = ['klondike.newGame', 'klondike.puzzle'];

/** Alternates `COMMANDS` on an open table, and returns for each the ms until its cards are shown and saved. */
const measureOnOpenTable = (window: EditorWindow): Promise<number[][]> =>
  window.host.evaluate(async (vscode, commands) => {
    const times = commands.map(() => []);
    for (let index = 0; index < 10 * commands.length; index++) {
      await new Promise((resolve) => setTimeout(resolve, 600));
      const start = performance.now();
      await vscode.commands.executeCommand(commands[index % commands.length]);
      times[index % commands.length].push(performance.now() - start);
    }
    return times;
  }, COMMANDS);

async function measureFirstOpen(window: EditorWindow, command: string): Promise<number> {
  await measureActivationTimes(window);
  await measureTimeToPaint(window, 'empty.open');
  return measureTimeToPaint(window, command);
}

function reportComparison(label: string, times: number[][]): void {
  const [gameMs, puzzleMs] = times.map(computeMedian);
  reportResult(
    label,
    `${formatMs(puzzleMs)}, a new game ${formatMs(gameMs)}: ${(puzzleMs / gameMs).toFixed(2)}×`,
    '1×',
    puzzleMs <= gameMs,
  );
}

void benchmarkInEditor(async (window, runCount) => {
  const logDirectory = join(window.editor.storage, 'puzzles');
  writeAttemptLog(logDirectory, ATTEMPT_COUNT);
  await window.deal({ deal: 1 });
  assert.ok((await window.run('showStatistics')).puzzlesSolved > 0, 'puzzlesSolved is 0: the log was not loaded.');
  const [firstOpenTimes, newTabTimes] = [0, 1].map(() => COMMANDS.map((): number[] => []));
  for (let run = 0; run < runCount; run++)
    for (const [index, command] of COMMANDS.entries()) {
      firstOpenTimes[index].push(await measureFirstOpen(window, command));
      newTabTimes[index].push(await measureTimeToPaint(window, command));
    }
  reportComparison('A puzzle on an open table', await measureOnOpenTable(window));
  reportComparison('A puzzle painted in a new tab', newTabTimes);
  reportComparison('The same, the first time in a window', firstOpenTimes);
  for (const name of readdirSync(logDirectory)) if (name.startsWith('digest')) rmSync(join(logDirectory, name));
  console.log(`The same with the digest lost: ${formatMs(await measureFirstOpen(window, 'klondike.puzzle'))}`);
});
