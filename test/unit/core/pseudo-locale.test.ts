import assert from 'node:assert/strict';
import { buildTableView } from '../../../src/core/table/view';
import { buildEditorView } from '../../../src/core/table/editor-view';
import { buildStatisticsView } from '../../../src/core/statistics/view';
import { listEndedGames, buildRecordIndex } from '../../../src/records/history/record-index';
import { computeSummary } from '../../../src/records/statistics/summary';
import { setLocale } from '../../../src/language/locale';
import { toMessage } from '../../../src/core/text/notices';
import { createPseudoBundle } from '../../support/bundles';
import { RandomSession } from '../../support/random-session';
import { getSweepSize } from '../../support/sweeps';

/** Fields whose values are ids, codes or keys, and are not localized. */
const NON_TEXT_FIELDS = new Set(
  'gameId id role key keys pile to targets suit unit tone command kind winnability game duel table cardBack type mistake theme state'.split(
    ' ',
  ),
);

/** Adds every localizable string in `value` to `texts`, mapped to the name of its field. */
function collectStrings(texts: Map<string, string>, value: unknown, field = ''): void {
  if (typeof value === 'string' && !NON_TEXT_FIELDS.has(field)) texts.set(value, field);
  if (typeof value !== 'object') return;
  for (const name in value) collectStrings(texts, value[name], Array.isArray(value) ? field : name);
}

/**
 * Detects untranslated text by two consecutive ASCII letters, since the pseudo-locale accents every letter. Ignores
 * quoted input, move notation and puzzle ids.
 */
const hasEnglish = (text: string): boolean => /[a-z]{2}/i.test(text.replace(/“.*?”|\([\da-z]+\):|^\w{5} ·/g, ''));

describe('in a pseudo-locale', () => {
  // In Japanese, `Intl` joins lists and names dates without Latin letters.
  before(() => setLocale({ language: 'ja', bundle: createPseudoBundle() }));
  after(() => setLocale({ language: 'en' }));

  it('no English is left in the table, the statistics or a notice', () => {
    const texts = new Map<string, string>();
    const collectTexts = (output: unknown) => collectStrings(texts, output);
    for (let seed = 1; seed <= getSweepSize(2, 5); seed++) {
      const session = new RandomSession(seed);
      for (let intentCount = 0; intentCount < 500; intentCount++) {
        const { state, effects } = session.next();
        collectTexts([
          buildTableView(state),
          buildEditorView(state),
          effects.map((effect) => 'notice' in effect && toMessage(effect.notice)),
        ]);
      }
      collectTexts(
        buildStatisticsView(computeSummary(listEndedGames(buildRecordIndex(session.records)), 1), '2026-01-02'),
      );
    }
    const fields = new Set(texts.values());
    for (const field of ['title', 'text', 'heading', 'guide', 'meaning', 'comment', 'note', 'columns', 'detail']) {
      assert.ok(fields.has(field), `no ${field} was shown`);
    }
    assert.deepEqual(
      [...texts].filter(([text]) => hasEnglish(text)),
      [],
    );
  });
});
