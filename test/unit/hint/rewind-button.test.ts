import assert from 'node:assert/strict';
import { parsePageMessage } from '../../../src/host/surfaces/page-messages';
import { getRewindAction } from '../../../src/core/hint/rewind-action';
import { readData } from '../../support/data';
import { useFreshWindow } from '../../support/headless';

const [deal, draw, , , losingMoves] = readData('klondike-midgame.tsv')
  .split('\n')
  .map((row) => row.split('\t'))
  .find((row) => row[3] === 'unwinnable');

describe('the rewind button', () => {
  const { getWindow, run, runOk, describeTable } = useFreshWindow();
  const getEndingCommands = () => getWindow().view.ending.actions.map(({ command }) => command);
  const getMessageCommands = () => {
    const { action, more } = getWindow().view.message;
    return [action, more].flatMap((button) => button?.command ?? []);
  };
  async function playUntilStuck(options: object, moves: string) {
    await runOk('newGame', options);
    await runOk('move', moves);
    while ((await describeTable()).status === 'playing') await runOk('move', (await run('hint')).move);
  }

  it('is beside a verdict that the game cannot be won, and rewinds to a winnable position', async () => {
    await runOk('newGame', { deal: Number(deal), draw: Number(draw) });
    await runOk('move', losingMoves);
    await run('solve');
    assert.deepEqual(getMessageCommands(), ['review', 'rewind']);
    assert.deepEqual(parsePageMessage({ type: 'command', name: 'rewind' }), { type: 'command', name: 'rewind' });
    await runOk('rewind');
    assert.equal((await run('solve')).verdict, 'winnable');
    assert.deepEqual(getMessageCommands(), ['watchSolution']);
  });

  it('is on the out-of-moves ending, which it closes', async () => {
    await playUntilStuck({ game: 'tripeaks', deal: 1 }, 's '.repeat(23));
    assert.deepEqual(getEndingCommands(), ['review', 'rewind', 'undo', 'nextGame']);
    assert.equal((await runOk('rewind')).finding, 'found');
    assert.equal(getWindow().view.ending, undefined);
  });

  it('leaves the ending once the deal is found to be unwinnable from the start', async () => {
    await playUntilStuck({ deal: 1, passes: 1 }, 's '.repeat(24));
    assert.equal((await runOk('rewind')).finding, 'fromTheDeal');
    assert.deepEqual(getEndingCommands(), ['review', 'nextGame']);
  });

  it('is beside a hint that says the game cannot be won, once there is a move to take back', async () => {
    await runOk('newGame', { game: 'freecell', deal: 11982 });
    await run('solve');
    assert.deepEqual(getMessageCommands(), []);
    await runOk('move', '1a');
    await run('hint');
    assert.match(getWindow().view.message.text, /cannot be won/);
    assert.deepEqual(getMessageCommands(), ['playHint', 'rewind']);
  });

  it('is not offered in a retried mistake, a duel or a game with unknown cards', async () => {
    await runOk('newGame', { deal: Number(deal), draw: Number(draw) });
    await runOk('move', losingMoves);
    const [round] = getWindow().session.store.state.openRounds.rounds;
    assert.equal(getRewindAction(round).command, 'rewind');
    const retryActivity = { kind: 'puzzle', problem: { game: round.game, moveIndex: 1 } } as const;
    assert.equal(getRewindAction({ ...round, activity: retryActivity }), undefined);
    assert.equal(getRewindAction({ ...round, activity: { kind: 'duel', counts: true } }), undefined);
    assert.equal(getRewindAction({ ...round, game: { ...round.game, deal: 'v2:0 1:0:??' } }), undefined);
  });
});
