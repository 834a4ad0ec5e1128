import { computeDailyResults } from '../../../records/daily/results';
import { getEndTimestamp, type GameRecord } from '../../../records/history/game-record';
import { filterCountedGames, computeTally } from '../../../records/statistics/statistics';
import { computeShortHash } from './keys';
import type { SyncMetadata } from './metadata';
import {
  toShareEntry,
  EMPTY_UNLISTED_SUMMARY,
  hasPrecedence,
  SHARE_VERSION,
  resolveClaims,
  addUnlistedGames,
  type ShareEntry,
  type MachineShare,
} from './share';
import { computeSyncedTotals } from './totals';
import { mergeSyncedValues, type DateBitset, type SyncedValue } from './value';

const MAX_LISTED_RECENT_GAMES = 20;
const MAX_LISTED_TRANSFERRED_GAMES = 60;

/**
 * Merges this machine's `endedGames`, oldest first, into the synced value. Also returns the `games` that still count
 * (neither reset nor superseded by another machine's result), and `isAlone`: whether no other machine adds a game.
 */
export function mergeLocalGames(before: SyncedValue, metadata: SyncMetadata, endedGames: readonly GameRecord[]) {
  const [ownMachineId = ''] = metadata.machines;
  const getMachineId = ({ machine = ownMachineId }: GameRecord) =>
    metadata.machines.includes(machine) ? ownMachineId : machine;
  const rivals = resolveClaims(metadata.rivals);
  const isCounted = (game: GameRecord) => {
    const claim = { machine: getMachineId(game), entry: toShareEntry(game) };
    const rival = rivals.get(claim.entry[0]);
    // The other machine's result was reset, and this one has been imported since, so this one counts.
    const isRestored = rival && game.machine !== undefined && rival.entry[1] <= (before.cleared[rival.machine] ?? -1);
    const isSuperseded = rival && !isRestored && rival.machine !== claim.machine && hasPrecedence(rival, claim);
    return !isSuperseded && getEndTimestamp(game) > (before.cleared[claim.machine] ?? -1);
  };
  const games = endedGames.filter(isCounted);
  const transferredIds = new Set([...metadata.travelled, ...rivals.keys()]);

  const shares: Record<string, MachineShare> = {};
  for (const machine of new Set([...metadata.machines, ...endedGames.map(getMachineId)])) {
    const existing = before.shares[machine];
    const isOwn = metadata.machines.includes(machine);
    const filterMachineGames = (records: readonly GameRecord[]) =>
      filterCountedGames(records).filter((game) => getMachineId(game) === machine);
    const last = filterMachineGames(endedGames).at(-1);
    const share: MachineShare = {
      version: SHARE_VERSION,
      revision: existing?.revision ?? 0,
      from: before.cleared[machine] ?? 0,
      through: Math.max(last ? getEndTimestamp(last) : 0, isOwn ? (existing?.through ?? 0) : 0),
      ...partitionEntries(filterMachineGames(games).map(toShareEntry), isOwn ? transferredIds : undefined),
    };
    // Games imported from another machine replace the share that it sent only if they include later ones,
    // or are the same games as in a share of an older version.
    const isMigration = !existing?.version && existing?.through === share.through;
    if (!isOwn && existing?.revision && existing.through >= share.through && !isMigration) continue;
    const isChanged = isOwn && JSON.stringify(share) !== JSON.stringify(existing);
    shares[machine] = isChanged ? { ...share, revision: share.revision + 1 } : share;
  }

  const value = mergeSyncedValues(before, {
    cleared: before.cleared,
    shares,
    ...encodeDailyWins(filterCountedGames(games)),
  });
  const isAlone = Object.entries(value.shares).every(([id, { through }]) => shares[id]?.through === through);
  // With other machines, a loss on one of them may have interrupted this machine's best streak.
  const ownBestStreak =
    isAlone || !before.shares[ownMachineId] ? computeTally(filterCountedGames(games)).bestStreak : 0;
  return {
    value: { ...value, bestStreak: Math.max(ownBestStreak, computeSyncedTotals(value).bestStreak) },
    games,
    isAlone,
  };
}

/** Lists the most recent games, and the most recent of `transferredIds`. The others are only summed. */
function partitionEntries(
  entries: readonly ShareEntry[],
  transferredIds?: ReadonlySet<string>,
): Pick<MachineShare, 'listed' | 'rest'> {
  const shared = entries.filter(([id]) => transferredIds?.has(id));
  const listed = new Set([...entries.slice(-MAX_LISTED_RECENT_GAMES), ...shared.slice(-MAX_LISTED_TRANSFERRED_GAMES)]);
  const unlisted = entries.filter((entry) => !listed.has(entry));
  return {
    listed: entries.filter((entry) => listed.has(entry)),
    rest: addUnlistedGames(EMPTY_UNLISTED_SUMMARY, unlisted),
  };
}

function encodeDailyWins(games: readonly GameRecord[]): Pick<SyncedValue, 'daily' | 'dailyWins'> {
  const [daily, dailyWins]: [DateBitset, Record<string, DateBitset>] = [{}, {}];
  for (const [date, result] of Object.entries(computeDailyResults(games)).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [month, bit] = [date.slice(0, 7), 1 << (Number(date.slice(8)) - 1)];
    const addDate = (days: DateBitset) => (days[month] = (days[month] ?? 0) | bit);
    if (result.inStreak) addDate(daily);
    for (const [game, isWon] of Object.entries(result.games)) if (isWon) addDate((dailyWins[game] ??= {}));
  }
  return { daily, dailyWins };
}

/**
 * Makes an imported `record` count after a reset, by assigning a machine id that the reset does not cover. Every
 * machine derives the same id, so the game counts once wherever it is imported.
 */
export function reassignResetRecord(record: GameRecord, ownMachineId: string, { cleared }: SyncedValue): GameRecord {
  let machine = record.machine ?? ownMachineId;
  if (getEndTimestamp(record) > (cleared[machine] ?? -1)) return record;
  while (getEndTimestamp(record) <= (cleared[machine] ?? -1)) machine = computeShortHash(`${machine} again`);
  return { ...record, machine };
}
