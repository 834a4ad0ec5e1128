import assert from 'node:assert/strict';
import { getOpenDraft } from '../../src/core/setup/state';
import { getCurrentRound, type State } from '../../src/core/state';
import { isWon, playMoves } from '../../src/engine/game';
import { formatMove } from '../../src/engine/notation';
import type { Storage } from '../../src/host/storage/storage';
import { containsLines, countMoves, getLines, type StoredLines } from '../../src/records/fields/lines';
import { getDuel } from '../../src/records/rounds/activity';
import { hasUnfinishedProgress, type OpenRounds } from '../../src/records/rounds/open-rounds';
import type { Round } from '../../src/records/rounds/round';
import { serializeRound } from '../../src/records/saves/round-codec';
import { isDraftResumable, isSameSetup, type Draft, type Revision } from '../../src/records/setup/draft';
import { parseBoard } from '../../src/sharing/board/parse';
import { serializeBoard } from '../../src/sharing/board/serialize';
import { getWinningLine } from '../support/data';
import { applyMoves, createSeededRandom, dealGame, getLegalMoves } from '../support/games';
import { HeadlessComputer } from '../support/headless';
import { CORRUPTIONS } from '../support/memory-disk';
import { FaultyComputer, FaultyWindow } from './faulty-computer';

const STEP_COUNT = 14;
const WINNING_MOVES = applyMoves(dealGame(1), getWinningLine(1)).turns.map(({ move }) => move);
const BOARD = serializeBoard(dealGame(1, { game: 'freecell' }));

type Line = StoredLines & { readonly id: string };

/** One seeded run: up to three windows play, reload and crash. No acknowledged write may be lost. */
export class SaveSimulation {
  readonly computer: FaultyComputer;
  readonly coverage = {
    wins: 0,
    losses: 0,
    gamesWithTwoLines: 0,
    damagedFiles: 0,
    lossesReported: 0,
    drafts: 0,
    unplayedBoards: 0,
    duelTurns: 0,
  };
  private windows: FaultyWindow[] = [];
  /** Acknowledged lines. A line may be lost once the player undoes part of it and plays another move. */
  private lines: Line[] = [];
  private readonly discardedLines: Line[] = [];
  /** Acknowledged drafts. `waitingIds` holds the rounds that only the limit on open rounds may end. */
  private readonly drafts: Draft[] = [];
  private readonly discardedRevisions: Revision[] = [];
  private readonly waitingIds = new Set<string>();
  private readonly maxLineLengths = new Map<string, number>();
  private readonly wins = new Set<string>();
  private readonly winsPlayed = new Set<string>();
  private readonly gamesPlayed = new Set<string>();
  /** Only some runs have drafts, boards and duels, so that the others still play long games. */
  private readonly hasSideIntents: boolean;

  constructor(seed: number) {
    this.hasSideIntents = seed % 3 === 0;
    const random = createSeededRandom(seed);
    const pickRate = (maxRate: number) => (random() < 0.25 ? 0 : random() * maxRate);
    this.computer = new FaultyComputer(random, {
      crash: pickRate(0.02),
      fullDisk: pickRate(0.4),
      staleListing: pickRate(0.6),
    });
  }

  async run(): Promise<void> {
    const { computer } = this;
    for (let step = 0; step < STEP_COUNT; step++) {
      this.windows = this.windows.filter(({ isAlive }) => isAlive);
      if (computer.randomBoolean(0.05)) computer.time += computer.pick([-3_600_000, -500, 120_000]);
      if (this.windows.length === 0 || computer.randomBoolean(0.2)) this.openWindow();
      else this.dispatchRandomIntent(computer.pick(this.windows));
      await computer.advance(computer.pick([1, 4, 12, Infinity]));
    }
    for (const window of this.windows) window.isAlive = false;
    await computer.advance();
    await this.assertNoLoss();
    await this.assertCorruptionReported();
  }

  /** Opens a new window, or restores an existing window's tab as after a reload. */
  private openWindow(): void {
    const { computer, windows } = this;
    const replaced = windows.length >= 3 || computer.randomBoolean(0.4) ? computer.pick(windows) : undefined;
    if (replaced) replaced.isAlive = false;
    const opened = new FaultyWindow(
      computer,
      replaced?.window.workspace ?? computer.pick(['a', 'b']),
      replaced?.window.session.storage.owner.window,
    );
    const { session } = opened.window;
    void session.load().then(() => session.storage.pruneSaves());
    windows.push(opened);
  }

