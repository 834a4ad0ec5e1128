import assert from 'node:assert/strict';
import { buildPileViews } from '../../../src/core/table/piles';
import { formatCard } from '../../../src/engine/cards';
import type { Game } from '../../../src/engine/game';
import { getTopCard } from '../../../src/engine/position';
import { applyPendingDrops, type PendingDrop } from '../../../webview/board/drops';
import { computeLayout } from '../../../webview/board/layout';
import { PointerController } from '../../../webview/board/pointer';
import { applyMoves, arrangeGame, dealGame } from '../../support/games';

const GAME = arrangeGame({
  1: '2C | 9H 8S',
  2: 'TC',
  3: '9D',
  4: 'QH',
  5: 'AS',
  fh: 1,
  w: '6C',
  s: '5S',
});

/** A fake host for `PointerController`, which simulates pointer events and records the resulting calls. */
class FakeBoard extends EventTarget {
  readonly posted: object[] = [];
  readonly pointer = new PointerController(this as any, (message) => this.posted.push(message));
  drops: readonly PendingDrop[] = [];
  carried: readonly number[] = [];
  shaken: readonly number[] = [];
  updates = 0;
  readonly animator = {
    dragCards: (cards: number[]) => (this.carried = cards),
    release: () => (this.carried = []),
    shake: (cards: number[]) => (this.shaken = cards),
  };
  private hand = { clientX: 0, clientY: 0, timeStamp: 0, dataset: {} };

  constructor(public game: Game) {
    super();
  }

  get piles() {
    return applyPendingDrops(buildPileViews(this.game, { leftHanded: false, cards: 'playable' }), this.drops);
  }

  get layout() {
    return computeLayout(this.piles, 1000, 700, false);
  }

  addController(): void {}
  setPointerCapture(): void {}
  requestUpdate = () => this.updates++;

  /** Returns the ids of the top `count` cards of `pile`. */
  getTopCardIds(pile: string, count = 1): number[] {
    const { cards } = this.piles.find(({ id }) => id === pile);
    return cards.slice(-count).map(({ id }) => id);
  }

  /** Positions the pointer at the corner of the `count`th card from the top of `pile`. */
  pointAt(pile: string, count = 1): this {
    const [card] = this.getTopCardIds(pile, count);
    const { x, y } = this.layout.cards.get(card) ?? { x: 0, y: 0 };
    Object.assign(this.hand, { clientX: x, clientY: y, dataset: { pile, card: String(card) } });
    return this;
  }

  advanceTime(ms: number): this {
    this.hand.timeStamp += ms;
    return this;
  }

  moveBy(pixels: number): this {
    this.hand.clientX += pixels;
    return this.fireEvent('pointermove');
  }

  fireEvent(type: string, overrides: object = {}): this {
    const { dataset, ...pointerState } = this.hand;
    const eventProperties = {
      ...pointerState,
      pointerId: 1,
      button: 0,
      buttons: 1,
      composedPath: () => [{ dataset }],
      ...overrides,
    };
    this.dispatchEvent(Object.defineProperties(new Event(type), Object.getOwnPropertyDescriptors(eventProperties)));
    return this;
  }

  click = () => this.fireEvent('pointerdown').fireEvent('pointerup');
  pressCard = (pile: string, count = 1) => this.pointAt(pile, count).fireEvent('pointerdown').advanceTime(500);
  moveToPile = (pile: string) => this.pointAt(pile).fireEvent('pointermove');
  drag = (from: string, to: string, count = 1) => this.pressCard(from, count).moveToPile(to).fireEvent('pointerup');
}

const DRAW_MESSAGE = { type: 'command', name: 'draw' };

