import assert from 'node:assert/strict';
import { buildStatisticsView } from '../../../src/core/statistics/view';
import { GAME_17, readFixture, getWinningLine } from '../../support/data';
import { waitUntil } from '../../support/wait-until';
import { HeadlessComputer, useFreshWindow } from '../../support/headless';

describe('help', () => {
  const { getWindow, run, runOk, describeTable, assertRefused } = useFreshWindow();
  const getMessageText = () => getWindow().view.message.text;
  const getReviewView = () => getWindow().view.replay.review;
  const getStoredGames = async () => (
    await getWindow().session.flush(),
    await getWindow().session.storage.history.readGames()
  );

  it('goes further with each hint, and says when it peeks', async () => {
    await getWindow().deal({ deal: 1 });
    const firstHint = await run('hint');
    const messages = [getMessageText()];
    while (!messages.at(-1).startsWith('Peeking') && messages.length < 4) {
      const result = await run('hint');
      messages.push(getMessageText());
      assert.equal('verdict' in result, getMessageText().startsWith('Peeking'));
    }
    assert.match(messages[1], /^The plan: /);
    assert.match(messages.at(-1), /^Peeking at the hidden cards: this game can still be won, in \d+ moves\. First: /);
    assert.deepEqual(await run('hint'), firstHint);
  });

  it('tells the seen cards from the hidden ones in one sentence', async () => {
    for (let deal = 1; ; deal++) {
      await getWindow().deal({ deal, draw: 3, passes: 1 });
      const { chance } = await run('hint');
      if (chance === 0 || (await run('solve')).verdict !== 'unwinnable') continue;
      assert.match(
        getMessageText(),
        /^The cards that you have seen give \d+%, but peeking shows that the hidden ones allow no win\.$/,
      );
      return;
    }
  });

  it('gives a run of draws as one hint, which one key plays and one undo takes back', async () => {
    await getWindow().deal({ deal: 1 }, Array(25).fill('s').join(' '));
    await assertRefused(/hint first/, 'playHint');
    while (!(await run('hint')).plan.startsWith('s s')) await runOk('playHint');
    const [, rank, suit] = /^Draw to the (\w+) of (\w+): /.exec(getMessageText());
    const before = await describeTable();
    await runOk('playHint');
    const cardCode = ({ 10: 'T' }[rank] ?? rank[0]) + suit[0];
    assert.equal((await describeTable()).waste.at(-1), cardCode.toUpperCase());
    await runOk('undo');
    assert.deepEqual(await describeTable(), before);
  });

  it('opens a review on the move that mattered most, with its better line and a lesson', async () => {
    await getWindow().deal({ deal: 17 }, GAME_17);
    const before = await describeTable();
    const { moves, deciding } = await runOk('review');
    assert.equal(moves[deciding].cost, Math.max(...moves.filter(({ better }) => better).map(({ cost }) => cost)));
    assert.equal(getWindow().view.replay.cursor, deciding);
    assert.deepEqual(await describeTable(), { ...before, helped: true });
    assert.match(getReviewView().lesson, /^Next game: /);
    await runOk('showLine');
    await runOk('redo');
    assert.deepEqual([getWindow().view.title, (await describeTable()).moves], ['The better line', deciding + 1]);
    await runOk('cancel');
    assert.deepEqual([getWindow().view.replay.cursor, getReviewView().actions[0].command], [deciding, 'retry']);
  });

  it('takes every sentence, row and point of the graph from one value, with draws folded', async () => {
    await getWindow().deal({ deal: 17 }, GAME_17);
    const { moves } = await runOk('review');
    const { rows } = getReviewView();
    assert.ok(rows.some(({ name }) => /^\d+ draws$/.test(name)));
    assert.equal(
      rows.reduce((sum, { count }) => sum + count, 0),
      moves.length,
    );
    for (const [index, { at, value: chance, luck, heights }] of rows.entries()) {
      await getWindow().session.store.dispatch({ type: 'seek', cursor: at });
      const { comment } = getReviewView();
      assert.ok(comment.includes(`${chance}.`) || (chance === '0%' && /lost|cannot/.test(comment)), comment);
      assert.equal(/takes? it to (\d+%)/.exec(comment)?.[1] ?? '', luck.slice(2));
      assert.ok(heights[1] <= heights[0]);
      if (index > 0) assert.equal(heights[0], rows[index - 1].heights[2]);
    }
  });

  it('reviews the whole game after a rewind, and counts it in the statistics', async () => {
    await getWindow().deal({ deal: 17 }, GAME_17);
    assert.equal((await runOk('rewind')).finding, 'found');
    const { moves, accuracy } = await runOk('review');
    assert.equal(moves.length, GAME_17.split(' ').length);
    const { storage, store } = getWindow().session;
    assert.deepEqual(
      buildStatisticsView(await storage.statistics.publishSummary(), '2026-12-26', store.state.openRounds).accuracy,
      [accuracy],
    );
  });

  it('waits for the choice when a try only draws', async () => {
    await getWindow().deal({ deal: 17 }, GAME_17);
    const { moves } = await runOk('review');
    let waitCount = 0;
    for (const [at, { better }] of moves.entries()) {
      if (!better || better === 's') continue;
      await getWindow().session.store.dispatch({ type: 'seek', cursor: at });
      await runOk('retry');
      await runOk('draw');
      await waitUntil(() => assert.match(getMessageText(), /still to make|Try another/));
      waitCount += Number(getMessageText().includes('still to make'));
      assert.equal(getWindow().view.puzzle.state, 'open');
      await runOk('cancel');
    }
    assert.ok(waitCount > 0);
  });

  it('rates an ended game unasked, which is no help, and shows the figure in its ending', async () => {
    await getWindow().deal({ deal: 1 }, getWinningLine(1));
    await getWindow().advanceTime(1000);
    await waitUntil(async () => assert.ok((await getStoredGames())[0].review));
    const [{ review: result, helped }] = await getStoredGames();
    assert.deepEqual([getWindow().view.ending.rows.at(-1).values, helped], [[String(result.accuracy)], false]);

    await getWindow().deal({ deal: 17 }, GAME_17);
    await getWindow().deal({ deal: 2 });
    await getWindow().advanceTime(1000);
    await waitUntil(async () => assert.ok((await getStoredGames())[1].review.accuracy < 100));
  });

  it('rates no game that has too few decisions of the player’s own', async () => {
    await getWindow().deal({ deal: 1 }, '5f');
    await runOk('review');
    assert.equal(getReviewView().accuracy, undefined);
    await runOk('cancel');
    await runOk('watchSolution');
    await getWindow().advanceTime(200_000);
    await runOk('review');
    assert.deepEqual(
      [
        getReviewView().accuracy,
        (await getStoredGames()).map(({ result, review: getReviewView }) => [result, getReviewView]),
      ],
      [undefined, [['won', undefined]]],
    );
  });
});

