import { hasNewerVersion } from '../../../records/fields/fields';
import { getEndTimestamp, type GameRecord } from '../../../records/history/game-record';
import { isUnfinished } from '../../../records/rounds/round';
import type { OpenRounds } from '../../../records/rounds/open-rounds';
import { parseStoredRound, serializeRound, type StoredRound } from '../../../records/saves/round-codec';
import { computeSummary, type StatisticsResult, type LocalStatisticsResult } from '../../../records/statistics/summary';
import { SerialTaskQueue } from '../../serial-task-queue';
import { AppendOnlyDirectory } from '../append-only-directory';
import { isSameJson, type GlobalState } from '../global-state';
import { awaitOrLogError, type StorageEnvironment, type SetTimer } from '../environment';
import type { LogicalClock } from '../logical-clock';
import { mergeLocalGames, reassignResetRecord } from './local-shares';
import { computeShortHash, hashJsonValue, hasSyncedValueChanged, MERGED_KEY, SYNC_KEY } from './keys';
import { updateSyncMetadata, mergeSyncMetadata, readSyncMetadata, type SyncMetadata } from './metadata';
import { Outbox, type SyncUrgency } from './outbox';
import { listClaims, toShareEntry, type MachineShare } from './share';
import { countJsonBytes, fitToSizeLimit, MAX_SYNCED_ROUND_BYTES } from './size';
import { withAllMachines } from './totals';
import { mergeSyncedValues, parseSyncedValue, SYNC_VERSION, type SyncedValue } from './value';

// Settings Sync copies one key between machines, and the last writer wins. So each machine merges every value that it
// sees into its replica (value.ts), adds its own games' totals (local-shares.ts) as its share (share.ts), and writes
// the replica back under a rate and size limit (outbox.ts, size.ts). The statistics are the sum of the shares
// (totals.ts).

/** The stored schema of `MERGED_KEY` in `globalState`: do not rename its fields. */
interface LocalReplica {
  readonly value: SyncedValue;
  /** The hash of the synced value that the statistics were last computed with. */
  readonly counted?: unknown;
  /** Whether other machines contributed nothing to those statistics. */
  readonly isAlone?: unknown;
  /** Logical timestamp of the last unfinished round that this machine published. */
  readonly sentAt?: unknown;
}

export class Sync {
  private readonly directory: AppendOnlyDirectory;
  private readonly outbox: Outbox;
  private readonly queue = new SerialTaskQueue();

  constructor(
    private readonly environment: StorageEnvironment,
    private readonly state: GlobalState,
    private readonly clock: LogicalClock,
    setTimer: SetTimer,
  ) {
    this.directory = new AppendOnlyDirectory(environment, 'history');
    this.outbox = new Outbox(environment, state, setTimer, () => void this.sendPending('inTurn'));
  }

  get hasRemoteChanges(): boolean {
    return hasSyncedValueChanged(this.state);
  }

  /** Whether other machines change nothing in this machine's statistics. */
  get isAlone(): boolean {
    return this.readReplica().isAlone === true && !this.hasRemoteChanges;
  }

  /** Adds the other machines' games to `local`, and writes nothing. */
  async computeTotals(local: LocalStatisticsResult): Promise<StatisticsResult> {
    const metadata = await awaitOrLogError(
      this.environment,
      'reading the sync notes',
      readSyncMetadata(this.directory),
    );
    return metadata
      ? this.count(local, mergeSyncMetadata(metadata, this.deriveMetadata(metadata, local))).count
      : local;
  }

  /** Like `computeTotals`, but also publishes this machine's games. */
  publish(local: LocalStatisticsResult): Promise<StatisticsResult> {
    return this.queue.run(async () => {
      if (local.games.length === 0 && this.isUnused) return local;
      const metadata = await this.tryUpdateMetadata((known) => this.deriveMetadata(known, local));
      if (!metadata) return this.computeTotals(local);
      const { count, value, isAlone } = this.count(local, metadata);
      const hasEnded = hasGameEnded(value, local.games);
      const game = hasEnded ? { playedAt: value.game.playedAt } : value.game;
      const changes = { value: { ...value, game }, isAlone, counted: hashJsonValue(this.state.get(SYNC_KEY)) };
      await awaitOrLogError(
        this.environment,
        'sending the totals',
        this.updateReplica(changes, hasEnded ? 'soon' : 'inTurn'),
      );
      return count;
    });
  }

