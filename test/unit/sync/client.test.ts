import assert from 'node:assert/strict';
import type { Intent } from '../../../src/core/intent';
import { hasSyncedValueChanged, isSyncDue, SYNC_KEY } from '../../../src/host/storage/sync/keys';
import { createSeededRandom } from '../../support/games';
import { DAY_MS, MINUTE_MS, getPeakFiveMinuteCount, SyncedMachine, type Account } from '../../support/settings-sync';

describe('the synced key', () => {
  let a: SyncedMachine;
  const getSyncedCursor = () => a.syncedValue.game.round?.cursor;
  const dispatchIntent = async (intent: Intent) => {
    await a.window.session.store.dispatch(intent);
    await a.window.session.flush();
  };
  async function drawAndBlur(count: number) {
    for (let time = 0; time < count; time++) {
      await a.window.runOk('draw');
      await dispatchIntent({ type: 'attention', isAway: true });
    }
  }
  beforeEach(async () => {
    a = await SyncedMachine.open('a');
    await a.window.deal({ deal: 1 }, 's');
    await a.window.session.flush();
  });

  it('would suspend the client if it changed at a move every 4 seconds', async () => {
    for (let move = 0; move < 60; move++, a.computer.time += 4000) await a.computer.globalState.update(SYNC_KEY, move);
    assert.equal(a.isSuspended, true);
  });

  it('changes minutes apart during play, and ends with the last move', async () => {
    for (let move = 0; move < 100; move++) {
      await a.window.advanceTime(4000);
      await a.window.runOk('draw');
      if (move % 20 === 0) await a.getTotals();
    }
    await a.window.session.flush();
    await a.window.advanceTime(3 * MINUTE_MS);
    assert.ok(Math.min(...a.changeTimes.slice(1).map((time, index) => time - a.changeTimes[index])) >= 3 * MINUTE_MS);
    assert.deepEqual([getSyncedCursor(), a.isSuspended], [101, false]);
  });

  for (const [title, intent] of Object.entries<Intent>({
    'is hidden': { type: 'presence', presence: 'hidden' },
    'is closed': { type: 'presence', presence: 'closed' },
    'or its window loses the focus': { type: 'attention', isAway: true },
  })) {
    it(`changes at once when the table ${title}`, async () => {
      await a.window.runOk('draw');
      await a.window.session.flush();
      assert.equal(getSyncedCursor(), 1);
      await dispatchIntent(intent);
      assert.equal(getSyncedCursor(), 2);
    });
  }

  it('changes at once when a game ends', async () => {
    await a.abandonGame();
    assert.deepEqual([getSyncedCursor(), Object.keys(a.syncedValue.shares).length], [undefined, 1]);
  });

  for (const [title, interveningAction] of Object.entries({
    'in the same window': async () => undefined,
    'after a reload': () => a.reload().then(() => a.focus()),
  })) {
    it(`gets a change that the limit held back within a minute, ${title}`, async () => {
      await drawAndBlur(5);
      assert.deepEqual([getSyncedCursor(), isSyncDue(a.computer.globalState, a.computer.time + MINUTE_MS)], [3, true]);
      await interveningAction();
      await a.window.advanceTime(MINUTE_MS);
      assert.equal(getSyncedCursor(), 6);
      assert.deepEqual(
        [isSyncDue(a.computer.globalState, Infinity), hasSyncedValueChanged(a.computer.globalState)],
        [false, false],
      );
    });
  }

  it('is not held up for long by a clock that is put back', async () => {
    await drawAndBlur(5);
    a.computer.time -= DAY_MS;
    await a.window.advanceTime(4 * MINUTE_MS);
    assert.equal(getSyncedCursor(), 6);
  });

  it('waits as an outbox of version 1 says', async () => {
    const { globalState, time } = a.computer;
    await a.window.runOk('draw');
    await a.window.session.flush();
    await globalState.update('syncOutbox', { version: 1, bookedUntil: time + 150_000, dueAt: time });
    await a.focus();
    await a.window.advanceTime(29_999);
    assert.equal(getSyncedCursor(), 1);
    await a.window.advanceTime(1);
    assert.equal(getSyncedCursor(), 2);
  });

  it('changes eight times in five minutes at most, whatever three windows do', async () => {
    const random = createSeededRandom(1);
    const pickRandom = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
    const windows = [a.window, await a.computer.open('second'), await a.computer.open('third')];
    for (let step = 0; step < 150; step++) {
      a.window = pickRandom(windows);
      const index = windows.indexOf(a.window);
      await pickRandom([
        () => a.loseGame(),
        () => drawAndBlur(1),
        () => a.window.runOk('resetStatistics'),
        () => a.receive(undefined).then(() => a.focus()),
        () => a.reload().then(() => a.focus()),
      ])();
      windows[index] = a.window;
      await a.window.advanceTime(pickRandom([0, 1000, 4000, 10_000]));
    }
    assert.equal(getPeakFiveMinuteCount(a.changeTimes), 8);
  });
});

describe('the editor’s sync client', () => {
  let a: SyncedMachine, b: SyncedMachine, account: Account;
  async function syncAll() {
    for (const machine of [a, b, a, b, a, b]) {
      await machine.syncWith(account);
      await machine.focus();
      await machine.leaveTable();
      await machine.syncWith(account);
    }
    return [await a.getPlayedAndWon(), await b.getPlayedAndWon()].map(([played]) => played);
  }
  beforeEach(async () => {
    [a, b, account] = [await SyncedMachine.open('a'), await SyncedMachine.open('b'), {}];
    await a.loseGame();
    await a.leaveTable();
    await a.syncWith(account);
  });

  it('deletes the key when the extension is installed elsewhere, and it is published again', async () => {
    b.installAfterSyncing(account);
    for (const machine of [b, a]) await machine.syncWith(account);
    assert.equal(a.syncedValue, undefined);
    assert.deepEqual(await syncAll(), [1, 1]);
  });

  it('carries nothing between two versions, and nothing is lost once they are equal', async () => {
    b.version++;
    await b.loseGame();
    await b.loseGame();
    assert.deepEqual(await syncAll(), [1, 2]);
    a.version++;
    assert.deepEqual(await syncAll(), [3, 3]);
  });
});
