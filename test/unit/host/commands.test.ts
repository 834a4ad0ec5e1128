import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { getWinningLine } from '../../support/data';
import { useFreshWindow, MemoryFile } from '../../support/headless';

describe('the commands', () => {
  const { getWindow, run, runOk, describeTable, assertRefused } = useFreshWindow();
  const runWithSettings = async (settings: object, callback: () => Promise<unknown>) => (
    await getWindow().configure(settings),
    callback()
  );

  it('deal at once, and describe the table as the player sees it', async () => {
    await runOk('newGame');
    assert.deepEqual(await run('newGame', { deal: 1 }), { ok: true });
    await runOk('draw');
    const description = await describeTable();
    assert.partialDeepStrictEqual(description, {
      game: 'klondike',
      deal: 1,
      status: 'playing',
      score: 0,
      moves: 1,
      stock: 23,
    });
    assert.deepEqual(
      [description.waste, description.cells, description.foundations],
      [['4H'], [], { C: 0, D: 0, H: 0, S: 0 }],
    );
    assert.deepEqual(description.columns.slice(0, 3), [['JD'], ['??', '5H'], ['??', '??', 'QC']]);
  });

  it('play several moves all or none, then undo, redo and restart', async () => {
    await runOk('newGame', { deal: 1 });
    const initialTable = await describeTable();
    await assertRefused(/^Move 3 \(12\): /, 'move', '5f s 12');
    await assertRefused(/nothing to undo/, 'undo');
    await runOk('move', '5F, s\ns wf');
    const playedTable = await describeTable();
    await runOk('undo');
    assert.partialDeepStrictEqual(await describeTable(), { moves: 3, score: 15 });
    await runOk('redo');
    assert.deepEqual(await describeTable(), playedTable);
    await runOk('restart');
    assert.deepEqual(await describeTable(), initialTable);
    await runOk('bringBack');
    assert.deepEqual(await describeTable(), playedTable);
  });

  it('keep their order when nobody waits for them', async () => {
    await Promise.all([
      run('newGame', { deal: 1 }),
      ...getWinningLine(1)
        .split(' ')
        .slice(0, 60)
        .map((move) => run('move', move)),
    ]);
    assert.equal((await describeTable()).moves, 60);
  });

  it('refuse a bad argument with its cause', async () => {
    await runOk('newGame');
    await assertRefused(/whole number from 1/, 'newGame', { deal: 0 });
    await assertRefused(/“draw” must be 1 or 3/, 'newGame', { draw: 2 });
    await assertRefused(/no option “drow”/, 'newGame', { drow: 3 });
    await assertRefused(/object of options/, 'newGame', 617);
    await assertRefused(/as text/, 'move', 35);
    await assertRefused(/20,000 moves/, 'move', 's '.repeat(20_001));
    await assertRefused(/is not a deal/, 'playDeal', 'tomorrow');
  });

  it('take an editor’s address, as a title bar passes it, for no argument', async () => {
    await runOk('newGame', new MemoryFile());
    assert.equal((await describeTable()).moves, 0);
  });

  it('never throw, and change nothing when they refuse, whatever they are given', async () => {
    const names = [
      'newGame',
      'move',
      'draw',
      'undo',
      'redo',
      'pick',
      'moveCursor',
      'newDuel',
      'acceptDuel',
      'playDeal',
    ];
    const options = fc.dictionary(
      fc.constantFrom('deal', 'draw', 'game', 'passes', 'open', '__proto__'),
      fc.anything(),
    );
    const argument = fc.oneof(fc.anything(), options).filter((value) => value !== undefined && value !== null);
    for (const [name, value] of await fc.sample(fc.tuple(fc.constantFrom(...names), argument), {
      seed: 7,
      numRuns: 300,
    })) {
      const before = await describeTable();
      const result = await run(name, value);
      assert.equal(typeof result.ok, 'boolean');
      if (!result.ok) assert.deepEqual([typeof result.reason, await describeTable()], ['string', before]);
    }
  });

  it('take what is left out from the settings, which never alter the game in progress', () =>
    runWithSettings({ scoring: 'vegas' }, async () => {
      await runOk('newGame', { deal: 1, draw: 3 });
      const vegasTable = await describeTable();
      assert.deepEqual(vegasTable.rules, { game: 'klondike', draw: 3, passes: 3, scoring: 'vegas', open: false });
      await runWithSettings({ draw: 1, scoring: 'none', autoMove: 'safe' }, async () =>
        assert.deepEqual(await describeTable(), vegasTable),
      );
    }));

  it('make automatic moves after a call, never between its moves', () =>
    runWithSettings({ autoMove: 'safe', autoFinish: false }, async () => {
      await runOk('newGame', { deal: 1 });
      await runOk('move', 's s');
      assert.partialDeepStrictEqual(await describeTable(), { moves: 4, foundations: { C: 1, D: 0, H: 1, S: 0 } });
      await runOk('newGame', { deal: 1 });
      await runOk('move', getWinningLine(1));
      assert.equal((await describeTable()).status, 'won');
    }));

  it('only uncover the cards when a key is pressed during a pause', async () => {
    await runOk('newGame', { deal: 1 });
    const before = await describeTable();
    for (const [name, argument] of [['draw', { key: 'd' }], ['sendSafeCards'], ['pick', '5']] as const) {
      await runOk('pause');
      await runOk(name, argument);
      assert.deepEqual(await describeTable(), before);
    }
  });

  it('finish a certain win, unless that is turned off', async () => {
    const nearlyWinningMoves = getWinningLine(1).split(' ').slice(0, -2).join(' ');
    const playAndGetStatus = async () => (
      await runOk('newGame', { deal: 1 }),
      await runOk('move', nearlyWinningMoves),
      (await describeTable()).status
    );
    assert.equal(await playAndGetStatus(), 'won');
    await runWithSettings({ autoFinish: false }, async () => assert.equal(await playAndGetStatus(), 'playing'));
  });

  it('play a deal by its number, or from its shared text', async () => {
    await runOk('newSpiderGame', { suits: 2, deal: 617 });
    const sharedTable = await describeTable();
    const { text } = await runOk('copyDeal');
    await runOk('newFreeCellGame');
    await runOk('playDeal', '#11,982');
    assert.partialDeepStrictEqual(await describeTable(), { game: 'freecell', deal: 11982 });
    assert.match((await runOk('copyBoard')).text, /^Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n: AH 3D/);
    await runOk('playDeal', `Try ${text}!`);
    assert.deepEqual(await describeTable(), sharedTable);
  });

  it('keep a game for later when another kind is dealt', async () => {
    await runOk('newGame', { deal: 1 });
    await runOk('move', '5f');
    const klondikeTable = await describeTable();
    await runOk('newGame', { game: 'freecell', deal: 1 });
    assert.deepEqual((await describeTable()).cells, [null, null, null, null]);
    await runOk('bringBack');
    assert.deepEqual(await describeTable(), klondikeTable);
  });
});