  /** Chooses the intent inside the dispatch, so that it is based on the latest state. */
  private dispatchRandomIntent(faultyWindow: FaultyWindow): void {
    const { store, storage } = faultyWindow.window.session;
    const failedBefore = faultyWindow.failedSaveCount;
    let before: Round | undefined;
    let current: Round | undefined;
    let draft: Draft | undefined;
    let previousDraft: Draft | undefined;
    const done = store.dispatch(async (state) => {
      before = getCurrentRound(state);
      previousDraft = getOpenDraft(state);
      if (this.hasSideIntents && this.computer.randomBoolean(previousDraft ? 0.7 : 0.4))
        return this.chooseSideIntent(state);
      const resumed =
        this.computer.randomBoolean(0.08) && this.computer.pick(await storage.findRoundsElsewhere(state.openRounds));
      return resumed ? { type: 'takeUp', round: resumed } : this.chooseIntent(before);
    });
    void store.dispatch(async (state) => {
      current = getCurrentRound(state);
      draft = getOpenDraft(state);
      // Revisions that the player clears, erases or undoes need not be persisted.
      const cleared = state.openRounds.drafts?.filter((candidate) => !isDraftResumable(candidate)) ?? [];
      this.discardedRevisions.push(
        ...cleared.flatMap((candidate) => [candidate, ...candidate.undoStack]),
        ...(draft?.redoStack ?? []),
      );
      if (current?.game !== before?.game) this.trackPlayedRound(before, current);
      return undefined;
    });
    void done.then(() => {
      const isSaved = faultyWindow.failedSaveCount === failedBefore && current && current.game !== before?.game;
      if (isSaved && (current.started || hasUnfinishedProgress(current))) this.acknowledge(current);
      if (faultyWindow.failedSaveCount === failedBefore && draft && draft !== previousDraft && isDraftResumable(draft))
        this.drafts.push(draft);
    });
  }

  /** An intent for a draft, a pasted board or a duel turn. */
  private chooseSideIntent(state: State): any {
    const setUp = { type: 'setUp', game: this.computer.pick([undefined, 'klondike', 'spider']) };
    if (!getOpenDraft(state))
      return this.computer.pick([
        setUp,
        setUp,
        { type: 'playBoard', parsed: parseBoard(BOARD, {}) },
        { type: 'newDuel', deal: 1 },
      ]);
    const edits = ['+', '+', '>', '-', 'clear'].map((sign) => ({ type: 'typed', sign }));
    return this.computer.pick([...edits, setUp, { type: 'undo' }]);
  }

  private chooseIntent(round: Round | undefined): any {
    const { computer } = this;
    const roll = computer.random();
    if (!round || roll < 0.2)
      return { type: 'deal', options: { deal: 1, game: computer.pick(['klondike', 'klondike', 'spider']) } };
    if (roll < 0.35) return { type: computer.pick(['undo', 'undo', 'restart', 'bringBack']) };
    const { game } = round;
    const toWin = roll < 0.5 && game.rules.game === 'klondike' && playMoves(game, WINNING_MOVES.slice(game.cursor));
    const canWin = !getDuel(round) && toWin && toWin.ok && isWon(toWin.value);
    const moves = canWin ? WINNING_MOVES.slice(game.cursor) : [computer.pick(getLegalMoves(game).slice(0, 3)) ?? 's'];
    return { type: 'move', text: moves.map(formatMove).join(' ') };
  }

  private trackPlayedRound(before: Round | undefined, current: Round): void {
    if (!current) return;
    if (current.activity.kind === 'game') this.gamesPlayed.add(current.id);
    if (isWon(current.game)) this.winsPlayed.add(current.id);
    if (before?.id !== current.id) return;
    const kept = serializeRound(current);
    // What follows a win is not recorded, and neither is a line that was left for a longer one.
    const abandoned = getLines(serializeRound(before)).filter(
      (moves) => current.finished || !containsLines(kept, { moves }),
    );
    this.discardedLines.push(...abandoned.map((moves) => ({ id: current.id, moves })));
  }

  private acknowledge(round: Round): void {
    const { id, moves } = serializeRound(round);
    if (isWon(round.game)) this.wins.add(id);
    if (round.finished) return;
    this.lines.push({ id, moves });
    if (round.activity.kind !== 'game') this.waitingIds.add(id);
    this.maxLineLengths.set(id, Math.max(countMoves(moves), this.maxLineLengths.get(id) ?? 0));
  }

