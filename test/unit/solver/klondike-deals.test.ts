import assert from 'node:assert/strict';
import { createGame } from '../../../src/games';
import { getBankDeals, GRADES } from '../../../src/games/bank';
import daily from '../../../src/games/klondike/daily.json';
import type { KlondikeRules } from '../../../src/games/klondike/rules';
import banks from '../../../src/games/klondike/winnable.json';
import { solver as klondikeSolver } from '../../../src/solver/klondike';
import { createSeededRandom } from '../../../src/solver/random';
import {
  timeOutAfterChecks,
  assertWins,
  ALL_KLONDIKE_MODES,
  createKlondikeRules,
  formatMode,
  range,
} from '../../support/solver-runs';

function assertWinnable(rules: KlondikeRules, deal: number): void {
  const game = createGame(rules, deal);
  const solution = klondikeSolver.solve(rules, game.start, timeOutAfterChecks(1000));
  assert.ok(solution.verdict === 'winnable', `deal ${deal} is ${solution.verdict}`);
  assertWins(game, solution.moves);
}

describe('the shipped Klondike deals', () => {
  for (const rules of ALL_KLONDIKE_MODES) {
    it(`have 2,000 of each grade, and a sample is winnable (${formatMode(rules)})`, () => {
      const bank = banks[`${rules.draw}-${rules.passes}`];
      const random = createSeededRandom(bank.first);
      assert.match(bank.grades, /^[emh\d]+$/);
      for (const expectedGrade of GRADES) {
        const deals = getBankDeals(bank).filter(({ grade }) => grade === expectedGrade);
        assert.ok(deals.length >= 2000);
        assertWinnable(rules, deals[Math.floor(random() * deals.length)].deal);
      }
    });
  }

  it('have a daily deal for twenty years, and a sample is winnable', () => {
    const random = createSeededRandom(1);
    assert.match(daily.offsets, /^[0-9a-f]{7305}$/);
    for (const day of range(1, 30).map(() => Math.floor(random() * daily.offsets.length))) {
      assertWinnable(createKlondikeRules(1), daily.first + 16 * day + parseInt(daily.offsets[day], 16));
    }
  });
});
