import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { getCurrentRound } from '../../../src/core/state';
import { formatCard } from '../../../src/engine/cards';
import { isWon, getCurrentPosition } from '../../../src/engine/game';
import { hasUnknownCards } from '../../../src/engine/layout';
import { getPile, getTopCard } from '../../../src/engine/position';
import { createRound } from '../../../src/records/rounds/round';
import { deserializeSave, parseSave } from '../../../src/records/saves/save';
import { waitUntil } from '../../support/wait-until';
import { applyMoves, dealGame, playRandomMoves, createSeededRandom } from '../../support/games';
import { HeadlessComputer, type HeadlessWindow } from '../../support/headless';
import { createMirroredGame, replayMirroredMoves, getRevealedCardNames } from '../../support/mirrored-game';
import { range } from '../../support/solver-runs';
import { getSweepSize } from '../../support/sweeps';

/** Sends each character of `text` as a key press from the webview. `{name}` stands for one named key. */
async function typeKeys(window: HeadlessWindow, text: string): Promise<void> {
  for (const [, keyName, symbol] of text.matchAll(/\{(\w+)\}|(\S)/g)) {
    if (['left', 'right', 'up', 'down'].includes(keyName)) await window.run('moveCursor', keyName);
    else await window.session.store.dispatch({ type: 'typed', sign: keyName ?? symbol });
  }
}

const getWindowGame = (window: HeadlessWindow) => getCurrentRound(window.session.store.state).game;
const TOP_CARDS = '7h 8s 6c as kd 10d 2c';

async function setUpKlondike(computer = new HeadlessComputer()): Promise<HeadlessWindow> {
  const window = await computer.open();
  await window.runOk('setUp', { game: 'klondike' });
  await typeKeys(window, TOP_CARDS);
  await window.runOk('activate');
  return window;
}

