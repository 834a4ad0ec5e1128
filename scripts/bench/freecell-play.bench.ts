// Measures the length of winning lines. Options: --from, --to, --colours (any).
import { resolveRules } from '../../src/games';
import { measureShortening, parseBenchmarkOptions } from '../../test/support/solver-benchmarks';

const { values, deals } = parseBenchmarkOptions({ to: '100', colours: 'alternate' });
const rules = resolveRules({ game: 'freecell', anyColour: values.colours === 'any' });

console.log(`Deals ${values.from} to ${values.to}, CPU time`);
console.table({ lines: measureShortening(rules, deals, 5000) });
