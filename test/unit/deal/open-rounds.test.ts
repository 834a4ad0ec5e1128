import assert from 'node:assert/strict';
import { readFixture } from '../../support/data';
import { waitUntil } from '../../support/wait-until';
import { HeadlessComputer, useFreshWindow, type HeadlessWindow } from '../../support/headless';

const DAY_MS = 86_400_000;
/** FreeCell deal 1 with four moves that fill every cell. The fourth makes the game unwinnable. */
const LOST_GAME = [{ game: 'freecell', deal: 1 }, '1a 1b 1c 1d'] as const;

const loadEndedGames = async ({ session }: HeadlessWindow) => (
  await session.flush(),
  session.storage.history.readGames()
);
const listOpenRounds = async (window: HeadlessWindow) =>
  (await window.listRows('chooseGame')).filter(({ label }) => label.includes('debug-continue'));

async function resumeRound(window: HeadlessWindow, pattern: RegExp): Promise<void> {
  window.choose = (rows) => rows.find(({ label, description }) => pattern.test(`${label} ${description}`));
  await window.runOk('chooseGame');
}

async function getBoardText(options: object): Promise<string> {
  const otherWindow = await new HeadlessComputer('other').open();
  await otherWindow.deal(options);
  return (await otherWindow.runOk('copyBoard')).text;
}

async function playDuelTurn(window: HeadlessWindow, startCommand: [string, unknown], moves: string): Promise<string> {
  await window.runOk(...startCommand);
  await window.runOk('move', moves);
  return (await window.runOk('endTurn')).code;
}

describe('a game that the player did not end', () => {
  const { getWindow, run, runOk, describeTable } = useFreshWindow();

  for (const [scenario, days] of [
    ['at midnight', 1],
    ['on a flight west', -1],
  ] as const) {
    it(`waits when the date changes ${scenario}, and its daily win still counts`, async () => {
      await runOk('dailyDeal', { game: 'tripeaks' });
      await runOk('draw');
      await runOk('undo');
      const startedTable = await describeTable();
      getWindow().computer.time += days * DAY_MS;
      await runOk('dailyDeal', { game: 'tripeaks' });
      await runOk('draw');
      assert.deepEqual(await loadEndedGames(getWindow()), []);
      await resumeRound(getWindow(), /debug-continue.*2026-12-26/);
      assert.deepEqual(await describeTable(), startedTable);
      await runOk('move', (await run('solve')).moves);
      assert.deepEqual(
        (await loadEndedGames(getWindow())).map(({ daily, late }) => [daily, late]),
        [['2026-12-26', undefined]],
      );
    });
  }

  it('waits as one of a week of daily deals; past that, the oldest goes and is named', async () => {
    for (let day = 0; day < 9; day++) {
      assert.deepEqual([await loadEndedGames(getWindow()), getWindow().notifications], [[], []]);
      await runOk('dailyDeal');
      await runOk('draw');
      getWindow().computer.time += DAY_MS;
    }
    assert.deepEqual(
      (await loadEndedGames(getWindow())).map(({ daily }) => daily),
      ['2026-12-26'],
    );
    assert.match(getWindow().notifications.join(), /Daily Klondike, 2026-12-26/);
    assert.equal((await listOpenRounds(getWindow())).length, 8);
  });

  it('waits as one of ten practice games, over a reload; past that, the oldest goes and can be brought back', async () => {
    for (let deal = 1; deal <= 11; deal++) {
      await runOk('playBoard', await getBoardText({ game: 'freecell', deal }));
      await runOk('move', '1a');
    }
    const window = await getWindow().reload();
    assert.deepEqual([await loadEndedGames(window), (await listOpenRounds(window)).length], [[], 11]);
    await window.runOk('playBoard', await getBoardText({ deal: 12 }));
    assert.equal((await loadEndedGames(window)).length, 1);
    assert.match(window.notifications.join(), /FreeCell, practice \(your own position\)/);
    await window.runOk('bringBack');
    assert.deepEqual((await window.describeTable()).cells, ['6S', null, null, null]);
  });

  it('waits while a published solution is played on it', async () => {
    await runOk('playBoard', await getBoardText({ game: 'freecell', deal: 1 }));
    const { moves } = await run('solve');
    await runOk('move', '1a 2b 3c');
    const before = await describeTable();
    await runOk('playSolution', moves);
    await runOk('cancel');
    assert.deepEqual(await describeTable(), before);
    assert.deepEqual(
      (await loadEndedGames(getWindow())).map(({ result }) => result),
      ['won'],
    );
    assert.match((await listOpenRounds(getWindow()))[0].description, /3 moves/);
  });

  it('is first in Choose a Game, and resumes', async () => {
    await getWindow().deal({ game: 'spider', deal: 1 }, 's');
    await getWindow().deal({ deal: 1 }, 's s');
    const before = await describeTable();
    await runOk('pause');
    await getWindow().session.store.dispatch({ type: 'presence', presence: 'hidden' });
    getWindow().choose = (rows) => rows.find((row) => row.choose);
    await runOk('chooseGame');
    assert.deepEqual([await describeTable(), await loadEndedGames(getWindow())], [before, []]);
  });

  it('waits as a duel turn while other duels start', async () => {
    for (const computer of [undefined, undefined, 'novice'] as const) {
      await getWindow().session.store.dispatch({ type: 'newDuel', deal: 1, computer });
      await runOk('draw');
    }
    assert.deepEqual([(await listOpenRounds(getWindow())).length, await loadEndedGames(getWindow())], [3, []]);
  });

  it('waits as a board with no move; past the limit, the oldest goes to the history and is named', async () => {
    for (let deal = 1; deal <= 11; deal++) await runOk('playBoard', await getBoardText({ game: 'freecell', deal }));
    assert.deepEqual([(await listOpenRounds(getWindow())).length, await loadEndedGames(getWindow())], [11, []]);
    assert.equal((await listOpenRounds(await getWindow().computer.open('other'))).length, 11);
    await runOk('playBoard', await getBoardText({ deal: 12 }));
    assert.match(getWindow().notifications.at(-1), /has gone to the history/);
    const [{ layout, practice }] = await loadEndedGames(getWindow());
    await runOk('bringBack');
    assert.deepEqual([getWindow().session.store.state.openRounds.rounds[0].game.deal, practice], [layout, true]);
  });

  it('is the daily deal that Next Game returns to after practice', async () => {
    await runOk('dailyDeal');
    await runOk('draw');
    const daily = await describeTable();
    await runOk('playBoard', await getBoardText({ deal: 7 }));
    await runOk('nextGame');
    assert.deepEqual(await describeTable(), daily);
    await runOk('nextGame');
    assert.notEqual((await describeTable()).deal, daily.deal);
    assert.deepEqual(await loadEndedGames(getWindow()), []);
  });
});