describe('the set-up table', () => {
  let window: HeadlessWindow;
  beforeEach(async () => (window = await new HeadlessComputer().open()));
  const getColumns = async () => (await window.run('describe')).columns.map((cards: string[]) => cards.join(' '));
  const startSetup = async (game: string, keys = '') => (await window.runOk('setUp', { game }), typeKeys(window, keys));

  it('takes seven cards for a fresh Klondike, which is practice and gives hints at once', async () => {
    window = await setUpKlondike();
    assert.deepEqual((await getColumns()).slice(0, 3), ['7H', '?? 8S', '?? ?? 6C']);
    assert.equal((await window.run('describe')).unnamed, 0);
    assert.match(window.view.title, /practice/);
    assert.equal((await window.run('hint')).move, '4f');
  });

  it('marks a column that has more face-down cards than it was dealt', async () => {
    await startSetup('klondike', '>>>');
    assert.match(window.view.message.text, /Column 1 is dealt no face-down card/);
    assert.deepEqual(
      window.view.entry.invalidCursors.map(({ pile }) => pile),
      ['1'],
    );
    assert.equal((await window.run('activate')).ok, false);
  });

  it('asks for the finished run of a Spider game in play, and counts no fraction of a deal', async () => {
    const getStockNote = () => window.view.piles.find(({ id }) => id === 's').note?.text;
    await startSetup('spider', '+'.repeat(17));
    assert.match(window.view.message.text, /1 finished run is still to be entered/);
    assert.equal(getStockNote(), undefined);
    await window.run('activate');
    await typeKeys(window, 'ks');
    assert.deepEqual([window.view.entry.invalidCursors, getStockNote()], [[], '2 deals left']);
  });

  it('asks for the waste and the foundations of a Klondike game in play', async () => {
    await startSetup('klondike', '{right}<{right}<{left}{left}' + TOP_CARDS);
    assert.match(window.view.message.text, /Give the waste and the top card of each foundation: at least 2 cards/);
    await window.run('activate');
    await typeKeys(window, '2h');
    assert.deepEqual(window.view.entry.invalidCursors, []);
  });

  it('mentions the waste and the foundations when the stock could hold their cards', async () => {
    await startSetup('klondike', '+7h 6s 8s 6c as kd 10d 2c');
    assert.match(window.view.message.text, /If the waste or the foundations hold cards, give them too. Enter plays/);
  });

  it('says each place as the cursor comes to it, and offers only the cards that are left', async () => {
    await startSetup('klondike', '7');
    assert.equal(window.view.message.text, '7: now its suit, C, D, H or S.');
    await typeKeys(window, 'h');
    assert.deepEqual(window.announcements.slice(-2), [
      '7 of hearts.',
      'Column 2: unknown card. Type a card, such as 7h.',
    ]);
    assert.equal(window.view.entry.remainingFaces.length, 51);
    assert.ok(!window.view.entry.remainingFaces.map(formatCard).includes('7H'));
  });

  it('marks an impossible card at once, at both its places, and does not play it', async () => {
    await startSetup('klondike', '7h 8s 7h');
    assert.deepEqual(
      window.view.entry.invalidCursors.map(({ pile }) => pile),
      ['1', '3'],
    );
    assert.deepEqual(await window.run('activate'), { ok: false, reason: 'The 7 of hearts is there once too often.' });
    await typeKeys(window, '7d');
    assert.deepEqual(window.view.entry.invalidCursors, []);
    assert.equal((await getColumns())[0], '7D');
  });

  it('takes a card back with Backspace, and half a card too', async () => {
    await startSetup('klondike', '7h 8s {backspace} 9 {backspace} 9c');
    assert.deepEqual((await getColumns()).slice(0, 3), ['7H', '?? 9C', '?? ?? ??']);
  });

  it('sets up a game in play: lengths, the waste, a foundation and the passes', async () => {
    await startSetup('klondike', '- {right} < + 8s 7h 6c 5d 4c 9h kd');
    await window.session.store.dispatch({ type: 'point', pile: 'w' });
    await typeKeys(window, 'qs + + {right} {right} 2h');
    window.choose = (rows) => rows.find(({ label }) => label.endsWith('used: 1'));
    await window.runOk('setUpRules');
    await window.runOk('activate');
    const { waste, stock, foundations } = await window.run('describe');
    assert.deepEqual((await getColumns()).slice(0, 3), ['', '8S 7H', '?? ?? 6C']);
    assert.deepEqual({ waste, stock, hearts: foundations.H }, { waste: ['??', '??', 'QS'], stock: 20, hearts: 2 });
    assert.equal(getCurrentPosition(getWindowGame(window)).refills, 1);
  });

  it('refuses a run that does not build', async () => {
    await startSetup('klondike', '+ 8s 7c');
    assert.match(window.view.message.text, /The 7 of clubs cannot lie there/);
  });

  it('gives Spider more suits when a card needs them', async () => {
    await startSetup('spider', '7s 7h');
    assert.equal(window.view.title, 'Set up: Spider, 2 suits');
  });

  for (const game of ['klondike', 'freecell', 'spider', 'pyramid', 'tripeaks']) {
    it(`walks the cards in view of a ${game} deal, in the order that a person reads them`, async () => {
      const actualGame = dealGame(3, { game });
      await startSetup(game);
      for (let remainingSteps = 60; remainingSteps > 0 && window.view.message.tone === 'plain'; remainingSteps--) {
        const { pile, card } = window.view.entry.cursor;
        const level = window.view.piles.find(({ id }) => id === pile).cards.findIndex(({ id }) => id === card);
        await typeKeys(window, formatCard(getPile(actualGame.start, pile).cards[level]));
      }
      await window.runOk('activate');
      assert.equal(getWindowGame(window).deal, createMirroredGame(actualGame).deal);
    });
  }

  it('survives a reload, and waits behind a game', async () => {
    await window.runOk('newGame', { deal: 1 });
    await startSetup('tripeaks', '7h 8s');
    await window.session.flush();
    const before = window.view;
    window = await window.computer.open();
    assert.deepEqual([window.view.piles, window.view.entry], [before.piles, before.entry]);
    assert.match((await window.run('move', 's')).reason, /being set up/);
    await window.runOk('cancel');
    assert.equal((await window.run('describe')).deal, 1);
    await window.runOk('newGame', { deal: 2 });
    await window.runOk('setUp');
    assert.deepEqual(window.view.piles, before.piles);
  });

  it('opens a stored draft and a stored game with unknown cards', () => {
    const save = parseSave(JSON.parse(readFileSync('test/fixtures/save-v2-set-up.json', 'utf8')));
    const {
      rounds,
      drafts: [draft],
    } = deserializeSave(save.ok && save.value).openRounds;
    assert.equal(formatCard(getTopCard(getCurrentPosition(rounds[0].game), '4')), '9C');
    assert.deepEqual([draft.setup.variant.rules.game, draft.cursor.pile], ['tripeaks', 'p43']);
  });

  it('refuses a bad argument', async () => {
    for (const invalidArgument of [{ game: 'chess' }, { deal: 1 }, 'klondike'])
      assert.equal((await window.run('setUp', invalidArgument)).ok, false);
    assert.equal(window.view, undefined);
  });
});

