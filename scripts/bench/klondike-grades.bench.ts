// Measures the coach's win rate on the shipped deals of each grade. Options: --count (deals per grade), --draw,
// --passes.
import banks from '../../src/games/klondike/winnable.json';
import { createGame } from '../../src/games';
import { getBankDeals, GRADES } from '../../src/games/bank';
import { playCoachMoves } from '../../test/support/klondike-coach';
import { formatMode, formatPercent, parseKlondikeOptions } from '../../test/support/solver-runs';

const { values, modes } = parseKlondikeOptions({ count: '60' });

const table: Record<string, object> = {};
for (const rules of modes) {
  const bank = banks[`${rules.draw}-${rules.passes}`];
  const winRates = GRADES.map((grade) => {
    const deals = getBankDeals(bank).filter((entry) => entry.grade === grade);
    const games = deals.slice(0, Number(values.count)).map(({ deal }) => playCoachMoves(createGame(rules, deal)));
    return [grade, `${formatPercent(games.filter((game) => game.won).length, games.length)} of ${games.length}`];
  });
  table[formatMode(rules)] = Object.fromEntries(winRates);
}
console.table(table);
