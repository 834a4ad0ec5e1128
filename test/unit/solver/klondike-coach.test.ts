import assert from 'node:assert/strict';
import type { Card } from '../../../src/engine/cards';
import {
  getPlayedMoves,
  playMoves,
  getCurrentPosition,
  restartGame,
  withCursor,
  getStatus,
  type Game,
} from '../../../src/engine/game';
import { getKnowledge, isRevealingTurn } from '../../../src/engine/knowledge';
import { parseMoves, formatMove, formatMoves, STOCK, type Move } from '../../../src/engine/notation';
import { generateLegalSteps, stepToMove } from '../../../src/engine/play';
import { countFoundationCards, getPileRole, getTopCard } from '../../../src/engine/position';
import { createGame } from '../../../src/games';
import type { KlondikeRules } from '../../../src/games/klondike/rules';
import { sumHeights, getPlayHeights } from '../../../src/solver/klondike/bits';
import { klondikeCoach } from '../../../src/solver/klondike/coach';
import { createCanonicalBoard } from '../../../src/solver/klondike/coach/analysis';
import { generatePlays } from '../../../src/solver/klondike/plays';
import { solveKlondike } from '../../../src/solver/klondike/solve';
import { createSeededRandom } from '../../../src/solver/random';
import { arrangeGame, dealGame, playRandomMoves, unwrap } from '../../support/games';
import { playCoachMoves, toObservation } from '../../support/klondike-coach';
import { createSmallGame } from '../../support/klondike-unpruned';
import {
  timeOutAfterChecks,
  ALL_KLONDIKE_MODES,
  createKlondikeRules,
  formatMode,
  quantile,
  range,
} from '../../support/solver-runs';

const getRules = (game: Game) => game.rules as KlondikeRules;
const evaluateGame = (game: Game) => klondikeCoach.evaluatePosition(getRules(game), toObservation(getKnowledge(game)));
const computeCost = (game: Game, move: Move) =>
  klondikeCoach.computeMoveCost(getRules(game), toObservation(getKnowledge(game)), move);
const parseGameMoves = (game: Game, text: string) => unwrap(parseMoves(game.variant.notation, text));
const playLine = (game: Game, moves: readonly Move[]) => unwrap(playMoves(game, moves));
const getDealtCards = (game: Game): Card[] => Object.values(game.start.piles).flatMap((pile) => pile.cards);

function listLegalMoves(game: Game): Move[] {
  const position = getCurrentPosition(game);
  const moves = generateLegalSteps(game.variant, position).map((step) => stepToMove(game.variant, position, step));
  return game.variant.useStock(position).ok ? [...moves, STOCK] : moves;
}

/** Plays hints until none is left. Asserts that every choice is valid and that no move reverses the previous one. */
function playVerifiedHints(start: Game): Game {
  const { game: finalGame } = playCoachMoves(start, ({ chance, choices }, _, __, game) => {
    assert.equal(chance, choices[0].chance);
    assert.equal(new Set(choices.map(({ line }) => formatMove(line[0]))).size, choices.length);
    for (const choice of choices) {
      assert.ok(choice.chance >= 0 && choice.chance <= chance);
      const afterLine = playLine(game, choice.line);
      assert.deepEqual(getPlayedMoves(afterLine).slice(game.cursor), choice.line);
      assert.ok(!range(game.cursor, afterLine.cursor - 2).some((turnIndex) => isRevealingTurn(afterLine, turnIndex)));
      if (choice.line[0] === STOCK && !isRevealingTurn(afterLine, afterLine.cursor - 1)) {
        assert.equal(
          choice.line.find((move) => move !== STOCK)?.from,
          'w',
          'a line of draws must continue with a move from the waste',
        );
      }
    }
  });
  for (const turnIndex of range(start.cursor + 1, finalGame.cursor - 1)) {
    const [previous, next] = [finalGame.turns[turnIndex - 1], finalGame.turns[turnIndex]];
    if (!previous.step || !next.step || isRevealingTurn(finalGame, turnIndex - 1)) continue;
    const isReversal = getPileRole(previous.step.to) === 'foundation' || next.step.to === previous.step.from;
    const isSameCard = getTopCard(previous.position, previous.step.to) === getTopCard(next.position, next.step.to);
    assert.ok(
      !(isReversal && isSameCard && next.step.count === previous.step.count),
      `move ${turnIndex + 1} reverses move ${turnIndex}`,
    );
  }
  return finalGame;
}