describe('what is at stake', () => {
  const { getWindow, run, runOk, assertRefused } = useFreshWindow();

  it('is kept by cashing a Vegas game out, once and for good', async () => {
    await getWindow().deal({ deal: 1 }, '5f');
    await assertRefused(/Only a Vegas game/, 'cashOut');
    await getWindow().deal({ deal: 1, scoring: 'vegas' });
    await assertRefused(/first move/, 'cashOut');
    await runOk('move', '5f');
    assert.deepEqual(await runOk('cashOut'), { ok: true, dollars: -47 });
    const window = await getWindow().reload();
    for (const command of ['undo', 'draw', 'restart', 'cashOut']) await window.assertRefused(/cashed/, command);
    await window.runOk('nextGame');
    const { played, vegasBalance } = await window.run('showStatistics');
    assert.deepEqual([played, vegasBalance], [2, -47]);
  });

  it('stays cashed out, with its given moves, in a stored save', async () => {
    const computer = new HeadlessComputer('later');
    const save = readFixture('save-v2-cashed-out.json');
    await computer.globalState.update('save', save);
    const window = await computer.open('first', save.owner.window);
    assert.deepEqual(
      [window.view.ending.heading, window.session.store.state.openRounds.rounds[0].assistedMoves],
      ['Cashed out', '0:5f'],
    );
    assert.equal((await window.run('showStatistics')).vegasBalance, -47);
  });

  it('is in the invitation that a duel’s code is copied in', async () => {
    await runOk('newDuel', { deal: 1 });
    await runOk('move', '5f');
    const { code } = await runOk('endTurn');
    assert.equal((await run('copyResult')).text, code);
    assert.match(getWindow().clipboard, /I scored 15 points in 1 move\..*Accept a Duel/);
    const rival = await new HeadlessComputer('rival').open();
    rival.clipboard = getWindow().clipboard;
    await rival.runOk('acceptDuel');
    assert.equal(rival.view.duel.length, 2);
  });
});
