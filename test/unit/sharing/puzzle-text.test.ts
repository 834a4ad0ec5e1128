import assert from 'node:assert/strict';
import { parseDealText } from '../../../src/sharing/deal-text';
import { formatPuzzleText, findPuzzleIds } from '../../../src/sharing/puzzle-text';
import { CATALOGUE } from '../../support/data';
import { useFreshWindow } from '../../support/headless';

describe('a shared puzzle', () => {
  const { runOk, describeTable, assertRefused } = useFreshWindow();

  it('is found by every shipped id, alone and in a message', () => {
    assert.ok(CATALOGUE.listings.length > 0);
    for (const { id } of CATALOGUE.listings) {
      const sharedText = formatPuzzleText(id);
      for (const text of [id, sharedText, `Ann 6pm\n> Try **${sharedText.toUpperCase()}** before 7:30pm!`]) {
        assert.deepEqual(findPuzzleIds(text), [id], text);
        assert.equal(parseDealText(text).ok, false, text);
      }
    }
  });

  it('opens when its id ends like a time', async () => {
    await runOk('puzzle', 'nf6pm');
    assert.equal((await describeTable()).puzzle.id, 'nf6pm');
    await runOk('playDeal', 'Klondike puzzle tq4pm');
    assert.equal((await describeTable()).puzzle.id, 'tq4pm');
  });

  it('is refused past the limit of a message', async () => {
    await assertRefused(/limit is 2,000 characters/, 'puzzle', 'a'.repeat(50_000));
  });
});
