import assert from 'node:assert/strict';
import { computeShortHash } from '../../../src/host/storage/sync/keys';
import { EMPTY_UNLISTED_SUMMARY, type ShareEntry } from '../../../src/host/storage/sync/share';
import { countJsonBytes, fitToSizeLimit } from '../../../src/host/storage/sync/size';
import { computeSyncedTotals } from '../../../src/host/storage/sync/totals';
import { EMPTY_SYNCED_VALUE, parseSyncedValue, type SyncedValue } from '../../../src/host/storage/sync/value';
import { START_TIME } from '../../support/headless';
import { SyncedMachine } from '../../support/settings-sync';

const buildRecord = <T>(length: number, createEntry: (index: number) => [string, T]) =>
  Object.fromEntries(Array.from({ length }, (_, index) => createEntry(index)));

function createLargeValue(machineCount: number, yearCount: number, resetCount: number): SyncedValue {
  const createEntries = (machine: number) =>
    Array.from({ length: 80 }, (_, game): ShareEntry => [
      computeShortHash(`${machine} ${game}`),
      START_TIME + game,
      'won',
      [1, 1, 1, 1, 208],
    ]);
  return {
    ...EMPTY_SYNCED_VALUE,
    cleared: buildRecord(resetCount, (index) => [computeShortHash(`old ${index}`), START_TIME]),
    shares: buildRecord(machineCount, (index) => [
      computeShortHash(`machine ${index}`),
      {
        revision: 99_999,
        from: 0,
        through: START_TIME + 80,
        listed: createEntries(index),
        rest: EMPTY_UNLISTED_SUMMARY,
      },
    ]),
    daily: buildRecord(12 * yearCount, (index) => [
      new Date(Date.UTC(2026, index)).toISOString().slice(0, 7),
      2 ** 28 - 1,
    ]),
    game: { playedAt: START_TIME, round: { moves: 's '.repeat(3900) } },
  };
}

describe('the size of the synced value', () => {
  it('keeps every count and day of 50 machines over 20 years', () => {
    const untrimmed = createLargeValue(50, 20, 20);
    const value = fitToSizeLimit(untrimmed);
    assert.ok(countJsonBytes(value) < 20_000);
    assert.deepEqual(
      [computeSyncedTotals(value), value.daily, value.cleared],
      [computeSyncedTotals(untrimmed), untrimmed.daily, untrimmed.cleared],
    );
  });

  it('stays under 20 KB with 500 machines, 200 years and 2,000 resets, and keeps the latest share', () => {
    const ownKey = computeShortHash('machine 499');
    const untrimmed = createLargeValue(500, 200, 2000);
    untrimmed.shares[ownKey].through++;
    const value = fitToSizeLimit(untrimmed);
    assert.ok(countJsonBytes(value) < 20_000);
    assert.ok(ownKey in parseSyncedValue(value).shares);
  });

  it('leaves out a very long game, and the shorter copy of it', async () => {
    const machine = await SyncedMachine.open('a');
    await machine.window.deal({ deal: 1 }, 's');
    await machine.window.runOk('move', 's '.repeat(12_000));
    await machine.leaveTable();
    assert.ok(countJsonBytes(machine.syncedValue) < 1000);
    assert.ok(!('round' in machine.syncedValue.game));
  });
});
