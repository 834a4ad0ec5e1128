import { isWon, getPositionAt, getCurrentPosition, type Game } from '../../engine/game';
import { countFoundationCards } from '../../engine/position';
import type { LogEntry } from '../puzzle/log-entries';
import { deserializeDeal, replayStoredMoves } from '../fields/stored-moves';
import { replayRecord, type GameRecord } from '../history/game-record';
import { wouldChangeIndex, type RecordIndex } from '../history/record-index';
import { getLines } from '../fields/lines';
import { isPlayedForDollars } from '../statistics/statistics';
import { createSliceMeter, type SlicedJob } from '../fields/slices';

// An imported file is untrusted, so its wins and Vegas losses are verified by replay.

/** Replaying one character of a line takes about as long as parsing this many. */
const REPLAY_COST_PER_CHARACTER = 80;
const RECORD_COST = 200;

export interface VerificationResult {
  /** The records that would change the index and pass verification. */
  readonly verified: GameRecord[];
  readonly rejectedCount: number;
}

export function* verifyRecords(
  records: readonly GameRecord[],
  recordIndex: RecordIndex,
): SlicedJob<VerificationResult> {
  const verified: GameRecord[] = [];
  let rejectedCount = 0;
  const isSliceFull = createSliceMeter();
  for (const [index, record] of records.entries()) {
    const isNew = wouldChangeIndex(recordIndex, record);
    const verify = isNew ? selectVerifier(record) : undefined;
    if (verify && !verify(record)) rejectedCount++;
    else if (isNew) verified.push(record);
    const cost = RECORD_COST + record.moves.length * (verify ? REPLAY_COST_PER_CHARACTER : 1);
    if (isSliceFull(cost)) yield index / records.length;
  }
  return { verified, rejectedCount };
}

/** Omits mistakes whose moves cannot be replayed, which would stay due indefinitely. */
export function* verifyMistakes(entries: readonly LogEntry[]): SlicedJob<LogEntry[]> {
  const verified: LogEntry[] = [];
  const isSliceFull = createSliceMeter();
  for (const [index, entry] of entries.entries()) {
    const mistake = entry.event?.type === 'mistake' ? entry.event : undefined;
    if (!mistake || replayStoredMoves(mistake.rules, deserializeDeal(mistake), mistake.moves)?.cursor)
      verified.push(entry);
    if (mistake && isSliceFull(RECORD_COST + mistake.moves.length * REPLAY_COST_PER_CHARACTER))
      yield index / entries.length;
  }
  return verified;
}

function selectVerifier({ result, rules }: GameRecord): ((record: GameRecord) => boolean) | undefined {
  if (result === 'won') return isValidWin;
  return result === 'lost' && isPlayedForDollars(rules) ? hasReachedScore : undefined;
}

const computeScoreAt = (game: Game, cursor: number, seconds: number): number | null =>
  game.variant.computeScore?.(getPositionAt(game, cursor), seconds)?.value ?? null;

function isValidWin(record: GameRecord): boolean {
  const game = replayRecord(record);
  return (
    game !== undefined &&
    isWon(game) &&
    record.moveCount === game.cursor &&
    record.cardsUp === countFoundationCards(getCurrentPosition(game)) &&
    record.score === computeScoreAt(game, game.cursor, record.seconds)
  );
}

/** A loss is recorded with the last displayed score. Moves may have been undone, so any position's score is valid. */
const hasReachedScore = (record: GameRecord): boolean =>
  getLines(record).some((line) => {
    const game = replayRecord(record, line);
    return (
      game && [0, ...game.turns].some((_, cursor) => computeScoreAt(game, cursor, record.seconds) === record.score)
    );
  });
