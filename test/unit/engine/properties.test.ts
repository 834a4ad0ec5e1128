import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { formatCard } from '../../../src/engine/cards';
import { getPlayedMoves, playMoves, getCurrentPosition, redoMove, undoMove } from '../../../src/engine/game';
import { parseMove, parseMoves, formatMove, formatMoves } from '../../../src/engine/notation';
import { tryApplyMove } from '../../../src/engine/play';
import { resolveRules } from '../../../src/games';
import { parseDealText, formatDealText } from '../../../src/sharing/deal-text';
import { serializeDuelTurn } from '../../../src/records/duel/code';
import { findDuelCode } from '../../../src/sharing/duel-message';
import { anyDeal, anyGame, anyMoveText, anyRules, assertProperty, mutateText } from '../../support/arbitraries';
import { applyMoves, tryMoves, dealGame, getLegalMoves, getRefusalText, unwrap } from '../../support/games';

const { notation } = dealGame(1).variant;
const listCards = (position) => Object.values<any>(position.piles).flatMap((pile) => pile.cards);

describe('in any game', () => {
  it('every card is there exactly once', () =>
    assertProperty(
      fc.property(anyGame(), (game) => {
        const cards = listCards(getCurrentPosition(game));
        const isSpider = game.rules.game === 'spider';
        assert.equal(new Set(cards.map(isSpider ? (card) => card.id : formatCard)).size, isSpider ? 104 : 52);
        assert.deepEqual(cards.map(formatCard).sort(), listCards(game.start).map(formatCard).sort());
      }),
    ));

  it('undo restores the position, the score and the passes exactly, and redo the move', () =>
    assertProperty(
      fc.property(anyGame(), fc.nat(), (game, choice) => {
        const moves = getLegalMoves(game);
        fc.pre(moves.length > 0);
        const before = structuredClone(getCurrentPosition(game));
        const moved = unwrap(playMoves(game, [moves[choice % moves.length]]));
        assert.deepEqual(getCurrentPosition(unwrap(undoMove(moved))), before);
        assert.deepEqual(getCurrentPosition(unwrap(redoMove(unwrap(undoMove(moved))))), getCurrentPosition(moved));
      }),
    ));

  it('a move is played only if it is among the legal ones, and a refused one changes nothing', () =>
    assertProperty(
      fc.property(anyGame(), fc.array(anyMoveText, { minLength: 20, maxLength: 20 }), (game, texts) => {
        const before = structuredClone([game.turns, game.start, game.cursor]);
        const legalMoveTexts = getLegalMoves(game).map(formatMove);
        for (const text of texts) {
          const played = tryApplyMove(game.variant, getCurrentPosition(game), parseMove(game.variant.notation, text));
          if (played.ok) assert.ok(legalMoveTexts.includes(formatMove(played.value.move)));
          else assert.match(getRefusalText(played), /^[A-Z].*\.$/);
        }
        tryMoves(game, texts.join(' '));
        assert.deepEqual([game.turns, game.start, game.cursor], before);
      }),
    ));

  it('the printed moves replay to the same position', () =>
    assertProperty(
      fc.property(anyGame(), (game) => {
        assert.deepEqual(
          getCurrentPosition(applyMoves({ ...game, cursor: 0 }, formatMoves(getPlayedMoves(game)))),
          getCurrentPosition(game),
        );
      }),
    ));
});

describe('printing and parsing', () => {
  it('round-trip for moves', () =>
    assertProperty(fc.property(anyMoveText, (text) => formatMove(parseMove(notation, text)) === text)));

  it('round-trip for deals, whatever the reader’s own settings', () =>
    assertProperty(
      fc.property(anyRules, anyDeal, (rules, deal) => {
        const choice = unwrap(parseDealText(formatDealText(rules, deal)));
        const settings = { draw: 3, passes: 2, scoring: 'none', open: true, suits: 4, anyColour: true } as const;
        assert.deepEqual([resolveRules({ ...settings, ...choice }), choice.deal], [rules, deal]);
      }),
    ));

  it('round-trip for duel codes', () =>
    assertProperty(
      fc.property(anyGame(fc.constant({ open: true })), fc.nat(100_000), (game, seconds) => {
        const parsed = unwrap(findDuelCode(serializeDuelTurn({ game, seconds })));
        assert.deepEqual(
          [parsed.game.deal, getPlayedMoves(parsed.game), parsed.seconds],
          [game.deal, getPlayedMoves(game), seconds],
        );
      }),
    ));

  const samples: [string, (text: string) => any, string][] = [
    ['moves', (text) => parseMoves(notation, text), 's w3 35 3f fh4 26v3'],
    ['a deal', parseDealText, 'Klondike #11,982, draw 3, 3 passes, vegas scoring'],
    [
      'a duel code',
      findDuelCode,
      serializeDuelTurn({ game: applyMoves(dealGame(1, { open: true }), '5f s s wf'), seconds: 9 }),
    ],
  ];
  for (const [name, parse, sample] of samples) {
    it(`gives a value or a short sentence for any text offered as ${name}`, () =>
      assertProperty(
        fc.property(fc.oneof(fc.string({ unit: 'binary' }), mutateText(sample)), (text) => {
          const result = parse(text);
          if (result.ok) assert.ok(result.value);
          else assert.match(getRefusalText(result), /^.{10,200}\.$/u);
        }),
        2000,
      ));
  }
});
