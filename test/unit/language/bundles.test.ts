import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extractMessages, type SourceMessage } from '../../../scripts/manifest/messages';
import { parseFace } from '../../../src/engine/cards';
import { setLocale } from '../../../src/language/locale';
import { formatRefusal } from '../../../src/core/text/refusals';
import { LANGUAGES, readShippedBundle } from '../../support/bundles';
import { getGrammaticalForms, extractMarkup, findTranslationErrors } from '../../support/translation-errors';

const readJson = (path: string): Record<string, string> => JSON.parse(readFileSync(path, 'utf8'));

describe('each shipped translation', () => {
  let messages: SourceMessage[];
  before(() => (messages = extractMessages()));
  afterEach(() => setLocale({ language: 'en' }));

  for (const language of LANGUAGES) {
    it(`${language}: has each message and no other, with the arguments and plurals that it needs`, () => {
      const bundle = readShippedBundle(language);
      const texts = new Set(messages.map(({ text }) => text));
      const missing = [...texts].filter((text) => !(text in bundle));
      const stale = Object.keys(bundle).filter((text) => !texts.has(text));
      assert.deepEqual({ missing, stale }, { missing: [], stale: [] });
      const forms = getGrammaticalForms(bundle);
      const errors = messages.flatMap((message) =>
        findTranslationErrors(message, bundle[message.text], language, forms).map(
          (error) => `${message.text}: ${error}`,
        ),
      );
      assert.deepEqual(errors, []);
    });

    it(`${language}: has the whole manifest and walkthrough, with their links`, () => {
      const readMarkup = (file: string) =>
        Object.entries(readJson(file)).map(([key, text]) => [key, extractMarkup(text)]);
      assert.deepEqual(readMarkup(`package.nls.${language}.json`).sort(), readMarkup('package.nls.json').sort());
      const pages = readdirSync('media/walkthrough').filter((name) => /^\w+\.md$/.test(name));
      assert.ok(pages.length > 0);
      for (const page of pages)
        assert.ok(existsSync(`media/walkthrough/${page.replace('.md', `.nls.${language}.md`)}`));
    });

    it(`${language}: falls back to English for the whole of a message that it lacks`, () => {
      const formatSample = () => formatRefusal({ code: 'needsParent', card: parseFace('JS'), rank: 12, isRed: true });
      const english = formatSample();
      const bundle = readShippedBundle(language);
      setLocale({ language, bundle });
      assert.notEqual(formatSample(), english);
      const remainingEntries = Object.entries(bundle).filter(([text]) => !text.endsWith('to go on.'));
      setLocale({ language, bundle: Object.fromEntries(remainingEntries) });
      assert.equal(formatSample(), english);
    });
  }
});
