import assert from 'node:assert/strict';
import { readData, getWinningLine } from '../../support/data';
import { useFreshWindow } from '../../support/headless';

const lostGameRow = readData('klondike-midgame.tsv')
  .split('\n')
  .map((row) => row.split('\t'))
  .find((row) => row[3] === 'unwinnable');

describe('asking the solver', () => {
  const { getWindow, run, runOk, describeTable } = useFreshWindow();

  for (const options of [{}, { draw: 3, passes: 3 }, { game: 'freecell' }, { game: 'spider' }]) {
    it(`wins the deal that New Game gives for ${JSON.stringify(options)}`, async () => {
      await runOk('newGame', options);
      const { verdict, moves } = await run('solve');
      const { deal, ...description } = await describeTable();
      assert.deepEqual([verdict, description.moves, description.helped], ['winnable', 0, true], `deal ${deal}`);
      await runOk('move', moves);
      assert.equal((await describeTable()).status, 'won');
    });
  }

  it('gives a hint that can be played, with its reason', async () => {
    await runOk('newGame', { deal: 1 });
    const { move, reason } = await run('hint');
    assert.match(reason, /^[a-z]/);
    await runOk('move', move);
    assert.equal((await describeTable()).helped, true);
  });

  it('has no hint for a stuck game', async () => {
    await runOk('newGame', { deal: 1, passes: 1 });
    await runOk('move', 's '.repeat(24));
    while ((await describeTable()).status === 'playing') await runOk('move', (await run('hint')).move);
    assert.equal((await describeTable()).status, 'stuck');
    assert.equal(await run('hint'), undefined);
  });

  it('wins by the first move of the solution, again and again, with automatic moves in between', async () => {
    await getWindow().configure({ autoMove: 'safe' });
    await runOk('newGame', { deal: 2, draw: 3 });
    for (let moves = 0; (await describeTable()).status !== 'won'; moves++) {
      assert.ok(moves < 600);
      await runOk('move', (await run('solve')).moves.split(' ')[0]);
    }
  });

  it('rewinds to just before the move that lost the game, which can be redone', async () => {
    await runOk('newGame', { deal: Number(lostGameRow[0]), draw: Number(lostGameRow[1]) });
    await runOk('move', lostGameRow[4]);
    assert.equal((await run('solve')).verdict, 'unwinnable');
    const { lostAt, move } = await runOk('rewind');
    assert.equal((await describeTable()).moves, lostAt - 1);
    await runOk('redo');
    assert.equal((await run('solve')).verdict, 'unwinnable');
    await runOk('undo');
    await runOk('move', move);
    assert.equal((await run('solve')).verdict, 'winnable');
  });

  it('says so when the deal never could be won', async () => {
    await runOk('newGame', { game: 'freecell', deal: 11982 });
    await runOk('move', '1a');
    assert.equal((await runOk('rewind')).finding, 'fromTheDeal');
    assert.equal((await describeTable()).moves, 1);
  });

  it('plays the solution to the win', async () => {
    await runOk('newGame', { deal: 1 });
    await runOk('move', getWinningLine(1).split(' ').slice(0, -30).join(' '));
    assert.equal((await describeTable()).status, 'playing');
    assert.equal((await runOk('watchSolution')).verdict, 'winnable');
    await getWindow().advanceTime(60_000);
    assert.equal((await describeTable()).status, 'won');
  });

  it('plays the solution until any input', async () => {
    await runOk('newGame', { deal: 1 });
    await runOk('watchSolution');
    await getWindow().advanceTime(2000);
    assert.ok((await describeTable()).moves > 1);
    // `moveCursor` does not change the position, so only the input itself can stop the playback.
    await runOk('moveCursor', 'right');
    const stoppedTable = await describeTable();
    await getWindow().advanceTime(60_000);
    assert.deepEqual(await describeTable(), stoppedTable);
  });

  it('is cancelled when the position changes, and answers the next question', async () => {
    await runOk('newGame', { game: 'spider', suits: 2, deal: 9 });
    const [result] = await Promise.all([run('solve'), runOk('draw')]);
    assert.deepEqual(result, { verdict: 'unknown' });
    assert.partialDeepStrictEqual(await describeTable(), { moves: 1, helped: false });
    // The same request succeeds when it is not cancelled, so `unknown` was not a timeout.
    await runOk('undo');
    assert.equal((await run('solve')).verdict, 'winnable');
  });
});