describe('a retry', () => {
  const { getWindow, run, runOk, describeTable } = useFreshWindow();

  async function retryPastGame(): Promise<void> {
    const [{ id }] = await loadEndedGames(getWindow());
    await runOk('replayGame', id);
    await runOk('review');
    await runOk('retry');
  }

  beforeEach(async () => {
    await getWindow().deal(...LOST_GAME);
    await getWindow().deal({ game: 'freecell', deal: 2 }, '1a');
  });

  it('is no game: it ends none, is not in the history, and leaves the game that was on the table', async () => {
    await runOk('replayGame', (await loadEndedGames(getWindow()))[0].id);
    await runOk('tryDealAgain');
    await runOk('move', '2a 3b');
    const underlyingTable = await describeTable();
    await retryPastGame();
    await runOk('move', (await run('solve')).moves);
    await runOk('cancel');
    await runOk('cancel');
    assert.deepEqual([await describeTable(), (await loadEndedGames(getWindow())).length], [underlyingTable, 1]);
  });

  it('survives a reload, with its answer and the way back to its review', async () => {
    await retryPastGame();
    const [puzzleTable, { task }] = [await describeTable(), getWindow().view.puzzle];
    const window = await getWindow().reload();
    assert.deepEqual([await window.describeTable(), window.view.puzzle.task], [puzzleTable, task]);
    await window.runOk('showAnswer');
    assert.ok(window.view.arrows.length > 0);
    assert.equal((await window.runOk('review')).moves.length, 4);
    await window.runOk('cancel');
    assert.deepEqual([(await window.describeTable()).deal, (await window.describeTable()).helped], [2, false]);
  });

  it('is not taken into another workspace’s window', async () => {
    await retryPastGame();
    assert.equal((await (await getWindow().computer.open('second')).describeTable()).deal, 2);
  });

  it('opens from its fixture', async () => {
    const computer = new HeadlessComputer('later');
    const save = readFixture('save-v2-fault-v1.json');
    await computer.globalState.update('save', save);
    const window = await computer.open('first', save.owner.window);
    assert.deepEqual([window.view.puzzle.task, (await window.describeTable()).moves], ['Mistake 1 of 1, at move 4', 3]);
    await resumeRound(window, /debug-continue\) Duel/);
    assert.equal((await window.runOk('endTurn')).outcome, 'lost');
  });

  it('takes back a try that the coach failed to weigh', async () => {
    await retryPastGame();
    getWindow().solverGate = { then: (_, reject) => reject(new Error('The worker died.')) } as Promise<unknown>;
    await runOk('move', '1d');
    await waitUntil(() => assert.match(getWindow().view.message.text, /solver stopped/));
    assert.deepEqual([(await describeTable()).moves, getWindow().view.puzzle.state], [3, 'open']);
    assert.equal(getWindow().errors.splice(0).length, 1);
  });

  it('gives way to V, which reviews the game on screen and leaves the live one unhelped', async () => {
    await runOk('replayGame', (await loadEndedGames(getWindow()))[0].id);
    await waitUntil(() => assert.equal(getWindow().view.replay.review.actions.at(-1)?.command, 'watchCoachDeal'));
    await runOk('watchCoachDeal');
    const { length } = getWindow().view.replay;
    assert.equal((await runOk('review')).moves.length, length);
    await runOk('resume');

    getWindow().solverGate = { then: (_, reject) => reject(new Error('The worker died.')) } as Promise<unknown>;
    await runOk('replayGame', (await loadEndedGames(getWindow()))[0].id);
    await waitUntil(() => assert.equal(getWindow().errors.splice(0).length, 1));
    getWindow().solverGate = Promise.resolve();
    await waitUntil(() => assert.match(getWindow().view.replay.review.summary, /solver stopped/));
    assert.equal((await runOk('review')).moves.length, 4);
    assert.equal((await describeTable()).helped, false);
  });
});

