import assert from 'node:assert/strict';
import { getKlondikeDailyDeal } from '../../src/games/klondike/daily';
import { shareEditor, UNTRUSTED } from '../support/editor/shared';

const getLocalDate = (timeZone?: string) => new Date().toLocaleDateString('sv', { timeZone });

describe('a player in another time zone than the remote host', () => {
  // These two are 25 hours apart, so one of them is on another date than the host.
  const timeZone = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'].find((zone) => getLocalDate(zone) !== getLocalDate());
  const shared = shareEditor(UNTRUSTED, { isFresh: true });

  it('gets the daily deal of their own date, as their first game', async () => {
    const { page } = shared.window;
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setTimezoneOverride', { timezoneId: timeZone });
    const before = getLocalDate(timeZone);
    await shared.window.run('dailyDeal');
    const { deal } = await shared.window.run('describe');
    assert.ok([before, getLocalDate(timeZone)].some((date) => getKlondikeDailyDeal(date).deal === deal));
    await shared.window.table.waitForSync();
    await devtools.detach();
  });
});
