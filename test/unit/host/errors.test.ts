import assert from 'node:assert/strict';
import { formatReproduction } from '../../../src/host/reproduction';
import { HeadlessComputer, useFreshWindow } from '../../support/headless';

describe('an error', () => {
  const { getWindow, run, runOk, describeTable } = useFreshWindow();
  const assertLogOffered = () => assert.equal(getWindow().view.message.action.command, 'showLog');

  for (const command of ['hint', 'solve', 'rewind', 'review', 'watchCoach']) {
    it(`in the solver, for ${command}, is logged with its game, and the table offers the log`, async () => {
      await getWindow().deal({ deal: 17 }, '5f 3f');
      const error = new Error('The worker died.');
      getWindow().solverGate = { then: (_, reject) => reject(error) } as Promise<unknown>;
      await run(command);
      const [logEntry, ...otherEntries] = getWindow().errors.splice(0);
      assert.deepEqual([logEntry.error, logEntry.game.deal, logEntry.game.cursor, otherEntries], [error, 17, 2, []]);
      assertLogOffered();
    });
  }

  it('in a command is logged, and refuses the command', async () => {
    await getWindow().deal({ deal: 1 });
    getWindow().choose = () => assert.fail('A fault.');
    await getWindow().assertRefused(/fault of its own/, 'chooseGame');
    assert.deepEqual(
      getWindow()
        .errors.splice(0)
        .map(({ doing }) => doing),
      ['running klondike.chooseGame'],
    );
    assertLogOffered();
  });

  it('in an intent that nobody waits for is logged and shown, and the game goes on', async () => {
    await getWindow().deal({ deal: 1 });
    getWindow().session.post({ type: 'settings', settings: undefined });
    await runOk('draw');
    assert.deepEqual([getWindow().errors.splice(0).length, getWindow().storageErrors[0].code], [1, 'fault']);
  });

  it('comes with commands that give the same table again', async () => {
    const copyBoardText = async () => (await runOk('copyBoard')).text;
    for (const startGame of [
      () => getWindow().deal({ deal: 5, draw: 3, scoring: 'vegas' }, 's s'),
      () => getWindow().deal({ game: 'spider', suits: 2, deal: 5 }, 's'),
      async () => (
        await getWindow().deal({ game: 'freecell', deal: 1 }, '1a'),
        runOk('playBoard', await copyBoardText()),
        runOk('move', '2b')
      ),
    ]) {
      await startGame();
      const otherWindow = await new HeadlessComputer().open();
      for (const line of formatReproduction(getWindow().session.store.state.openRounds.rounds[0].game).split('\n')) {
        const [, name, argument] = /^klondike\.(\w+) (.*)/.exec(line);
        await otherWindow.runOk(name, JSON.parse(argument));
      }
      assert.deepEqual(await otherWindow.describeTable(), await describeTable());
    }
  });
});
