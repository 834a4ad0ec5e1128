import assert from 'node:assert/strict';
import { buildTableView } from '../../../src/core/table/view';
import { formatCard } from '../../../src/engine/cards';
import { getPlayedMoves, getCurrentPosition } from '../../../src/engine/game';
import { formatMove, formatMoves } from '../../../src/engine/notation';
import { getTopCard } from '../../../src/engine/position';
import { toMessage } from '../../../src/core/text/notices';
import { getGameSolver } from '../../support/coaching';
import { CoreDriver } from '../../support/core';

describe('a game of single cards', () => {
  let driver: CoreDriver;
  const getGame = () => driver.state.openRounds.rounds[0].game;
  const getTableView = () => buildTableView(driver.state);
  const formatPlayedMoves = () => formatMoves(getPlayedMoves(getGame()));
  const findPileByTopCard = (name: string) =>
    getGame().variant.pileSpecs.find(
      ({ id }) =>
        getTopCard(getCurrentPosition(getGame()), id) &&
        formatCard(getTopCard(getCurrentPosition(getGame()), id)) === name,
    ).id;
  const getTopCardSource = (from: string) => ({ from, card: getTopCard(getCurrentPosition(getGame()), from).id });
  const typeKeys = (keys: string) => [...keys].forEach((key) => driver.send({ type: 'pick', key }));
  const getAnnouncement = (intent: any) =>
    driver
      .send(intent)
      .effects.flatMap((effect) => (effect.type === 'announce' ? toMessage(effect.notice).text : []))
      .join(' ');

  function startDeal(gameId: string, dealNumber = 1, moves?: string): void {
    driver = new CoreDriver();
    driver.send({ type: 'deal', options: { game: gameId, deal: dealNumber } });
    if (moves) driver.send({ type: 'move', text: moves });
  }

  function clickCards(...names: string[]): void {
    for (const name of names) {
      driver.send({ type: 'press' });
      driver.send({ type: 'send', ...getTopCardSource(findPileByTopCard(name)) });
    }
  }

  it('pairs by two clicks, and changes or drops the first choice', () => {
    startDeal('pyramid');
    clickCards('3C', 'QH');
    assert.deepEqual([formatPlayedMoves(), getTableView().held.pile], ['', 'p77']);
    clickCards('AH', 'TS', 'TS');
    assert.deepEqual([formatPlayedMoves(), getTableView().held], ['QHAH', undefined]);
  });

  it('teaches the rule at a click that cannot be a move', () => {
    startDeal('pyramid');
    clickCards('5C');
    assert.equal(getTableView().message.text, 'The 5 of clubs needs a free 8 to make 13.');
    clickCards('KS');
    assert.equal(getTableView().message.text, 'A card cannot move until the cards on it are gone.');
  });

  it('says why two clicked cards are no pair, and holds the second if it has a partner', () => {
    startDeal('pyramid');
    clickCards('3C', 'QH');
    assert.equal(getTableView().message.text, 'The 3 of clubs and the queen of hearts make 15, not 13.');
    clickCards('5C');
    assert.equal(getTableView().message.text, 'The queen of hearts and the 5 of clubs make 17, not 13.');
  });

  it('says what a card that is dropped on bare cloth needs', () => {
    startDeal('pyramid');
    const dropCard = (name: string) =>
      driver.send({ type: 'drop', ...getTopCardSource(findPileByTopCard(name)), onto: [], serial: 1 });
    dropCard('5C');
    assert.equal(getTableView().message.text, 'The 5 of clubs needs a free 8 to make 13.');
    dropCard('3C');
    assert.deepEqual([formatPlayedMoves(), getTableView().message.text], ['', 'Drop the card on a pile.']);
  });

  for (const [name, rule] of [
    ['spider', /^Only a whole run from king to ace goes up/],
    ['pyramid', /^Click two free cards that add up to 13/],
    ['tripeaks', /^Click a card one rank above or below/],
  ] as const) {
    it(`answers a right click in ${name} with how its cards leave`, () => {
      startDeal(name);
      driver.send({ type: 'sendSafeCards' });
      assert.match(getTableView().message.text, rule);
    });
  }

  it('shows a TriPeaks streak as it grows, until the next draw', () => {
    startDeal('tripeaks');
    const streaks = ['3C', '4C', '5C', 's'].map((text) => {
      driver.send({ type: 'move', text });
      return getTableView().piles.find(({ id }) => id === 'w').note?.text;
    });
    assert.deepEqual(streaks, [undefined, '2 cards in a row', '3 cards in a row', undefined]);
  });

  it('draws at a click on the stock, or at the second if its card has a partner', () => {
    startDeal('pyramid');
    clickCards('4H', 'AC');
    assert.match(getTableView().message.text, /^Holding ace of clubs\. .* the stock again to draw/);
    clickCards('AC');
    assert.equal(formatPlayedMoves(), 's s');
    driver.send({ type: 'undo' });
    clickCards('QH', 'AC');
    assert.equal(formatPlayedMoves(), 's QHAC');
  });

  it('pairs by a drop on the partner, and draws by one on the waste', () => {
    startDeal('pyramid');
    driver.send({ type: 'drop', ...getTopCardSource('p73'), onto: ['p75', 'p76'], serial: 1 });
    driver.send({ type: 'drop', ...getTopCardSource('s'), onto: ['w'], serial: 2 });
    assert.equal(formatPlayedMoves(), 'TS3C s');
  });

  it('plays a typed rank at once, or shows each choice until Enter or the partner’s rank', () => {
    startDeal('pyramid');
    typeKeys('10');
    typeKeys('q');
    assert.match(getTableView().message.text, /^Queen of hearts with ace of spades: choice 1 of 2\./);
    typeKeys('q');
    driver.send({ type: 'activate' });
    assert.equal(formatPlayedMoves(), 'TS3C QHAH');
    driver.send({ type: 'undo' });
    typeKeys('aq');
    assert.equal(formatPlayedMoves(), 'TS3C QHAS');
    typeKeys('8');
    assert.equal(getTableView().message.text, 'No 8 can be played just now.');
  });

  it('keeps the arrows’ cursor on a card when its own has gone', () => {
    startDeal('tripeaks');
    for (let step = 0; step < 6; step++) driver.send({ type: 'moveCursor', direction: 'right' });
    driver.send({ type: 'activate' });
    assert.deepEqual([formatPlayedMoves(), getTableView().focus.pile], ['3C', 'p45']);
  });

  it('tells a screen reader what a move freed, turned or showed, and the free cards first', () => {
    startDeal('pyramid', 1, 'QHAS');
    assert.equal(
      getAnnouncement({ type: 'move', text: 'TS3C' }),
      '10 of spades with 3 of clubs. Freed jack of spades.',
    );
    assert.equal(getAnnouncement({ type: 'draw' }), 'Drew 4 of hearts. The stock shows ace of clubs.');
    assert.match(
      getAnnouncement({ type: 'describe' }),
      /24 cards to clear\. Free: jack of spades, ace of hearts, .* Row 1: jack of diamonds\./,
    );
    startDeal('tripeaks', 1, '3C');
    assert.equal(getAnnouncement({ type: 'move', text: '4C' }), '4 of clubs to the waste. Turned up king of hearts.');
    assert.match(getAnnouncement({ type: 'describe' }), /Row 2: 6 face down\. Row 3: king of hearts, 8 face down\./);
  });

  for (const name of ['pyramid', 'tripeaks']) {
    it(`wins ${name} by typed ranks alone #complaint`, () => {
      startDeal(name, 1);
      const { moves } = getGameSolver(getGame()).solve(getGame().rules, getGame().start, () => false) as any;
      for (const move of moves.map(formatMove)) {
        const before = getGame().cursor;
        const getOfferedMove = () =>
          getTableView().message?.text.includes('choice') && formatMove((driver.state.ui.notice as any).move);
        if (move === 's') driver.send({ type: 'draw', key: 'd' });
        else
          do typeKeys(move[0]);
          while (getOfferedMove() && getOfferedMove() !== move);
        if (getGame().cursor === before) driver.send({ type: 'activate' });
      }
      assert.ok(getTableView().won);
    });
  }
});
