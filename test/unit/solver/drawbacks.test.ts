import assert from 'node:assert/strict';
import { withCursor, type Game } from '../../../src/engine/game';
import { formatMove } from '../../../src/engine/notation';
import { DUEL_RULES } from '../../../src/games';
import { assessMove } from '../../../src/solver/coach/advise';
import { findObviousMoves } from '../../../src/solver/coach/obvious-moves';
import { createObservation } from '../../../src/solver/coach/observation';
import { duelCoach } from '../../../src/solver/klondike/coach/duel';
import { formatDrawback } from '../../../src/core/review/drawback-text';
import { getGameAdvice, playWithHints, getGameSolver, withUnseenShuffled } from '../../support/coaching';
import { assertDrawbackHolds, generateMistakes, playTypicalMove } from '../../support/drawbacks';
import { applyMoves, dealGame, createSeededRandom } from '../../support/games';
import { range } from '../../support/solver-runs';

const MODES: [options: object, deals: number[], moves: number][] = [
  [{ draw: 3 }, range(8, 11), 50],
  [{ draw: 3, open: true }, range(1, 4), 50],
  [{ game: 'freecell' }, [1, 9], 20],
  [{ game: 'spider', suits: 2 }, [1], 20],
  [{ game: 'pyramid' }, [4, 8, 10], 45],
  [{ game: 'tripeaks' }, [1, 4], 20],
];

describe('what a fault spoiled', () => {
  for (const [options, deals, moveCount] of MODES) {
    it(`is true on the engine, and rests on no unseen card, with ${JSON.stringify(options)}`, () => {
      const random = createSeededRandom(1);
      const mistakes = deals.flatMap((deal) => [
        ...generateMistakes(dealGame(deal, options), createSeededRandom(deal), moveCount),
      ]);
      assert.ok(mistakes.some(([, , { drawback }]) => drawback?.code === 'spoils'));
      for (const [game, index, assessment] of mistakes) {
        assertDrawbackHolds(game, index, assessment);
        const shuffledGame = applyMoves(
          withUnseenShuffled(withCursor(game, index), random),
          formatMove(game.turns[index].move),
        );
        const reassessment = assessMove(getGameSolver(game).coach, shuffledGame, index);
        assert.deepEqual(reassessment, assessment);
        assert.equal(formatDrawback(shuffledGame, index, reassessment), formatDrawback(game, index, assessment));
        assert.deepEqual(assessment.alternatives[0], assessment.better);
      }
    });
  }

  it('names the card that needed the place, however much later', () => {
    const game = applyMoves(dealGame(1004011, { open: true }), 's s 76 s s s s s s s s s w6');
    const assessment = assessMove(getGameSolver(game).coach, game, 12);
    assertDrawbackHolds(game, 12, assessment);
    assert.match(
      formatDrawback(game, 12, assessment),
      /^The jack of clubs takes the queen of hearts, which the jack of spades needs to /,
    );
  });

  const assessLastMove = (start: Game, moveCount: number, coach = getGameSolver(start).coach) => {
    const random = createSeededRandom(Number(start.deal));
    const game = range(1, moveCount).reduce((played) => playTypicalMove(played, random), start);
    return assessMove(coach, game, moveCount - 1);
  };

  it('does not say that the draws miss a card that the fault has just uncovered', () => {
    const { grade, drawback } = assessLastMove(dealGame(33, { draw: 3 }), 31);
    assert.deepEqual([grade, drawback.code], ['inaccuracy', 'forgoes']);
  });

  it('does not say that a line misses what one of its moves does in passing', () => {
    for (const start of [dealGame(20059, { draw: 3 }), dealGame(20298, { draw: 3, passes: 3 })]) {
      const mistakes = [...generateMistakes(start, createSeededRandom(Number(start.deal)), 70, playTypicalMove)];
      assert.ok(mistakes.length > 0);
      for (const mistake of mistakes) assertDrawbackHolds(...mistake);
    }
  });

  it('does not say that a line which wins fails to reach something', () => {
    const { grade, drawback } = assessLastMove({ ...dealGame(40, DUEL_RULES), isDuel: true }, 69, duelCoach);
    assert.deepEqual([grade, drawback.code], ['mistake', 'drawsEarly']);
  });
});

describe('a good decision', () => {
  it('comes with the hints, and is hard only where the obvious move is a fault', () => {
    const games = [dealGame(5, { draw: 3 }), dealGame(8, { game: 'tripeaks' })].map((game) =>
      playWithHints(game, { most: 60 }),
    );
    let hardCount = 0;
    for (const game of games) {
      const { coach } = getGameSolver(game);
      for (const index of game.turns.keys()) {
        const [before, { isDecision, isHard, alternatives }] = [
          withCursor(game, index),
          assessMove(coach, game, index),
        ];
        assert.deepEqual(alternatives, isDecision ? getGameAdvice(before) : undefined);
        if (!isHard) continue;
        hardCount++;
        const [obviousMove] = findObviousMoves(game.variant, createObservation(before));
        assert.notEqual(assessMove(coach, applyMoves(before, formatMove(obviousMove)), index).grade, 'good');
      }
    }
    assert.ok(hardCount > 0);
  });
});
