// Measures the win rate, score and speed of the three computer opponents. Options: --from, --to.
import { playMoves, getCurrentPosition } from '../../src/engine/game';
import { areAllOnFoundations } from '../../src/engine/position';
import { createGame } from '../../src/games';
import { generateRivalMoves } from '../../src/solver/klondike/rival';
import { unwrap } from '../../test/support/games';
import {
  createKlondikeRules,
  formatPercent,
  quantile,
  parseKlondikeOptions,
  sum,
  measureCpuTime,
} from '../../test/support/solver-runs';

const { values, deals } = parseKlondikeOptions({ to: '100' });
const rules = { ...createKlondikeRules(1), open: true };

const table: Record<string, object> = {};
for (const strength of ['novice', 'club', 'master'] as const) {
  const turns = deals.map((deal) => {
    const { result, ms } = measureCpuTime(() => generateRivalMoves(rules, deal, strength));
    return { end: getCurrentPosition(unwrap(playMoves(createGame(rules, deal), result))), ms: Math.round(ms) };
  });
  const times = turns.map(({ ms }) => ms);
  table[strength] = {
    won: formatPercent(turns.filter(({ end }) => areAllOnFoundations(end)).length, turns.length),
    'mean score': Math.round(sum(turns.map(({ end }) => end.points)) / turns.length),
    'median ms': quantile(times, 0.5),
    'most ms': quantile(times, 1),
  };
}
console.log(`Deals ${values.from} to ${values.to}, CPU time`);
console.table(table);
