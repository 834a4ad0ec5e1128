import assert from 'node:assert/strict';
import { filterCountedGames, countDuelOutcomes } from '../../../src/records/statistics/statistics';
import { getWinningLine } from '../../support/data';
import { HeadlessComputer, type HeadlessWindow } from '../../support/headless';

async function playTurn(player: HeadlessWindow, moves: string, seconds = 0): Promise<string> {
  if (moves) await player.runOk('move', moves);
  await player.advanceTime(seconds * 1000);
  return (await player.runOk('endTurn')).code;
}

async function createChallenge(player: HeadlessWindow, moves: string, deal = 1): Promise<string> {
  await player.runOk('newDuel', { deal });
  return playTurn(player, moves);
}

async function answerChallenge(player: HeadlessWindow, code: string, moves: string, seconds = 0): Promise<string> {
  await player.runOk('acceptDuel', code);
  return playTurn(player, moves, seconds);
}

/** Formats the player's duel record as `won-lost-tied`. */
const formatDuelRecord = async ({ session }: HeadlessWindow) =>
  Object.values(countDuelOutcomes(filterCountedGames(await session.storage.history.readGames()))).join('-');

const getMessageText = (player: HeadlessWindow) => player.view.message?.text ?? '';

describe('two players of a duel', () => {
  let ann: HeadlessWindow;
  let bob: HeadlessWindow;
  const getDuelRecords = async () => [await formatDuelRecord(ann), await formatDuelRecord(bob)];
  beforeEach(
    async () => ([ann, bob] = [await new HeadlessComputer('a').open(), await new HeadlessComputer('b').open()]),
  );

  it('count no practice turn, whose code says so', async () => {
    const code = await createChallenge(ann, '5f');
    const reply = await answerChallenge(bob, code, 's');
    const retry = await answerChallenge(bob, code, getWinningLine(1));
    assert.match(reply, /^KDUEL2-(?!practice)/);
    assert.match(retry, /^KDUEL2-practice/);
    for (const sentCode of [retry, reply, reply, retry]) await ann.runOk('acceptDuel', sentCode);
    assert.deepEqual(await getDuelRecords(), ['1-0-0', '0-1-0']);
    ann = await ann.reload();
    assert.match(ann.view.ending.text, /counts for neither/);
  });

  it('count an empty reply, and the next is practice', async () => {
    const code = await createChallenge(ann, '5f');
    await ann.runOk('acceptDuel', await answerChallenge(bob, code, ''));
    assert.match(await answerChallenge(bob, code, '5f s s wf'), /^KDUEL2/);
    assert.deepEqual(await getDuelRecords(), ['1-0-0', '0-1-0']);
  });

  it('count an empty challenge once it is answered', async () => {
    const code = await createChallenge(ann, '');
    for (const deal of [2, 3]) await createChallenge(ann, '', deal);
    assert.equal((await ann.run('showStatistics')).played, 0);
    await ann.runOk('acceptDuel', await answerChallenge(bob, code, '5f'));
    assert.deepEqual(await getDuelRecords(), ['0-1-0', '1-0-0']);
  });

  it('play their own code as practice, as does whoever answers that turn', async () => {
    const code = await createChallenge(ann, '5f');
    await ann.runOk('acceptDuel', code);
    assert.match(getMessageText(ann), /your own code/);
    const practice = await playTurn(ann, '5f s s wf');
    await ann.runOk('acceptDuel', practice);
    await ann.runOk('acceptDuel', await answerChallenge(bob, practice, 's'));
    assert.deepEqual(await getDuelRecords(), ['0-0-0', '0-0-0']);
  });

  for (const moves of ['', '5f'])
    it(`tell a reply with the same moves (“${moves}”) from their own`, async () => {
      const reply = await answerChallenge(bob, await createChallenge(ann, moves), moves);
      for (const player of [ann, ann, bob]) await player.runOk('acceptDuel', reply);
      assert.match(getMessageText(bob), /your own code/);
      assert.deepEqual(await getDuelRecords(), ['0-0-1', '0-0-1']);
    });

  it('tell a challenge with the same moves by its time', async () => {
    await createChallenge(ann, '5f');
    await bob.runOk('newDuel', { deal: 1 });
    assert.match(await answerChallenge(ann, await playTurn(bob, '5f', 9), 's'), /^KDUEL2-(?!practice)/);
  });

  it('count each of two colleagues who reply with the same moves', async () => {
    const code = await createChallenge(ann, '5f');
    await ann.runOk('acceptDuel', await answerChallenge(bob, code, 's', 4));
    await ann.runOk('acceptDuel', await answerChallenge(await new HeadlessComputer('c').open(), code, 's', 7));
    assert.equal(await formatDuelRecord(ann), '2-0-0');
  });

  it('find every unanswered turn in Choose a Game', async () => {
    const reply = await answerChallenge(bob, await createChallenge(ann, '5f'), 's');
    const codes = {
      2: await createChallenge(ann, 's', 2),
      3: await answerChallenge(ann, await createChallenge(bob, 's', 3), 's s'),
    };
    await ann.runOk('acceptDuel', reply);
    for (const [deal, code] of Object.entries(codes)) {
      ann.choose = (rows) => rows.find(({ description }) => description?.startsWith(`#${deal} `));
      await ann.runOk('chooseGame');
      assert.equal((await ann.runOk('copyResult')).text, code);
    }
  });

  it('are told of a reply to a turn that is not here', async () => {
    const thirdPlayer = await new HeadlessComputer('c').open();
    await thirdPlayer.runOk('acceptDuel', await answerChallenge(bob, await createChallenge(ann, '5f'), 's'));
    assert.match(getMessageText(thirdPlayer), /reply to a turn that is not here/);
  });
});

describe('a copied result', () => {
  let player: HeadlessWindow;
  const copyResultText = async () => (await player.runOk('copyResult')).text;
  beforeEach(async () => (player = await new HeadlessComputer().open()));

  async function winDailyDeal(): Promise<string> {
    await player.runOk('dailyDeal');
    const { deal } = await player.describeTable();
    const otherWindow = await new HeadlessComputer('other').open();
    await otherWindow.deal({ deal });
    await player.runOk('move', (await otherWindow.run('solve')).moves);
    return copyResultText();
  }

  it('says practice for a game that is won again, and pastes back', async () => {
    await player.deal({ deal: 1 }, getWinningLine(1));
    assert.match(await copyResultText(), /^Won: /);
    await player.runOk('replayGame');
    await player.runOk('tryDealAgain');
    await player.runOk('move', getWinningLine(1));
    assert.match(await copyResultText(), /^Won in practice: /);
    await player.runOk('playDeal', await copyResultText());
    assert.equal((await player.describeTable()).deal, 1);
  });

  it('counts the daily deal again after a reset, and pastes back', async () => {
    await winDailyDeal();
    await player.runOk('resetStatistics');
    const resultText = await winDailyDeal();
    assert.match(resultText, /1-day streak/);
    const { deal } = await player.describeTable();
    await player.runOk('playDeal', resultText);
    assert.equal((await player.describeTable()).deal, deal);
  });
});
