// Runs the checks in parallel, one per core, and prints the buffered output of each when it exits.
// Usage: node scripts/test.mjs [--full] [check name prefix]
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { full: { type: 'boolean' } } });
const CORE_COUNT = availableParallelism();
const MOCHA = 'node scripts/mocha.mjs';
const STORAGE_SEED_COUNT = values.full ? 2000 : 150;

/** The suites of a group share an editor where they can. One that needs a fresh profile precedes those that can reuse it. */
const E2E_GROUPS = {
  focus: ['focus', 'place'],
  profiles: ['time-zone', 'released-profile', 'saving', 'settings-sync'],
  editor: ['work', 'agent-signals', 'agent-hooks', 'windows'],
  palette: ['pseudo-locale', 'palette', 'keymaps', 'room'],
};
const groupedSuites = Object.values(E2E_GROUPS).flat();
const otherSuites = readdirSync('test/e2e')
  .map((file) => basename(file, '.test.ts'))
  .filter((name) => ![...groupedSuites, 'walkthrough'].includes(name));

/** Creates `count` checks. `getCommand` receives the 1-based shard number and `count`. */
const createShards = (name, count, getCommand) =>
  Array.from({ length: count }, (_, index) => ({
    name: `${name} ${index + 1}/${count}`,
    command: getCommand(index + 1, count),
  }));

const createUnitShards = (count, flags) =>
  createShards('unit', count, (shardNumber) => `${MOCHA} unit ${flags} --shard ${shardNumber}/${count}`);

const STORAGE_SHARDS = createShards('storage', values.full ? CORE_COUNT : 1, (shardNumber, count) => {
  const [start, end] = [shardNumber - 1, shardNumber].map((boundary) =>
    Math.floor((boundary * STORAGE_SEED_COUNT) / count),
  );
  return `npm run -s test:storage -- ${start + 1} ${end}`;
});

const COMMAND_SUITE = { name: 'commands', command: 'node scripts/run.mjs test/vscode/run.ts' };

// Both lists are sorted by decreasing duration, which balances the load across the cores.
const QUICK_CHECKS = [
  ...createShards(
    'end to end',
    Math.ceil(CORE_COUNT / 2),
    (shardNumber, count) => `${MOCHA} e2e --grep "#smoke" --shard ${shardNumber}/${count}`,
  ),
  { ...COMMAND_SUITE, command: `${COMMAND_SUITE.command} --quick` },
  ...createUnitShards(2 * CORE_COUNT, ''),
  { name: 'lint', command: 'npm run -s lint' },
  ...STORAGE_SHARDS,
  { name: 'types', command: 'npm run -s typecheck' },
];
const FULL_CHECKS = [
  ...Object.entries({ playing: ['walkthrough', ...otherSuites], ...E2E_GROUPS }).map(([group, suites]) => ({
    name: `end to end: ${group}`,
    command: `${MOCHA} e2e ${suites.map((suite) => `${suite}.test`).join(' ')}`,
  })),
  ...createUnitShards(2 * CORE_COUNT, '--full'),
  ...STORAGE_SHARDS,
  COMMAND_SUITE,
];

async function runCheck({ name, command }) {
  console.log(`Started: ${name}`);
  const startTime = Date.now();
  const child = spawn(command, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [exitCode] = await once(child, 'close');
  const seconds = Math.round((Date.now() - startTime) / 1000);
  console.log(`${Buffer.concat(output)}\n${exitCode === 0 ? 'Passed' : 'FAILED'}: ${name} (${seconds} s)\n`);
  return exitCode === 0;
}

const checks = values.full ? FULL_CHECKS : QUICK_CHECKS;
const queue = checks.filter(({ name }) => name.startsWith(positionals[0] ?? ''));
if (queue.length === 0)
  throw new Error(`No check matches "${positionals[0]}". Checks: ${checks.map(({ name }) => name).join(', ')}.`);

// The checks share the package, the editor and the browser, so those are prepared first.
process.env.KLONDIKE_EDITOR ??= values.full ? 'newest' : 'oldest';
execSync('npm run -s package && node scripts/run.mjs scripts/editor/install.ts', { stdio: 'inherit' });

const failures = [];
async function drainQueue() {
  for (let check = queue.shift(); check; check = queue.shift()) if (!(await runCheck(check))) failures.push(check.name);
}
await Promise.all(Array.from({ length: CORE_COUNT }, drainQueue));

console.log(failures.length > 0 ? `FAILED: ${failures.join(', ')}` : 'Every check passed.');
process.exitCode = failures.length > 0 ? 1 : 0;
