import { buildSync } from 'esbuild';
import assert from 'node:assert/strict';
import { extractMessages, type SourceMessage } from '../../../scripts/manifest/messages';
import { quoteText, t } from '../../../src/language/message';
import { createPseudoBundle, readTestBundle, parseMessageTokens } from '../../support/bundles';

/** Returns the sorted argument names in `text`. Throws on syntax that `tag` does not support. */
function getArgumentNames(text: string, tag: string): string[] {
  const tokens = parseMessageTokens(text).filter((token) => 'arg' in token);
  for (const token of tokens) {
    assert.ok(tag !== 'simple' || token.type === 'argument', `only {name} can be used in: ${text}`);
    assert.ok(token.type !== 'selectordinal' && !token['pluralOffset'] && !token['param'], `not supported: ${text}`);
    assert.ok(token.type !== 'function' || /^[A-Za-z][a-z]*$/.test(token.key), `a form is one word: ${text}`);
    assert.ok(!('cases' in token) || token.cases.some(({ key }) => key === 'other'), `no “other” in: ${text}`);
  }
  return [...new Set(tokens.map(({ arg }) => arg))].filter((name) => tag !== 'term' || name !== 'form').sort();
}

describe('messages', () => {
  let messages: SourceMessage[];
  before(() => (messages = extractMessages()));

  it('all parse, and use exactly the arguments of their calls', () => {
    assert.deepEqual(new Set(messages.map(({ tag }) => tag)), new Set(['t', 'term', 'simple']));
    for (const { tag, text, argumentNames } of messages)
      assert.deepEqual(getArgumentNames(text, tag), [...argumentNames].sort(), text);
  });

  it('have translations that parse, and use only those arguments', () => {
    for (const bundle of [readTestBundle('ru'), readTestBundle('ja'), createPseudoBundle()]) {
      const calls = messages.filter(({ text }) => text in bundle);
      assert.deepEqual(new Set(calls.map(({ text }) => text)), new Set(Object.keys(bundle)));
      for (const { tag, text, argumentNames } of calls) {
        assert.deepEqual(
          getArgumentNames(bundle[text], tag).filter((name) => !argumentNames.includes(name)),
          [],
          bundle[text],
        );
      }
    }
  });

  it('leave the syntax in an argument as text', () => {
    assert.equal(t`{name} failed ${{ name: "a {b} '{' # $&" }}`, "a {b} '{' # $& failed");
    assert.equal(quoteText('{text, plural,'), '“{text, plural,”');
  });

  it('need no parser at activation', () => {
    const { metafile } = buildSync({
      entryPoints: ['src/extension.ts'],
      external: ['vscode', './extension.web'],
      platform: 'node',
      bundle: true,
      metafile: true,
      write: false,
    });
    const files = Object.keys(metafile.inputs);
    assert.ok(files.includes('src/host/status-bar.ts'));
    assert.deepEqual(
      files.filter((file) => file === 'src/language/syntax.ts'),
      [],
    );
  });
});
