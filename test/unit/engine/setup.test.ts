import assert from 'node:assert/strict';
import { formatCard, parseFace } from '../../../src/engine/cards';
import { playMoves, getCurrentPosition, startGame, getStatus } from '../../../src/engine/game';
import { getAllCards, isValidLayout, serializeLayout, createStartPosition } from '../../../src/engine/layout';
import { withNames } from '../../../src/engine/naming';
import { COLUMNS } from '../../../src/engine/position';
import {
  createBlankSetup,
  getSetupCards,
  serializeSetup,
  getMaxRefills,
  toSetup,
  withCard,
  withFaceDownNormalized,
  withPile,
  withRemainderFilled,
  type Setup,
} from '../../../src/engine/setup';
import { validateSetup } from '../../../src/engine/setup-faults';
import { GAMES } from '../../../src/games';
import { dealGame, getLegalMoves, createSeededRandom } from '../../support/games';
import { range } from '../../support/solver-runs';

const parseFaces = (text: string) => text.split(' ').filter(Boolean).map(parseFace);
const createEmptySetup = (options: object) => createBlankSetup(dealGame(1, options).variant);
const getViolationCodes = (setup: Setup) =>
  validateSetup(withRemainderFilled(setup)).map(({ code, pile }) => `${code} ${pile ?? ''}`.trim());

