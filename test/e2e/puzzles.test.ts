import assert from 'node:assert/strict';
import { formatMove } from '../../src/engine/notation';
import { CATALOGUE } from '../support/data';
import { assertAccessible } from '../support/editor/accessibility';
import { shareEditor } from '../support/editor/shared';
import { waitUntil } from '../support/wait-until';

describe('a puzzle', () => {
  const shared = shareEditor();
  afterEach(() => shared.window.resetLayout());

  it('is solved by keys in the side bar; N gives the next, and Escape the game that waited #smoke', async () => {
    const { window } = shared;
    const { keyboard } = window.page;
    const describePuzzle = async () => (await window.run('describe')).puzzle;
    const { id, answer } = CATALOGUE.listings
      .filter(({ game }) => game === 'spider')
      .map((listing) => CATALOGUE.getPuzzle(listing.id))
      .find((puzzle) => puzzle.answer.length === 2 && puzzle.answer.every((move) => /^\d\d$/.test(formatMove(move))));
    await window.deal({ deal: 1 }, 's s');
    await window.run('moveToSideBar');
    await window.run('puzzle', { id });
    await window.table.waitForFocus();
    await assertAccessible(await window.table.waitForFrame('.puzzle'), 'a puzzle');
    await keyboard.type(answer.map(formatMove).join(''));
    await waitUntil(async () => assert.equal((await describePuzzle()).state, 'solved'));

    await keyboard.press('n');
    await waitUntil(async () => assert.notEqual((await describePuzzle()).id, id));
    await keyboard.press('Escape');
    await window.table.waitForSync(2);
    assert.equal(await describePuzzle(), undefined);
  });
});