describe('unknown cards', () => {
  it('bring the next hint unasked, for as long as the hints are played', async () => {
    const window = await setUpKlondike();
    const getDisplayedHint = async () => (await window.session.flush(), window.view.hint);
    await window.run('hint');
    await window.runOk('playHint');
    assert.equal(await getDisplayedHint(), undefined);
    await typeKeys(window, '9d');
    await waitUntil(async () => assert.ok(await getDisplayedHint()));
    await window.runOk('undo');
    await window.runOk('draw');
    await typeKeys(window, '4c');
    assert.deepEqual([await getDisplayedHint(), window.session.store.state.searches], [undefined, []]);
  });

  let window: HeadlessWindow;
  beforeEach(async () => (window = await setUpKlondike()));
  const countUnnamedCards = async () => (await window.run('describe')).unnamed;
  const formatTopCard = (pile: string) => formatCard(getTopCard(getCurrentPosition(getWindowGame(window)), pile));

  it('hold up moves and hints until they are named', async () => {
    assert.match((await window.run('move', '4f s')).reason, /^Move 2 \(s\): First name the card/);
    await window.runOk('move', '4f');
    assert.equal(await countUnnamedCards(), 1);
    assert.equal(window.view.message.text, 'Column 4: which card is it? Type it, such as 7h.');
    for (const [name, argument] of [['move', 's'], ['draw'], ['hint'], ['review'], ['sendSafeCards']])
      assert.match((await window.run(name, argument)).reason, /First name the card/);
    await window.runOk('nameCards', '9c');
    assert.deepEqual([await countUnnamedCards(), formatTopCard('4')], [0, '9C']);
  });

  it('show no face until then', async () => {
    await window.runOk('move', '4f');
    const card = window.view.piles.find(({ id }) => id === '4').cards.at(-1);
    assert.deepEqual([card.face, card.unknown], [undefined, true]);
    assert.equal((await window.run('describe')).columns[3].at(-1), '??');
    assert.ok(window.announcements.includes('Ace of spades to its foundation. Turned up unknown card.'));
  });

  it('refuse a bad name, and change nothing', async () => {
    await window.runOk('move', '4f');
    const { deal } = getWindowGame(window);
    const reasons = {
      '7h': /already in column 1/,
      '9c 9d': /Only 1 card/,
      '9x': /“9x” is not a card/,
      '': /as text/,
      '9c?? ': /not a card/,
    };
    for (const [text, reason] of Object.entries(reasons))
      assert.match((await window.run('nameCards', text)).reason, reason);
    assert.equal(getWindowGame(window).deal, deal);
  });

  it('take their names as people write them', async () => {
    for (const text of ['10c', 'TC', ' 10♣\uFE0F\r\n', '１０Ｃ', '"10 c"', '\uFEFFtc,']) {
      window = await setUpKlondike();
      await window.runOk('draw');
      await window.runOk('nameCards', text);
      assert.equal(formatTopCard('w'), 'TC', text);
    }
  });

  it('keep their names through undo, restart, a reload, a copy and the history', async () => {
    await window.runOk('move', '4f');
    await typeKeys(window, '9c');
    await window.runOk('undo');
    await window.runOk('restart');
    await window.runOk('move', '4f');
    await window.session.flush();
    window = await window.computer.open();
    assert.deepEqual([await countUnnamedCards(), formatTopCard('4')], [0, '9C']);
    const { deal } = getWindowGame(window);
    await window.runOk('copyBoard');
    for (let count = 0; count <= 10; count++) {
      await window.runOk('playBoard', window.clipboard);
      assert.deepEqual([getWindowGame(window).deal, formatTopCard('4')], [deal, '9C']);
    }
    await window.session.flush();
    const [record] = await window.session.storage.history.readGames();
    assert.deepEqual([record.layout, record.practice], [deal, true]);
  });

  it('can be corrected later, and the moves since stay', async () => {
    await window.runOk('move', '4f');
    await typeKeys(window, '9c');
    await window.runOk('move', '12 s');
    await typeKeys(window, '9c');
    assert.match(window.view.message.text, /already in column 4.*Backspace/);
    await typeKeys(window, '{backspace} 9s 9c');
    assert.deepEqual([formatTopCard('4'), formatTopCard('w'), getWindowGame(window).cursor], ['9S', '9C', 3]);

    await window.runOk('correctCard');
    await typeKeys(window, '9s');
    assert.deepEqual([formatTopCard('4'), formatTopCard('w')], ['9C', '9S']);
    assert.match(window.view.message.text, /^Swapped the 9 of/);
  });

  it('cannot be corrected to a card that a move since would not allow', async () => {
    await window.runOk('move', '12');
    await window.runOk('correctCard');
    await typeKeys(window, '{down} 7c');
    assert.equal(window.view.message.text, 'With that card, move 1 could not have been made. Undo it first.');
    await typeKeys(window, '7d');
    assert.equal(formatTopCard('2'), '7D');
  });

  it('keep the solver out until the last one is deduced', async () => {
    for (const name of ['solve', 'rewind', 'watchSolution', 'watchCoach'])
      assert.match((await window.run(name)).reason, /45 are still unknown/);
    for (let hintCount = 0; hintCount < 4 && window.view.message?.tone !== 'bad'; hintCount++) await window.run('hint');
    assert.match(window.view.message.text, /needs every card/);
  });
});

