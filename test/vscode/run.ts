// Runs the command suite inside a real VS Code, in the Node and web extension hosts.
// With --quick it runs only in the Node host, without the released scripts, which the unit tests replay too.
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ensureCodeServer } from '../../scripts/editor/code-server';
import { ensureBrowser, findDesktopEditor } from '../../scripts/editor/programs';

/** The hosts run the same code but for the worker and the files, so the long released script runs in one. */
const TESTS = process.argv.includes('--quick')
  ? { node: ['commands.test.ts'] }
  : { node: ['commands.test.ts', 'released.test.ts'], web: ['commands.test.ts'] };

const tempDirectory = mkdtempSync(join(tmpdir(), 'klondike-'));

/** Copies the built extension and bundles the suite into it. Removing `main` forces the web host. */
async function stageExtension(
  host: 'node' | 'web',
): Promise<{ extensionDevelopmentPath: string; extensionTestsPath: string }> {
  const directory = join(tempDirectory, host);
  for (const name of ['dist', 'media', 'package.nls.json']) cpSync(name, join(directory, name), { recursive: true });
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const overrides = host === 'web' ? { main: undefined, extensionKind: undefined } : {};
  writeFileSync(join(directory, 'package.json'), JSON.stringify({ ...manifest, ...overrides }));

  const tests = TESTS[host];
  const contents = `exports.run = () => require('./suite').run(() => { ${tests.map((name) => `require('./${name}');`).join('')} });`;
  const outfile = join(directory, 'suite.js');
  await build({
    stdin: { contents, resolveDir: resolve('test/vscode') },
    bundle: true,
    format: 'cjs',
    platform: host === 'web' ? 'browser' : 'node',
    alias: host === 'web' ? { mocha: 'mocha/mocha.js', 'node:assert/strict': './test/vscode/web-assert.ts' } : {},
    external: ['vscode'],
    loader: { '.tsv': 'text' },
    logLevel: 'error',
    outfile,
  });
  return { extensionDevelopmentPath: directory, extensionTestsPath: outfile };
}

/** `runTests` only starts a program with two flags, so a launcher can stand in for the desktop's executable. */
async function buildCodeServerLauncher(): Promise<string> {
  await ensureCodeServer();
  await ensureBrowser();
  const outfile = resolve('out', 'launcher.cjs');
  await build({
    entryPoints: ['test/vscode/launcher.ts'],
    bundle: true,
    platform: 'node',
    packages: 'external',
    outfile,
  });
  const launcher = join(tempDirectory, 'launch');
  writeFileSync(launcher, `#!/bin/sh\nexec "${process.execPath}" "${outfile}" "$@"\n`, { mode: 0o755 });
  return launcher;
}

async function main(): Promise<void> {
  // Windows has no code-server, so there `runTests` downloads the desktop editor if none is installed.
  const desktop = findDesktopEditor();
  const vscodeExecutablePath = desktop ?? (process.platform === 'win32' ? undefined : await buildCodeServerLauncher());
  for (const host of Object.keys(TESTS) as ('node' | 'web')[]) {
    console.log(`\nIn the ${host} extension host:`);
    const directory = mkdtempSync(join(tempDirectory, 'folder-'));
    const launchArgs = [directory, `--user-data-dir=${join(tempDirectory, `${host}-data`)}`, '--disable-extensions'];
    await runTests({ ...(await stageExtension(host)), vscodeExecutablePath, launchArgs });
  }
}

main()
  .catch((error) => {
    console.error(error.message ?? error);
    process.exitCode = 1;
  })
  .finally(() => rmSync(tempDirectory, { recursive: true, force: true, maxRetries: 5 }));
