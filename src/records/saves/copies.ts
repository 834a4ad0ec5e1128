import { isWon, withCursor } from '../../engine/game';
import { parseGameRecord, createGameRecord, type GameRecord } from '../history/game-record';
import { wouldChangeIndex, buildRecordIndex, type RecordIndex } from '../history/record-index';
import { containsLines, countMoves, getLines } from '../fields/lines';
import { isClosed, type Round } from '../rounds/round';
import { getOwnRounds, type Save } from './save';
import { deserializeRound, parseStoredRound, type StoredRound } from './round-codec';

// Several windows can each have a copy of one round. These functions apply whether or not a window is still open.

const getPlayedAt = (round: { readonly playedAt?: number }): number => round.playedAt ?? 0;

/** The equivalent of `hasUnfinishedProgress` for a stored round. */
export const hasStoredProgress = ({ started, finished, layout }: StoredRound): boolean =>
  !finished && (started || layout !== undefined);

/** Returns the most recently played of the `copies` that contain all lines of `round`, or else `round`. */
export const findLatestCopy = (round: StoredRound, copies: readonly StoredRound[]): StoredRound =>
  copies.reduce(
    (latest, copy) =>
      copy.id === round.id && getPlayedAt(copy) > getPlayedAt(latest) && containsLines(copy, round) ? copy : latest,
    round,
  );

/** Returns the unfinished `copies` with moves that `retained` lacks, omitting those that another copy continues. */
export function findUnfinishedCopies(copies: readonly StoredRound[], retained: readonly StoredRound[]): StoredRound[] {
  let found: StoredRound[] = [];
  for (const round of copies.filter(hasStoredProgress)) {
    if ([...retained, ...found].some((copy) => copy.id === round.id && containsLines(copy, round))) continue;
    found = [...found.filter((copy) => copy.id !== round.id || !containsLines(round, copy)), round];
  }
  return found;
}

/** Returns the resumable rounds not in `openRounds`: other windows' rounds, and other lines of unfinished ones. */
export function findResumableCopies(
  saved: readonly StoredRound[],
  openRounds: readonly StoredRound[],
  records: readonly GameRecord[],
): StoredRound[] {
  const ids = new Set([...saved.map(({ id }) => id), ...records.filter(isReopened).map(({ id }) => id)]);
  const related = records.filter(({ id }) => ids.has(id));
  const reopened = [...buildRecordIndex(related).values()].filter(isReopened);
  const copies = [
    ...saved.filter((round) => !isEndedBy(related, round)),
    ...reopened.flatMap((record) => convertRecordToRounds(record, [...openRounds, ...saved])),
  ];
  return findUnfinishedCopies(
    copies,
    openRounds.map((round) => ({ ...round, otherLines: undefined })),
  );
}

const isReopened = ({ result }: GameRecord): boolean => result === 'reopened';

/** Whether `records` end `round`: the game was won, or was given up later with all of the round's lines. */
const isEndedBy = (records: readonly GameRecord[], round: StoredRound): boolean =>
  records.some(
    (record) =>
      record.id === round.id &&
      (record.result === 'won' ||
        (!isReopened(record) && record.writtenAt >= getPlayedAt(round) && containsLines(record, round))),
  );

/** Returns a round for each line of `record`. A duel record lacks the rival's game, so its round must be in `saved`. */
function convertRecordToRounds(record: GameRecord, saved: readonly StoredRound[]): StoredRound[] {
  const { id, rules, deal, layout, helped, practice, daily, late, seconds } = record;
  const duel = saved.find((round) => round.id === id)?.duel;
  const commonFields = {
    id,
    rules,
    deal,
    layout,
    helped,
    practice,
    daily,
    late,
    duel,
    elapsedMs: seconds * 1000,
    started: true,
    finished: false,
  };
  return record.duel && !duel
    ? []
    : getLines(record).map((moves) => ({ ...commonFields, moves, cursor: countMoves(moves) }));
}

/** Returns the record that a window would have written when `stored` was last played. */
export function convertRoundToRecord(stored: StoredRound, time: number): GameRecord | undefined {
  const deserialized = deserializeRound(stored);
  const round = deserialized?.finished && !isClosed(deserialized) ? seekToWin(deserialized) : deserialized;
  return round && createGameRecord(round, { time: Math.min(time, getPlayedAt(stored)), order: getPlayedAt(stored) });
}

/** Returns `round` at its winning position, since the player may have undone moves after the win. */
function seekToWin(round: Round): Round | undefined {
  const game = [round.game, round.longestLine]
    .map((line) => line && withCursor(line, line.turns.length))
    .find((end) => end && isWon(end));
  return game && { ...round, game };
}

/**
 * Derives from `saves` the records that the history lacks: results that were never written, and moves made in a game
 * that another window has ended. Omits records up to `resetAt`.
 *
 * An unfiled record is returned unless `isInHistory`, even if a later one supersedes it. Otherwise it would be written
 * only after the loss of that later record, and would replace it in the inventory's count, which would hide the loss.
 */
export function recoverMissingRecords(
  saves: readonly Save[],
  ledger: RecordIndex,
  isInHistory: (record: GameRecord) => boolean,
  resetAt: number,
  time: number,
): GameRecord[] {
  const deriveMissingRecord = (round: StoredRound): GameRecord | undefined => {
    const existing = ledger.get(round.id);
    const isEnded = existing !== undefined && existing.result !== 'reopened';
    if (round.finished)
      return ((round.duel ?? round.cashedOut) ? isEnded : existing?.result === 'won')
        ? undefined
        : convertRoundToRecord(round, time);
    const wasContinued = existing?.result === 'lost' && getPlayedAt(round) > existing.writtenAt;
    const record =
      isEnded && (wasContinued || !containsLines(existing, round)) ? convertRoundToRecord(round, time) : undefined;
    return record && { ...record, result: 'reopened' };
  };
  const unfiled = saves.flatMap((save) => save.unfiled.flatMap((stored) => parseGameRecord(stored) ?? []));
  const rounds = saves.flatMap((save) => [...getOwnRounds(save), parseStoredRound(save.previous)]);
  const hasUnfiledRecord = (round: StoredRound) =>
    round.finished && unfiled.some((record) => record.id === round.id && record.writtenAt >= getPlayedAt(round));
  const derived = rounds.flatMap(
    (round) => (round?.started && !round.borrowed && !hasUnfiledRecord(round) && deriveMissingRecord(round)) || [],
  );
  return [
    ...unfiled.filter((record) => wouldChangeIndex(ledger, record) || !isInHistory(record)),
    ...derived.filter((record) => wouldChangeIndex(ledger, record)),
  ].filter((record) => record.writtenAt > resetAt);
}
