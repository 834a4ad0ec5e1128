import * as v from 'valibot';
import { findUnsupersededDrafts, getOwnDrafts, reconcileDrafts } from '../../records/setup/draft-copies';
import { findUnrecordableProgress, isRecordable, mergeOpenRounds } from '../../records/saves/unrecordable';
import { serializeDraft } from '../../records/setup/codec';
import type { Draft } from '../../records/setup/draft';
import {
  findResumableCopies,
  hasStoredProgress,
  findLatestCopy,
  convertRoundToRecord,
  findUnfinishedCopies,
} from '../../records/saves/copies';
import { IdSchema } from '../../records/fields/fields';
import { parseGameRecord } from '../../records/history/game-record';
import {
  TOTALS_KEY,
  areTotalsOutdated,
  parseStatisticsTotals,
  type StatisticsTotals,
} from '../../records/statistics/totals';
import type { Round } from '../../records/rounds/round';
import {
  deserializeSave,
  getOwnRounds,
  serializeSave,
  type SaveContents,
  type SaveOwner,
  type Save,
} from '../../records/saves/save';
import type { OpenRounds } from '../../records/rounds/open-rounds';
import { deserializeRound, serializeRound, type StoredRound } from '../../records/saves/round-codec';
import type { StatisticsResult } from '../../records/statistics/summary';
import { DealCursorStore } from './deal-cursor-store';
import { GameOptionsStore } from './choices';
import { GlobalState } from './global-state';
import { History } from './history';
import { CoalescingWriter } from './coalescing-writer';
import { awaitOrLogError, type StorageEnvironment, type SetTimer } from './environment';
import { PuzzleLog } from './puzzle/log';
import { SAVE_KEY, SaveFiles, type LocatedSave } from './save-files';
import { LogicalClock } from './logical-clock';
import { Statistics } from './statistics';
import { Sync } from './sync';

const WORKSPACE_KEY = 'workspace';
const MAX_SAVE_COUNT = 20;

export interface LoadedSave {
  readonly openRounds: OpenRounds;
  readonly paused: boolean;
  /** Whether the save is from this window or workspace, rather than the latest of another. */
  readonly own: boolean;
}

export interface StorageOptions {
  /** The id of the window that a restored tab belonged to. */
  readonly window?: unknown;
  /** Runs before each save is written. */
  readonly beforeSave: () => Promise<unknown>;
  readonly setTimer: SetTimer;
  readonly onStatisticsChanged: (count: StatisticsResult) => void;
}

/** One window's access to the saved games and the history. */
export class Storage {
  readonly owner: SaveOwner;
  readonly clock: LogicalClock;
  readonly history: History;
  readonly statistics: Statistics;
  readonly puzzles: PuzzleLog;
  readonly state: GlobalState;
  readonly dealCursors: DealCursorStore;
  readonly gameOptions: GameOptionsStore;
  private readonly sync: Sync;
  private readonly files: SaveFiles;
  private readonly saveWriter: CoalescingWriter<Pick<SaveContents, 'openRounds' | 'paused'>>;
  private unreadableRounds: SaveContents['unreadableRounds'] = [];
  /** The file that this window's next save replaces. */
  private currentFile?: LocatedSave['file'];

  constructor(
    private readonly environment: StorageEnvironment,
    { window, beforeSave, setTimer, onStatisticsChanged }: StorageOptions,
  ) {
    const getOrCreateId = (storedId: unknown) => (v.is(IdSchema, storedId) ? storedId : environment.generateId());
    this.owner = {
      window: getOrCreateId(window),
      workspace: getOrCreateId(environment.workspaceState.get(WORKSPACE_KEY)),
    };
    this.state = new GlobalState(environment.globalState);
    this.gameOptions = new GameOptionsStore(this.state);
    this.dealCursors = new DealCursorStore(environment, this.state);
    this.clock = new LogicalClock(
      () => environment.getTime(),
      () => (Object(this.state.get(SAVE_KEY)) as Partial<Save>).savedAt,
    );
    this.files = new SaveFiles(environment, this.state);
    this.saveWriter = new CoalescingWriter((contents) => this.writeSave(contents), beforeSave);
    this.sync = new Sync(environment, this.state, this.clock, setTimer);
    this.history = new History(environment, this.clock, async () =>
      (await this.files.findAll()).map(({ save }) => save),
    );
    this.statistics = new Statistics(environment, this.state, this.history, this.sync, onStatisticsChanged);
    this.puzzles = new PuzzleLog(environment, this.clock);
  }

