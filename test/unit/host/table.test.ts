import assert from 'node:assert/strict';
import { getDealGrade } from '../../../src/games/winnable';
import { assertAnnouncedOnce } from '../../support/announcements';
import { getWinningLine } from '../../support/data';
import { getTurnKeys } from '../../support/editor/player';
import { applyMoves, dealGame } from '../../support/games';
import { useFreshWindow } from '../../support/headless';

describe('the table', () => {
  const { getWindow, run, runOk, describeTable } = useFreshWindow();
  const dispatchIntent = (intent: any) => getWindow().session.store.dispatch(intent);
  const advanceAndGetSeconds = async (ms: number) => (
    await getWindow().advanceTime(ms),
    (await run('describe')).seconds
  );

  it('stops the clock while the player works elsewhere', async () => {
    await getWindow().deal({ deal: 1 }, 's');
    await dispatchIntent({ type: 'attention', isAway: true });
    assert.equal(await advanceAndGetSeconds(5000), 0);
    await dispatchIntent({ type: 'attention', isAway: false });
    assert.equal(await advanceAndGetSeconds(5000), 5);
  });

  it('gives a Vegas game that is out of moves its result, a stopped clock, and no talk of leaving it', async () => {
    await getWindow().deal({ deal: 1, scoring: 'vegas' }, 's '.repeat(24));
    while ((await describeTable()).status === 'playing') await runOk('move', (await run('hint')).move);
    assert.match(getWindow().view.ending.text, /Your result is −\$\d+\./);
    assert.equal(await advanceAndGetSeconds(5000), 0);
    await runOk('nextGame');
    assert.equal(getWindow().view.message, undefined);
  });

  it('says what another pass through the stock cost', async () => {
    await getWindow().deal({ deal: 1 }, `5f ${'s '.repeat(25)}`);
    assert.match(getWindow().view.message.text, /Another pass through the stock cost 15 points\./);
  });

  it('announces each event of a game once, as it is won by keys #complaint', async () => {
    const game = applyMoves(dealGame(1, { draw: 3 }), getWinningLine(1, 3));
    await getWindow().configure({ autoFinish: false });
    await getWindow().deal({ deal: 1, draw: 3 });
    for (const [index, turn] of game.turns.entries()) {
      getWindow().announcements.length = 0;
      for (const key of getTurnKeys(turn)) await (key === 'd' ? runOk('draw') : runOk('pick', key));
      assertAnnouncedOnce(game, index, getWindow().announcements.join(' '));
    }
  });

  it('deals easy games until the player has won three', async () => {
    const sampleDealGrades = async () => {
      const sampledGrades = new Set();
      for (let count = 0; count < 12; count++) {
        await runOk('nextGame');
        const { rules, deal } = await describeTable();
        sampledGrades.add(getDealGrade(rules, deal));
      }
      return sampledGrades;
    };
    assert.deepEqual(await sampleDealGrades(), new Set(['easy']));
    for (let winCount = 0; winCount < 3; winCount++) await getWindow().deal({ deal: 1 }, getWinningLine(1));
    await run('showStatistics');
    assert.equal((await sampleDealGrades()).size, 3);
  });

  it('teaches the rule behind every click that moves nothing', async () => {
    await getWindow().deal({ deal: 1, draw: 3 }, '5f s');
    const clickCard = async (pile: string, index: number) => {
      await dispatchIntent({
        type: 'send',
        from: pile,
        card: getWindow()
          .view.piles.find(({ id }) => id === pile)
          .cards.at(index).id,
      });
      return getWindow().view.message.text;
    };
    assert.equal(await clickCard('7', 0), 'A face-down card cannot move.');
    assert.equal(await clickCard('w', -2), 'Only the top card of the waste can move.');
    assert.equal(await clickCard('4', -1), 'The 9 of diamonds needs a black 10 to go on.');
    await dispatchIntent({ type: 'inspect', pile: 'fh' });
    assert.match(getWindow().view.message.text, /^This foundation takes the 2 of hearts next\. To take/);
  });

  it('knows the card that a foundation wants only once it has been seen', async () => {
    await runOk('newGame', { deal: 1 });
    const getAwaitingFoundations = () =>
      getWindow()
        .view.piles.filter(({ nextCardId }) => nextCardId !== undefined)
        .map(({ id }) => id);
    assert.deepEqual(getAwaitingFoundations(), ['fh']);
    await runOk('move', 's s');
    assert.deepEqual(getAwaitingFoundations(), ['fc', 'fh']);
  });

  it('sends safe cards up in FreeCell after a move by key, but not after `move` or against a setting', async () => {
    const playAndCountClubs = async (playMove: () => Promise<unknown>) => {
      await runOk('newGame', { game: 'freecell', deal: 1 });
      await runOk('move', '6a');
      await playMove();
      return (await describeTable()).foundations.C;
    };
    const playByKeyboard = async () => (await runOk('pick', '6'), runOk('pick', 'b'));
    assert.deepEqual(
      [await playAndCountClubs(playByKeyboard), await playAndCountClubs(() => runOk('move', '6b'))],
      [2, 0],
    );
    assert.equal(getWindow().view.figures.maxRunLength, 3);
    await getWindow().configure({ autoMove: 'off' });
    assert.equal(await playAndCountClubs(playByKeyboard), 0);
  });

  it('finds a way to play by the name of any of its options', async () => {
    const rows = await getWindow().listRows('chooseGame');
    const filterRows = (query: RegExp) =>
      rows.filter(({ label, description }) => query.test(`${label} ${description}`));
    assert.deepEqual(
      filterRows(/vegas/i).map(({ label }) => label),
      [
        '$(add) Klondike, draw 1, 1 pass, Vegas',
        '$(add) Klondike, draw 3, 3 passes, Vegas',
        '$(settings) Klondike with options…',
      ],
    );
    for (const query of [/timed/i, /passes/i, /suits/i]) assert.ok(filterRows(query).length > 0, String(query));
  });

  it('has direct rows in the chooser, lists an option’s values, and remembers the last choices', async () => {
    const window = getWindow();
    const labels = (await window.listRows('chooseGame')).map(({ label }) => label);
    for (const row of ['Klondike, draw 3', 'FreeCell', 'Spider, 2 suits'])
      assert.ok(labels.includes(`$(add) ${row}`), row);
    const menuPath = ['Klondike with options', 'Scoring', 'Vegas', 'Start the game'];
    window.choose = (rows) => {
      const expectedLabel = menuPath.shift();
      return rows.find(({ label }) => label.includes(expectedLabel));
    };
    await runOk('chooseGame');
    assert.equal((await describeTable()).rules.scoring, 'vegas');
    const [, first] = await (await window.reload()).listRows('chooseGame');
    assert.equal(first.label, '$(add) Klondike, draw 1, 1 pass, Vegas');
  });
});
