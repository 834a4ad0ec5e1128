import assert from 'node:assert/strict';
import { readFixtureText, readKlondikeRows, readFixture, getWinningLine } from '../../support/data';
import { HeadlessComputer, MemoryFile, type HeadlessWindow } from '../../support/headless';

const repeatDraw = (count: number) => 's '.repeat(count);
const getStoredGames = ({ session }: HeadlessWindow) => session.storage.history.readGames();
const getPlayedAndWon = async (window: HeadlessWindow) => {
  const { played, won } = await window.run('showStatistics');
  return [played, won];
};
const listResumableGames = async (window: HeadlessWindow) =>
  (await window.listRows('chooseGame')).filter(({ description }) => description?.startsWith('#'));

describe('copies of a game', () => {
  let computer: HeadlessComputer;
  let firstWindow: HeadlessWindow;
  beforeEach(async () => {
    computer = new HeadlessComputer();
    firstWindow = await computer.open();
    await firstWindow.deal({ deal: 1 }, repeatDraw(5));
  });

  for (const directory of ['first', 'other']) {
    it(`put the game of a crashed window in the history once it is played on in the ${directory} folder and abandoned`, async () => {
      const nextWindow = await computer.open(directory);
      await nextWindow.runOk('draw');
      await nextWindow.runOk('newGame');
      assert.deepEqual(
        (await getStoredGames(nextWindow)).map(({ result, moveCount }) => [result, moveCount]),
        [['lost', 6]],
      );
      assert.deepEqual(await listResumableGames(nextWindow), []);
    });
  }

  it('keep the furthest one when a window that is behind abandons its own', async () => {
    await (await computer.open('other')).runOk('move', repeatDraw(195));
    await firstWindow.runOk('newGame');
    assert.deepEqual(
      (await getStoredGames(firstWindow)).map(({ moveCount }) => moveCount),
      [200],
    );
    const [resumableGame] = await listResumableGames(firstWindow);
    await resumableGame.choose();
    assert.deepEqual([(await firstWindow.describeTable()).moves, await getPlayedAndWon(firstWindow)], [200, [0, 0]]);
  });

  it('keep what a window played after another had taken up its games', async () => {
    const otherWindow = await computer.open('other');
    await otherWindow.deal({ game: 'freecell', deal: 5 });
    await firstWindow.deal({ game: 'spider', deal: 777 }, 's s');
    await otherWindow.runOk('move', '1a');
    const { deal, moves } = await (await computer.open('first')).describeTable();
    assert.deepEqual([deal, moves], [777, 2]);
  });

  it('count once when two windows abandon theirs at the same instant', async () => {
    const otherWindow = await computer.open('other');
    await otherWindow.runOk('draw');
    await Promise.all([firstWindow, otherWindow].map((window) => window.runOk('newGame')));
    assert.deepEqual(await getPlayedAndWon(firstWindow), [1, 0]);
  });

  it('open at the furthest one', async () => {
    await (await computer.open('other')).runOk('move', repeatDraw(195));
    assert.equal((await (await firstWindow.reload()).describeTable()).moves, 200);
  });

  it('charge nothing for a new game in another folder, where the game was only seen', async () => {
    const otherWindow = await computer.open('other');
    await otherWindow.runOk('newGame');
    assert.deepEqual([await getPlayedAndWon(otherWindow), (await listResumableGames(otherWindow)).length], [[0, 0], 1]);
  });

  it('withdraw a loss when another window plays on', async () => {
    const secondWindow = await computer.open('first');
    await secondWindow.runOk('newGame');
    assert.deepEqual(await getPlayedAndWon(secondWindow), [1, 0]);
    await firstWindow.runOk('draw');
    assert.deepEqual(await getPlayedAndWon(secondWindow), [0, 0]);
  });

  it('that went different ways can both be reached, and count once', async () => {
    const otherWindow = await computer.open('other');
    await otherWindow.runOk('move', '5f');
    await firstWindow.runOk('move', repeatDraw(2));
    assert.match((await listResumableGames(firstWindow))[1].description, /6 moves/);
    for (const window of [otherWindow, firstWindow]) await window.runOk('newGame');
    assert.deepEqual(await getPlayedAndWon(firstWindow), [1, 0]);
    const lengths = [];
    for (const row of await firstWindow.listRows('browseHistory'))
      lengths.push((await row.choose(), firstWindow.view.replay.length));
    assert.deepEqual(lengths, [7, 6]);
  });

  it('still wait to be taken up when twenty later saves have replaced their own', async () => {
    for (let index = 0; index < 22; index++) await (await computer.open(`folder${index}`)).deal({ deal: 2 }, 's');
    const lastWindow = await computer.open('last');
    const resumableRounds = await lastWindow.session.storage.findRoundsElsewhere({ rounds: [] });
    assert.deepEqual(await getStoredGames(lastWindow), []);
    assert.deepEqual(resumableRounds.map(({ game }) => game.cursor).sort(), [...Array(22).fill(1), 5]);
    assert.equal(computer.disk.listNames('saves').length, 20);
  });
});