  get totals(): StatisticsTotals {
    return parseStatisticsTotals(this.state.get(TOTALS_KEY));
  }

  /**
   * Loads this window's last save, or else this workspace's, or else the latest, with the latest copy of each round.
   */
  async load(): Promise<LoadedSave | undefined> {
    const locatedSaves = await this.files.findAndRepair();
    for (const { save } of locatedSaves) this.clock.observe(save.savedAt);
    const rankOwner = ({ save: { owner } }: LocatedSave) =>
      owner.window === this.owner.window ? 2 : Number(owner.workspace === this.owner.workspace);
    const [source] = locatedSaves.toSorted((a, b) => rankOwner(b) - rankOwner(a));
    const syncedRounds = await this.sync.receiveRound();
    if (!source) return loadSyncedRounds(syncedRounds);
    const onlyInState = locatedSaves.find((found) => this.files.isOnlyInState(found, locatedSaves));
    const recovered = onlyInState && (await this.persistStateOnlySave(onlyInState.save, source));

    const copies = [...locatedSaves.flatMap(({ save }) => getOwnRounds(save)), ...syncedRounds];
    const isOwn = rankOwner(source) > 0;
    const isCopied = !isOwn && source.file !== undefined;
    const { openRounds, paused, unreadableRounds } = deserializeSave(source.save, (round) => ({
      ...findLatestCopy(round, copies),
      ...((isCopied || round.borrowed) && hasStoredProgress(round) && { borrowed: true }),
    }));
    if (unreadableRounds.includes(source.save.rounds[0]))
      this.environment.showStorageError({ code: 'gameIsUnreadable' });
    this.unreadableRounds = unreadableRounds;
    // A save may be the only copy of its unfiled records. `pruneSaves` deletes it once the history has them.
    this.currentFile = isOwn && source.save.unfiled.length === 0 ? source.file : undefined;
    const saves = locatedSaves.map(({ save }) => save);
    return { openRounds: mergeOpenRounds(reconcileDrafts(openRounds, isCopied, saves), recovered), paused, own: isOwn };
  }

  /** Resolves once `openRounds` or a later value is stored, or the failure has been reported. */
  save(openRounds: OpenRounds, paused: boolean): Promise<void> {
    return this.saveWriter.enqueue({ openRounds, paused });
  }

  /** Resolves once all pending saves, log writes and sync writes have settled. */
  async waitUntilIdle(): Promise<void> {
    await this.saveWriter.waitUntilIdle();
    await this.puzzles.waitUntilIdle();
    await this.sync.waitUntilIdle();
  }

  /** Returns the unfinished rounds of other windows and machines that have moves not in `openRounds`. */
  async findRoundsElsewhere(openRounds: OpenRounds): Promise<Round[]> {
    const saves = (await this.files.findAll()).map(({ save }) => save);
    const copies = [...saves.flatMap(getOwnRounds), ...(await this.sync.receiveRound())];
    const resumable = findResumableCopies(
      copies,
      openRounds.rounds.map(serializeRound),
      await this.history.readRecords(),
    );
    return resumable.flatMap((round) => deserializeRound(round) ?? []);
  }

  /** Returns other windows' resumable drafts that `drafts` does not supersede. */
  async findDraftsElsewhere({ drafts = [] }: OpenRounds): Promise<Draft[]> {
    const copies = (await this.files.findAll()).flatMap(({ save }) => getOwnDrafts(save));
    return findUnsupersededDrafts(
      copies,
      drafts.map((draft) => serializeDraft(draft)),
    );
  }

  /**
   * Recomputes the statistics if the synced value has changed, which raises no event, or the totals are outdated. Then
   * sends pending changes.
   */
  async synchronize(): Promise<void> {
    if (this.sync.hasRemoteChanges || areTotalsOutdated(this.state.get(TOTALS_KEY)))
      await this.statistics.tryRecompute();
    await this.sync.sendPending('inTurn');
  }

  /** Syncs the current round without the usual delay, since the player may be switching machines. */
  async onTableDeactivated(): Promise<void> {
    await this.saveWriter.waitUntilIdle();
    await this.sync.sendPending('soon');
  }

