import assert from 'node:assert/strict';
import { moveFocus } from '../../../src/core/play/focus-navigation';
import { activateFocus, selectPile, findPileForKey } from '../../../src/core/play/pile-keys';
import { formatMove } from '../../../src/engine/notation';
import { arrangeGame } from '../../support/games';

const ARROW_DIRECTIONS = { '<': 'left', '>': 'right', '^': 'up', v: 'down' };

/** Applies `keys` (`!` is Enter) and returns the move, its refusal reason, or else the selection. */
function typeKeys(game, keys: string, leftHanded = false) {
  let result: any = { selection: {} };
  for (const key of keys) {
    const { selection } = result;
    if (ARROW_DIRECTIONS[key]) result = { selection: moveFocus(game, selection, ARROW_DIRECTIONS[key], leftHanded) };
    else
      result =
        key === '!'
          ? activateFocus(game, selection)
          : selectPile(game, selection, findPileForKey(game, selection, key));
  }
  const { move, selection } = result;
  return move ? (move.ok ? formatMove(move.value) : move.reason) : selection;
}

describe('the keyboard', () => {
  const klondike = arrangeGame({
    1: '2C | 9H 8S 7D',
    2: '9D',
    3: '8C',
    4: '3C | KS QH',
    6: '2H',
    7: '3S',
    fh: 1,
    fd: 2,
    w: '6C',
    s: '5S',
  });
  const freecell = arrangeGame({ 1: 'KC 9H 8S 7D', 2: '2S', d: '5H' }, { game: 'freecell' });

  it('makes a move from two keys, as the notation writes it', () => {
    const keySequences = ['12', '13', 'w1', '6f', '6h', '45', 'fd7'];
    assert.deepEqual(
      keySequences.map((keys) => typeKeys(klondike, keys)),
      ['12', '13', 'w1', '6f', '6f', '45', 'fd7'],
    );
  });

  it('takes a card back with F and a column, and sends a card to its best place with one key twice', () => {
    assert.deepEqual(
      ['f7', '66', '11'].map((keys) => typeKeys(klondike, keys)),
      ['fd7', '6f', '12'],
    );
  });

  it('says why a pile cannot be picked', () =>
    assert.deepEqual(typeKeys(klondike, '5'), { code: 'pileIsEmpty', pile: '5' }));

  it('lets D and H be piles only where they name one', () => {
    assert.deepEqual(
      [klondike, freecell].map((game) => findPileForKey(game, {}, 'd')),
      [undefined, 'd'],
    );
    assert.equal(findPileForKey(klondike, {}, 'h'), undefined);
  });

  it('sends the whole run to an empty column, unless the arrows choose how much', () => {
    assert.deepEqual(
      ['13', '1v3', '1vv3', '1vv^3'].map((keys) => typeKeys(freecell, keys)),
      ['13v3', '13v2', '13v1', '13v2'],
    );
  });

  it('plays by arrows and Enter alone', () => {
    assert.equal(typeKeys(klondike, '>^!>!'), '12v2');
    assert.equal(typeKeys(klondike, '>!>!'), '12');
    assert.equal(typeKeys(klondike, '><<!^!'), '6f');
    assert.equal(typeKeys(klondike, '>^^^!'), 's');
  });

  it('follows the upper row when it is mirrored for a left hand', () => {
    assert.deepEqual(
      [false, true].map((leftHanded) => typeKeys(klondike, '><^', leftHanded).focus.pile),
      ['fs', 's'],
    );
  });
});