describe('a result', () => {
  let computer: HeadlessComputer;
  let window: HeadlessWindow;
  beforeEach(async () => {
    computer = new HeadlessComputer();
    window = await computer.open();
    await window.deal({ deal: 1 });
  });

  for (const directory of ['', 'history']) {
    it(`that is won while ${directory || 'the disk'} cannot be written is recorded after a reload`, async () => {
      computer.disk.simulateFull(directory);
      await window.runOk('move', getWinningLine(1));
      const reloaded = await window.reload();
      await reloaded.deal({ deal: 2 }, 's');
      await reloaded.deal({ deal: 3 });
      computer.disk.clearFaults();
      assert.deepEqual(await getPlayedAndWon(await computer.open('other')), [2, 1]);
      assert.ok(window.storageErrors.some(({ code }) => code === 'cannotFile'));
    });
  }

  it('is put back from the save if its record has gone, but not after a reset', async () => {
    await window.runOk('move', getWinningLine(1));
    await window.runOk('undo');
    for (const name of computer.disk.listNames('history')) computer.disk.files.delete(`history/${name}`);
    assert.deepEqual(await getPlayedAndWon(await window.reload()), [1, 1]);
    await window.runOk('resetStatistics');
    assert.deepEqual(await getPlayedAndWon(await window.reload()), [0, 0]);
  });

  for (const [title, commands] of Object.entries({
    rewound: ['rewind'],
    undone: Array(200).fill('undo'),
    restarted: ['restart'],
  })) {
    it(`keeps the furthest line of a game that is ${title} and played another way`, async () => {
      const { deal, draw, played } = readKlondikeRows('klondike-midgame.tsv').find(
        ({ verdict }) => verdict === 'unwinnable',
      );
      await window.deal({ deal, draw }, played);
      for (const command of commands) await window.run(command);
      await window.run('undo');
      await window.runOk('draw');
      const reloaded = await window.reload();
      await reloaded.runOk('newGame');
      assert.equal((await getStoredGames(reloaded))[0].moves, played);
    });
  }

  it('keeps its place, and the streak, when the clock is put back', async () => {
    await window.runOk('draw');
    await window.deal({ deal: 1 }, getWinningLine(1));
    computer.time -= 7 * 86_400_000;
    const laterWindow = await computer.open('other');
    await laterWindow.deal({ deal: 1 }, getWinningLine(1));
    await laterWindow.deal({ deal: 2 }, 's');
    assert.equal((await laterWindow.run('showStatistics')).streak, 2);
    assert.equal((await (await computer.open('third')).describeTable()).deal, 2);
  });
});

describe('saving', () => {
  it('restores a backup after a reset, though its games were once counted under another name', async () => {
    // The order of the two generated machine ids is random, so several seeds are tried.
    for (const name of 'abcdef') {
      const computer = new HeadlessComputer(name);
      const window = await computer.open();
      for (let wipeCount = 0; wipeCount < 2; wipeCount++) {
        computer.disk.files.clear();
        computer.disk.files.set(`history/game-${wipeCount}.jsonl`, readFixtureText('history-v1.jsonl'));
        assert.deepEqual(await getPlayedAndWon(window), [4, 1]);
      }
      const backup = new MemoryFile();
      await window.runOk('exportStatistics', backup);
      await window.runOk('resetStatistics');
      await window.runOk('importStatistics', backup);
      assert.deepEqual(await getPlayedAndWon(window), [4, 1]);
    }
  });

  it('keeps up with input that never lets up', async () => {
    const computer = new HeadlessComputer();
    const window = await computer.open();
    await window.deal({ deal: 1 });
    computer.disk.before = () => new Promise(setImmediate);
    for (let move = 1; move <= 300; move++) {
      void window.run('draw');
      await new Promise(setImmediate);
      // One move is made per disk operation, and a save takes three operations.
      assert.ok(move - computer.globalState.get('save').rounds[0].cursor <= 8);
    }
  });

  it('on a full disk leaves no drafts, and stops neither an export nor the daily deal', async () => {
    const computer = new HeadlessComputer();
    const window = await computer.open();
    for (let game = 0; game < 3; game++) await window.deal({ deal: 1 }, 's');
    const [record] = computer.disk.listNames('history').map((name) => computer.disk.files.get(`history/${name}`));
    for (let index = 0; index < 200; index++) computer.disk.files.set(`history/game-${index}.jsonl`, record);
    computer.disk.files.set('saves/left-by-a-crash.tmp', '{').set('history/left-by-a-crash.tmp', '{');
    computer.disk.simulateFull();
    await window.session.storage.pruneSaves();
    await window.runOk('dailyDeal');
    await window.runOk('draw');
    assert.equal((await window.runOk('exportStatistics', new MemoryFile())).games, 2);
    assert.deepEqual(
      [...computer.disk.files.keys()].filter((path) => path.endsWith('.tmp')),
      [],
    );
    assert.deepEqual(
      window.storageErrors.map(({ code }) => code),
      ['cannotSave'],
    );
    assert.deepEqual(
      new Set(window.errors.map(({ doing }) => doing)),
      new Set(['saving the game', 'packing the history', 'writing a file that can be made again']),
    );
  });

  it('opens the other games of a save with an unknown one, and writes that one back untouched', async () => {
    const computer = new HeadlessComputer();
    const save = readFixture('save-v2.json');
    const unknownRound = save.rounds.at(-1);
    computer.disk.files.set('saves/newer.json', '{"version":3}');
    await computer.globalState.update('save', save);
    const window = await computer.open();
    await window.runOk('draw');
    assert.equal((await window.describeTable()).moves, 2);
    assert.deepEqual(computer.globalState.get('save').rounds.at(-1), unknownRound);
    assert.deepEqual([computer.disk.files.get('saves/newer.json'), window.storageErrors], ['{"version":3}', []]);
  });
});
