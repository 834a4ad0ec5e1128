import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { PlayerCalendar } from '../../../src/host/daily/player-calendar';
import { formatDate, setDateTimeZone } from '../../../src/language/format';
import { MemoryValues } from '../../support/memory-disk';

const TOKYO_MORNING_MS = Date.UTC(2026, 11, 25, 20, 40);

describe('the player’s calendar on a remote host', () => {
  afterEach(() => setDateTimeZone(undefined));

  it('waits for a page’s time zone, and keeps it', async () => {
    const values = new MemoryValues();
    const calendar = new PlayerCalendar(values, true, setDateTimeZone);
    await calendar.ensureTimeZone({
      setTimer: () => () => undefined,
      revealTable: () => calendar.reportTimeZone('Asia/Tokyo'),
    });
    assert.equal(formatDate(TOKYO_MORNING_MS), 'Dec 26, 2026');
    const reloadedCalendar = new PlayerCalendar(values, true);
    await reloadedCalendar.ensureTimeZone({ setTimer: () => assert.fail(), revealTable: () => assert.fail() });
    await reloadedCalendar.reportTimeZone('Nowhere/Known');
    assert.equal(reloadedCalendar.getDateAt(TOKYO_MORNING_MS), '2026-12-26');
  });

  it('gives up if no page reports', async () => {
    let hasResolved = false;
    const { promise: timerCallback, resolve } = Promise.withResolvers<() => void>();
    void new PlayerCalendar(new MemoryValues(), true)
      .ensureTimeZone({ setTimer: (_, callback) => (resolve(callback), () => undefined), revealTable: () => undefined })
      .then(() => (hasResolved = true));
    await setImmediate();
    assert.equal(hasResolved, false);
    (await timerCallback)();
    await setImmediate();
    assert.equal(hasResolved, true);
  });
});
