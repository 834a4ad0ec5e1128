// Runs a TypeScript script as a bundle, so that it is compiled as the extension is and runs at the same speed.
// Usage: node scripts/run.mjs <script> [arguments]
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ensurePackages } from './packages.mjs';

ensurePackages();
const { build } = await import('esbuild');

const [script, ...args] = process.argv.slice(2);
const outfile = join('out', script.replace(/\.ts$/, '.cjs'));
await build({ entryPoints: [script], outfile, bundle: true, platform: 'node', packages: 'external', target: 'node26' });
const { status } = spawnSync(process.execPath, [...process.execArgv, outfile, ...args], { stdio: 'inherit' });
process.exit(status ?? 1);
