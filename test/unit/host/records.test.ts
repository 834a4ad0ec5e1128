import assert from 'node:assert/strict';
import { getWinningLine } from '../../support/data';
import { HeadlessComputer, useFreshWindow } from '../../support/headless';

describe('what is counted', () => {
  const { getWindow, run, runOk, describeTable, assertRefused } = useFreshWindow();
  const runWithSettings = async (settings: object, callback: () => Promise<unknown>) => (
    await getWindow().configure(settings),
    callback()
  );

  /** Starts deal 1, runs `callback`, and returns the change in the statistics as `[played, won]`. */
  async function measureStatisticsDelta(callback: () => Promise<unknown>): Promise<[number, number]> {
    await runOk('newGame', { deal: 1 });
    const before = await run('showStatistics');
    await callback();
    const after = await run('showStatistics');
    return [after.played - before.played, after.won - before.won];
  }

  const getDuelRecord = async () => (await getWindow().session.storage.statistics.readSummary()).duels;

  describe('the statistics', () => {
    it('charge nothing for an untouched deal #complaint', async () => {
      assert.deepEqual(
        await measureStatisticsDelta(async () => {
          await assertRefused(/rank higher/, 'move', '12');
          assert.equal((await run('describe')).seconds, 0);
          await runOk('newGame');
        }),
        [0, 0],
      );
    });

    it('take no best time from moves that were entered all at once', async () => {
      const [first, ...rest] = getWinningLine(1).split(' ');
      const winAfterSeconds = async (seconds: number) => {
        await getWindow().deal({ deal: 1 }, first);
        await getWindow().advanceTime(1000 * seconds);
        await runOk('move', rest.join(' '));
        await getWindow().session.flush();
        const { modes } = await getWindow().session.storage.statistics.publishSummary();
        return [modes[0].bestSeconds, getWindow().view.ending.rows[1].note];
      };
      assert.deepEqual(await winAfterSeconds(0), [undefined, undefined]);
      assert.deepEqual(await winAfterSeconds(90), [90, 'New best']);
      assert.deepEqual(await winAfterSeconds(2), [90, undefined]);
    });

    it('count an abandoned game as lost, even with its moves undone', async () => {
      assert.deepEqual(
        await measureStatisticsDelta(async () => {
          await runOk('draw');
          await runOk('undo');
          await runOk('newGame');
        }),
        [1, 0],
      );
    });

    it('count one win for a game that is won, undone or restarted, and won again #complaint', async () => {
      assert.deepEqual(
        await measureStatisticsDelta(async () => {
          await runOk('move', getWinningLine(1));
          await runOk('undo');
          await runOk('redo');
          await runOk('restart');
          await runOk('move', getWinningLine(1));
          await runOk('undo');
          await runOk('newGame');
        }),
        [1, 1],
      );
    });

    for (const [title, commands] of Object.entries({
      'charge nothing for a New Game that is taken back': ['nextGame', 'nextGame', 'bringBack'],
      'keep the moves of a game that is restarted and then abandoned': ['restart', 'nextGame', 'bringBack'],
      'charge nothing for Next Game after a game of another kind': ['newDuel', 'nextGame'],
    })) {
      it(title, async () => {
        assert.deepEqual(
          await measureStatisticsDelta(async () => {
            await runOk('move', '5f s');
            const before = await describeTable();
            for (const command of commands) await runOk(command);
            assert.deepEqual(await describeTable(), before);
          }),
          [0, 0],
        );
      });
    }

    it('leave out a game played on from a replay', async () => {
      assert.deepEqual(
        await measureStatisticsDelta(async () => {
          await runOk('move', getWinningLine(1));
          await runOk('replayGame');
          await assertRefused(/This is a replay/, 'draw');
          await runOk('moveCursor', 'right');
          await runOk('playOn');
          await runOk('move', getWinningLine(1).replace('5f ', ''));
          await runOk('replayGame');
          await runOk('tryDealAgain');
          await runOk('move', getWinningLine(1));
        }),
        [1, 1],
      );
    });
  });

  describe('the daily deal', () => {
    it('is resumed rather than dealt again, can be won, and has a result to copy', async () => {
      await runOk('dailyDeal');
      await runOk('draw');
      const startedTable = await describeTable();
      await runOk('newGame');
      await runOk('dailyDeal');
      assert.deepEqual(await describeTable(), startedTable);
      await runOk('move', (await run('solve')).moves);
      assert.match(
        (await runOk('copyResult')).text,
        /^Daily deal \d{4}-\d\d-\d\d won: .* 1-day streak · Klondike #\d+, draw 1[^\n]*$/,
      );
    });
  });

  describe('a duel', () => {
    async function createChallenge(moves: string): Promise<string> {
      await runOk('newDuel', { deal: 1 });
      await runOk('move', moves);
      const result = await runOk('endTurn');
      assert.ok(!('outcome' in result));
      return result.code;
    }

    it('has open cards, and no undo, restart or help', async () => {
      await runOk('newDuel', { deal: 1 });
      await runOk('draw');
      assert.deepEqual((await describeTable()).columns[1], ['2D', '5H']);
      for (const name of ['undo', 'restart', 'hint', 'solve', 'rewind', 'watchSolution'])
        await assertRefused(/in a duel/, name);
      const { code } = await runOk('endTurn');
      await assertRefused(/has ended/, 'draw');
      assert.equal((await runOk('endTurn')).code, code);
    });

    it('shows both players the same result', async () => {
      await runOk('acceptDuel', `Beat this: \`${await createChallenge('5f s')}\``);
      assert.partialDeepStrictEqual(await describeTable(), { deal: 1, moves: 0 });
      await assertRefused(/stay hidden/, 'replayRival');
      await runOk('move', '5f s s wf');
      const reply = await runOk('endTurn');
      assert.equal(reply.outcome, 'won');
      await runOk('replayRival');
      await runOk('newDuel', { deal: 2 });
      assert.equal((await runOk('acceptDuel', reply.code)).outcome, 'lost');
      assert.equal((await runOk('endTurn')).outcome, 'lost');
    });

    it('resumes the turn against a code that is accepted again, and counts no later one', async () => {
      const colleague = await new HeadlessComputer('colleague').open();
      await colleague.runOk('newDuel', { deal: 1 });
      await colleague.runOk('move', 's s s');
      const { code } = await colleague.runOk('endTurn');
      assert.deepEqual(
        await measureStatisticsDelta(async () => {
          await runOk('acceptDuel', code);
          await runOk('draw');
          await runOk('acceptDuel', code);
          assert.partialDeepStrictEqual(await describeTable(), { deal: 1, moves: 1 });
          await runOk('endTurn');
          await runOk('acceptDuel', code);
          await runOk('move', getWinningLine(1));
          assert.equal((await runOk('endTurn')).outcome, 'won');
        }),
        [0, 0],
      );
      assert.deepEqual(await getDuelRecord(), { won: 1, lost: 0, tie: 0 });
    });

    it('sends no card up by itself', () =>
      runWithSettings({ autoMove: 'safe' }, async () => {
        await runOk('newDuel', { deal: 1 });
        await runOk('move', 's s');
        assert.equal((await describeTable()).moves, 2);
      }));

    it('ends the turn on a win, and lets a second player take the keyboard', async () => {
      assert.deepEqual(
        await measureStatisticsDelta(async () => {
          await runOk('newDuel', { deal: 1 });
          await runOk('move', getWinningLine(1));
          await runOk('passKeyboard');
          await runOk('move', getWinningLine(1));
          assert.equal((await runOk('endTurn')).outcome, 'tie');
        }),
        [0, 0],
      );
    });

    it('refuses a bad code with the cause, and leaves the game in progress', async () => {
      const code = await createChallenge('5f s s wf');
      await runOk('newGame', { deal: 2 });
      await runOk('draw');
      await assertRefused(/cut short/, 'acceptDuel', code.slice(0, -3));
      await assertRefused(/altered/, 'acceptDuel', code.replace('-0', '-1'));
      await assertRefused(/newer version/, 'acceptDuel', code.replace('KDUEL2', 'KDUEL7'));
      await assertRefused(/too long/, 'acceptDuel', code.repeat(10_000));
    });

    it('can be played against the computer', async () => {
      await runOk('duelComputer', { deal: 1, strength: 'master' });
      await runOk('move', '5f');
      assert.equal((await runOk('endTurn')).outcome, 'lost');
      await runOk('replayRival');
      await runOk('moveCursor', 'last');
      assert.equal((await describeTable()).status, 'won');
      await runOk('cancel');
    });
  });
});
