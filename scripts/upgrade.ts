// npm run test:upgrade -- <released.vsix>: plays games in a released version, upgrades to the current build, and
// verifies that the state is preserved.
import assert from 'node:assert/strict';
import { getWinningLine } from '../test/support/data';
import { Editor } from '../test/support/editor/editor';
import { findMismatches } from '../test/support/released-contract';

async function main(releasedVsixPath: string): Promise<void> {
  const editor = await Editor.start({ vsix: releasedVsixPath, reducedMotion: true });
  try {
    let window = await editor.open('first');
    const startAndPlay = async (command: string, options: object, moves: string) => (
      await window.run(command, options),
      window.run('move', moves)
    );
    const captureState = async () => [
      { ...(await window.run('describe')), seconds: '<number>' },
      await window.run('showStatistics'),
    ];
    await startAndPlay('newGame', { deal: 1 }, getWinningLine(1));
    await startAndPlay('newGame', { deal: 1, scoring: 'vegas' }, '5f');
    await startAndPlay('newDuel', { deal: 1 }, '5f s');
    const { code } = await window.run('endTurn');
    await startAndPlay('newSpiderGame', { deal: 7 }, 's');
    await startAndPlay('newGame', { deal: 1 }, '5f s s wf');
    await window.run('undo');
    const stateBeforeUpgrade = await captureState();
    await window.close();

    await editor.upgrade();
    window = await editor.open('first');
    assert.deepEqual(findMismatches(stateBeforeUpgrade, await captureState()), []);
    assert.deepEqual(await window.run('redo'), { ok: true });
    assert.equal((await window.run('review')).moves.length, 4);
    await window.runFromPalette('Klondike: Choose a Game');
    await window.chooseRow('#7');
    assert.equal((await window.table.waitForSync(1)).game, 'spider');
    assert.equal((await window.run('acceptDuel', code)).ok, true);
    console.log(
      'The game, its redo, the statistics, a game kept for later and a duel code all open after the upgrade.',
    );
  } finally {
    await editor.stop();
  }
}

main(process.argv[2]).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