describe('the pointer', () => {
  let board: FakeBoard;
  beforeEach(() => (board = new FakeBoard(GAME)));
  const createSendMessage = (from: string, count = 1) => ({
    type: 'send',
    card: board.getTopCardIds(from, count)[0],
    from,
  });

  it('sends a clicked card, draws on the stock, and asks about a foundation or an empty pile', () => {
    for (const pile of ['1', 's', 'fh', '6']) board.pointAt(pile).click();
    assert.deepEqual(board.posted, [
      createSendMessage('1'),
      DRAW_MESSAGE,
      { type: 'inspect', pile: 'fh' },
      { type: 'inspect', pile: '6' },
    ]);
    assert.deepEqual(board.shaken, []);
  });

  it('shakes a clicked card that has nowhere to go, and lets the host say why', () => {
    board.pointAt('4').click();
    assert.deepEqual([board.shaken, board.posted], [board.getTopCardIds('4'), [createSendMessage('4')]]);
  });

  it('takes a double click as one click, but as two draws on the stock', () => {
    board.pointAt('5').click().advanceTime(399).click();
    board.pointAt('s').click().advanceTime(100).click();
    assert.deepEqual(board.posted, [createSendMessage('5'), DRAW_MESSAGE, DRAW_MESSAGE]);
  });

  it('takes a double click on a king on Pyramid’s stock as one move', () => {
    board.game = dealGame(6, { game: 'pyramid' });
    const king = createSendMessage('s');
    board.pointAt('s').click().game = applyMoves(board.game, formatCard(getTopCard(board.game.start, 's')));
    board.pointAt('s').advanceTime(100).click();
    assert.deepEqual(board.posted, [king]);
  });

  it('tells the host of a drop on bare cloth, so that it can say the rule', () => {
    board.pressCard('w').moveBy(-400).fireEvent('pointerup');
    assert.deepEqual([board.drops, board.posted.map(({ onto }: any) => onto)], [[], [[]]]);
  });

  it('takes a slow second click, a quick third, and a quick one on another card', () => {
    board
      .pointAt('5')
      .click()
      .advanceTime(400)
      .click()
      .advanceTime(50)
      .click()
      .advanceTime(50)
      .click()
      .pointAt('1')
      .click();
    assert.deepEqual(board.posted, [
      createSendMessage('5'),
      createSendMessage('5'),
      createSendMessage('5'),
      createSendMessage('1'),
    ]);
  });

  it('takes a quick slip for a click, and a slow one for a card put back', () => {
    board.pointAt('1').fireEvent('pointerdown').moveBy(11).advanceTime(219).fireEvent('pointerup');
    board.pointAt('5').fireEvent('pointerdown').moveBy(11).advanceTime(220).fireEvent('pointerup');
    assert.deepEqual(board.posted, [createSendMessage('1')]);
  });

  it('takes a screen reader’s click, and not the click that follows a release', () => {
    board.pointAt('1').fireEvent('click', { detail: 0 }).pointAt('5').fireEvent('click', { detail: 1 });
    assert.deepEqual(board.posted, [createSendMessage('1')]);
  });

  it('sends the safe cards up on a right click, but not on a long touch', () => {
    board
      .pointAt('1')
      .fireEvent('pointerdown', { button: 2 })
      .fireEvent('contextmenu')
      .fireEvent('pointerup', { button: 2 });
    board.pressCard('1').fireEvent('contextmenu');
    assert.deepEqual(board.posted, [{ type: 'command', name: 'sendSafeCards' }]);
  });

  it('lifts a run after four pixels, and marks the pile that would take it', () => {
    board.pressCard('1', 2).moveBy(3);
    assert.deepEqual([board.pointer.drag, board.carried], [undefined, []]);
    board.moveBy(1);
    assert.deepEqual(board.pointer.drag, {
      cards: board.getTopCardIds('1', 2),
      legalTargets: ['2'],
      dropTarget: undefined,
    });
    assert.deepEqual(board.carried, board.getTopCardIds('1', 2));
    assert.equal(board.moveToPile('2').pointer.drag.dropTarget, '2');
    assert.equal(board.moveToPile('4').pointer.drag.dropTarget, undefined);
  });

  it('lifts no face-down card', () => assert.deepEqual(board.pressCard('1', 3).moveToPile('2').carried, []));

  it('shows a legal drop at once, and tells the host', () => {
    const run = board.getTopCardIds('1', 2);
    board.drag('1', '2', 2);
    assert.deepEqual([board.getTopCardIds('2', 2), board.carried, board.pointer.drag], [run, [], undefined]);
    const [{ onto, ...drop }]: any[] = board.posted;
    assert.deepEqual([drop, onto[0]], [{ type: 'drop', serial: 1, card: run[0], from: '1' }, '2']);
  });

  it('returns an illegal drop, and tells the host so that it can say why', () => {
    board.drag('1', '5');
    assert.deepEqual([board.drops, board.posted.map(({ onto }: any) => onto[0])], [[], ['5']]);
  });

  it('puts a card that is dropped on any foundation on its own', () => {
    const ace = board.getTopCardIds('5');
    assert.deepEqual(board.drag('5', 'fh').getTopCardIds('fs'), ace);
  });

  it('leaves a drop to the host while an earlier one is unanswered, since the targets are out of date', () => {
    board.drag('1', '3').drag('1', '4');
    assert.deepEqual(
      board.drops.map(({ serial, to }) => `${serial} to ${to}`),
      ['1 to 3', '2 to 4'],
    );
  });

  it('heeds no second finger during a drag', () => {
    board.pressCard('1').moveToPile('3').pointAt('5');
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'lostpointercapture'])
      board.fireEvent(type, { pointerId: 2 });
    assert.deepEqual([board.pointer.drag.dropTarget, board.posted], ['3', []]);
  });

  const INTERRUPTIONS = {
    'the editor has swallowed the release': () => board.fireEvent('pointermove', { buttons: 0 }),
    'the pointer is taken away': () => board.fireEvent('lostpointercapture'),
    'a key has moved the card': () => {
      board.game = applyMoves(GAME, '13');
      board.pointer.hostUpdate();
    },
  };
  for (const [cause, interrupt] of Object.entries(INTERRUPTIONS)) {
    it(`lets go, with no move, when ${cause}`, () => {
      board.pressCard('1').moveToPile('3');
      interrupt();
      board.fireEvent('pointerup');
      assert.deepEqual([board.pointer.drag, board.carried, board.posted], [undefined, [], []]);
    });
  }

  it('holds on when other cards move', () => {
    board.pressCard('1').moveToPile('3').game = applyMoves(GAME, '5f');
    board.pointer.hostUpdate();
    assert.deepEqual(board.pointer.drag.cards, board.getTopCardIds('1'));
  });

  it('draws the board again only as it comes to a foundation or leaves one', () => {
    const updateCounts = ['1', '2', 'fh', 'fh'].map((pile) => board.moveToPile(pile).updates);
    assert.deepEqual([updateCounts, board.pointer.hoveredPile.id], [[0, 0, 1, 1], 'fh']);
    assert.deepEqual([board.fireEvent('pointerleave').updates, board.pointer.hoveredPile], [2, undefined]);
  });
});
