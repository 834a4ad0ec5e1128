// Measures the decided deal count and the speed. Options: --from, --to, --limit (CPU ms per deal), --colours (any).
import assert from 'node:assert/strict';
import { resolveRules } from '../../src/games';
import { measureSolving, formatPeakMemory, parseBenchmarkOptions } from '../../test/support/solver-benchmarks';

const UNWINNABLE_DEALS = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];

const { values, deals } = parseBenchmarkOptions({ to: '32000', limit: '5000', colours: 'alternate' });
const limitMs = Number(values.limit);
const rangeResults = measureSolving(
  resolveRules({ game: 'freecell', anyColour: values.colours === 'any' }),
  deals,
  limitMs,
);
const unwinnableResults = measureSolving(resolveRules({ game: 'freecell' }), UNWINNABLE_DEALS, limitMs);

console.log(`CPU time, at most ${limitMs} ms a deal`);
console.table({ [`deals ${values.from} to ${values.to}`]: rangeResults, 'known losses': unwinnableResults });
console.log(formatPeakMemory());
assert.equal(unwinnableResults.lost, UNWINNABLE_DEALS.join(' '), 'a deal in UNWINNABLE_DEALS was not proved lost');