  /** Puts the most recently played unfinished round into the synced value, unless that has a later one. */
  publishCurrentRound({ rounds }: OpenRounds): Promise<void> {
    return this.runInBackground(async () => {
      const [latest] = rounds.filter(isUnfinished).sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
      const [{ value }, playedAt] = [this.readReplica(), latest?.playedAt ?? 0];
      if (!latest || playedAt <= value.game.playedAt) return;
      const round = serializeRound(latest);
      const game = { playedAt, ...(countJsonBytes(round) <= MAX_SYNCED_ROUND_BYTES && { round }) };
      await this.updateReplica({ value: { ...value, game }, sentAt: playedAt }, 'inTurn');
    });
  }

  /** Returns the unfinished round last played on another machine, if any, and records that it may now end on both. */
  receiveRound(): Promise<StoredRound[]> {
    return this.queue.run(async () => {
      const { value, sentAt } = this.readReplica();
      const round = value.game.playedAt === sentAt ? undefined : parseStoredRound(value.game.round);
      if (!round || hasGameEnded(value, [])) return [];
      await this.tryUpdateMetadata(() => ({ travelled: [computeShortHash(round.id)] }));
      return [round];
    });
  }

  sendPending(urgency: SyncUrgency): Promise<void> {
    return this.runInBackground(() => (this.isUnused ? undefined : this.updateReplica({}, urgency)));
  }

  /** Resets the games of every known machine. `clearHistory` deletes the metadata, so this machine gets a new id. */
  reset(clearHistory: () => Promise<void>): Promise<void> {
    return this.queue.run(async () => {
      const { machines, ...stored } = await readSyncMetadata(this.directory);
      const { value } = this.readReplica();
      const remoteResets = Object.fromEntries(
        Object.entries(value.shares).map(([name, { through }]) => [name, through]),
      );
      const ownResets = Object.fromEntries(machines.map((name) => [name, this.clock.nextTimestamp()]));
      const { cleared } = mergeSyncMetadata(stored, value, { cleared: remoteResets }, { cleared: ownResets });
      await clearHistory();
      await this.tryUpdateMetadata(() => ({ ...stored, cleared }));
      await this.updateReplica(
        { value: mergeSyncedValues(this.readReplica().value, { cleared }), counted: '' },
        'soon',
      );
    });
  }

  /** Tags `records` with this machine's id, so that a synced machine that imports them counts them once. */
  async tagExportedRecords(records: readonly GameRecord[]): Promise<readonly GameRecord[]> {
    const [machine] = (await readSyncMetadata(this.directory)).machines;
    return machine ? records.map((record) => (record.machine ? record : { ...record, machine })) : records;
  }

  async tagImportedRecords(records: readonly GameRecord[]): Promise<GameRecord[]> {
    const { machines, cleared } = await readSyncMetadata(this.directory);
    const value = mergeSyncedValues(this.readReplica().value, { cleared });
    return records.map((record) => reassignResetRecord(record, machines[0] ?? '', value));
  }

  waitUntilIdle(): Promise<void> {
    return this.queue.waitUntilIdle();
  }

  private runInBackground(task: () => Promise<void> | undefined): Promise<void> {
    return awaitOrLogError(this.environment, 'writing for Settings Sync', this.queue.run(task));
  }

  private get isUnused(): boolean {
    return [SYNC_KEY, MERGED_KEY].every((key) => this.state.get(key) === undefined);
  }

