import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';

describe('the package', () => {
  let packagedPaths: string[];
  before(() => (packagedPaths = execSync('npx vsce ls --no-dependencies', { encoding: 'utf8' }).split('\n')));

  it('is under 2 MB #smoke', () => {
    const { size } = statSync('klondike.vsix');
    assert.ok(size < 2_000_000, `It has ${size} bytes.`);
  });

  it('has every translation #smoke', () => {
    const translations = ['', 'l10n/', 'media/walkthrough/']
      .flatMap((directory) => readdirSync(directory || '.').map((name) => directory + name))
      .filter((path) => /\.(nls|l10n)\.[a-z-]+\.(json|md)$/.test(path));
    assert.ok(translations.length >= 7 * 3);
    assert.deepEqual(
      translations.filter((path) => !packagedPaths.includes(path)),
      [],
    );
  });

  it('has the puzzle catalogue #smoke', () => {
    assert.ok(packagedPaths.includes('media/puzzles.tsv'));
  });
});
