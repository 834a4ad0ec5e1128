import assert from 'node:assert/strict';
import { extractSpiderFeatures } from '../../../scripts/coach/spider-network';
import { playMoves, getCurrentPosition, withCursor, getStatus, type Game } from '../../../src/engine/game';
import { formatMoves } from '../../../src/engine/notation';
import { getPileSize } from '../../../src/engine/position';
import { createObservation } from '../../../src/solver/coach/observation';
import { solver } from '../../../src/solver/spider';
import { createSpiderCoach } from '../../../src/solver/spider/coach';
import { getHeadOffset, loadSpiderNetwork, SPIDER_UNIT_COUNT } from '../../../src/solver/spider/coach/network';
import { SpiderPlanner } from '../../../src/solver/spider/coach/planner';
import { applySpiderMove, toVisibleState } from '../../../src/solver/spider/coach/visible-state';
import { DEAL } from '../../../src/solver/search/board';
import { withUnseenShuffled } from '../../support/coaching';
import {
  applyMoves,
  arrangeGame,
  dealGame,
  getLegalMoves,
  parseGameMoves,
  playRandomMoves,
  createSeededRandom,
  unwrap,
} from '../../support/games';
import { range, sum } from '../../support/solver-runs';

const dealSpider = (deal: number, suits: 1 | 2 | 4) => dealGame(deal, { game: 'spider', suits });
const arrangeEndgame = (piles: Record<string, string>) => arrangeGame(piles, { game: 'spider', suits: 2 });
const evaluateGame = (game: Game, coach = solver.coach) =>
  coach.evaluatePosition(game.rules as any, createObservation(game));
const computeCost = (game: Game, move: string) =>
  solver.coach.computeMoveCost(game.rules as any, createObservation(game), parseGameMoves(game, move)[0]);
const formatBestLine = (game: Game) => formatMoves(evaluateGame(game).choices[0].line);
const fillColumns = (firstColumn: number, cards: string) =>
  Object.fromEntries(range(firstColumn, 10).map((column) => [column % 10, cards]));

function playAllHints(start: Game, onPosition?: (game: Game) => void): Game {
  for (let game = start; ;) {
    const [choice] = evaluateGame(game).choices;
    if (!choice) return game;
    onPosition?.(game);
    game = unwrap(playMoves(game, [choice.line[0]]));
    assert.ok(game.cursor < 1000, 'the hints do not terminate within 1000 moves');
  }
}