describe('a position that a person gives', () => {
  for (const { id: game } of GAMES) {
    it(`is legal wherever ${game} can get to, with any of its cards unknown, and comes back from its layout`, () => {
      const random = createSeededRandom(5);
      for (let deal = 1; deal <= 6; deal++) {
        let currentGame = dealGame(deal, { game });
        const { variant } = currentGame;
        for (let step = 0; step < 90 && getLegalMoves(currentGame).length > 0; step++) {
          const moves = getLegalMoves(currentGame);
          currentGame = (playMoves(currentGame, [moves[Math.floor(random() * moves.length)]]) as any).value;
          if (step % 9 > 0) continue;
          const position = getCurrentPosition(currentGame);
          const isOnFoundation = (id: number) =>
            variant.pileSpecs.some(
              (pileSpec) => /^f/.test(pileSpec.id) && position.piles[pileSpec.id]?.cards.some((card) => card.id === id),
            );
          const setup = toSetup(variant, position, ({ id }) => isOnFoundation(id) || random() < 0.7);
          assert.deepEqual(validateSetup(setup), []);
          assert.equal(
            serializeLayout(variant, withFaceDownNormalized(setup).piles),
            serializeLayout(variant, setup.piles),
          );
          const layout = serializeSetup(setup);
          assert.ok(isValidLayout(variant, layout), layout);
          assert.equal(createStartPosition(variant, layout).refills, position.refills);
        }
      }
    });
  }

  it('is impossible for a reason that has a place', () => {
    const klondike = createEmptySetup({});
    assert.deepEqual(
      getViolationCodes(withPile(withPile(klondike, '1', parseFaces('7H')), '2', parseFaces('?? 7H'), 1)),
      ['onceTooOften 1', 'onceTooOften 2'],
    );
    assert.deepEqual(getViolationCodes(withPile(klondike, '1', parseFaces('7H 6D'))), ['breaksRun 1']);
    assert.deepEqual(getViolationCodes(withPile(klondike, '2', parseFaces('?? ??'), 2)), ['faceDownOnTop 2']);
    assert.deepEqual(getViolationCodes(withPile(klondike, '2', [])), ['foundationCardsMissing fc']);
    assert.deepEqual(getViolationCodes(withPile(withPile(klondike, '2', parseFaces('8S'), 0), 'w', parseFaces('7H'))), [
      'foundationCardsMissing fc',
    ]);
    assert.deepEqual(getViolationCodes(withPile(klondike, 'fc', parseFaces('2C'))), ['foundationOutOfOrder fc']);
    assert.deepEqual(getViolationCodes({ ...createEmptySetup({ passes: 2 }), refills: 2 }), ['refillsAtMost s']);
    assert.deepEqual(getViolationCodes(withPile(createEmptySetup({ game: 'freecell' }), '1', parseFaces('7H'))), [
      'cardsLacking',
    ]);
    assert.deepEqual(
      getViolationCodes(withPile(createEmptySetup({ game: 'spider' }), '1', parseFaces('?? ?? ?? ?? ?? 7H 6S 5S'), 5)),
      ['notInDeck 1', 'dealsInRows s'],
    );
    assert.deepEqual(getViolationCodes(withPile(createEmptySetup({ game: 'tripeaks' }), 'p11', [])), [
      'goneUnderCard p11',
    ]);
    const { variant, start } = dealGame(1, { game: 'pyramid' });
    assert.deepEqual(
      validateSetup(withRemainderFilled(withPile(toSetup(variant, start), 'p71', []))).map(({ code }) => code),
      ['hasNoPartner'],
    );
    assert.deepEqual(
      GAMES.map(({ id: game }) => getMaxRefills(createEmptySetup({ game }).variant)),
      [Infinity, 0, 0, 2, 0],
    );
  });

  it('has at most as many face-down cards in a column as the deal puts there', () => {
    const limits = {
      klondike: [0, 1, 2, 3, 4, 5, 6],
      spider: [5, 5, 5, 5, 4, 4, 4, 4, 4, 4],
      freecell: Array(8).fill(0),
    };
    for (const [game, counts] of Object.entries(limits)) {
      for (const [index, limit] of counts.entries()) {
        const pile = COLUMNS[index];
        const listFaceDownViolations = (count: number) =>
          getViolationCodes(withPile(createEmptySetup({ game }), pile, Array(count + 1).fill(undefined), count)).filter(
            (code) => /faceDown/i.test(code),
          );
        const code = game === 'freecell' ? 'nothingLiesFaceDown' : 'faceDownAtMost';
        assert.deepEqual([limit, limit + 1].map(listFaceDownViolations), [[], [`${code} ${pile}`]]);
      }
    }
  });

  it('can still have its cards named if it was stored with impossible face-down counts', () => {
    const setup = withRemainderFilled(withPile(createEmptySetup({}), '1', parseFaces('?? ?? ?? ??'), 3));
    assert.ok(withNames(startGame(setup.variant, serializeSetup(setup)), parseFaces('7H')).ok);
  });

  it('lacks the number of finished runs that leaves whole rows in the stock of Spider', () => {
    const { variant } = createEmptySetup({ game: 'spider' });
    for (const count of range(1, 7)) {
      for (const dealCount of range(0, 5).filter((deals) => 13 * count + 10 * deals < 104)) {
        const column = Array(104 - 13 * count - 10 * dealCount).fill(undefined);
        const setup = withRemainderFilled(withPile({ variant, piles: {}, refills: 0 }, '1', column));
        assert.deepEqual(validateSetup(setup), [{ code: 'finishedRunsMissing', count, pile: 'f1' }]);
      }
    }
  });

  it('has its last unknown card filled in', () => {
    const { variant, start } = dealGame(1);
    const completeSetup = toSetup(variant, start);
    const oneUnknownSetup = withCard(completeSetup, { pile: '7', level: 0 }, undefined);
    assert.equal(serializeSetup(oneUnknownSetup), `v2:0 ${serializeSetup(completeSetup)}`);
    assert.equal(serializeSetup(withCard(oneUnknownSetup, { pile: '6', level: 0 }, undefined)).split('??').length, 3);
  });

  it('gives each unknown card a face that is left, and is not stuck while one can be drawn', () => {
    const topCards = parseFaces('2C 2D 2H 2S 4C 4D 4H');
    const setup = topCards.reduce(
      (accumulator, card, level) => withCard(accumulator, { pile: String(level + 1), level }, card),
      createEmptySetup({}),
    );
    const game = startGame(setup.variant, serializeSetup(setup));
    assert.equal(new Set(getAllCards(game.start).map(formatCard)).size, 52);
    assert.deepEqual(
      [getSetupCards(toSetup(game.variant, game.start), '2'), getStatus(game)],
      [parseFaces('?? 2D'), 'playing'],
    );
    assert.equal(isValidLayout(game.variant, String(game.deal).replace('v2:0 ', '')), false);
  });
});