  private async assertNoLoss(): Promise<void> {
    const { session, run } = await this.computer.open('later');
    const { openRounds } = session.store.state;
    const games = await session.storage.history.readGames();
    const offered = await session.storage.findRoundsElsewhere(openRounds);
    const reachable: Line[] = [...games, ...[...openRounds.rounds, ...offered].map(serializeRound)];

    for (const line of this.lines) {
      const isContainedIn = (lines: Line[]) =>
        lines.some((other) => other.id === line.id && containsLines(other, line));
      assert.ok(
        isContainedIn(reachable) || isContainedIn(this.discardedLines),
        `The line "${line.moves}" of ${line.id} is lost.`,
      );
    }
    for (const [id, length] of this.maxLineLengths) {
      const lengths = reachable.filter((line) => line.id === id).flatMap((line) => getLines(line).map(countMoves));
      assert.ok(Math.max(...lengths) >= length, `The furthest line of ${id} is lost.`);
    }
    const rounds = [...openRounds.rounds, ...offered];
    for (const id of this.waitingIds)
      assert.ok(
        rounds.some((round) => round.id === id),
        `Round ${id} is no longer open.`,
      );
    await this.assertDraftsKept(session.storage, openRounds);
    this.coverage.unplayedBoards = rounds.filter((round) => hasUnfinishedProgress(round) && !round.started).length;
    this.coverage.duelTurns = rounds.filter((round) => hasUnfinishedProgress(round) && getDuel(round)).length;
    const won = games.filter(({ result }) => result === 'won').map(({ id }) => id);
    for (const id of this.wins) assert.ok(won.includes(id), `The win of ${id} is lost.`);
    for (const id of won) assert.ok(this.winsPlayed.has(id), `${id} was never won.`);
    const ids = new Set(games.filter(({ id, duel }) => !duel && this.gamesPlayed.has(id)).map(({ id }) => id));
    const statistics = await run('showStatistics');
    assert.deepEqual([statistics.played, statistics.won], [ids.size, new Set(won).size]);

    this.coverage.wins = won.length;
    this.coverage.losses = games.length - won.length;
    this.coverage.gamesWithTwoLines = games.filter(({ otherLines }) => otherLines).length;
  }

  /** Each acknowledged draft must be a revision of one that the window has or offers, unless the player cleared it. */
  private async assertDraftsKept(storage: Storage, openRounds: OpenRounds): Promise<void> {
    const drafts = [...(openRounds.drafts ?? []), ...(await storage.findDraftsElsewhere(openRounds))];
    const revisions = drafts.flatMap((draft) => [draft, ...draft.undoStack, ...draft.redoStack]);
    for (const { id, setup } of this.drafts) {
      const isContainedIn = (others: Revision[]) => others.some((other) => isSameSetup(other.setup, setup));
      assert.ok(
        isContainedIn(revisions) || isContainedIn(this.discardedRevisions),
        `A revision of the draft ${id} is lost.`,
      );
    }
    this.coverage.drafts = drafts.filter(isDraftResumable).length;
  }

  /** Corrupts each stored file in turn. Asserts that no count increases, and that any decrease is reported. */
  private async assertCorruptionReported(): Promise<void> {
    const { disk, globalState, time } = this.computer;
    const openCorruptedCopy = async (corrupt: (files: Map<string, string>) => unknown) => {
      const copy = Object.assign(new HeadlessComputer('copy'), { time });
      copy.globalState.values = globalState.values;
      for (const [path, text] of disk.files) copy.disk.files.set(path, text);
      corrupt(copy.disk.files);
      const { session, storageErrors, errors } = await copy.open('later');
      const { headline, unreadable } = await session.storage.statistics.publishSummary();
      assert.deepEqual(errors, []);
      return { ...headline, unreadable, troubles: storageErrors, games: await session.storage.history.readGames() };
    };
    const intact = await openCorruptedCopy(() => undefined);
    assert.deepEqual([intact.unreadable, intact.troubles], [0, []], 'Data loss was reported for intact storage.');

    for (const path of disk.files.keys()) {
      const [corruptionName, corrupt] = this.computer.pick(Object.entries(CORRUPTIONS));
      const { played, won, games, unreadable, troubles } = await openCorruptedCopy((files) => corrupt(files, path));
      const isReported = unreadable > 0 && troubles.length > 0;
      const formatResults = (all: typeof games) => all.map(({ id, result }) => `${id} ${result}`).sort();
      assert.deepEqual(
        [played, won <= intact.won],
        [games.filter(({ duel }) => !duel).length, true],
        `${path} was ${corruptionName}, and a game counts twice.`,
      );
      if (!isReported)
        assert.deepEqual(
          formatResults(games),
          formatResults(intact.games),
          `${path} was ${corruptionName}, but no data loss was reported.`,
        );
      if (path.startsWith('saves/') && path.endsWith('.json') && corruptionName !== 'deleted')
        assert.deepEqual(troubles, [{ code: 'saveIsDamaged' }]);
      this.coverage.damagedFiles++;
      this.coverage.lossesReported += Number(isReported);
    }
  }
}
