// Measures the Pyramid and TriPeaks solvers' verdicts with a limit of 1 s per deal. Options: --from, --to.
import { resolveRules } from '../../src/games';
import { measureSolving, formatPeakMemory, parseBenchmarkOptions } from '../../test/support/solver-benchmarks';

const { values, deals } = parseBenchmarkOptions({ from: '1000001', to: '1010000' });

function measureGame(game: string) {
  const { lost, unknown, ...rest } = measureSolving(resolveRules({ game }), deals, 1000);
  const countDeals = (dealList: string) => dealList.split(' ').filter(Boolean).length;
  return { ...rest, lost: countDeals(lost), unknown: countDeals(unknown) };
}

console.log(`Deals ${values.from} to ${values.to}, CPU time`);
console.table({ pyramid: measureGame('pyramid'), tripeaks: measureGame('tripeaks') });
console.log(formatPeakMemory());
