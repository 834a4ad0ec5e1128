import assert from 'node:assert/strict';
import { COMMANDS } from '../../../src/host/commands';
import { getDealGrade } from '../../../src/games/winnable';
import { HeadlessComputer, useFreshWindow } from '../../support/headless';

describe('the store', () => {
  const { getWindow, run, runOk, describeTable } = useFreshWindow();

  for (const [name, argument, title] of [
    ['dailyDeal', undefined, /^Daily Klondike/],
    ['duelComputer', { strength: 'novice' }, /^Duel/],
  ] as const) {
    it(`draws in the game of a ${name} that nobody waited for`, async () => {
      await getWindow().deal({ deal: 1 }, '5f');
      await Promise.all([run(name, argument), run('draw')]);
      assert.match(getWindow().view.title, title);
      assert.equal((await describeTable()).moves, 1);
      await runOk('bringBack');
      assert.deepEqual([(await describeTable()).deal, (await describeTable()).moves], [1, 1]);
    });
  }

  it('resolves each command of a burst only once its own change is saved', async () => {
    await runOk('newGame', { deal: 1 });
    const { disk, globalState } = getWindow().computer;
    const getSavedMoveCounts = () => [
      globalState.get('save').rounds[0].cursor,
      Math.max(...disk.listNames('saves').map((name) => JSON.parse(disk.files.get(`saves/${name}`)).rounds[0].cursor)),
    ];
    const commands = [];
    for (let move = 1; move <= 50; move++) {
      commands.push(run('draw').then(() => assert.ok(Math.min(...getSavedMoveCounts()) >= move)));
      if (move % 7 === 0) await Promise.resolve();
    }
    await Promise.all(commands);
  });

  it('keeps an answer waiting behind a pause', async () => {
    await runOk('newGame', { deal: 1 });
    const [{ verdict }] = await Promise.all([run('solve'), runOk('pause')]);
    assert.deepEqual(
      [verdict, (await describeTable()).paused, getWindow().view.message],
      ['winnable', true, undefined],
    );
    await runOk('pause');
    assert.match(getWindow().view.message.text, /can still be won/);
  });

  it('makes one search of a question that is asked again and again', async () => {
    await runOk('newGame', { deal: 1 });
    const results = await Promise.all(Array.from({ length: 30 }, () => run('solve')));
    assert.deepEqual([getWindow().solverRequestCount, new Set(results.map(({ moves }) => moves)).size], [1, 1]);
  });

  for (const options of [
    { game: 'spider', suits: 2, deals: 'hard' },
    { draw: 3, scoring: 'vegas', deals: 'easy' },
  ]) {
    it(`deals the next game with the same options and grade after ${JSON.stringify(options)}, across a reload`, async () => {
      await runOk('newGame', options);
      const { rules } = await describeTable();
      const window = await getWindow().reload();
      await window.runOk('nextGame');
      const next = await window.describeTable();
      assert.deepEqual([next.rules, getDealGrade(next.rules, next.deal)], [rules, options.deals]);
    });
  }

  it('runs the clock from the first move, and only while the table is in sight and not paused', async () => {
    const window = getWindow();
    const advanceAndGetSeconds = async (ms: number) => (await window.advanceTime(ms), (await run('describe')).seconds);
    await runOk('newGame', { deal: 1 });
    assert.equal(await advanceAndGetSeconds(9000), 0);
    await runOk('draw');
    assert.equal(await advanceAndGetSeconds(3000), 3);
    await runOk('pause');
    assert.equal(await advanceAndGetSeconds(9000), 3);
    await runOk('resume');
    await window.session.store.dispatch({ type: 'presence', presence: 'hidden' });
    assert.equal(await advanceAndGetSeconds(9000), 3);
    await runOk('resume');
    assert.equal(await advanceAndGetSeconds(61_000), 64);
    assert.ok((await (await window.reload()).run('describe')).seconds >= 59);
  });

  it('answers every command on an empty profile', async () => {
    for (const name of Object.keys(COMMANDS).filter((name) => !['playDeal', 'acceptDuel'].includes(name))) {
      const result = await (await new HeadlessComputer().open()).run(name);
      assert.ok(result.ok !== false || result.reason.endsWith('.'), name);
    }
  });
});
