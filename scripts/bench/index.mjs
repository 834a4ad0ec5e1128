// Usage: npm run bench -- [name] [options]. Without a name, every benchmark runs with its defaults.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const SUFFIX = '.bench.ts';
const names = readdirSync('scripts/bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const [requestedName, ...options] = process.argv.slice(2);

if (requestedName && !names.includes(requestedName)) {
  console.error(`There is no benchmark named "${requestedName}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

for (const name of requestedName ? [requestedName] : names) {
  console.log(`\n# ${name}`);
  const args = [...process.execArgv, 'scripts/run.mjs', `scripts/bench/${name}${SUFFIX}`, ...options];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
