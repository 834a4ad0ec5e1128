// Measures the overhead of a 50,000-game history against an empty one in the same editor. Options: --runs
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serializeExport } from '../../src/records/export/export-file';
import type { GameRecord } from '../../src/records/history/game-record';
import { runSlicedJob, IGNORE_PROGRESS } from '../../src/host/progress-callback';
import { readGlobalState } from '../../test/support/editor/global-state';
import type { EditorWindow } from '../../test/support/editor/window';
import { unwrap } from '../../test/support/games';
import {
  measureActivationTimes,
  benchmarkInEditor,
  computeMedian,
  formatMs,
  reportResult,
  measureTimeToPaint,
} from './editor-measurements';
import { createSampleRecord, writeHistory } from './stored-data';

const GAME_COUNT = 50_000;
const IMPORTED_GAME_COUNT = 150_000;
const IMPORTED_WIN_COUNT = 10_000;

/** Reports the host's longest event loop stall during a large import, against one synchronous parse of the file. */
async function reportImport(window: EditorWindow, file: string): Promise<void> {
  const records = Array.from({ length: IMPORTED_GAME_COUNT }, (_, index): GameRecord => {
    const game = createSampleRecord(GAME_COUNT + index);
    return index < IMPORTED_WIN_COUNT ? game : { ...game, result: 'lost' };
  });
  const { bytes } = unwrap(await runSlicedJob(serializeExport(records), IGNORE_PROGRESS));
  writeFileSync(file, bytes);
  const {
    added,
    taken: importMs,
    stall: maxStallMs,
    inOneGo: parseMs,
  } = await window.host.evaluate(async (vscode, path) => {
    const uri = vscode.Uri.file(path);
    const start = performance.now();
    let [lastTickTime, maxStallMs] = [start, 0];
    const tickTimer = setInterval(() => {
      maxStallMs = Math.max(maxStallMs, performance.now() - lastTickTime);
      lastTickTime = performance.now();
    });
    const { added } = await vscode.commands.executeCommand('klondike.importStatistics', uri);
    const importMs = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 50));
    clearInterval(tickTimer);
    const content = await vscode.workspace.fs.readFile(uri);
    const parseStart = performance.now();
    JSON.parse(new TextDecoder().decode(content));
    return { added, taken: importMs, stall: maxStallMs, inOneGo: performance.now() - parseStart };
  }, file);
  console.log(`Importing ${added} games, ${(bytes.length / 1e6).toFixed(0)} MB: ${formatMs(importMs)}`);
  const measured = `${formatMs(maxStallMs)}, parsing in one go ${formatMs(parseMs)}: ${(maxStallMs / parseMs).toFixed(2)}×`;
  reportResult('Longest stall during it', measured, 'under 1×', maxStallMs < parseMs);
}

/** Skips the `sync-` files, which identify the machine: without them the games would count as another machine's. */
function moveHistoryFiles(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) if (!name.startsWith('sync-')) renameSync(join(from, name), join(to, name));
}

/** Returns the median ms to play and save a move. */
async function measureMoveTime(window: EditorWindow): Promise<number> {
  await window.run('restart');
  const times = await window.host.evaluate(async (vscode) => {
    const durations = [];
    for (let move = 0; move < 40; move++) {
      const start = performance.now();
      await vscode.commands.executeCommand('klondike.draw');
      durations.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return durations;
  });
  return computeMedian(times);
}

/** Deletes the cached summary, which each finished game updates, and returns the ms to paint the statistics. */
async function measureSummaryRebuild(window: EditorWindow, historyDirectory: string): Promise<number> {
  for (const name of readdirSync(historyDirectory))
    if (name.startsWith('summary')) rmSync(join(historyDirectory, name));
  await measureActivationTimes(window);
  await measureTimeToPaint(window, 'empty.open');
  return measureTimeToPaint(window, 'klondike.showStatistics');
}

void benchmarkInEditor(async (window, runCount) => {
  const { editor } = window;
  const [historyDirectory, backupDirectory] = ['history', 'aside'].map((name) => join(editor.storage, name));
  writeHistory(backupDirectory, GAME_COUNT);
  await window.deal({ deal: 1 });
  const rebuildTimes = [];
  const emptyTimes = { activation: [], statistics: [], move: [] };
  const fullTimes = structuredClone(emptyTimes);
  for (let run = 0; run < runCount; run++) {
    for (const times of [emptyTimes, fullTimes]) {
      if (times === fullTimes) {
        moveHistoryFiles(backupDirectory, historyDirectory);
        rebuildTimes.push(await measureSummaryRebuild(window, historyDirectory));
      }
      times.activation.push((await measureActivationTimes(window)).product);
      await measureTimeToPaint(window, 'empty.open');
      times.statistics.push(await measureTimeToPaint(window, 'klondike.showStatistics'));
      await measureTimeToPaint(window, 'klondike.resume');
      times.move.push(await measureMoveTime(window));
      if (times === fullTimes) moveHistoryFiles(historyDirectory, backupDirectory);
    }
  }
  for (const [label, name] of [
    ['Activation', 'activation'],
    ['A move, saved', 'move'],
  ]) {
    const [fullMs, emptyMs] = [computeMedian(fullTimes[name]), computeMedian(emptyTimes[name])];
    reportResult(
      label,
      `${formatMs(fullMs)}, with no history ${formatMs(emptyMs)}: ${(fullMs / emptyMs).toFixed(2)}×`,
      '1.2×',
      fullMs / emptyMs <= 1.2,
    );
  }
  const statisticsMs = computeMedian(fullTimes.statistics);
  reportResult(
    'Statistics painted, in a new window',
    `${formatMs(statisticsMs)}, with no history ${formatMs(computeMedian(emptyTimes.statistics))}`,
    '1 s',
    statisticsMs <= 1000,
  );
  console.log(`The same with its summary lost: ${formatMs(computeMedian(rebuildTimes))}`);

  moveHistoryFiles(backupDirectory, historyDirectory);
  const { played } = await window.run('showStatistics');
  await reportImport(window, join(editor.storage, 'export.json'));
  await window.close();
  const sizeKb = JSON.stringify(await readGlobalState(editor)).length / 1000;
  reportResult(
    `globalState with ${played + IMPORTED_GAME_COUNT} games`,
    `${sizeKb.toFixed(1)} KB`,
    'under 100 KB',
    sizeKb < 100,
  );
});
