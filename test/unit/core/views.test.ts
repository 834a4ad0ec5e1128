import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { resolveClickMove, resolveDropMove } from '../../../src/core/play/pointer-moves';
import { describeTable } from '../../../src/core/table/description';
import { buildDuelSides } from '../../../src/core/duel/view';
import { buildEnding } from '../../../src/core/table/ending';
import { buildStockPreview, buildPileViews } from '../../../src/core/table/piles';
import { getCurrentPosition } from '../../../src/engine/game';
import { getKnowledge } from '../../../src/engine/knowledge';
import { formatMove } from '../../../src/engine/notation';
import { GAMES } from '../../../src/games';
import { createRound } from '../../../src/records/rounds/round';
import { findLoss } from '../../../src/solver/loss';
import { buildRulesGuide } from '../../../src/core/text/captions';
import { getCardName } from '../../../src/language/names';
import { narrateTable, narrateTurns } from '../../../src/core/text/narration';
import { anyGame, assertProperty } from '../../support/arbitraries';
import { createState } from '../../support/core';
import {
  applyMoves,
  arrangeGame,
  getRefusalCode,
  dealGame,
  getLegalMoves,
  getRefusalText,
  unwrap,
} from '../../support/games';

const PILE_IDS = [
  ...new Set(GAMES.flatMap(({ id }) => dealGame(1, { game: id }).variant.pileSpecs.map((pileSpec) => pileSpec.id))),
];
const playableOptions = { leftHanded: false, cards: 'playable' } as const;

describe('what the player is shown', () => {
  it('is the same however the unseen cards lie', () =>
    assertProperty(
      fc.property(anyGame(), (game) => {
        const reshuffled = { ...game, start: getKnowledge(game).position, turns: [], cursor: 0 };
        const buildOutputs = (candidate) => [
          buildPileViews(candidate, playableOptions),
          buildStockPreview(candidate, playableOptions),
          narrateTable(candidate),
          describeTable(candidate, 0).columns,
        ];
        assert.deepEqual(buildOutputs(reshuffled), buildOutputs(game));
      }),
    ));

  it('teaches the right click only in games that have safe cards', () => {
    const mentionsRightClick = (game) =>
      buildRulesGuide(createRound('id', dealGame(1, { game }))).some((line) => line.includes('right click'));
    assert.deepEqual(['klondike', 'freecell', 'spider', 'pyramid', 'tripeaks'].filter(mentionsRightClick), [
      'klondike',
      'freecell',
    ]);
  });

  it('has no face at all while paused', () => {
    const game = applyMoves(dealGame(1, { open: true }), 's');
    const coveredOptions = { ...playableOptions, cards: 'covered' } as const;
    assert.doesNotMatch(
      JSON.stringify([
        buildPileViews(game, coveredOptions).map((pile) => pile.cards),
        buildStockPreview(game, coveredOptions),
      ]),
      /rank/,
    );
  });

  it('with open cards has the face-down ones, marked as such, and the stock’s order', () => {
    const game = dealGame(1, { open: true });
    const [hiddenCard] = buildPileViews(game, playableOptions).find(({ id }) => id === '2').cards;
    assert.deepEqual(
      [getCardName(hiddenCard.face)(), hiddenCard.faceDown, hiddenCard.targets],
      ['2 of diamonds', true, undefined],
    );
    assert.deepEqual(describeTable(game, 0).stockOrder.slice(0, 2), ['4H', 'AC']);
  });

  it('shades the cards in Spider that do not move with the top one', () => {
    const game = arrangeGame({ 1: '9S 8H 7H' }, { game: 'spider', suits: 2 });
    assert.deepEqual(
      buildPileViews(game, playableOptions)
        .find(({ id }) => id === '1')
        .cards.map((card) => card.shaded),
      [true, false, false],
    );
  });

  it('is told in words', () => {
    assert.equal(
      narrateTurns(applyMoves(dealGame(1), '5f s s wf'), 0),
      'Ace of hearts to its foundation. Turned up queen of diamonds. Drew 4 of hearts. Drew ace of clubs. ' +
        'Ace of clubs to its foundation. The waste shows 4 of hearts.',
    );
  });

  it('of a rival is how far they had got after as many moves, and the result only at the end', () => {
    const rival = { kind: 'colleague', game: applyMoves(dealGame(1), '5f s s wf'), seconds: 9 } as const;
    const round = createRound('id', applyMoves(dealGame(1), 's'), { kind: 'duel', counts: true, rival });
    assert.deepEqual(
      buildDuelSides(round).map(({ points, cardsUp }) => [points, cardsUp]),
      [
        [0, 0],
        [15, 1],
      ],
    );
    assert.equal(buildEnding(createState(round)), undefined);
    const { heading, text } = buildEnding(createState({ ...round, finished: true }));
    assert.deepEqual([heading, text], ['Your rival won the duel', 'Decided on points.']);
  });
});

describe('a click or a drop', () => {
  it('comes to a legal move or a refusal, whichever card and piles it names', async () => {
    const pile = fc.constantFrom(...PILE_IDS);
    await assertProperty(
      fc.property(anyGame(), pile, fc.nat(), fc.array(pile), (game, from, cardIndex, onto) => {
        const cards = getCurrentPosition(game).piles[from]?.cards ?? [];
        const card = cards[cardIndex % (cards.length + 1)]?.id ?? cardIndex;
        for (const move of [resolveClickMove(game, from, card), resolveDropMove(game, from, card, onto)]) {
          assert.ok(
            move.ok ? getLegalMoves(game).map(formatMove).includes(formatMove(move.value)) : getRefusalText(move),
          );
        }
      }),
    );
  });

  it('drops a card on the first pile that takes it, or says why the first does not', () => {
    const game = arrangeGame({ 1: '7H', 2: '8D', 3: '8S', 4: 'AS' });
    assert.equal(formatMove(unwrap(resolveDropMove(game, '1', 0, ['2', '3']))), '13');
    assert.equal(getRefusalCode(resolveDropMove(game, '1', 0, ['2', '4'])), 'mustAlternate');
    assert.equal(formatMove(unwrap(resolveDropMove(game, '4', 3, ['fc']))), '4f');
  });
});

describe('finding the move that lost a game', () => {
  const findLossFromVerdicts = (verdicts: string) =>
    findLoss(
      verdicts.length - 1,
      async (moves) => ({ W: 'winnable', L: 'unwinnable', '?': 'unknown' })[verdicts[moves]] as any,
    );

  it('finds it wherever it is', async () => {
    for (let lastWinnable = 0; lastWinnable < 9; lastWinnable++) {
      assert.deepEqual(await findLossFromVerdicts('W'.repeat(lastWinnable + 1).padEnd(10, 'L')), {
        kind: 'found',
        lastWinnable,
        proved: true,
      });
    }
  });

  it('tells a lost deal and a game still winnable from a lost game', async () => {
    assert.deepEqual(
      [(await findLossFromVerdicts('LLL')).kind, (await findLossFromVerdicts('WWW')).kind],
      ['fromTheDeal', 'none'],
    );
  });

  it('never takes an unknown verdict for a loss', async () => {
    assert.deepEqual(await findLossFromVerdicts('WW??LL'), { kind: 'found', lastWinnable: 1, proved: false });
    assert.deepEqual(
      [(await findLossFromVerdicts('WW?')).kind, (await findLossFromVerdicts('??L')).kind],
      ['unknown', 'unknown'],
    );
  });
});
