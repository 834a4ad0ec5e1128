import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { DECK } from '../../../src/engine/cards';
import { getPileRole } from '../../../src/engine/position';
import type { PileView } from '../../../src/protocol/piles';
import { findDropCandidates } from '../../../webview/board/drops';
import { getRunBox, computeLayout } from '../../../webview/board/layout';

function createPile(id: string, x: number, y: number, cardIds: number[]): PileView {
  const cards = cardIds.map((card) => ({ id: card, face: DECK[card], faceDown: false }));
  return { id, role: getPileRole(id), name: id, x, y, fan: 1, cards, emblem: {} };
}

/** Creates seven rows of spots (`p62` is row 6, index 2), with the stock and the waste at `stockY`. */
function createPyramid({ stockY = 0, removed = [] as string[] } = {}): PileView[] {
  const spots = [0, 1, 2, 3, 4, 5, 6].flatMap((row) =>
    Array.from({ length: row + 1 }, (_, index) => {
      const id = `p${row}${index}`;
      return createPile(
        id,
        (6 - row) / 2 + index,
        row / 2,
        removed.includes(id) ? [] : [(row * (row + 1)) / 2 + index],
      );
    }),
  );
  const stock = Array.from({ length: 23 }, (_, index) => 28 + index);
  // The spots are reversed, so that the stacking order cannot come from the array order.
  return [...spots.reverse(), createPile('s', 0, stockY, stock), createPile('w', 1, stockY, [51])];
}

const assertNear = (actual: number, expected: number) =>
  assert.ok(Math.abs(actual - expected) <= 1, `${actual} is not within a pixel of ${expected}`);

describe('a pattern of overlapping spots', () => {
  const piles = createPyramid();
  const layout = computeLayout(piles, 1280, 700, false);
  const getSlot = (id: string) => layout.slots.get(id);

  it('stays on the table at every size, clear of the strip of coming cards', () =>
    fc.assert(
      fc.property(
        fc.constantFrom(0, 4),
        fc.integer({ min: 320, max: 3840 }),
        fc.integer({ min: 240, max: 2160 }),
        fc.boolean(),
        (stockY, width, height, open) => {
          const { cards, stockPreview } = computeLayout(createPyramid({ stockY }), width, height, open);
          for (const box of [...cards.values(), ...(stockPreview ? [stockPreview] : [])]) {
            assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height);
            assert.ok(!stockPreview || box === stockPreview || box.y + box.height <= stockPreview.y + 1);
          }
        },
      ),
      { seed: 1 },
    ));

  it('uses the whole height, having no columns to leave room for', () => {
    assert.ok(getSlot('p60').y + layout.cardHeight > 0.96 * 700);
  });

  it('puts a card midway between the two that cover it, and under both', () => {
    const [above, left, right] = ['p00', 'p10', 'p11'].map(getSlot);
    assertNear(above.x, (left.x + right.x) / 2);
    assert.ok(left.x + left.width > above.x && right.x < above.x + above.width);
    assert.ok(left.y > above.y && left.y < above.y + above.height);
  });

  it('counts y in the same rows as a table with columns', () => {
    const withColumn = computeLayout([createPile('s', 0, 0, [0]), createPile('1', 6, 1, [1])], 700, 2000, false);
    const withSpots = computeLayout(piles, 700, 2000, false);
    assert.equal(withSpots.slots.get('p20').y, withColumn.slots.get('1').y);
    assertNear(withSpots.slots.get('p10').y, (withSpots.slots.get('p00').y + withSpots.slots.get('p20').y) / 2);
  });

  it('lays a greater y on top, however tall the pile before it is', () => {
    const getDepths = ({ id, cards }: PileView) => [
      getSlot(id).depth,
      ...cards.map((card) => layout.cards.get(card.id).depth),
    ];
    for (const under of piles) {
      for (const over of piles.filter(({ y }) => y > under.y)) {
        assert.ok(Math.min(...getDepths(over)) > Math.max(...getDepths(under)), `${over.id} over ${under.id}`);
      }
    }
  });

  it('gives an empty spot no slot, and moves nothing when a row is cleared', () => {
    const removed = ['p60', 'p61', 'p62', 'p63', 'p64', 'p65', 'p66'];
    const left = createPyramid({ removed });
    const updatedLayout = computeLayout(left, 1280, 700, false);
    assert.deepEqual(
      [...updatedLayout.slots],
      [...layout.slots].filter(([id]) => !removed.includes(id)),
    );
    assert.equal(getRunBox(updatedLayout, left[0], 1), undefined);
  });

  describe('under a dropped card', () => {
    const under = (id: string, offsetX: number, offsetY: number, { from = 'w', table = piles } = {}) => {
      const { x, y, width, height } = getSlot(id);
      const card = { x: x + offsetX * width, y: y + offsetY * height, width, height };
      return findDropCandidates(card, computeLayout(table, 1280, 700, false), table, from);
    };

    it('offers first the card that shows most, not the one that is overlapped most', () => {
      assert.equal(under('p52', 0, 0)[0], 'p52');
      assert.equal(under('p62', 0.3, -0.35)[0], 'p62');
      assert.equal(under('p62', 0.3, -0.35, { table: createPyramid({ removed: ['p62'] }) })[0], 'p52');
    });

    it('never offers an empty spot', () => {
      assert.ok(!under('p62', 0, 0, { table: createPyramid({ removed: ['p62'] }) }).includes('p62'));
    });

    it('offers nothing when the card is put back over the ones that it covers', () => {
      assert.deepEqual(under('p62', 0.05, -0.05, { from: 'p62' }), []);
    });
  });
});
