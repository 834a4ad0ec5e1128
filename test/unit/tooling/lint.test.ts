import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempDisposableSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** Tuples of a file path, the rule that must report the file, and its source. */
const VIOLATIONS = [
  ['src/core/floating.ts', 'no-floating-promises', 'Promise.resolve(1);'],
  ['src/core/condition.ts', 'no-unnecessary-condition', 'export const f = (list: string[]) => (list ? 1 : 2);'],
  ['webview/unsafe.ts', 'no-unsafe-assignment', "export const value: number = JSON.parse('1');"],
  ['src/core/cycle-a.ts', 'no-cycle', "import type { B } from './cycle-b';\nexport type A = B[];"],
  ['src/core/cycle-b.ts', 'no-cycle', "import type { A } from './cycle-a';\nexport interface B { a: A }"],
  ['src/engine/layer.ts', 'imports', "export * from '../core/cycle-a';"],
  ['src/records/fields/order.ts', 'imports', "import '../saves/save';"],
  ['src/unlisted/file.ts', 'imports', "import '../engine/cards';"],
  ['src/solver/game.ts', 'imports', "import '../games/klondike';"],
  ['src/host/storage/editor.ts', 'imports', "import 'vscode';"],
  ['src/host/node.ts', 'imports', "export const load = () => import('node:fs');"],
  ['webview/rules.ts', 'imports', "import '../src/engine/game';"],
  ['src/core/random.ts', 'no-restricted-properties', 'export const value = Math.random();'],
  ['src/core/timer.ts', 'no-restricted-globals', 'setTimeout(() => undefined);'],
  ['test/unawaited.ts', 'no-floating-promises', 'Promise.resolve(1);'],
  ['scripts/unused.mjs', 'no-unused-vars', 'const unused = 1;'],
];

/** Runs a tool in a temporary project that has this one's configuration and `files`, and returns its output. */
function runOnFiles(files: string[][], tool: string, ...args: string[]): string {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'klondike-'));
  const cwd = realpathSync(directory.path);
  for (const path of ['.oxlintrc.json', 'tsconfig.json', 'webview/tsconfig.json', 'scripts/lint'])
    cpSync(path, join(cwd, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  for (const [path, source] of files) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), source);
  }
  return spawnSync(process.execPath, [resolve('node_modules', tool), ...args], { cwd, encoding: 'utf8' }).stdout;
}

describe('the linter', () => {
  let output: string;
  before(
    () =>
      (output = runOnFiles(
        VIOLATIONS.map(([path, , source]) => [path, source]),
        'oxlint/bin/oxlint',
        '--format=unix',
        'src',
        'webview',
        'test',
        'scripts',
      )),
  );

  for (const [path, rule] of VIOLATIONS)
    it(`reports ${rule} in ${path}`, () => assert.match(output, new RegExp(`^${path}:.*\\(${rule}\\)]$`, 'm')));
});

describe('the type checker', () => {
  it('rejects in the source what the Node of the oldest editor lacks', () => {
    const files = [
      ['src/base64.ts', "export const bytes = Uint8Array.fromBase64('');"],
      ['src/escape.ts', "export const pattern = RegExp.escape('.');"],
      ['src/node.ts', "export { mkdtempDisposable } from 'node:fs/promises';"],
    ];
    const output = runOnFiles(files, 'typescript/bin/tsc', '-p', '.');
    for (const [path] of files) assert.match(output, new RegExp(`^${path}\\(.*error`, 'm'));
  });
});
