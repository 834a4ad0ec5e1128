import assert from 'node:assert/strict';
import { formatMoves } from '../../../src/engine/notation';
import { getPlayedMoves, getCurrentPosition } from '../../../src/engine/game';
import { DUEL_RULES, createGame } from '../../../src/games';
import { followHints } from '../../../src/solver/coach/advise';
import { solver } from '../../../src/solver/klondike';
import { waitUntil } from '../../support/wait-until';
import { useFreshWindow } from '../../support/headless';

const DEAL = 3;

describe('what is at stake', () => {
  const { getWindow, run, runOk } = useFreshWindow();
  const getReviewView = () => getWindow().view.replay.review;
  const seekTo = (cursor: number) => getWindow().session.store.dispatch({ type: 'seek', cursor });

  it('is the win in an ordinary game', async () => {
    await getWindow().deal({ deal: 1 });
    await runOk('move', 's s 5f');
    const { stake, moves } = await runOk('review');
    assert.equal(stake, 'win');
    for (const { value, valueCost, chance, cost } of moves) assert.deepEqual([value, valueCost], [chance, cost]);
  });

  it('is dollars in Vegas, in hint, grade, sentence and row', async () => {
    const options = { deal: 2, scoring: 'vegas' };
    await getWindow().deal(options);
    await run('hint');
    assert.match(getWindow().view.message.text, /Expected result: −?\$\d+\./);
    await runOk('move', Array(24).fill('s').join(' '));
    const { stake, moves, deciding } = await runOk('review');
    assert.equal(stake, 'dollars');
    for (const { grade, chance, cost, value, valueCost } of moves) {
      assert.ok(cost >= 0 && cost <= chance && chance <= 1 && value - valueCost >= -52);
      assert.ok(grade === 'good' || valueCost >= 5);
    }
    assert.ok(moves.some(({ grade, cost }) => grade !== 'good' && cost < 0.05));
    const { comment, rows, axis } = getReviewView();
    const row = rows.find(({ at }) => at === deciding);
    assert.match(comment, /this draw cost \$\d+, taking your expected result from/);
    assert.ok(comment.includes(` to ${row.value}.`), comment);
    assert.equal(axis.name, 'Expected dollars');
    assert.ok(rows.every(({ heights }) => heights.every((height) => height >= 0 && height <= 1)));
  });

  it('is points in a duel, with the rival’s line, and a needless refill costs 100', async () => {
    const { game } = followHints(solver.duelCoach, createGame(DUEL_RULES, DEAL));
    const lastDrawIndex = game.turns.map(({ step }) => !step).lastIndexOf(true);
    await runOk('duelComputer', { deal: DEAL, strength: 'novice' });
    await runOk('move', formatMoves(getPlayedMoves(game).slice(0, lastDrawIndex)));
    const getRefillCount = () => getCurrentPosition(getWindow().session.store.state.openRounds.rounds[0].game).refills;
    for (const initialCount = getRefillCount(); getRefillCount() === initialCount;) await runOk('move', 's');
    await runOk('endTurn');
    const { stake, moves, deciding } = await runOk('review');
    assert.equal(stake, 'points');
    assert.ok(deciding >= lastDrawIndex);
    assert.ok(moves.slice(0, lastDrawIndex).every(({ valueCost, chance }) => valueCost === 0 && chance === 1));
    assert.ok(Math.abs(moves[deciding].valueCost - 100) <= 25);
    assert.match(getReviewView().comment, /Mistake: this (draw|refill) cost \d+ points, leaving \d+ within reach\./);
    assert.match(getReviewView().rival.name, /^Computer \(novice\): \d+/);
    await waitUntil(() => assert.match(getReviewView().coach, /The coach finishes this deal with \d+ points\./));
    await seekTo(moves.length);
    assert.match(getReviewView().comment, /^The turn ended with \d+ points\. Playing on could have reached \d+\.$/);

    await runOk('retry');
    await runOk('move', moves[deciding].better);
    await waitUntil(() => assert.match(getWindow().view.message.text, /^Yes|costs nothing/));
  });
});