function doAllPlaysLowerFoundations(game: Game): boolean {
  const board = createCanonicalBoard(getRules(game), getCurrentPosition(game));
  return generatePlays(board, false).every(
    (play) => sumHeights(getPlayHeights(play)) < countFoundationCards(getCurrentPosition(game)),
  );
}

/** Replays the moves of `game` on a deal whose unseen cards are permuted. */
function reshuffleUnseenCards(game: Game, random: () => number): Game {
  const { unseen } = getKnowledge(game);
  const faces = getDealtCards(game).filter((card) => unseen.has(card.id));
  const replaceUnseenCard = (card: Card) =>
    unseen.has(card.id) ? { ...faces.splice(Math.floor(random() * faces.length), 1)[0], id: card.id } : card;
  const piles = Object.entries(game.start.piles).map(([id, pile]) => [
    id,
    { ...pile, cards: pile.cards.map(replaceUnseenCard) },
  ]);
  const start = { ...game.start, piles: Object.fromEntries(piles) };
  return unwrap(playMoves({ ...restartGame(game), start }, getPlayedMoves(game)));
}

describe('The Klondike coach', () => {
  for (const [index, rules] of ALL_KLONDIKE_MODES.entries()) {
    it(`leads from any position to a win or to the most cards (${formatMode(rules)})`, () => {
      const random = createSeededRandom(index);
      const starts = [
        playRandomMoves(createGame({ ...rules, open: index % 3 === 2 }, 101 + index), 20 + 10 * index, random),
        ...range(1, 3).map(() => createSmallGame(rules, random)),
      ];
      for (const finalGame of starts.map(playVerifiedHints))
        assert.ok(getStatus(finalGame) !== 'playing' || doAllPlaysLowerFoundations(finalGame));
    });
  }

  for (const { draw, open, deals, leastWins, mostMoves, leastPoints } of [
    { draw: 1, open: false, deals: 16, leastWins: 10, mostMoves: 165, leastPoints: 460 },
    { draw: 3, open: false, deals: 12, leastWins: 5, mostMoves: 160, leastPoints: 550 },
    { draw: 1, open: true, deals: 3, leastWins: 2, mostMoves: 150, leastPoints: 500 },
  ]) {
    it(`wins often, soon and with a good score (draw ${draw}${open ? ', open cards' : ''}) #full`, () => {
      const games = range(301, 300 + deals).map((deal) =>
        playVerifiedHints(createGame({ ...createKlondikeRules(draw), open }, deal)),
      );
      const wins = games.filter((game) => getStatus(game) === 'won');
      const computeMedian = (measure: (game: Game) => number) => quantile(wins.map(measure), 0.5);
      const [moves, points] = [
        computeMedian((game) => game.cursor),
        computeMedian((game) => getCurrentPosition(game).points),
      ];
      assert.ok(
        wins.length >= leastWins && moves <= mostMoves && points >= leastPoints,
        `${wins.length} wins, with a median of ${moves} moves and ${points} points`,
      );
    });
  }

  it('sends no card up only to take it back', () => {
    const game = createGame(createKlondikeRules(1), 1000006);
    playVerifiedHints(
      playLine(game, parseGameMoves(game, 's w5 35 s s s s wf s s s s s s s s s s s s s s wf s s w4 s')),
    );
  });

  it('has a choice whenever the engine sees a way on', () => {
    const random = createSeededRandom(1);
    const games = range(0, 79).map((index) =>
      playRandomMoves(createSmallGame(ALL_KLONDIKE_MODES[index % 8], random), 40, random),
    );
    for (const game of games.filter((game) => getStatus(game) === 'playing')) assert.ok(evaluateGame(game).choices[0]);
    const stuck = games.filter((game) => getStatus(game) === 'stuck');
    assert.ok(stuck.some((game) => evaluateGame(game).choices.length === 0));
  });

  it('judges the same when the unseen cards are reshuffled', () => {
    const random = createSeededRandom(2);
    const games = range(0, 15).map((index) =>
      playRandomMoves(createGame(ALL_KLONDIKE_MODES[index % 8], 1 + index), 3 * index, random),
    );
    const reshuffledGames = games.map((game) => reshuffleUnseenCards(game, random));
    assert.notDeepEqual(reshuffledGames.map(getCurrentPosition), games.map(getCurrentPosition));
    assert.deepEqual(reshuffledGames.map(evaluateGame), games.map(evaluateGame));
  });

  it('wins a deal with open cards, and is sure of it all the way', () => {
    const { won } = playCoachMoves(dealGame(1, { open: true }), ({ chance, isExact }) =>
      assert.ok(isExact && chance === 1),
    );
    assert.ok(won);
  });

  it('charges exactly the moves that lose, with every card seen', () => {
    const random = createSeededRandom(3);
    const isLost = (game: Game) =>
      solveKlondike(getRules(game), getCurrentPosition(game), timeOutAfterChecks(200)).verdict === 'unwinnable';
    const costs = [0, 4, 7].flatMap((index) => {
      const played = playRandomMoves(createGame({ ...ALL_KLONDIKE_MODES[index], open: true }, 1), 40, random);
      return getPlayedMoves(played).map((move, turnIndex) => {
        const game = withCursor(played, turnIndex);
        const { chance, isExact } = evaluateGame(game);
        if (!isExact || chance === 0) return 0;
        const cost = Number(isLost(withCursor(played, turnIndex + 1)));
        assert.deepEqual(computeCost(game, move), { cost, error: 0 });
        return cost;
      });
    });
    assert.ok(costs.includes(1));
  });

  it('weighs every legal move, and its own at nothing', () => {
    const random = createSeededRandom(4);
    for (const index of range(0, 15)) {
      const game = playRandomMoves(createGame(ALL_KLONDIKE_MODES[index % 8], 201 + index), 6 * index, random);
      const { chance, choices } = evaluateGame(game);
      for (const move of listLegalMoves(game)) {
        const { cost, error } = computeCost(game, move);
        assert.ok(cost >= 0 && cost <= chance && error >= 0 && error < 0.3);
      }
      if (choices[0]) assert.equal(computeCost(game, choices[0].line[0]).cost, 0);
    }
  });

  it('charges for giving a place to a waste card that its twin in a column needs', () => {
    const random = createSeededRandom(5);
    const costs = range(1, 150).flatMap((deal) => {
      const game = playRandomMoves(createGame(createKlondikeRules(1), deal), 12, random);
      const steps = generateLegalSteps(game.variant, getCurrentPosition(game));
      const wasteStep = steps.find(
        ({ from, to }) => from === 'w' && steps.some((step) => step.to === to && step.from !== 'w'),
      );
      return wasteStep ? [computeCost(game, stepToMove(game.variant, getCurrentPosition(game), wasteStep))] : [];
    });
    assert.ok(costs.some(({ cost, error }) => cost > error));
  });

  it('keeps its chance through idle draws, which cost nothing', () => {
    let game = playLine(createGame(createKlondikeRules(1), 7), Array<Move>(24).fill(STOCK));
    const { chance } = evaluateGame(game);
    for (let drawCount = 0; drawCount < 26; drawCount++, game = playLine(game, [STOCK])) {
      assert.equal(evaluateGame(game).chance, chance);
      assert.equal(computeCost(game, STOCK).cost, 0);
    }
  });

  for (const [expected, piles] of [
    ['1f', { 1: '5C | AH' }],
    ['12', { 1: '2C | 5H', 2: '6S' }],
    ['w2 12', { 1: '2C | 4C', 2: '6S', w: '5H' }],
    ['s s w2 12', { 1: '2C | 4C', 2: '6S', w: '5H 9D' }],
    ['s', { 1: '2C | 4C', s: '9D' }],
    ['', { 1: '2C | 4C', w: '9D' }],
  ] as const) {
    it(expected ? `gives the line "${expected}"` : 'ends when no card can be played', () => {
      assert.equal(formatMoves(evaluateGame(arrangeGame(piles)).choices[0]?.line ?? []), expected);
    });
  }

  it('moves a king to a space, and does not hop runs about until it can go up', () => {
    const columns = { 1: 'KD QS JH TS 9H 8S', 2: '7S | KC QD JS TH', 3: 'KH QC', 5: 'KS QH JC TD 9S' };
    const { game, won } = playCoachMoves(arrangeGame({ ...columns, w: 'TC', s: 'JD 9D', fc: 9, fd: 8, fh: 8, fs: 6 }));
    const columnMoves = game.turns.filter(({ step }) => step && /^\d\d$/.test(step.from + step.to));
    assert.deepEqual([won, columnMoves.length], [true, 1]);
  });
});
