import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { formatEpochDay, toEpochDay } from '../../../src/engine/calendar';
import { findGame, GAMES, resolveRules } from '../../../src/games';
import { GRADES } from '../../../src/games/bank';
import { DEAL_POOLS, getDealGrade, pickDeal, getWinnableDeals } from '../../../src/games/winnable';
import { readFixture } from '../../support/data';
import { createSeededRandom } from '../../support/games';

const listDailyDeals = (game: string, dayCount: number) =>
  Array.from({ length: dayCount }, (_, day) =>
    findGame(game).getDailyDeal(formatEpochDay(toEpochDay('2026-01-01') + day)),
  );
const hashDeals = (deals: { deal: number }[]) =>
  createHash('sha256')
    .update(deals.map(({ deal }) => deal).join())
    .digest('hex');

describe('the daily deal', () => {
  const twentyYearDeals = listDailyDeals('klondike', 7305);
  const { getDailyDeal } = findGame('klondike');

  it('never changes for a date', () => {
    const { samples, sha256 } = readFixture('daily-deals.json');
    for (const [date, deal] of Object.entries(samples)) assert.equal(getDailyDeal(date).deal, deal);
    assert.equal(hashDeals(twentyYearDeals), sha256);
  });

  it('differs every day for twenty years, and exists for any date', () => {
    assert.equal(new Set(twentyYearDeals.map(({ deal }) => deal)).size, twentyYearDeals.length);
    assert.deepEqual(['2025-12-31', '2046-01-01'].map(getDailyDeal), [twentyYearDeals.at(-1), twentyYearDeals[0]]);
  });

  for (const { id } of GAMES) {
    it(`of ${id} never changes, differs for ten years, and comes in every grade`, () => {
      const tenYearDeals = listDailyDeals(id, 3653);
      assert.equal(hashDeals(tenYearDeals), readFixture('daily-deals-by-game.json')[id]);
      assert.equal(new Set(tenYearDeals.map(({ deal }) => deal)).size, tenYearDeals.length);
      assert.deepEqual(new Set(tenYearDeals.slice(0, 30).map(({ grade }) => grade)), new Set(GRADES));
    });
  }
});

describe('winnable deals', () => {
  const ruleSets = [
    ...[1, 3].flatMap((draw) => ['unlimited', 1, 2, 3].map((passes) => ({ draw, passes }))),
    ...GAMES.slice(1).flatMap(({ id, presets = [{}] }) => presets.map((preset) => ({ ...preset, game: id }))),
  ].map(resolveRules);

  it('number 2,000 in every grade, for every choice of rules', () => {
    for (const rules of ruleSets) {
      for (const grade of GRADES) {
        const deals = getWinnableDeals(rules, grade);
        assert.ok(deals.length >= 2000, `${JSON.stringify(rules)} has ${deals.length} ${grade} deals`);
        assert.deepEqual([getDealGrade(rules, deals[0]), getDealGrade(rules, deals.at(-1))], [grade, grade]);
      }
    }
  });

  it('do not repeat within 2,000 games, of one grade or of a mixture', () => {
    const [rules, random] = [resolveRules({ draw: 3, passes: 1 }), createSeededRandom(1)];
    for (const pools of [['hard'], DEAL_POOLS.filter((pool) => pool !== 'any')] as const) {
      const [bookmarks, deals] = [{}, new Set()];
      for (let game = 0; game < 2000; game++) {
        const { deal, bookmark } = pickDeal(rules, pools[game % pools.length], bookmarks, random());
        Object.assign(bookmarks, bookmark);
        deals.add(deal);
      }
      assert.equal(deals.size, 2000);
    }
  });

  it('do not include one that cannot be won', () =>
    assert.equal(getDealGrade(resolveRules({ game: 'pyramid' }), 12), undefined));
});
