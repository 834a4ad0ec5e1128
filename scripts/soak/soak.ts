// npm run soak -- [--inputs 10000] [--seed 1]: sends random input to the packaged extension in a real VS Code.
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { formatMove } from '../../src/engine/notation';
import { Editor } from '../../test/support/editor/editor';
import type { EditorWindow } from '../../test/support/editor/window';
import { waitUntil } from '../../test/support/wait-until';
import { dealGame, getLegalMoves, createSeededRandom } from '../../test/support/games';
import { InputGenerator } from './input-generator';

const { values } = parseArgs({
  options: { inputs: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
});
const INPUT_COUNT = Number(values.inputs);
const INPUTS_PER_CHECK = 50;
const GAME_OPTIONS = [
  { game: 'klondike' },
  { game: 'klondike', draw: 3, open: true },
  { game: 'freecell' },
  { game: 'spider' },
  { game: 'pyramid' },
  { game: 'tripeaks' },
] as const;

/** The expected statistics, computed independently of the extension. */
class ExpectedStatistics {
  played = 0;
  won = 0;
  private readonly unfinishedGames = new Set<string>();

  recordDeal(game: string): void {
    if (this.unfinishedGames.has(game)) this.played++;
    this.unfinishedGames.add(game);
  }

  recordStatus({ game, status }): void {
    if (status !== 'won' || !this.unfinishedGames.delete(game)) return;
    this.played++;
    this.won++;
  }
}

const killWorker = (window: EditorWindow) =>
  window.host.evaluate(async (vscode) => {
    const { prototype } = require('node:worker_threads').Worker;
    const { postMessage } = prototype;
    prototype.postMessage = function (message) {
      postMessage.call(this, message);
      setTimeout(() => this.terminate(), 5);
    };
    await vscode.commands.executeCommand('klondike.solve');
    prototype.postMessage = postMessage;
  });

/** Steps through a review, then starts a second review without awaiting it. */
async function exerciseReview(window: EditorWindow): Promise<void> {
  const { moves } = await window.run('describe');
  assert.equal((await window.run('review')).moves.length, moves);
  for (const key of [',', 'ArrowLeft', '.', 'Home', 'End']) await window.page.keyboard.press(key);
  await window.run('resume');
  await window.run('undo');
  void window.run('review');
}

/** Navigates the Today page. Avoids `Enter`, which would start a daily deal unknown to `ExpectedStatistics`. */
async function browseToday(window: EditorWindow): Promise<void> {
  await window.run('today');
  const today = await window.table.waitForFrame('klondike-today .month');
  await today.getByRole('button', { name: 'Earlier month' }).click();
  for (const key of ['Tab', 'Tab', 'ArrowDown', 'PageUp', 'ArrowLeft']) await window.page.keyboard.press(key);
}

const DISRUPTIONS: Record<string, (window: EditorWindow) => Promise<unknown>> = {
  hidden: (window) => window.openTextEditor(),
  moved: async (window) => {
    await window.execute('workbench.action.moveEditorToNextGroup');
    await window.execute('workbench.action.joinAllGroups');
  },
  closed: (window) => window.execute('workbench.action.closeAllEditors'),
  'to the view': (window) => window.run('moveToSideBar'),
  'to a tab': (window) => window.run('moveToEditor'),
  reviewed: exerciseReview,
  today: browseToday,
  'worker killed': killWorker,
  reloaded: (window) => window.reload(),
  'host restarted': (window) => window.restartHost(),
};

/** Returns the host and browser heap sizes in MB after garbage collection. The browser's includes the workbench. */
async function measureHeaps(window: EditorWindow): Promise<number[]> {
  const hostHeapBytes = await window.host.evaluate(() => {
    require('node:v8').setFlagsFromString('--expose-gc');
    require('node:vm').runInNewContext('gc')();
    return process.memoryUsage().heapUsed;
  });
  const devtools = await window.page.context().newCDPSession(window.page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return [hostHeapBytes, usedSize].map((bytes) => Math.round(bytes / 1e5) / 10);
}

async function runSoakTest(window: EditorWindow): Promise<void> {
  const inputs = new InputGenerator(window, createSeededRandom(Number(values.seed)));
  const expected = new ExpectedStatistics();
  const disruptionCounts = Object.fromEntries(Object.keys(DISRUPTIONS).map((name) => [name, 0]));
  const heapSamples: number[][] = [];

  const activityCounts = { puzzle: 0, setUp: 0 };

  async function waitForInputProcessed(): Promise<void> {
    // Input is processed in order, so an announcement for the T key means that all earlier input has been processed.
    // The key is retried, because it is lost while the editor transfers the focus to a page.
    await waitUntil(async () => {
      const frame = await window.table.waitForFrame();
      await frame
        .locator('[role=log] p')
        .evaluateAll((announcements) => announcements.forEach((line) => line.classList.add('old')));
      await window.page.keyboard.press('t');
      const newAnnouncement = frame.locator('[role=log] p:not(.old)', { hasText: /Column 1:|to clear\.|now its suit/ });
      await newAnnouncement.first().waitFor({ state: 'attached', timeout: 5000 });
    });
  }

  async function checkConsistency(): Promise<void> {
    await waitForInputProcessed();
    await window.run('resume');
    expected.recordStatus(await window.table.waitForSync());
    assert.deepEqual(window.pageErrors, []);
    await inputs.updateTargetPoints();
  }

  async function startRandomGame(): Promise<void> {
    const options = inputs.pickRandom(GAME_OPTIONS);
    const deal = 1 + Math.floor(inputs.random() * 1000);
    const [firstMove] = getLegalMoves(dealGame(deal, options));
    await window.run('newGame', { ...options, deal });
    assert.deepEqual(await window.run('move', formatMove(firstMove)), { ok: true });
    expected.recordDeal(options.game);
  }

  /**
   * Sends input to a puzzle or the set-up table. It may return to the game, so that game is dealt just before, and
   * cannot be won unobserved.
   */
  async function exerciseActivity(command: keyof typeof activityCounts): Promise<void> {
    activityCounts[command]++;
    await startRandomGame();
    assert.ok((await window.run(command, { game: inputs.pickRandom(GAME_OPTIONS).game })).ok);
    await window.table.waitForFocus();
    await inputs.updateTargetPoints();
    if (command === 'setUp' && inputs.random() < 0.7) await window.page.keyboard.type('7h8s6caskd0d2c3h9s4d\n');
    for (let inputIndex = 0; inputIndex < INPUTS_PER_CHECK; inputIndex++) await inputs.sendRandomInput();
    // A partially typed rank would suppress the announcement for T.
    await window.page.keyboard.press('Backspace');
    await waitForInputProcessed();
    await startRandomGame();
  }

  await startRandomGame();
  for (let sentCount = 0; sentCount < INPUT_COUNT; sentCount += INPUTS_PER_CHECK) {
    await checkConsistency();
    // The last 40% of the inputs use one extension host and one page, so that a memory leak in either can accumulate.
    const isSteadyPhase = sentCount >= 0.6 * INPUT_COUNT;
    const sample = inputs.random();
    if (sample < 0.1) {
      const { moves } = await window.run('solve');
      if (moves) await window.run('move', moves);
    } else if (sample < 0.25) await startRandomGame();
    else if (sample < 0.4) await exerciseActivity(inputs.pickRandom(['puzzle', 'setUp']));
    else if (sample < 0.75) {
      const name = inputs.pickRandom(isSteadyPhase ? ['worker killed', 'reviewed', 'today'] : Object.keys(DISRUPTIONS));
      disruptionCounts[name]++;
      await DISRUPTIONS[name](window);
      await window.run('resume');
    }
    if (sample < 0.75) await checkConsistency();
    if (sentCount % (INPUT_COUNT / 10) === 0) {
      if (isSteadyPhase) heapSamples.push(await measureHeaps(window));
      console.log(`${sentCount} inputs, ${expected.played} games`);
    }
    for (let inputIndex = 0; inputIndex < INPUTS_PER_CHECK; inputIndex++) await inputs.sendRandomInput();
  }
  await checkConsistency();
  heapSamples.push(await measureHeaps(window));

  const { played, won } = await window.run('showStatistics');
  console.log(
    `${INPUT_COUNT} inputs; ${played} games, ${won} won; upsets: ${JSON.stringify({ ...disruptionCounts, ...activityCounts })}`,
  );
  console.log(
    `Heap in MB (host, browser) over the last two fifths: ${heapSamples.map((pair) => pair.join(', ')).join(' → ')}`,
  );
  assert.deepEqual({ played, won }, { played: expected.played, won: expected.won });
  assert.deepEqual(window.editor.readLoggedErrors(), []);
  heapSamples
    .at(-1)
    .forEach((finalHeapMb, index) =>
      assert.ok(finalHeapMb < 1.15 * heapSamples[0][index], `heap ${index} grew by over 15%`),
    );
}

void Editor.start().then(async (editor) => {
  try {
    const window = await editor.open('soak');
    await window.page.setViewportSize({ width: 900, height: 640 });
    await window.execute('workbench.action.closeSidebar');
    await runSoakTest(window);
  } finally {
    await editor.stop();
  }
});
