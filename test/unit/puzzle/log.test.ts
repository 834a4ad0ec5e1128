import assert from 'node:assert/strict';
import { CancellationError } from '../../../src/host/progress-callback';
import { FileError } from '../../../src/host/storage/environment';
import { listDueMistakes } from '../../../src/records/puzzle/selection';
import { serializeCheckpoint, parseCheckpoint } from '../../../src/records/puzzle/checkpoint';
import { toLogEntry, getLogEvents } from '../../../src/records/puzzle/log-entries';
import type { LogEvent } from '../../../src/records/puzzle/log-events';
import { INITIAL_PROGRESS, applyLogEvents } from '../../../src/records/puzzle/progress';
import {
  createAttemptEvent,
  getDateAfterDays,
  parseLogText,
  createMistakeEvent,
  serializeLogText,
} from '../../support/attempts';
import { readFixtureText } from '../../support/data';
import { HeadlessComputer, MemoryFile, type HeadlessWindow } from '../../support/headless';
import { createSeededRandom } from '../../support/games';
import { CORRUPTIONS } from '../../support/memory-disk';

const LOG_FIXTURE = readFixtureText('attempts-v1.jsonl');
const EXPORT_FIXTURE = readFixtureText('export-v1-puzzles.json');
const FIXTURE_RATING = 1193;

const createAttempts = (count: number, firstTimestamp = 1) =>
  Array.from({ length: count }, (_, index) => createAttemptEvent(firstTimestamp + index));
const computeProgress = (events: readonly LogEvent[]) => applyLogEvents(INITIAL_PROGRESS, events);
const getAttemptLog = (window: HeadlessWindow) => window.session.storage.puzzles;
const getErrorCodes = (window: HeadlessWindow) => window.storageErrors.map(({ code }) => code);
const createFile = (text: string) => new MemoryFile(Buffer.from(text));

