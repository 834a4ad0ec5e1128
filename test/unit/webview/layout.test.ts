import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { DECK, SUITS } from '../../../src/engine/cards';
import { buildPileViews } from '../../../src/core/table/piles';
import { findDropCandidates, findDropTarget, applyPendingDrops } from '../../../webview/board/drops';
import { computeLayout } from '../../../webview/board/layout';
import { CORNER_INDEX, getSuitColour, getFaceGlyphs } from '../../../webview/cards/design';
import { SUIT_PATHS } from '../../../webview/cards/shapes';
import { anyGame, assertProperty } from '../../support/arbitraries';
import { applyMoves, arrangeGame, dealGame } from '../../support/games';

const getPiles = (game, leftHanded = false) => buildPileViews(game, { leftHanded, cards: 'playable' });

/**
 * Returns the height in pixels of the corner index, and asserts that it is fully visible on every face-up column card.
 */
function measureIndexHeight(game, width: number, height: number): number {
  const piles = getPiles(game);
  const layout = computeLayout(piles, width, height, false);
  const index = layout.simpleFace ? CORNER_INDEX.simple : CORNER_INDEX.full;
  for (const card of piles
    .filter(({ role }) => role === 'column')
    .flatMap(({ cards }) => cards.filter(({ face }) => face))) {
    assert.ok(layout.cards.get(card.id).height >= ((index.top + index.height) * layout.cardWidth) / 100);
  }
  return (index.height * layout.cardWidth) / 100;
}

describe('the layout', () => {
  it('keeps every card on the table and every pile apart, from a narrow split to 4K', () =>
    assertProperty(
      fc.property(
        anyGame(),
        fc.integer({ min: 320, max: 3840 }),
        fc.integer({ min: 240, max: 2160 }),
        fc.boolean(),
        (game, width, height, leftHanded) => {
          const { cards, cardWidth, cardHeight } = computeLayout(
            getPiles(game, leftHanded),
            width,
            height,
            game.variant.openCards,
          );
          const boxes = [...cards.values()];
          assert.ok(boxes.every(({ x, y }) => x >= 0 && y >= 0 && x + cardWidth <= width && y + cardHeight <= height));
          const doOverlap = (a, b) => Math.abs(a.x - b.x) < cardWidth && Math.abs(a.y - b.y) < cardHeight;
          assert.ok(boxes.every((a) => boxes.every((b) => a.pile === b.pile || !doOverlap(a, b))));
        },
      ),
    ));

  it('grows with the tab', () => {
    const [small, large] = [1, 3].map(
      (scale) => computeLayout(getPiles(dealGame(1)), 1280 * scale, 700 * scale, false).cardWidth,
    );
    assert.ok(large >= 3 * small);
  });

  it('gives a face-down card less room than a face-up one', () => {
    const { cards } = computeLayout(getPiles(arrangeGame({ 1: '2C | 9H 8S' })), 1280, 700, false);
    assert.ok(cards.get(0).height < cards.get(1).height / 2);
  });

  it('keeps every rank and suit of a 19-card column legible in half an editor #complaint', () => {
    const game = arrangeGame({ 7: '2C 3C 4C 5C 6C 7C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS' });
    assert.ok(measureIndexHeight(game, 600, 640) >= 14);
  });

  it('keeps ten long Spider columns legible in half an editor', () => {
    assert.ok(measureIndexHeight(applyMoves(dealGame(1, { game: 'spider' }), 's s s s s'), 600, 640) >= 14);
    assert.ok(
      measureIndexHeight(arrangeGame({ 1: `2S 2S 2S 2S 2S | ${'9S '.repeat(22)}` }, { game: 'spider' }), 600, 640) >=
        12,
    );
  });
});

describe('a dropped card', () => {
  const piles = getPiles(arrangeGame({ 1: '7H', 3: '8C', 4: '8S', 5: '8D' }));
  const layout = computeLayout(piles, 1280, 700, false);
  const getDropTarget = (pile, offsetX: number, offsetY = 0) => {
    const slot = layout.slots.get(pile);
    const box = { ...slot, x: slot.x + offsetX * slot.width, y: slot.y + offsetY * slot.height };
    return findDropTarget(findDropCandidates(box, layout, piles, '1'), ['3', '4'], piles);
  };

  it('goes to the legal pile that it overlaps most #complaint', () => {
    assert.deepEqual([getDropTarget('3', 0.5), getDropTarget('3', 0.8), getDropTarget('5', -0.4)], ['3', '4', '4']);
  });

  it('goes to the column that it is let go under, and nowhere from far away', () => {
    assert.deepEqual(
      [getDropTarget('3', 0, 2), getDropTarget('7', 0), getDropTarget('1', 0.1)],
      ['3', undefined, undefined],
    );
  });

  it('stays on the table when it is put back where an unanswered drop left it', () => {
    assert.deepEqual(applyPendingDrops(piles, [{ serial: 1, card: 0, from: '1', to: '1' }]), piles);
  });

  it('is shown where it was put until the host answers', () => {
    const displayedPiles = applyPendingDrops(piles, [{ serial: 1, card: 0, from: '1', to: '3' }]);
    assert.deepEqual(
      ['1', '3'].map((id) => displayedPiles.find((pile) => pile.id === id).cards.length),
      [0, 2],
    );
  });
});

describe('a card’s face', () => {
  it('has as many pips as its rank, besides the one in the index', () => {
    for (const face of DECK.filter(({ rank }) => rank <= 10)) {
      assert.equal(
        getFaceGlyphs(face, false).filter(({ path }) => path === SUIT_PATHS[face.suit]).length,
        face.rank + 1,
      );
    }
  });

  it('in four colours shows two families, in greyscale too #complaint', () => {
    const computeLuminance = (hex: string) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, weight, channel) => sum + weight * (parseInt(hex.substr(1 + 2 * channel, 2), 16) / 255) ** 2.2,
        0,
      );
    const [clubs, diamonds, hearts, spades] = SUITS.map((suit) => computeLuminance(getSuitColour(suit, true)) + 0.05);
    assert.equal(new Set(SUITS.map((suit) => getSuitColour(suit, true))).size, 4);
    assert.ok(Math.min(diamonds, hearts) / Math.max(clubs, spades) > 2.2);
    assert.ok(diamonds / hearts < 1.6 && clubs / spades < 1.6);
  });
});
