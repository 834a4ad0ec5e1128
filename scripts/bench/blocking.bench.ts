// Measures the longest time for which each command blocks the extension host's thread, at 1× and 10× input size. Each
// run uses different deals. Options: --runs
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { contributes } from '../../package.json';
import { readData } from '../../test/support/data';
import type { EditorWindow } from '../../test/support/editor/window';
import { benchmarkInEditor, computeMedian, reportResult } from './editor-measurements';
import { writeAttemptLog, writeHistory } from './stored-data';

const MAX_BLOCK_MS = 50;
const SCALES = [1, 10];
const BASE_SIZES = { moves: 150, games: 1000, attempts: 2000, messageLength: 180 };

const BOARD_WITH_UNKNOWN_CARDS = [
  'Klondike',
  'Talon: AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD',
  ...'7H 8S 6H AS KD TH 2S'.split(' ').map((card, index) => '<??> '.repeat(index) + card),
].join('\n');

type CommandStep = [command: string, argument?: unknown];

/** Returns steps that cover every command. An argument `{ $result }` names a field of the latest result that had it. */
function createSteps(scale: number, deal: number, exportPath: string): CommandStep[] {
  const draws = 's '.repeat(BASE_SIZES.moves * scale);
  const prose = 'Have a look at this one, it took me a while.\n'
    .repeat(1000)
    .slice(0, BASE_SIZES.messageLength * scale);
  const parseSteps = (names: string): CommandStep[] => names.split(' ').map((name) => [name]);
  const solution = readData('pasted/fc-solve-24.txt');
  return [
    ...['newFreeCellGame', 'newSpiderGame', 'newPyramidGame', 'newTriPeaksGame', 'newGame'].flatMap(
      (name): CommandStep[] => [
        [name, { deal }],
        ...parseSteps('hint playHint copyBoard'),
        ['playBoard', { $result: 'text', prefix: `${prose}\n\n` }],
        ['playBoard', { $clipboard: true }],
      ],
    ),
    ['playDeal', `${prose.slice(0, 1900)} Klondike #${deal}`],
    ['move', draws],
    ...parseSteps(
      'draw undo redo sendSafeCards describe copyDeal copyBoard hint solve watchSolution rewind watchCoach cancel',
    ),
    ...parseSteps(
      'review nextMistake previousMistake showLine watchCoachDeal retry cancel cancel review playOn review tryDealAgain',
    ),
    ['pick', '1'],
    ['moveCursor', 'right'],
    ...parseSteps('activate cancel pause resume showHelp cancel showActions restart bringBack nextGame'),
    ['callBack', prose],
    ...parseSteps('goToWork muteProgram resume'),
    // A refused argument keeps the benchmark out of the home directory.
    ['connectAgent', { agent: 'none' }],
    ['disconnectAgent', { agent: 'none' }],
    ['newGame', { deal, scoring: 'vegas', passes: 'unlimited' }],
    ['move', draws],
    ...parseSteps('cashOut copyResult replayGame cancel'),
    ['newFreeCellGame', { deal: 24 }],
    ['playSolution', `${prose}\n\n${solution}`],
    ['playBoard', BOARD_WITH_UNKNOWN_CARDS],
    ['move', `${draws}4f`],
    ['nameCards', '9s'],
    ...parseSteps('correctCard cancel setUp setUpRules cancel'),
    ['newDuel', { deal }],
    ['move', draws],
    ['endTurn'],
    ['acceptDuel', { $result: 'code', prefix: `${prose} ` }],
    ...parseSteps('draw endTurn replayRival cancel newDuel draw endTurn passKeyboard endTurn'),
    ['duelComputer', { deal, strength: 'club' }],
    ...parseSteps('endTurn puzzle showAnswer cancel'),
    ['puzzle', `${prose.slice(0, 1900)} puzzle t2ww3`],
    ...parseSteps(
      'dailyDeal nextOfToday today showStatistics chooseGame browseHistory chooseAppearance showAllCommands',
    ),
    ...parseSteps('moveToSideBar moveToEditor toggle showLog openSettings'),
    ['exportStatistics', { $file: exportPath }],
    ['resetStatistics'],
    ['importStatistics', { $file: exportPath }],
  ];
}

