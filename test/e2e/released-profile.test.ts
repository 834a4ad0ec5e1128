import { readProfile } from '../support/data';
import { restoreProfile, createStepRunner } from '../support/editor/saved-profile';
import { shareEditor, UNTRUSTED } from '../support/editor/shared';
import { RELEASES, replayProfile } from '../support/released-contract';

describe('a profile that a release saved', () => {
  const shared = shareEditor(UNTRUSTED);

  // The oldest comes last: it leaves the table in a tab, where the next suite expects it.
  for (const release of [...RELEASES].reverse()) {
    it(`opens as it did in ${release}: the game, moves to redo, statistics and the other games`, async () => {
      await shared.window.close();
      await restoreProfile(shared.editor, release);
      shared.window = await shared.editor.open(`from-${release}`);
      await replayProfile(release, readProfile(release).shown, createStepRunner(shared.window));
    });
  }
});
