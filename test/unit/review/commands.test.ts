import assert from 'node:assert/strict';
import { getPlayedMoves } from '../../../src/engine/game';
import { formatMoves } from '../../../src/engine/notation';
import { buildStatisticsView } from '../../../src/core/statistics/view';
import { playWithHints } from '../../support/coaching';
import { GAME_17, getWinningLine } from '../../support/data';
import { applyMoves, dealGame } from '../../support/games';
import { useFreshWindow } from '../../support/headless';
import { waitUntil } from '../../support/wait-until';

/** FreeCell deal 1 with all four cells filled needlessly. Move 4 makes the game unwinnable. */
const BLUNDER = { options: { game: 'freecell', deal: 1 }, moves: '1a 1b 1c 1d' };

describe('the coach’s commands', () => {
  const { getWindow, run, runOk, describeTable, assertRefused } = useFreshWindow();
  const getReviewView = () => getWindow().view.replay.review;
  const playBlunder = () => getWindow().deal(BLUNDER.options, BLUNDER.moves);

  it('give a hint with its plan and chance; asked again, the plan on the cards, then the next best move', async () => {
    await runOk('newGame', { game: 'freecell', deal: 1 });
    const hint = await run('hint');
    assert.deepEqual([hint.plan.split(' ')[0], hint.chance, getWindow().view.arrows], [hint.move, 1, []]);
    assert.deepEqual(await run('hint'), hint);
    assert.equal(getWindow().view.arrows.length, hint.plan.split(' ').length);
    assert.match(getWindow().view.message.text, /^The plan: /);
    assert.notEqual((await run('hint')).move, hint.move);
    assert.equal(getWindow().solverRequestCount, 1);
    await runOk('move', hint.plan);
  });

  it('review the game up to its cursor, as help, and change no card', async () => {
    await getWindow().deal({ deal: 1 }, '5f s s wf s');
    await runOk('undo');
    const before = await describeTable();
    const { accuracy, moves } = await runOk('review');
    assert.deepEqual(
      moves.map(({ move }) => move),
      ['5f', 's', 's', 'wf'],
    );
    assert.ok(accuracy >= 0 && accuracy <= 100);
    assert.ok(moves.every(({ chance, cost, luck }) => chance >= cost && cost >= 0 && Math.abs(luck) <= 1));
    assert.equal(moves[3].luck, 0);
    assert.deepEqual(await describeTable(), { ...before, helped: true });
    assert.equal((await run('hint')).chance > 0, true);
    await runOk('redo');
  });

  it('mark a blunder with the better move on the cards, and why', async () => {
    await playBlunder();
    const { accuracy, moves } = await runOk('review');
    const blunderIndex = moves.findIndex(({ grade }) => grade === 'blunder');
    assert.ok(accuracy < 70 && moves[blunderIndex].better && moves[blunderIndex].reason && !('better' in moves[0]));
    await runOk('moveCursor', 'first');
    await runOk('nextMistake');
    assert.equal((await describeTable()).moves, blunderIndex);
    assert.match(
      getReviewView().comment,
      /Blunder: the game could be won before it, and cannot after\. The 4 of clubs takes a cell, which .* Better: /,
    );
    assert.deepEqual([...new Set(getWindow().view.arrows.map(({ tone }) => tone))], ['bad', 'good']);
  });

  it('take the player through a mistake as practice, and accept any good move', async () => {
    await playBlunder();
    const { moves } = await runOk('review');
    const blunderIndex = moves.findIndex(({ grade }) => grade === 'blunder');
    await runOk('retry');
    await runOk('move', moves[blunderIndex].move);
    await waitUntil(() => assert.match(getWindow().view.message.text, /loses the game too/));
    assert.equal((await describeTable()).moves, blunderIndex);
    await runOk('showAnswer');
    assert.ok(getWindow().view.arrows.length > 0);
    await runOk('move', (await run('solve')).moves.split(' ')[0]);
    await waitUntil(() => assert.equal(getWindow().view.puzzle.state, 'solved'));
    await runOk('move', (await run('solve')).moves);
    assert.equal((await run('showStatistics')).played, 0);
    await runOk('nextMistake');
    assert.equal(getReviewView().rows.length, moves.length);
  });

  it('show the game that following the hints gives, and change no card', async () => {
    await getWindow().deal({ deal: 1 }, '5f s');
    const before = await describeTable();
    const { moves, won } = await runOk('watchCoach');
    const hintedGame = playWithHints(applyMoves(dealGame(1), '5f s'));
    assert.equal(moves, formatMoves(getPlayedMoves(hintedGame).slice(2)));
    await getWindow().advanceTime(1000);
    assert.equal((await describeTable()).moves, 4);
    await runOk('cancel');
    assert.deepEqual(await describeTable(), { ...before, helped: true });
    await getWindow().configure({ autoFinish: false });
    await runOk('move', moves);
    assert.equal((await describeTable()).status === 'won', won);
  });

  it('play the coach on the reviewed deal, which can be watched and left for the review', async () => {
    await playBlunder();
    await runOk('review');
    await waitUntil(() => assert.match(getReviewView().coach, /the coach wins this deal/));
    await runOk('watchCoachDeal');
    assert.equal(getWindow().view.title, 'Replay: the coach');
    await runOk('cancel');
    assert.equal(getReviewView().actions[0]?.command, 'retry');
  });

  it('stop a review when the table is hidden, and go on when it is back', async () => {
    const { store } = getWindow().session;
    await playBlunder();
    const pendingReview = run('review');
    await store.dispatch({ type: 'presence', presence: 'hidden' });
    assert.deepEqual([(await pendingReview).ok, store.state.searches], [false, []]);
    await store.dispatch({ type: 'presence', presence: 'visible' });
    await waitUntil(() => assert.equal(getReviewView().actions[0]?.command, 'retry'));
  });

  it('are refused during a duel turn, and offered once it has ended', async () => {
    await runOk('newDuel', { deal: 1 });
    await runOk('draw');
    for (const name of ['hint', 'review', 'watchCoach']) await assertRefused(/in a duel/, name);
    await runOk('endTurn');
    assert.ok(getWindow().view.ending.actions.some(({ command }) => command === 'review'));
    assert.equal((await runOk('review')).moves.length, 1);
  });

  it('put the accuracy and the kinds of mistake in the statistics, for a game reviewed before or after it ends', async () => {
    await getWindow().deal({ deal: 17 }, GAME_17);
    const first = await runOk('review');
    await getWindow().deal({ deal: 1 }, getWinningLine(1));
    const second = await runOk('review');
    const displayed = buildStatisticsView(
      await (await getWindow().reload()).session.storage.statistics.readSummary(),
      '2027-01-01',
    );
    assert.deepEqual(displayed.accuracy, [first.accuracy, second.accuracy]);
    const mistakeCount = [...first.moves, ...second.moves].filter(({ better }) => better).length;
    assert.deepEqual(
      [displayed.mistakes.reduce((sum, { figure }) => sum + Number(figure), 0), mistakeCount > 0],
      [mistakeCount, true],
    );
  });
});