describe('the log of attempts', () => {
  let computer: HeadlessComputer;
  let window: HeadlessWindow;
  beforeEach(async () => (window = await (computer = new HeadlessComputer()).open()));

  const addEvents = async (events: readonly LogEvent[]) => {
    for (const event of events) await getAttemptLog(window).add([event]);
  };
  const reloadProgress = async () => getAttemptLog(await window.reload()).readProgress();
  const listPaths = (prefix = '') =>
    [...computer.disk.files.keys()].filter((path) => path.startsWith(`puzzles/${prefix}`));

  it('of version 1 opens whole, and is printed as it was', async () => {
    assert.equal(serializeLogText(getLogEvents(parseLogText(LOG_FIXTURE)).map(toLogEntry)), LOG_FIXTURE);
    computer.disk.files.set('puzzles/facts-0-6-fixture.jsonl', LOG_FIXTURE);
    const progress = await getAttemptLog(window).readProgress();
    assert.deepEqual([progress.rating, progress.solved], [FIXTURE_RATING, 2]);
    const getDueKinds = (days: number) => listDueMistakes(progress, getDateAfterDays(days)).map(({ kind }) => kind);
    assert.deepEqual([getDueKinds(1), getDueKinds(4)], [['filledCell'], ['filledCell', 'passedBy']]);
    const checkpoint = readFixtureText('digest-v2.json').trim();
    assert.deepEqual(
      [parseCheckpoint(checkpoint).progress, serializeCheckpoint(parseCheckpoint(checkpoint))],
      [progress, checkpoint],
    );
  });

  it('is read again if its digest is of version 1, which has an unbounded rating', async () => {
    computer.disk.files.set('puzzles/facts-0-6-fixture.jsonl', LOG_FIXTURE);
    computer.disk.files.set(
      'puzzles/digest-fixture.json',
      readFixtureText('digest-v1.json').replaceAll('1174', '2975'),
    );
    assert.equal((await getAttemptLog(window).readProgress()).rating, FIXTURE_RATING);
  });

  it('corrects the rating that was saved with the puzzle on the table', async () => {
    await window.runOk('puzzle');
    const round = window.session.store.state.openRounds.rounds[0];
    const outdated = { ...round, activity: { ...round.activity, rating: { before: 1200, after: 2975 } } };
    await window.session.flush();
    await window.session.storage.save({ rounds: [outdated] }, false);
    await addEvents([createAttemptEvent(1, { rating: 1790, solved: true })]);
    assert.deepEqual((await window.reload()).view.puzzle.rating, { value: 1400, change: 0, isProvisional: true });
  });

  it('changes no figure of the statistics but its own, and stays out of the editor’s state', async () => {
    const [before, state] = [await window.run('showStatistics'), computer.globalState.values];
    assert.deepEqual([before.puzzleRating, before.puzzlesSolved], [1200, 0]);
    await addEvents(createAttempts(3));
    const own = { puzzleRating: computeProgress(createAttempts(3)).rating, puzzlesSolved: 2 };
    assert.deepEqual(await window.run('showStatistics'), { ...before, ...own });
    assert.deepEqual(computer.globalState.values, state);
  });

  it('takes a mistake once', async () => {
    await addEvents([createMistakeEvent(1), createMistakeEvent(2, { id: 'mistake1', date: getDateAfterDays(5) })]);
    assert.deepEqual(getLogEvents((await getAttemptLog(window).readContents()).entries), [createMistakeEvent(1)]);
  });

  it('gives two windows one rating, whichever wrote first', async () => {
    const otherWindow = await computer.open('second');
    const events = createAttempts(50);
    await Promise.all(events.map((event, index) => getAttemptLog(index % 3 ? window : otherWindow).add([event])));
    for (const currentWindow of [window, otherWindow])
      assert.deepEqual(await getAttemptLog(currentWindow).readProgress(), computeProgress(events));
    assert.deepEqual([window.storageErrors, otherWindow.storageErrors], [[], []]);
  });

  it('stays in few files, and a new window reads only the digest and the latest', async () => {
    await addEvents(createAttempts(443));
    assert.deepEqual([listPaths('facts').length, listPaths('digest').length], [1 + 2 + 3, 1]);
    const later = await window.reload();
    const readPaths: string[] = [];
    computer.disk.before = (operation, path) => operation === 'read' && readPaths.push(path);
    assert.deepEqual(await getAttemptLog(later).readProgress(), computeProgress(createAttempts(443)));
    assert.equal(readPaths.length, 1 + 3);
    await getAttemptLog(later).readProgress();
    assert.equal(readPaths.length, 1 + 3);
  });

  it('keeps what a full disk refuses, says so once, and writes it with the next save', async () => {
    computer.disk.simulateFull();
    await addEvents(createAttempts(2));
    assert.deepEqual(
      [await getAttemptLog(window).readProgress(), getErrorCodes(window)],
      [computeProgress(createAttempts(2)), ['cannotKeepAttempt']],
    );
    computer.disk.clearFaults();
    await window.deal({ deal: 1 });
    await window.session.flush();
    assert.deepEqual(await reloadProgress(), computeProgress(createAttempts(2)));
  });

  it('does without a locked file until it can be read', async () => {
    await addEvents(createAttempts(3));
    const [lockedPath] = listPaths();
    computer.disk.before = (_, path) => path === lockedPath && Promise.reject(new FileError('Locked'));
    window = await window.reload();
    assert.deepEqual(await getAttemptLog(window).readProgress(), computeProgress(createAttempts(2, 2)));
    assert.equal((await getAttemptLog(window).readContents()).entries.length, 2);
    computer.disk.clearFaults();
    assert.deepEqual(
      [await getAttemptLog(window).readProgress(), getErrorCodes(window)],
      [computeProgress(createAttempts(3)), ['cannotReadAttempts']],
    );
  });

  for (const [damageName, corruptFile] of Object.entries(CORRUPTIONS)) {
    it(`loses nothing when its digest is ${damageName}`, async () => {
      await addEvents(createAttempts(22));
      corruptFile(computer.disk.files, listPaths('digest')[0]);
      window = await window.reload();
      assert.deepEqual(
        [await getAttemptLog(window).readProgress(), window.storageErrors],
        [computeProgress(createAttempts(22)), []],
      );
    });

    it(`says once that a file was ${damageName}, and an export brings it back`, async () => {
      await getAttemptLog(window).add(createAttempts(4));
      await addEvents(createAttempts(2, 5));
      const file = new MemoryFile();
      await window.runOk('exportStatistics', file);
      corruptFile(computer.disk.files, listPaths()[0]);
      for (const expected of [['attemptsAreMissing'], []]) {
        window = await window.reload();
        assert.ok((await getAttemptLog(window).readProgress()).attemptsByPuzzle.size < 6);
        assert.deepEqual(getErrorCodes(window), expected);
      }
      await window.runOk('importStatistics', file);
      assert.deepEqual([await reloadProgress(), window.storageErrors], [computeProgress(createAttempts(6)), []]);
    });
  }

  it('is imported from any form of an export, once, and exported as it came', async () => {
    const { games, puzzles } = JSON.parse(EXPORT_FIXTURE);
    const reordered = { puzzles, version: 1, games, format: 'klondike-history' };
    for (const exportText of [
      EXPORT_FIXTURE,
      JSON.stringify(JSON.parse(EXPORT_FIXTURE), null, 2),
      JSON.stringify(reordered),
    ]) {
      window = await (computer = new HeadlessComputer()).open();
      const { added, unreadable, incomplete } = await window.runOk('importStatistics', createFile(exportText));
      assert.deepEqual([added, unreadable, incomplete], [games.length, 0, undefined]);
      assert.match(window.notifications.at(-1), /4 attempts at puzzles, and 2 mistakes/);
      const before = listPaths();
      await window.runOk('importStatistics', createFile(exportText));
      assert.deepEqual([listPaths(), (await reloadProgress()).rating], [before, FIXTURE_RATING]);
    }
    const file = new MemoryFile();
    await window.runOk('exportStatistics', file);
    assert.deepEqual(JSON.parse(file.text).puzzles, puzzles);
  });

  it('puts imported attempts in their place among its own', async () => {
    const [otherWindow, file] = [await new HeadlessComputer('other').open(), new MemoryFile()];
    await getAttemptLog(otherWindow).add(createAttempts(30).filter(({ at }) => at % 2));
    await otherWindow.runOk('exportStatistics', file);
    await addEvents(createAttempts(30).filter(({ at }) => at % 2 === 0));
    await window.runOk('importStatistics', file);
    assert.deepEqual(await getAttemptLog(window).readProgress(), computeProgress(createAttempts(30)));
  });

  it('passes on a later version’s entries, and refuses broken ones', async () => {
    const toStoredEntry = (event: object) => ({ version: 1, ...event });
    const later = [
      { version: 2, type: 'attempt', id: 'a', at: 1 },
      toStoredEntry({ ...createMistakeEvent(2), kind: 'new' }),
    ];
    const invalidEvents = [
      createAttemptEvent(3, { rating: 1e9 }),
      createAttemptEvent(4, { date: '2026-02-31' }),
      createMistakeEvent(5, { moves: '77' }),
    ];
    const puzzles = [...later, ...invalidEvents.map(toStoredEntry)];
    const text = JSON.stringify({ format: 'klondike-history', version: 1, games: [], puzzles });
    assert.equal((await window.runOk('importStatistics', createFile(text))).unreadable, 3);
    const file = new MemoryFile();
    await window.runOk('exportStatistics', file);
    assert.deepEqual(
      [JSON.parse(file.text).puzzles, await reloadProgress(), window.storageErrors],
      [later, INITIAL_PROGRESS, []],
    );
  });

  for (const count of [1, 3, 20, 21]) {
    it(`reports once that its latest file was deleted after ${count} attempts`, async () => {
      await addEvents(createAttempts(count));
      computer.disk.files.delete(listPaths('facts').at(-1));
      for (const expected of [['attemptsAreMissing'], []]) {
        window = await window.reload();
        await getAttemptLog(window).readProgress();
        assert.deepEqual(getErrorCodes(window), expected);
      }
      await addEvents(createAttempts(1, 100));
      assert.deepEqual(getErrorCodes(window), []);
      computer.disk.files.delete(listPaths('facts').at(-1));
      await getAttemptLog(window).readProgress();
      assert.deepEqual(getErrorCodes(window), ['attemptsAreMissing']);
    });
  }

  const lockFile = (_: unknown, lockedPath: string) =>
    (computer.disk.before = (_, path) => path === lockedPath && Promise.reject(new FileError('Locked')));
  for (const [damageName, corruptFile] of Object.entries({ ...CORRUPTIONS, locked: lockFile })) {
    it(`has the attempts of a file that was ${damageName} counted as unreadable by an export`, async () => {
      await addEvents(createAttempts(25));
      corruptFile(computer.disk.files, listPaths('facts-1-')[0]);
      const file = new MemoryFile();
      const { unreadable } = await window.runOk('exportStatistics', file);
      assert.ok(unreadable >= 10);
      assert.equal(unreadable, 25 - JSON.parse(file.text).puzzles.length);
      assert.match(window.notifications.at(-1), new RegExp(`Puzzle attempts .* left out: ${unreadable}\\.`));
    });
  }

  it('reports no loss, and restores no attempt, if a reset overlaps an attempt in another window', async () => {
    for (let seed = 1; seed <= 200; seed++) {
      window = await (computer = new HeadlessComputer()).open();
      const otherWindow = await computer.open('second');
      // With 19 segment files, the next attempt triggers compaction.
      await addEvents(createAttempts(seed % 2 ? 19 : 3));
      const random = createSeededRandom(seed);
      const delay = async (maxTicks: number) => {
        for (let ticks = maxTicks * random() ** 2; ticks > 0; ticks--) await Promise.resolve();
      };
      computer.disk.before = () => delay(200);
      const attempt = createAttemptEvent(otherWindow.session.storage.clock.nextTimestamp() + (seed % 3) * 1000);
      await Promise.all([
        delay(1500).then(() => getAttemptLog(window).clear()),
        delay(500).then(() =>
          Promise.all([getAttemptLog(otherWindow).add([attempt]), getAttemptLog(otherWindow).readProgress()]),
        ),
      ]);
      for (const currentWindow of [window, otherWindow, await window.reload()]) {
        const { attemptsByPuzzle } = await getAttemptLog(currentWindow).readProgress();
        const restored = [...attemptsByPuzzle.keys()].filter((puzzle) => puzzle !== attempt.puzzle);
        assert.deepEqual([restored, currentWindow.storageErrors], [[], []], `seed ${seed}`);
      }
    }
  });

  it('is imported again after a reset', async () => {
    await addEvents(createAttempts(25));
    const file = new MemoryFile();
    await window.runOk('exportStatistics', file);
    await window.runOk('resetStatistics');
    await window.runOk('importStatistics', file);
    assert.deepEqual([await reloadProgress(), window.storageErrors], [computeProgress(createAttempts(25)), []]);
  });

  it('is read and merged in slices, and a cancelled merge adds all or nothing', async () => {
    const [own, imported] = [createAttempts(3000, 5000), createAttempts(3000).map(toLogEntry)];
    let [sliceCount, cancelAtSlice] = [0, Infinity];
    const onProgress = async () => {
      if (++sliceCount >= cancelAtSlice) throw new CancellationError();
    };
    await getAttemptLog(window).add(own);
    await getAttemptLog(window).readContents(onProgress);
    assert.ok(sliceCount >= 10, `${sliceCount} slices`);
    const outcomes = new Set<boolean>();
    for (cancelAtSlice = 1; !outcomes.has(true); cancelAtSlice += 8) {
      sliceCount = 0;
      const isMerged = await getAttemptLog(window)
        .merge(imported, onProgress)
        .then(
          () => true,
          () => false,
        );
      outcomes.add(isMerged);
      assert.deepEqual(
        [(await getAttemptLog(window).readProgress()).attemptsByPuzzle.size, window.storageErrors],
        [isMerged ? 6000 : 3000, []],
      );
    }
    assert.ok(outcomes.has(false));
  });

  it('is emptied by a reset, in every window', async () => {
    await addEvents([...createAttempts(25), createMistakeEvent(26)]);
    const otherWindow = await computer.open('second');
    await getAttemptLog(otherWindow).readProgress();
    await window.runOk('resetStatistics');
    assert.deepEqual(
      [await getAttemptLog(otherWindow).readProgress(), listPaths('facts'), listPaths('digest')],
      [INITIAL_PROGRESS, [], []],
    );
    await getAttemptLog(otherWindow).add(createAttempts(1));
    assert.deepEqual(
      [await getAttemptLog(window).readProgress(), window.storageErrors],
      [computeProgress(createAttempts(1)), []],
    );
  });
});
