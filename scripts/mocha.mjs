// Runs tests as one bundle, so that they are compiled as the extension is and run at the same speed.
// Usage: node scripts/mocha.mjs <unit or e2e> [--watch] [--full] [--grep <title>] [--shard <index>/<count>] [path prefix]...
import { spawn } from 'node:child_process';
import { globSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { ensurePackages } from './packages.mjs';

ensurePackages();
const { context } = await import('esbuild');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    watch: { type: 'boolean' },
    full: { type: 'boolean' },
    grep: { type: 'string', default: '.' },
    shard: { type: 'string', default: '1/1' },
    reporter: { type: 'string' },
  },
});
const [suite, ...prefixes] = positionals;
const directory = join('test', suite);
const [shardNumber, shardCount] = values.shard.split('/').map(Number);

const allFiles = globSync('**/*.test.ts', { cwd: directory })
  .map((path) => path.replaceAll(sep, '/'))
  .sort();
/** The test files of this shard, in the order of `prefixes`. */
const files = (prefixes.length > 0 ? prefixes : [''])
  .flatMap((prefix) => allFiles.filter((path) => path.startsWith(prefix)))
  .filter((_, index) => index % shardCount === shardNumber - 1);

const outfile = join('out', `${suite}-${process.pid}.cjs`);
process.on('exit', () => rmSync(outfile, { force: true })).on('SIGINT', () => process.exit(1));

let mochaProcess;
function runMocha({ errors }) {
  mochaProcess?.kill();
  if (errors.length > 0) return;
  const reporter = values.reporter ?? (suite === 'unit' ? 'dot' : 'spec');
  const titlePattern = values.full ? values.grep : `^(?!.*#full).*(?:${values.grep})`;
  const flags = [`--grep=${titlePattern}`, `--reporter=${reporter}`, ...(values.full ? ['--timeout=0'] : [])];
  mochaProcess = spawn(
    process.execPath,
    ['--enable-source-maps', 'node_modules/mocha/bin/mocha.js', ...flags, outfile],
    {
      stdio: 'inherit',
      env: { ...process.env, ...(values.full && { KLONDIKE_FULL_SWEEPS: 'yes' }) },
    },
  ).on('exit', (exitCode) => (process.exitCode = exitCode ?? 1));
}

const buildContext = await context({
  stdin: { contents: files.map((path) => `import './${path}';`).join('\n'), resolveDir: directory },
  bundle: true,
  platform: 'node',
  packages: 'external',
  target: 'node26',
  sourcemap: 'inline',
  sourcesContent: false,
  outfile,
  plugins: [{ name: 'mocha', setup: (build) => build.onEnd(runMocha) }],
});
if (values.watch) await buildContext.watch();
else await buildContext.rebuild().finally(() => buildContext.dispose());