describe('rewinding', () => {
  const { getWindow, run, runOk, assertRefused } = useFreshWindow();
  const getMessageText = () => getWindow().view.message.text;

  it('calls a sound move bad luck, and shows the hidden card that decided it', async () => {
    await getWindow().deal({ deal: 1002896 }, '34');
    const { lostAt, blame, card } = await runOk('rewind');
    assert.deepEqual([lostAt, blame], [1, 'luck']);
    assert.match(card, /^[2-9ATJQK][CDHS]$/);
    assert.match(getMessageText(), /^Bad luck: move 1, .* hidden in /);
    const displayed = getWindow().view.piles.flatMap(({ cards }) =>
      cards.filter(({ faceDown, face }) => faceDown && face),
    );
    assert.equal(displayed.length, 1);
  });

  it('calls a mistake a mistake, and marks it on the cards', async () => {
    await getWindow().deal(BLUNDER.options, BLUNDER.moves);
    assert.equal((await runOk('rewind')).blame, 'mistake');
    assert.match(getMessageText(), /^A mistake lost the game, at move \d+: .* Better: .* \(.*\)\.$/);
    assert.deepEqual(
      getWindow().view.arrows.map(({ tone }) => tone),
      ['bad', 'good'],
    );
  });

  it('says that a won game is won, and that a lost deal never could be', async () => {
    await getWindow().deal({ deal: 1 }, getWinningLine(1));
    await runOk('rewind');
    assert.equal(getMessageText(), 'This game is won.');
    await runOk('newGame', { game: 'freecell', deal: 11982 });
    await run('solve');
    assert.deepEqual([/never be won/.test(getMessageText()), getWindow().view.message.action], [true, undefined]);
  });

  it('is no take-back in FreeCell, where a click that fails names its cause', async () => {
    await getWindow().deal({ game: 'freecell', deal: 617 }, '83 8a 83 2b 21 72 82 8c 8f');
    await assertRefused(/do not come back/, 'pick', 'f');
    const pile = getWindow().view.piles.find(({ cards }) =>
      cards.some(({ face }) => face.rank === 13 && face.suit === 'C'),
    );
    const card = pile.cards.find(({ face }) => face.rank === 13 && face.suit === 'C').id;
    await getWindow().session.store.dispatch({ type: 'send', from: pile.id, card });
    assert.match(getMessageText(), /room to move only/);
  });
});