  /** Writes the saves' unfiled records, and deletes outdated saves after moving their rounds into the history. */
  async pruneSaves(): Promise<void> {
    const locatedSaves = await this.files.findAndRepair();
    const [, ...earlierOwnSaves] = locatedSaves.filter(({ save }) => save.owner.window === this.owner.window);
    const outdated = locatedSaves
      .filter((found, index) => index >= MAX_SAVE_COUNT || earlierOwnSaves.includes(found))
      .filter(({ save, file }) => file && file.name !== this.currentFile?.name && isFullyReadable(save));
    const current = locatedSaves.filter((found) => found.file && !outdated.includes(found)).map(({ save }) => save);
    const removable = outdated.filter(
      (found) => earlierOwnSaves.includes(found) || !findUnrecordableProgress(found.save, current),
    );
    if (removable.length === 0 && locatedSaves.every(({ save }) => save.unfiled.length === 0)) return;
    this.archiveUnfinishedRounds(
      removable.map(({ save }) => save),
      locatedSaves.filter((found) => found.file && !removable.includes(found)).map(({ save }) => save),
    );
    if (!(await this.statistics.tryRecompute()) || this.history.unfiled.length > 0) return;
    for (const { file } of removable) await file?.directory.tryRemoveFile(file.name);
  }

  /**
   * Persists a save that a full disk left only in `globalState`, where this window's next save will overwrite it. If
   * the disk is still full, returns the rounds and drafts that no record can represent, for this window to keep open.
   */
  private async persistStateOnlySave(save: Save, source: LocatedSave): Promise<OpenRounds | undefined> {
    if (await this.files.addFile(save)) return undefined;
    this.history.add(...save.unfiled.flatMap((record) => parseGameRecord(record) ?? []));
    this.archiveUnfinishedRounds([save], [source.save]);
    return findUnrecordableProgress(save, [source.save]);
  }

  /**
   * Adds the unfinished rounds of `removedSaves` to the history as `reopened` records, unless one of `retainedSaves`
   * has all their moves.
   */
  private archiveUnfinishedRounds(removedSaves: readonly Save[], retainedSaves: readonly Save[]): void {
    for (const round of findUnfinishedCopies(
      removedSaves.flatMap(getOwnRounds),
      retainedSaves.flatMap(getOwnRounds),
    ).filter(isRecordable)) {
      const record = convertRoundToRecord(round, this.environment.getTime());
      if (record) this.history.add({ ...record, result: 'reopened' });
    }
  }

  private async writeSave(contents: Pick<SaveContents, 'openRounds' | 'paused'>): Promise<void> {
    const { history, owner, environment } = this;
    const hasRecords = history.unfiled.length > 0;
    await history.flush();
    const save = serializeSave(
      { ...contents, unreadableRounds: this.unreadableRounds },
      owner,
      this.clock.nextTimestamp(),
      history.unfiled,
    );
    const file = await this.files.addFile(save);
    const { currentFile } = this;
    if (file) this.currentFile = file;
    const isWorkspaceIdStored = environment.workspaceState.get(WORKSPACE_KEY) === owner.workspace;
    await Promise.all([
      this.files.writeToState(save, file !== undefined),
      file && currentFile?.directory.tryRemoveFile(currentFile.name),
      isWorkspaceIdStored ||
        awaitOrLogError(
          environment,
          'naming the workspace',
          environment.workspaceState.update(WORKSPACE_KEY, owner.workspace),
        ),
    ]);
    // Not awaited, so that they do not delay a move. Each logs its own errors.
    void this.puzzles.flush();
    void this.sync.publishCurrentRound(contents.openRounds);
    if (hasRecords || this.sync.hasRemoteChanges) void this.statistics.tryRecompute();
  }
}

function loadSyncedRounds(syncedRounds: readonly StoredRound[]): LoadedSave | undefined {
  const rounds = syncedRounds.flatMap((round) => deserializeRound(round) ?? []);
  return rounds.length > 0 ? { openRounds: { rounds }, paused: false, own: false } : undefined;
}

const isFullyReadable = (save: Save): boolean =>
  deserializeSave(save).unreadableRounds.length === 0 && save.unfiled.every((record) => parseGameRecord(record));