  /** Returns this machine's replica, merged with the current synced value. */
  private readReplica(): LocalReplica {
    const stored = Object(this.state.get(MERGED_KEY)) as Partial<LocalReplica>;
    const value = mergeSyncedValues(parseSyncedValue(stored.value), parseSyncedValue(this.state.get(SYNC_KEY)));
    // Later timestamps must exceed all of these, even if this machine's clock is behind.
    const stamps = [...Object.values(value.shares).map(({ through }) => through), ...Object.values(value.cleared)];
    for (const timestamp of [...stamps, value.game.playedAt]) this.clock.observe(timestamp);
    return { ...stored, value, ...(this.hasRemoteChanges && { counted: '' }) };
  }

  private tryUpdateMetadata(
    getAdditions: (known: SyncMetadata) => Partial<SyncMetadata>,
  ): Promise<SyncMetadata | undefined> {
    return awaitOrLogError(
      this.environment,
      'writing the sync notes',
      updateSyncMetadata(this.directory, getAdditions),
    );
  }

  private deriveMetadata(
    { machines: known }: SyncMetadata,
    { games, savedIds }: LocalStatisticsResult,
  ): Partial<SyncMetadata> {
    const { value } = this.readReplica();
    const machines =
      known.length > 0 ? known : [recoverMachineId(value, games) ?? computeShortHash(this.environment.generateId())];
    const localGames = new Set([...games.map((game) => toShareEntry(game)[0]), ...savedIds.map(computeShortHash)]);
    const rivals = listClaims(value.shares).filter(
      ({ machine, entry: [id] }) => localGames.has(id) && !machines.includes(machine),
    );
    return { machines, cleared: value.cleared, rivals };
  }

  private count(
    local: LocalStatisticsResult,
    metadata: SyncMetadata,
  ): { count: StatisticsResult; value: SyncedValue; isAlone: boolean } {
    const before = mergeSyncedValues(this.readReplica().value, { cleared: metadata.cleared });
    const { value, games, isAlone } = mergeLocalGames(before, metadata, local.games);
    const areAllCounted = games.length === local.games.length;
    const { unreadable, recent } = local.summary;
    const summary = areAllCounted ? local.summary : { ...computeSummary(games, unreadable), recent };
    const count = { summary: isAlone ? summary : withAllMachines(summary, value), games };
    return { count, value, isAlone: isAlone && areAllCounted };
  }

  /** Applies `changes` to the replica, and passes it to the outbox. Changed totals are always sent `soon`. */
  private async updateReplica(changes: Partial<LocalReplica>, urgency: SyncUrgency): Promise<void> {
    await this.state.setIfChanged(MERGED_KEY, { ...this.readReplica(), ...changes });
    const [syncedValue, isCounted] = [this.state.get(SYNC_KEY), !this.hasRemoteChanges];
    const value = hasNewerVersion(SYNC_VERSION, syncedValue) ? syncedValue : fitToSizeLimit(this.readReplica().value);
    const hasSameTotals = isSameJson({ ...Object(value), game: null }, { ...Object(syncedValue), game: null });
    const isSent = await this.outbox.writeIfDue(value, hasSameTotals ? urgency : 'soon');
    if (isSent && isCounted) await this.state.set(MERGED_KEY, { ...this.readReplica(), counted: hashJsonValue(value) });
  }
}

/** Recovers this machine's id after its metadata is lost, from the share whose listed games all ended locally. */
function recoverMachineId({ shares }: SyncedValue, games: readonly GameRecord[]): string | undefined {
  const localGames = new Map(
    games.filter(({ machine }) => !machine).map((game) => [toShareEntry(game)[0], getEndTimestamp(game)]),
  );
  const isOwn = ({ listed }: MachineShare) =>
    listed.length > 0 && listed.every(([id, timestamp]) => localGames.get(id) === timestamp);
  return Object.entries(shares).find(([, share]) => isOwn(share))?.[0];
}

/** Whether the synced game has ended on any machine. A loss does not end a game that was continued afterwards. */
function hasGameEnded({ game, shares }: SyncedValue, localGames: readonly GameRecord[]): boolean {
  const key = computeShortHash(parseStoredRound(game.round)?.id ?? '');
  const results = [...localGames.map(toShareEntry), ...listClaims(shares).map(({ entry }) => entry)];
  return results.some(([id, timestamp, result]) => id === key && (result === 'won' || timestamp >= game.playedAt));
}
