import assert from 'node:assert/strict';
import { readFixture, readProfile } from '../../support/data';
import { HeadlessComputer, MemoryFile, type HeadlessWindow } from '../../support/headless';
import { RELEASES, replayContract, replayProfile, type CommandRunner } from '../../support/released-contract';

const createCommandRunner =
  (window: HeadlessWindow): CommandRunner =>
  (name, argument, choice) => {
    window.choose = (rows) => (choice ? rows.find(({ description }) => description?.startsWith(choice)) : undefined);
    return window.run(name, argument);
  };

async function openProfile(release: string): Promise<HeadlessWindow> {
  const { files, globalState } = readProfile(release);
  const computer = new HeadlessComputer('later');
  computer.time = globalState.save.savedAt + 60_000;
  computer.globalState.values = globalState;
  for (const [path, text] of files) computer.disk.files.set(path, text);
  return computer.open();
}

for (const release of RELEASES) {
  describe(`what ${release} released, without an editor`, () => {
    it('has every command still returning what it did', async () => {
      const files = {};
      const [steps, window] = [readFixture(`contract-${release}.json`), await new HeadlessComputer().open()];
      await replayContract(release, steps, createCommandRunner(window), (name) => (files[name] ??= new MemoryFile()));
    });

    it('has its profile open as it did, with nothing to report', async () => {
      const window = await openProfile(release);
      await replayProfile(release, readProfile(release).shown, createCommandRunner(window));
      assert.deepEqual(window.storageErrors, []);
    });
  });
}

describe('the headline of 1.1.0', () => {
  it('is counted again at start-up, without its duel turns', async () => {
    const { storage } = (await openProfile('1.1.0')).session;
    assert.equal(readProfile('1.1.0').globalState.headline.played, 10);
    await storage.synchronize();
    assert.partialDeepStrictEqual(storage.state.get('headline'), { version: 2, played: 8, won: 6 });
  });
});

describe('the profile of 1.2.0', () => {
  it('has its puzzle rating of 2824 derived again, in steps of at most 200', async () => {
    const window = await openProfile('1.2.0');
    const { puzzleRating, puzzleRatingIsProvisional } = await window.run('showStatistics');
    assert.deepEqual([puzzleRating, puzzleRatingIsProvisional], [1400, true]);
    assert.deepEqual((await window.session.storage.puzzles.readProgress()).ratings, [1400, 1200, 1400, 1200, 1400]);
  });
});

describe('what no command shows of the profile of 1.1.0', () => {
  it('keeps the reviews of an ended game and of one in progress', async () => {
    const { storage, store } = (await openProfile('1.1.0')).session;
    const getAccuracies = (games: readonly { review?: { accuracy: number } }[]) =>
      games.flatMap(({ review }) => review?.accuracy ?? []);
    assert.deepEqual(getAccuracies(await storage.history.readGames()), [84]);
    assert.deepEqual(getAccuracies(store.state.openRounds.rounds), [80]);
  });

  it('deals on from its bookmark', async () => {
    const window = await openProfile('1.1.0');
    await window.runOk('newSpiderGame', { suits: 2, deals: 'hard' });
    assert.equal((await window.describeTable()).deal, 2664, 'The bookmark is at 2662.');
  });
});
