import assert from 'node:assert/strict';
import { createTopUpPile } from '../../../src/engine/position';
import { GRADES } from '../../../src/games/bank';
import { getWinnableDeals } from '../../../src/games/winnable';
import { assessMove } from '../../../src/solver/coach/advise';
import { solver } from '../../../src/solver/pyramid';
import { formatDrawback } from '../../../src/core/review/drawback-text';
import { formatFirstHint, playWithHints } from '../../support/coaching';
import { arrangeGame, dealGame, createSeededRandom } from '../../support/games';
import { assertNoIdleDraw, solveAndVerify, generateSmallPiles } from '../../support/pattern-verdicts';
import { range } from '../../support/solver-runs';
import { verifySolution } from '../../support/solver-benchmarks';
import { getSweepSize } from '../../support/sweeps';

const RULES = { game: 'pyramid' } as const;
const solveDeal = (deal: number) => solver.solve(RULES, dealGame(deal, RULES).start, () => false);

describe('the Pyramid solver', () => {
  it('agrees with a plain search on small positions, in any pass', () => {
    const random = createSeededRandom(1);
    const verdicts = range(1, getSweepSize(60, 500)).map((index) => {
      const game = arrangeGame(
        generateSmallPiles(dealGame(1, RULES), 3 + (index % 2), [1, 12, 4, 9, 6, 7, 13], random),
        RULES,
      );
      const piles = { ...game.start.piles, s: createTopUpPile(game.start.piles.s.cards) };
      return solveAndVerify(solver, { ...game, start: { ...game.start, piles, refills: index % 3 } });
    });
    for (const verdict of ['winnable', 'unwinnable'])
      assert.ok(verdicts.filter((actual) => actual === verdict).length > verdicts.length / 10);
  });

  it('wins about two deals in three, and decides them all', () => {
    const verdicts = range(1, 300).map((deal) => solveDeal(deal).verdict);
    assert.ok(Math.abs(verdicts.filter((verdict) => verdict === 'winnable').length - 200) < 20);
    assert.ok(!verdicts.includes('unknown'));
  });

  it('wins the shipped deals of each grade, with no idle draw #complaint', () => {
    for (const deal of GRADES.flatMap((grade) => getWinnableDeals(RULES, grade).slice(-8))) {
      assertNoIdleDraw(solver, dealGame(deal, RULES), verifySolution(dealGame(deal, RULES), solveDeal(deal)));
    }
  });
});

describe('the Pyramid coach', () => {
  it('says what a pair frees', () =>
    assert.match(formatFirstHint(dealGame(1, RULES)), /^\w{4} .*frees the \w+ of \w+/));

  it('calls it a blunder to strand a card, and names the card', () => {
    const random = createSeededRandom(2);
    const comments = range(1, 25).flatMap((deal) => {
      const game = playWithHints(dealGame(deal, RULES), { slips: 0.6, random, most: 40 });
      return [...game.turns.keys()].flatMap((index) => {
        const assessment = assessMove(solver.coach, game, index);
        return assessment.better ? `${assessment.grade}: ${formatDrawback(game, index, assessment)}` : [];
      });
    });
    assert.ok(
      comments.some((comment) => /^blunder: The .* can never leave/.test(comment)),
      comments.join('\n'),
    );
    assert.ok(comments.every((comment) => !/^(mistake|inaccuracy): The .* can never leave/.test(comment)));
  });
});
