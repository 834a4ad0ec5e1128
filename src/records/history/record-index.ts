import { getEndTimestamp, type GameRecord } from './game-record';
import { findMaximalLines, containsLines, countMoves, getLines, buildStoredLines } from '../fields/lines';

/** Maps a game's id to the merge of all its records. */
export type RecordIndex = ReadonlyMap<string, GameRecord>;

/** Whether `record` rather than `other` determines the result: the first win does, or else the latest record. */
function supersedes(record: GameRecord, other: GameRecord): boolean {
  if ((record.result === 'won') !== (other.result === 'won')) return record.result === 'won';
  if (record.result === 'won' && getEndTimestamp(record) !== getEndTimestamp(other))
    return getEndTimestamp(record) < getEndTimestamp(other);
  if (record.writtenAt !== other.writtenAt) return record.writtenAt > other.writtenAt;
  return record.result === 'lost' && other.result === 'reopened';
}

/** Merges two records of a game: the result comes from the one that supersedes, and the lines from both. */
function mergeRecords(first: GameRecord, other: GameRecord): GameRecord {
  const [record, superseded] = supersedes(first, other) ? [first, other] : [other, first];
  if (containsLines(record, superseded)) return record;
  const lines = findMaximalLines([...getLines(record), ...getLines(superseded)]);
  const moves = record.result === 'won' || record.duel ? record.moves : (lines[0] ?? '');
  const { cardsUp } = moves === superseded.moves ? superseded : record;
  return { ...record, otherLines: undefined, ...buildStoredLines(moves, lines), moveCount: countMoves(moves), cardsUp };
}

export function buildRecordIndex(records: Iterable<GameRecord>): RecordIndex {
  const index = new Map<string, GameRecord>();
  for (const record of records) {
    const existing = index.get(record.id);
    index.set(record.id, existing ? mergeRecords(record, existing) : record);
  }
  return index;
}

/** Whether adding `record` to `index` would change a result or add a line. */
export function wouldChangeIndex(index: RecordIndex, record: GameRecord): boolean {
  const existing = index.get(record.id);
  return !existing || supersedes(record, existing) || !containsLines(existing, record);
}

/** Returns the won and lost games, oldest first. */
export const listEndedGames = (index: RecordIndex): GameRecord[] =>
  [...index.values()]
    .filter(({ result }) => result !== 'reopened')
    .sort((a, b) => getEndTimestamp(a) - getEndTimestamp(b));
