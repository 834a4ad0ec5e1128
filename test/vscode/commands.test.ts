import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { waitUntil } from '../support/wait-until';
import { runOk, assertRefused, runCommand, describeTable, getDrawOneWinningLine, withSettings } from './host';

// Covers only behaviour that needs an editor. Command logic is covered by the headless unit tests.
describe('the commands, in the editor', () => {
  before(() => vscode.extensions.getExtension('klondike.klondike').activate());

  it('deal at once into one editor tab', async () => {
    await runOk('newGame');
    assert.deepEqual(await runCommand('newGame', { deal: 1 }), { ok: true });
    assert.partialDeepStrictEqual(await describeTable(), { game: 'klondike', deal: 1, moves: 0 });
    const getTableTabs = () => vscode.window.tabGroups.activeTabGroup.tabs.filter(({ label }) => label === 'Klondike');
    await waitUntil(() => assert.equal(getTableTabs().length, 1));
  });

  it('keep their order when nobody waits for them', async () => {
    const moves = getDrawOneWinningLine(1).split(' ').slice(0, 60);
    await Promise.all([runCommand('newGame', { deal: 1 }), ...moves.map((move) => runCommand('move', move))]);
    assert.equal((await describeTable()).moves, 60);
  });

  it('refuse with a sentence', () => assertRefused(/whole number from 1/, 'newGame', { deal: 0 }));

  it('take an editor’s address, as a title bar passes it, for no argument', async () => {
    await runOk('newGame', vscode.Uri.parse('untitled:x'));
    assert.equal((await describeTable()).moves, 0);
  });

  it('follow the settings', () =>
    withSettings({ scoring: 'vegas' }, async () => {
      await runOk('newGame', { deal: 1, draw: 3 });
      assert.deepEqual((await describeTable()).rules, {
        game: 'klondike',
        draw: 3,
        passes: 3,
        scoring: 'vegas',
        open: false,
      });
    }));

  it('file a win in the history, which can be exported and imported', async () => {
    await runOk('newGame', { deal: 1 });
    const before = await runCommand('showStatistics');
    await runOk('move', getDrawOneWinningLine(1));
    assert.equal((await runCommand('showStatistics')).won, before.won + 1);
    const file = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'statistics.json');
    assert.ok((await runOk('exportStatistics', file)).games >= 1);
    assert.partialDeepStrictEqual(await runOk('importStatistics', file), { added: 0, unreadable: 0 });
  });
});

describe('the solver’s worker', () => {
  for (const game of ['klondike', 'freecell', 'spider']) {
    it(`gives a hint in ${game}, and wins the deal`, async () => {
      await runOk('newGame', { game });
      assert.equal(typeof (await runCommand('hint')).move, 'string');
      await runOk('move', (await runCommand('solve')).moves);
      assert.equal((await describeTable()).status, 'won');
    });
  }

  it('is stopped when the position changes, and answers the next question', async () => {
    // No other test solves this deal, so its answer cannot be remembered.
    await runOk('newGame', { game: 'spider', suits: 2, deal: 9 });
    const [answer] = await Promise.all([runCommand('solve'), runOk('draw')]);
    assert.deepEqual(answer, { verdict: 'unknown' });
    await runOk('undo');
    assert.equal((await runCommand('solve')).verdict, 'winnable');
  });
});
