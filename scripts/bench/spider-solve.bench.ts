// Measures the solver's win count and speed. Options: --from, --to, --suits, --limit (CPU ms per deal).
import { resolveRules } from '../../src/games';
import { measureSolving, formatPeakMemory, parseBenchmarkOptions } from '../../test/support/solver-benchmarks';

const { values, deals } = parseBenchmarkOptions({ to: '200', suits: '1,2,4', limit: '5000' });
const measureSuitCount = (suits: string) =>
  measureSolving(resolveRules({ game: 'spider', suits: Number(suits) as any }), deals, Number(values.limit));

console.log(`Deals ${values.from} to ${values.to}, CPU time, at most ${values.limit} ms a deal`);
console.table(Object.fromEntries(values.suits.split(',').map((suits) => [`${suits}-suit`, measureSuitCount(suits)])));
console.log(formatPeakMemory());
