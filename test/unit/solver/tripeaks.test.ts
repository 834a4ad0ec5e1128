import assert from 'node:assert/strict';
import { formatCard, DECK } from '../../../src/engine/cards';
import { getStatus } from '../../../src/engine/game';
import { GRADES } from '../../../src/games/bank';
import { TRIPEAKS_SPOTS } from '../../../src/games/tripeaks/rules';
import { getWinnableDeals } from '../../../src/games/winnable';
import { computeWinChance } from '../../../src/solver/coach/advise';
import { solver } from '../../../src/solver/tripeaks';
import { TriPeaksBoard } from '../../../src/solver/tripeaks/board';
import { countCardsAfterRollout } from '../../../src/solver/tripeaks/rollout';
import { formatFirstHint } from '../../support/coaching';
import { applyMoves, arrangeGame, dealGame, createSeededRandom } from '../../support/games';
import { assertNoIdleDraw, solveAndVerify, generateSmallPiles } from '../../support/pattern-verdicts';
import { range } from '../../support/solver-runs';
import { verifySolution } from '../../support/solver-benchmarks';
import { getSweepSize } from '../../support/sweeps';

const RULES = { game: 'tripeaks', scored: true } as const;
const solveDeal = (deal: number) => solver.solve(RULES, dealGame(deal, RULES).start, () => false);

describe('the TriPeaks solver', () => {
  it('agrees with a plain search on small positions', () => {
    const random = createSeededRandom(1);
    const verdicts = range(1, getSweepSize(80, 400)).map(() =>
      solveAndVerify(
        solver,
        arrangeGame(generateSmallPiles(dealGame(1, RULES), 2, [11, 12, 13, 1, 2, 3, 4], random), RULES),
      ),
    );
    for (const verdict of ['winnable', 'unwinnable'])
      assert.ok(verdicts.filter((actual) => actual === verdict).length > verdicts.length / 8);
  });

  it('wins about 97 deals in a hundred', () =>
    assert.ok(Math.abs(range(1, 300).filter((deal) => solveDeal(deal).verdict === 'winnable').length - 291) < 8));

  it('wins the shipped deals of each grade, and never breaks a run with a needless draw #complaint', () => {
    for (const deal of GRADES.flatMap((grade) => getWinnableDeals(RULES, grade).slice(-8))) {
      assertNoIdleDraw(solver, dealGame(deal, RULES), verifySolution(dealGame(deal, RULES), solveDeal(deal)));
    }
  });
});

describe('the TriPeaks coach', () => {
  it('does bounded work in a trial, where the deck is in rank order', () => {
    const names = DECK.map(formatCard);
    const peaks = Object.fromEntries(TRIPEAKS_SPOTS.map(({ id }, index) => [id, names[index]]));
    const { start } = arrangeGame({ ...peaks, w: names[28], s: names.slice(29).reverse().join(' ') }, RULES);
    const board = new TriPeaksBoard(start).assignRanks(({ rank }) => rank);
    let accessCount = 0;
    const playableByRank = new Proxy(board.playableByRank, { get: (target, key) => (accessCount++, target[key]) });
    countCardsAfterRollout({ ...board, playableByRank } as TriPeaksBoard);
    assert.ok(accessCount < 1000, `${accessCount} accesses to playableByRank`);
  });

  it('gives no chance once the game is out of moves, or to the move that leaves none', () => {
    const last = arrangeGame({ p11: '9C', p12: '5D', w: '4H' }, RULES);
    assert.equal(computeWinChance(solver.coach, last), 0);
    const hidden = arrangeGame({ p11: '9C', w: '4H', s: '2C 2D' }, RULES);
    assert.ok(computeWinChance(solver.coach, hidden) < 0.005);
    assert.equal(computeWinChance(solver.coach, applyMoves(hidden, 's s')), 0);
    const covered = arrangeGame({ p31: '2C|', p32: '6C|', p41: '9C', p42: 'JD', p43: 'KD', p48: '5D', w: '4H' }, RULES);
    assert.deepEqual([getStatus(covered), computeWinChance(solver.coach, covered)], ['playing', 0]);
  });

  it('says how many cards a run turns up', () =>
    assert.match(formatFirstHint(dealGame(1, RULES)), /^[35]C in 2 moves, turns up 1 card$/));
});