/**
 * Runs in the extension host. `blockMs` is the maximum thread CPU time between two event loop iterations, which other
 * processes cannot inflate. Sampling continues for 60 ms after the result, and any picker is dismissed.
 */
async function measureStep(vscode: any, [name, input]: [string, any]): Promise<{ blockMs: number; reason?: string }> {
  const results = ((globalThis as any).results ??= {});
  const { executeCommand } = vscode.commands;
  const resolved = input?.$result
    ? input.prefix + results[input.$result]
    : input?.$file && vscode.Uri.file(input.$file);
  const argument = input?.$clipboard ? undefined : (resolved ?? input);
  const readCpuMs = ({ user, system } = process.threadCpuUsage()) => (user + system) / 1000;
  let [previousCpuMs, blockMs] = [readCpuMs(), 0];
  const samplingTimer = setInterval(() => {
    const cpuMs = readCpuMs();
    [previousCpuMs, blockMs] = [cpuMs, Math.max(blockMs, cpuMs - previousCpuMs)];
  });
  const dismissTimer = setInterval(() => executeCommand('workbench.action.closeQuickOpen'), 700);
  const result = await executeCommand(`klondike.${name}`, argument);
  await new Promise((resolve) => setTimeout(resolve, 60));
  [samplingTimer, dismissTimer].forEach(clearInterval);
  Object.assign(results, result);
  return { blockMs, reason: result?.ok === false ? result.reason : undefined };
}

/** Returns each command's longest blocking time in ms, in a reloaded window with stored data sized by `scale`. */
async function measureCommands(window: EditorWindow, scale: number, deal: number): Promise<Map<string, number>> {
  const { storage, profile } = window.editor;
  await window.execute('workbench.action.closeAllEditors');
  await window.reload();
  rmSync(storage, { recursive: true, force: true });
  writeHistory(join(storage, 'history'), BASE_SIZES.games * scale);
  writeAttemptLog(join(storage, 'puzzles'), BASE_SIZES.attempts * scale);
  const blockTimes = new Map<string, number>();
  for (const step of [['newGame'] as CommandStep, ...createSteps(scale, deal, join(profile, 'export.json'))]) {
    const measurement = window.host.evaluate(measureStep, step);
    if (step[0] === 'resetStatistics') await window.page.getByRole('button', { name: 'Reset', exact: true }).click();
    const { blockMs, reason } = await measurement;
    const name = blockTimes.size === 0 ? 'the first command, which loads the code' : step[0];
    if (process.env.KLONDIKE_VERBOSE) console.log(name, blockMs.toFixed(0), reason ?? '');
    blockTimes.set(name, Math.max(blockTimes.get(name) ?? 0, blockMs));
  }
  const skipped = contributes.commands.filter(({ command }) => !blockTimes.has(command.replace('klondike.', '')));
  if (skipped.length > 0) throw new Error(`No step measures ${skipped.map(({ command }) => command).join(', ')}.`);
  return blockTimes;
}

void benchmarkInEditor(async (window, runCount) => {
  const runs = SCALES.map((): Map<string, number>[] => []);
  for (let run = 0; run < runCount; run++)
    for (const [index, scale] of SCALES.entries()) runs[index].push(await measureCommands(window, scale, 7001 + run));
  const rows = [...runs[0][0].keys()].map((name) => {
    const [baseMs, scaledMs] = runs.map((blockTimes) =>
      computeMedian(blockTimes.map((runResult) => runResult.get(name))),
    );
    return { name, baseMs, scaledMs };
  });
  for (const { name, baseMs, scaledMs } of rows.toSorted((a, b) => b.baseMs - a.baseMs)) {
    const measured = `${baseMs.toFixed(0)} ms, on ten times as much ${scaledMs.toFixed(0)} ms: ${(scaledMs / baseMs).toFixed(1)}×`;
    reportResult(name, measured, `${MAX_BLOCK_MS} ms, and 10×`, baseMs <= MAX_BLOCK_MS && scaledMs <= 10 * baseMs);
  }
}, 3);
