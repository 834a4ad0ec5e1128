import assert from 'node:assert/strict';
import { toLogEntry, getLogEvents } from '../../src/records/puzzle/log-entries';
import type { LogEvent } from '../../src/records/puzzle/log-events';
import { INITIAL_PROGRESS, applyLogEvents } from '../../src/records/puzzle/progress';
import { createAttemptEvent, createMistakeEvent, serializeLogText } from '../support/attempts';
import { createSeededRandom } from '../support/games';
import { HeadlessComputer, HeadlessWindow } from '../support/headless';
import { CORRUPTIONS } from '../support/memory-disk';
import { FaultyComputer, FaultyWindow } from './faulty-computer';

const STEP_COUNT = 12;
/** The log starts with up to this many files, so that most runs compact it. */
const MAX_INITIAL_EVENTS = 19;

/** Up to three windows append to the attempt log, read it and crash. No acknowledged event may be lost. */
export class PuzzleLogSimulation {
  readonly computer: FaultyComputer;
  readonly coverage = { attempts: 0, packedLogs: 0, attemptsReportedLost: 0 };
  private windows: FaultyWindow[] = [];
  private readonly createdEvents: LogEvent[] = [];
  private readonly acknowledged: LogEvent[] = [];

  constructor(seed: number) {
    const random = createSeededRandom(-seed);
    const pickRate = (maxRate: number) => (random() < 0.25 ? 0 : random() * maxRate);
    this.computer = new FaultyComputer(random, {
      crash: pickRate(0.01),
      fullDisk: pickRate(0.4),
      staleListing: pickRate(0.6),
    });
  }

  async run(): Promise<void> {
    const { computer } = this;
    for (let count = 1; count <= MAX_INITIAL_EVENTS - 4 * computer.random(); count++) {
      const event = createAttemptEvent(count);
      computer.disk.files.set(`puzzles/facts-0-${count}-earlier.jsonl`, serializeLogText([toLogEntry(event)]));
      for (const events of [this.createdEvents, this.acknowledged]) events.push(event);
    }
    for (let step = 0; step < STEP_COUNT; step++) {
      this.windows = this.windows.filter(({ isAlive }) => isAlive);
      if (this.windows.length === 0 || (this.windows.length < 3 && computer.randomBoolean(0.3)))
        this.windows.push(new FaultyWindow(computer, 'a'));
      if (computer.randomBoolean(0.1)) computer.time -= 3_600_000;
      this.runRandomAction(computer.pick(this.windows).window);
      await computer.advance(computer.pick([2, 10, 30, Infinity]));
    }
    for (const window of this.windows) window.isAlive = false;
    await computer.advance();
    for (const { window } of this.windows)
      assert.ok(
        !window.storageErrors.some(({ code }) => code === 'attemptsAreMissing'),
        'attemptsAreMissing was reported without data loss.',
      );
    await this.assertCorruptionReported(await this.assertNoLoss());
  }

  private runRandomAction({ session, errors }: HeadlessWindow): void {
    const { computer } = this;
    const { puzzles, clock } = session.storage;
    if (computer.randomBoolean(0.15)) return void puzzles.readProgress();
    const [timestamp, id] = [clock.nextTimestamp(), computer.newId()];
    const event = computer.randomBoolean(0.2)
      ? createMistakeEvent(timestamp, { id })
      : createAttemptEvent(timestamp, {
          id,
          puzzle: computer.pick(['a', 'b', 'c', id]),
          solved: computer.randomBoolean(0.7),
        });
    this.createdEvents.push(event);
    const countFailures = () => errors.filter(({ doing }) => doing === 'adding to the log of attempts').length;
    const initialFailureCount = countFailures();
    void puzzles.add([event]).then(() => countFailures() === initialFailureCount && this.acknowledged.push(event));
  }

  /** Reads the log in a new window on a copy of the disk, after applying `corrupt`. */
  private async readDiskCopy(corrupt: (files: Map<string, string>) => unknown = () => undefined, isAfterRead = false) {
    const copy = new HeadlessComputer('copy');
    for (const [path, text] of this.computer.disk.files) copy.disk.files.set(path, text);
    // A read records the log's size, which a crash or two simultaneous attempts can leave too low.
    if (isAfterRead) await new HeadlessWindow(copy, 'earlier').session.storage.puzzles.readProgress();
    corrupt(copy.disk.files);
    const { session, storageErrors, errors } = new HeadlessWindow(copy, 'later');
    const progress = await session.storage.puzzles.readProgress();
    const events = getLogEvents((await session.storage.puzzles.readContents()).entries);
    assert.deepEqual(errors, []);
    return { progress, facts: events, troubles: storageErrors };
  }

  private async assertNoLoss(): Promise<LogEvent[]> {
    const { progress, facts: events, troubles } = await this.readDiskCopy();
    assert.deepEqual(troubles, [], 'A storage error was reported for an intact log.');
    const ids = events.map(({ id }) => id);
    for (const { id } of this.acknowledged) assert.ok(ids.includes(id), `${id} is lost.`);
    const persisted = this.createdEvents.filter(({ id }) => ids.includes(id));
    assert.equal(ids.length, persisted.length, 'The log contains a duplicate event.');
    assert.deepEqual(progress, applyLogEvents(INITIAL_PROGRESS, persisted));
    this.coverage.attempts = events.length;
    this.coverage.packedLogs = Number(
      this.computer.disk.listNames('puzzles').some((name) => name.startsWith('facts-1-')),
    );
    return events;
  }

  /** Empties, truncates or deletes one file, and asserts that any data loss is reported. */
  private async assertCorruptionReported(intactEvents: readonly LogEvent[]): Promise<void> {
    const { pick, disk } = this.computer;
    const [path, corruptionName] = [pick([...disk.files.keys()]), pick(['emptied', 'cut in mid-line', 'deleted'])];
    const { facts: events, troubles } = await this.readDiskCopy(
      (files) => CORRUPTIONS[corruptionName](files, path),
      corruptionName === 'deleted',
    );
    if (troubles.length === 0)
      assert.deepEqual(events, intactEvents, `${path} was ${corruptionName}, but no data loss was reported.`);
    this.coverage.attemptsReportedLost = troubles.length;
  }
}
