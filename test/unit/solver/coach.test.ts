import assert from 'node:assert/strict';
import { isWon, withCursor, getStatus, type Game } from '../../../src/engine/game';
import { assessMove, computeWinChance } from '../../../src/solver/coach/advise';
import { formatAdvice, formatPlan } from '../../../src/core/hint/advice-text';
import {
  getGameAdvice,
  assertAdviceHolds,
  formatFirstHint,
  isGameOver,
  playWithHints,
  getGameSolver,
  undoesLastMove,
  withUnseenShuffled,
} from '../../support/coaching';
import { applyMoves, arrangeGame, dealGame, playRandomMoves, createSeededRandom } from '../../support/games';
import { range } from '../../support/solver-runs';

const MODES: [options: object, deals: number][] = [
  [{}, 3],
  [{ draw: 3 }, 3],
  [{ draw: 3, passes: 3 }, 2],
  [{ passes: 1, open: true }, 1],
  [{ game: 'freecell' }, 3],
  [{ game: 'freecell', anyColour: true }, 1],
  [{ game: 'spider', suits: 1 }, 1],
  [{ game: 'spider', suits: 4 }, 2],
  [{ game: 'pyramid' }, 5],
  [{ game: 'tripeaks' }, 3],
];

for (const [options, dealCount] of MODES) {
  describe(`the coach, with ${JSON.stringify(options)}`, () => {
    const random = createSeededRandom(dealCount);
    const samples: [Game, ReturnType<typeof getGameAdvice>][] = [];
    let finalGames: Game[];
    before(() => {
      finalGames = range(1, dealCount).map((deal) => {
        const midGame = playWithHints(dealGame(deal, options), { slips: 0.3, random, most: 12 * (deal - 1) });
        return playWithHints(midGame, { see: (game, choices) => void samples.push([game, choices]) });
      });
    });

    it('gives reasons that come true, for every choice', () => {
      assert.ok(samples.length > 20);
      for (const [game, choices] of samples) {
        for (const advice of choices) {
          assertAdviceHolds(game, advice);
          assert.doesNotMatch(formatAdvice(game, advice) + formatPlan(game, advice.plan), /undefined|: \.|^:/);
        }
      }
    });

    it('gives no reason that repeats the move, or that belongs to the stock', () => {
      for (const { move, plan, outcome } of samples.flatMap(([, choices]) => choices)) {
        assert.ok(plan.length > 1 || outcome.code !== 'sendsUp');
        assert.ok(move === 's' || !['dealsRow', 'showsStock'].includes(outcome.code));
      }
    });

    it('gives a game that is over no chance but 0 or 1', () => {
      const lost = playRandomMoves(dealGame(3, options), 60, createSeededRandom(3));
      for (const finalGame of [...finalGames, lost].filter((game) => getStatus(game) !== 'playing'))
        assert.equal(computeWinChance(getGameSolver(finalGame).coach, finalGame), Number(isWon(finalGame)));
    });

    it('ends won or stuck, and never undoes its last hint #complaint', () => {
      for (const finalGame of finalGames)
        assert.ok(isGameOver(finalGame), `deal ${finalGame.deal} has no hint at move ${finalGame.cursor}`);
      for (const [index, [game]] of samples.entries()) {
        const hasPlayedTwoHints = samples[index - 2]?.[0].start === game.start;
        assert.ok(!hasPlayedTwoHints || !undoesLastMove(game), `deal ${game.deal}, move ${game.cursor}`);
      }
    });

    it('says the same however the unseen cards lie, and whatever it was asked before', () => {
      for (const [game, choices] of samples.filter((_, index) => index % 37 === 5).reverse()) {
        const shuffledGame = withUnseenShuffled(game, random);
        assert.deepEqual(getGameAdvice(shuffledGame), choices);
        const { coach } = getGameSolver(game);
        assert.deepEqual(assessMove(coach, shuffledGame, game.cursor - 1), assessMove(coach, game, game.cursor - 1));
      }
    });

    it('gives a better move, whose reason comes true, for each fault', () => {
      const game = playWithHints(dealGame(9, options), { slips: 0.5, random, most: 25 });
      for (const index of game.turns.keys()) {
        const { grade, better } = assessMove(getGameSolver(game).coach, game, index);
        assert.equal(grade === 'good', better === undefined);
        if (better) assertAdviceHolds(withCursor(game, index), better);
      }
    });

    it('finds no fault in its own moves', () => {
      const [finalGame] = finalGames;
      for (let index = 0; index < finalGame.cursor; index += 5)
        assert.equal(assessMove(getGameSolver(finalGame).coach, finalGame, index).cost, 0);
    });
  });
}