describe('the Spider coach', () => {
  it('wins one-suit deal 12, where a finished run once left too few cards to deal on #complaint', () => {
    assert.equal(getStatus(playAllHints(dealSpider(12, 1))), 'won');
  });

  it('does not finish a run that leaves too few cards, and charges the whole chance for it', () => {
    const game = arrangeEndgame({
      1: 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S',
      2: '2S AS',
      3: 'KH QH JH',
      s: 'TH 9H 8H 7H 6H 5H 4H 3H 2H AH',
    });
    assert.equal(evaluateGame(game).choices[0].line.at(-1), 's');
    assert.equal(computeCost(game, '21').cost, evaluateGame(game).chance);
    const lost = applyMoves(game, '21');
    assert.deepEqual(evaluateGame(lost), { chance: 0, choices: [], isExact: false });
    assert.ok(solver.isStuck(lost.rules as any, getCurrentPosition(lost)));
  });

  for (const suits of [1, 2, 4] as const) {
    it(`ends won or stuck, and keeps to its lines, wherever the player has wandered in ${suits} suits`, () => {
      let remainingLine = [];
      const end = playAllHints(playRandomMoves(dealSpider(3, suits), 12, createSeededRandom(suits)), (game) => {
        const { chance, choices } = evaluateGame(game);
        if (remainingLine.length > 0) assert.deepEqual(choices[0].line, remainingLine);
        remainingLine = choices[0].line.slice(1);
        assert.equal(new Set(choices.map(({ line }) => formatMoves([line[0]]))).size, choices.length);
        for (const choice of choices) {
          unwrap(playMoves(game, choice.line));
          assert.ok(choice.chance <= chance);
        }
      });
      assert.equal(getPileSize(getCurrentPosition(end), 's'), 0);
      assert.ok(getStatus(end) === 'won' || solver.isStuck(end.rules as any, getCurrentPosition(end)));
    });
  }

  it('says the same with the unseen cards shuffled, and with nothing remembered', () => {
    const end = playAllHints(dealSpider(3, 2));
    for (const game of range(0, 7).map((index) => withCursor(end, 11 * index))) {
      assert.deepEqual(
        evaluateGame(withUnseenShuffled(game, createSeededRandom(game.cursor)), createSpiderCoach()),
        evaluateGame(game),
      );
    }
  });

  it('keeps to a second choice once the player takes it', () => {
    const end = playAllHints(dealSpider(3, 2));
    const alternatives = range(0, 60).flatMap((cursor) => {
      const game = withCursor(end, cursor);
      return evaluateGame(game)
        .choices.slice(1)
        .filter(({ line }) => line.length > 1)
        .map(({ line }) => ({ game, line }));
    });
    assert.ok(alternatives.length > 10);
    for (const { game, line } of alternatives) {
      assert.equal(formatBestLine(unwrap(playMoves(game, [line[0]]))), formatMoves(line.slice(1)));
    }
  });

  it('splits a run to fill a column, and then deals', () => {
    assert.equal(formatBestLine(arrangeEndgame({ ...fillColumns(3, 'KH'), 1: '5S 4S', s: 'AS '.repeat(10) })), '12 s');
  });

  it('weighs every legal move within the chance, and one that can be taken back at nothing', () => {
    const game = playRandomMoves(dealSpider(5, 2), 9, createSeededRandom(5));
    for (const move of getLegalMoves(game)) {
      const { cost } = computeCost(game, formatMoves([move]));
      assert.ok(cost >= 0 && cost <= evaluateGame(game).chance);
    }
    assert.equal(computeCost(arrangeEndgame({ 1: '2H | 6H 5S', 2: '3H | 6S', 3: '4H | 7S' }), '12').cost, 0);
  });

  it('is exact with every card seen', () => {
    const columns = '4 J K K,9 T 3 Q,7 2 9 6,2 J 4 T,T 8 Q 7,A K 8 3,2 J 3 Q,8 5 A 5,4 9 5 6,7 A 6'.split(',');
    const game = arrangeEndgame(
      Object.fromEntries(columns.map((ranks, index) => [(index + 1) % 10, ranks.replace(/\w/g, '$&S')])),
    );
    assert.deepEqual([evaluateGame(game).chance, evaluateGame(game).isExact], [1, true]);
    assert.equal(getStatus(playAllHints(game)), 'won');
    assert.deepEqual(computeCost(game, '05'), { cost: 1, error: 0 });
    const lost = applyMoves(game, '05');
    assert.deepEqual([evaluateGame(lost).chance, evaluateGame(lost).isExact], [0, true]);
    for (const move of getLegalMoves(lost)) assert.equal(computeCost(lost, formatMoves([move])).cost, 0);
    const won = arrangeEndgame({ 1: 'KS QS JS TS 9S 8S 7S', 2: '6S 5S 4S 3S 2S AS' });
    assert.deepEqual([evaluateGame(won).chance, evaluateGame(won).isExact, formatBestLine(won)], [1, true, '21']);
    assert.deepEqual([computeCost(won, '21').cost, computeCost(won, '23').cost], [0, 0]);
  });
});

describe("the Spider coach's network", () => {
  const network = loadSpiderNetwork();

  it('gives in a search what it gives for the features that it is trained on', () => {
    const planner = new SpiderPlanner(network);
    for (const deal of range(1, 10)) {
      const state = toVisibleState(
        2,
        getCurrentPosition(playRandomMoves(dealSpider(deal, 2), 4 * deal, createSeededRandom(deal))),
      );
      planner.search(state, { budget: 300, hardLimit: 300 });
      for (const { moves, logOdds } of planner.getBestRoutes(5, false)) {
        const end = moves.filter((move) => move !== DEAL).reduce(applySpiderMove, state);
        const features = [...extractSpiderFeatures(end, moves.includes(DEAL))];
        const outputs = range(0, SPIDER_UNIT_COUNT - 1).map((unit) => {
          const total = sum(features.map((row) => network.rows[row * SPIDER_UNIT_COUNT + unit]));
          return network.outputs[getHeadOffset(2) + unit] * (unit === 0 ? total : Math.max(0, total));
        });
        assert.ok(Math.abs(sum(outputs) - logOdds) < 1e-3);
      }
    }
  });
});