describe('a game on another table', function () {
  this.timeout(getSweepSize(30_000, 0));
  const GAME_OPTIONS = [
    {},
    { draw: 3 },
    { scoring: 'vegas' },
    { game: 'spider' },
    { game: 'pyramid' },
    { game: 'tripeaks' },
  ];

  /** Plays hints until a win or `maxMoves`, and enters each revealed card from the fully known game `start`. */
  async function playHintsInWindow(start: ReturnType<typeof dealGame>, maxMoves: number) {
    const window = await new HeadlessComputer().open();
    await window.session.store.dispatch({
      type: 'takeUp',
      round: createRound('a', createMirroredGame(start), { kind: 'practice' }),
    });
    let actualGame = start;
    while (getWindowGame(window).cursor < maxMoves && !isWon(actualGame)) {
      const [startCursor, hint] = [getWindowGame(window).cursor, await window.run('hint')];
      if (!hint) break;
      const entryView = hasUnknownCards(getWindowGame(window).deal) ? window.view.entry : undefined;
      assert.equal(entryView, undefined);
      assert.doesNotMatch(window.view.message.text, /unknown/);
      // The plan must be legal in `actualGame`, so it cannot depend on a guessed card.
      applyMoves(actualGame, hint.plan);
      await window.runOk('playHint');
      actualGame = replayMirroredMoves(actualGame, getWindowGame(window), startCursor);
      for (let names; (names = getRevealedCardNames(actualGame, getWindowGame(window))).length > 0;)
        await window.runOk('nameCards', names.join(' '));
    }
    assert.deepEqual(window.errors, []);
    return { window, real: actualGame };
  }

  for (const options of GAME_OPTIONS) {
    it(`gets true hints and a review from the middle of play: ${JSON.stringify(options)}`, async () => {
      for (const deal of range(1, getSweepSize(2, 20))) {
        const { window } = await playHintsInWindow(
          playRandomMoves(dealGame(deal, options), 10 + 9 * deal, createSeededRandom(deal)),
          getSweepSize(25, 400),
        );
        const { moves } = await window.runOk('review');
        assert.equal(moves.length, getWindowGame(window).cursor);
        assert.deepEqual(window.errors, []);
      }
    });
  }

  it('is won by following the hints, with the last card deduced', async () => {
    const { window, real: actualGame } = await playHintsInWindow(dealGame(1), 400);
    assert.ok(isWon(actualGame) && isWon(getWindowGame(window)));
    assert.ok(window.announcements.some((text) => text.startsWith('Every card is known')));
  });
});