describe('a duel turn', () => {
  const { getWindow, run, runOk, describeTable, assertRefused } = useFreshWindow();
  let bob: HeadlessWindow;
  beforeEach(async () => (bob = await new HeadlessComputer('bob').open()));

  it('waits while an answered code, or another challenge, is accepted', async () => {
    const first = await playDuelTurn(bob, ['newDuel', { deal: 1 }], '5f');
    await playDuelTurn(getWindow(), ['acceptDuel', first], 's');
    await runOk('newDuel', { deal: 2 });
    await runOk('move', 's s');
    for (const code of [first, await playDuelTurn(bob, ['newDuel', { deal: 3 }], 's')]) {
      getWindow().clipboard = code;
      await runOk('acceptDuel');
      await runOk('draw');
    }
    await runOk('newDuel', { deal: 4 });
    assert.deepEqual(
      (await loadEndedGames(getWindow())).map(({ deal }) => deal),
      [1],
    );
    assert.equal((await listOpenRounds(getWindow())).length, 3);
  });

  it('of the player’s own, in the clipboard, is not accepted: a code is asked for', async () => {
    getWindow().clipboard = await playDuelTurn(getWindow(), ['newDuel', { deal: 1 }], '5f');
    for (const interveningCommand of ['describe', 'newGame']) {
      await run(interveningCommand);
      assert.match((await run('acceptDuel')).reason, /Unexpected input box/);
      getWindow().errors.splice(0);
    }
  });

  it('shows its result for a reply that quotes it', async () => {
    const challenge = await playDuelTurn(getWindow(), ['newDuel', { deal: 1 }], '5f');
    getWindow().clipboard = `> ${challenge}\n${await playDuelTurn(bob, ['acceptDuel', challenge], 's')}`;
    assert.equal((await runOk('acceptDuel')).outcome, 'won');
  });

  it('cannot be copied as a board until it ends', async () => {
    await runOk('newDuel', { deal: 1 });
    await assertRefused(/End your turn/, 'copyBoard');
    await runOk('endTurn');
    await runOk('copyBoard');
  });

  for (const [scenario, start, isPractice] of [
    ['its deal by number', async () => runOk('newGame', { deal: 1, draw: 3 }), true],
    ['its deal, pasted', async () => runOk('playBoard', await getBoardText({ deal: 1 })), true],
    ['another deal', async () => runOk('newGame', { deal: 2 }), false],
    ['another deal, pasted', async () => runOk('playBoard', await getBoardText({ deal: 2 })), false],
    ['another game of its number', async () => runOk('newFreeCellGame', { deal: 1 }), false],
  ] as const) {
    it(`${isPractice ? 'becomes practice' : 'still counts'} after help with ${scenario}`, async () => {
      await runOk('acceptDuel', await playDuelTurn(bob, ['newDuel', { deal: 1 }], '5f'));
      await start();
      await run('hint');
      assert.equal(/now practice/.test(getWindow().notifications.join()), isPractice);
      await resumeRound(getWindow(), /debug-continue\) Duel/);
      assert.equal((await runOk('endTurn')).code.includes('practice'), isPractice);
    });
  }

  it('against the computer starts at once, while the computer plays its own', async () => {
    let unblockSolver: (value?: unknown) => void;
    getWindow().solverGate = new Promise((resolve) => (unblockSolver = resolve));
    await runOk('duelComputer', { deal: 1, strength: 'club' });
    await runOk('move', '5f');
    assert.equal((await describeTable()).moves, 1);
    const endTurnPromise = runOk('endTurn');
    await getWindow().session.flush();
    unblockSolver();
    assert.equal((await endTurnPromise).outcome, 'lost');
    assert.deepEqual(Object.values((await loadEndedGames(getWindow()))[0].duel), ['lost']);
  });
});