describe('hints that once misled', () => {
  for (const [deal, options, moves] of [
    [8, {}, '2f 74 12 s s s s wf s s s s s s wf s wf s wf s s s'],
    [1000006, {}, 's w5 35 s s s s wf s s s s s s s s s s s s s s wf s s w4 s'],
    [21, { draw: 3 }, '1f 62 75 23 s s s w5 35'],
  ] as const) {
    it(`are true, and undo nothing, in Klondike ${deal}`, () => {
      const start = applyMoves(dealGame(deal, options), moves);
      playWithHints(start, {
        most: 60,
        see(game, [advice]) {
          if (advice) assertAdviceHolds(game, advice);
          assert.ok(game.cursor < start.cursor + 2 || !undoesLastMove(game));
        },
      });
    });
  }

  it('say what a Spider move does, where a deal follows it', () => {
    const game = playWithHints(dealGame(5, { game: 'spider', suits: 2 }), { most: 18 });
    assert.match(formatFirstHint(game), /^28 (uncovers|builds)/);
  });

  it('say what a card that goes up leaves behind', () => {
    const game = playWithHints(dealGame(617, { game: 'freecell' }), { most: 19 });
    assert.equal(formatFirstHint(game), 'df frees a cell');
  });

  it('name the column that a Spider card leaves', () => {
    const game = dealGame(1, { game: 'spider' });
    assert.match(formatAdvice(game, getGameAdvice(game)[0]), /^.* from column \d+ to column \d+: /);
  });
});

describe('with every card seen', () => {
  const arrangeEndgame = (piles: object) =>
    arrangeGame({ fc: 13, fd: 13, fh: 13, fs: 10, ...piles }, { game: 'freecell' });

  it('a reason says what the plan is for', () => {
    assert.equal(formatFirstHint(arrangeEndgame({ 1: 'KS QS JS' })), '1f the columns no longer need it');
    assert.match(
      formatFirstHint(arrangeEndgame({ 1: 'KS JS QS' })),
      /^1. in 2 moves, gets the jack of spades onto its foundation$/,
    );
    assert.equal(formatFirstHint(arrangeEndgame({ fs: 13 })), undefined);
  });

  it('the move that loses is a blunder, and no later one is a fault', () => {
    const random = createSeededRandom(5);
    let game: Game;
    for (const deal of range(1, 20)) {
      game = playWithHints(dealGame(deal, { game: 'freecell' }), { slips: 0.7, random, most: 25 });
      if (!isWon(game) && getGameAdvice(withCursor(game, game.cursor - 1))[0]?.chance === 0) break;
    }
    const moves = range(0, game.cursor - 1).map((index) => assessMove(getGameSolver(game).coach, game, index));
    const mistakeIndex = moves.findIndex(({ grade }) => grade !== 'good');
    assert.deepEqual(
      [moves[mistakeIndex].grade, moves[mistakeIndex].cost, moves[mistakeIndex].chance],
      ['blunder', 1, 1],
    );
    assert.ok(moves.slice(mistakeIndex + 1).every(({ grade, chance }) => grade === 'good' && chance === 0));
  });
});
