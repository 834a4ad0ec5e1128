import * as v from 'valibot';
import { DUEL_OUTCOMES, type DuelOutcome } from '../../engine/duel';
import { isWon, getCurrentPosition, withCursor, type Game } from '../../engine/game';
import { countFoundationCards } from '../../engine/position';
import { MAX_DEAL } from '../../engine/shuffle';
import type { Rules } from '../../engine/variant';
import { serializeActivity } from '../rounds/activity';
import {
  DateSchema,
  ID_PATTERN,
  IdSchema,
  isWithinNestingLimit,
  MAX_EPOCH_MS,
  MovesSchema,
  parseJson,
  RulesSchema,
} from '../fields/fields';
import { countMoves, buildStoredLines, type StoredLines } from '../fields/lines';
import { ReviewResultSchema, type ReviewResult } from '../review/result';
import { computeDuelOutcomes, getElapsedSeconds, getRecordedLine, type Round } from '../rounds/round';
import {
  deserializeDeal,
  MAX_LAYOUT_LENGTH,
  MAX_STORED_MOVES_LENGTH,
  replayStoredMoves,
  serializeDeal,
  serializeMoves,
  type StoredDeal,
} from '../fields/stored-moves';

/** One ended game, from which all statistics are derived. This type is the stored schema: do not rename its fields. */
export interface GameRecord extends StoredLines, StoredDeal {
  readonly version: 1;
  readonly id: string;
  /** A logical timestamp, which decides among the records of one game. */
  readonly writtenAt: number;
  /** Wall-clock time, in epoch milliseconds. */
  readonly endedAt: number;
  /** Logical timestamp of the game's end. Omitted when it equals `endedAt`. */
  readonly order?: number;
  /** `reopened` marks a game that can be resumed. It supersedes an earlier loss, and is not counted. */
  readonly result: 'won' | 'lost' | 'reopened';
  readonly rules: Rules;
  readonly moveCount: number;
  readonly seconds: number;
  readonly cardsUp: number;
  readonly score: number | null;
  readonly helped: boolean;
  readonly practice: boolean;
  readonly daily?: string;
  readonly late?: boolean;
  readonly finishedBySolver?: boolean;
  readonly given?: string;
  readonly review?: ReviewResult;
  /** On an exported or imported record, the id of the machine that counts it for Settings Sync. */
  readonly machine?: string;
  /** For a duel turn, its outcome against each rival so far, by that rival's fingerprint. */
  readonly duel?: Readonly<Record<string, DuelOutcome>>;
  /** For a duel turn, the fingerprint of the challenge that it answers. */
  readonly answers?: string;
}

/** `time` is wall-clock time. `order` is a logical timestamp, which increases even if the clock is set back. */
export interface EventTime {
  readonly time: number;
  readonly order: number;
}

export const getEndTimestamp = ({ order, endedAt }: GameRecord): number => order ?? endedAt;

/** A game that was not won is recorded with its longest line, and the score last displayed. */
export function createGameRecord(round: Round, { time, order }: EventTime): GameRecord {
  const { id, game, longestLine = game, helped, finishedBySolver } = round;
  const { practice, daily, late, duel } = serializeActivity(round);
  const seconds = getElapsedSeconds(round);
  const line = getRecordedLine(round);
  const moves = serializeMoves(line.turns);
  return {
    version: 1,
    id,
    writtenAt: order,
    endedAt: time,
    ...(order !== time && { order }),
    result: isWon(game) ? 'won' : 'lost',
    rules: game.rules,
    ...serializeDeal(game.deal),
    ...buildStoredLines(moves, [serializeMoves(game.turns), serializeMoves(longestLine.turns)]),
    moveCount: countMoves(moves),
    seconds,
    cardsUp: countFoundationCards(getCurrentPosition(withCursor(line, line.turns.length))),
    score: game.variant.computeScore?.(getCurrentPosition(game), seconds)?.value ?? null,
    helped,
    practice,
    ...(daily && { daily }),
    ...(late && { late }),
    ...(finishedBySolver && { finishedBySolver }),
    ...(round.assistedMoves && { given: round.assistedMoves }),
    ...(round.review && { review: round.review }),
    ...(duel && { duel: computeDuelOutcomes(round) }),
    ...(duel?.answers && { answers: duel.answers }),
  };
}

const LinesSchema = v.array(MovesSchema);
const DuelSchema = v.record(IdSchema, v.picklist(DUEL_OUTCOMES));
const validatedRulesCache = new Map<string, Rules>();

/** Validates `stored` once for each distinct value, so that records with equal rules share one object. */
function parseRules(stored: unknown): Rules | undefined {
  // Rules are flat. Nested ones could be deep enough to overflow the stack.
  if (Object.values(Object(stored) as object).some((value) => typeof value === 'object')) return undefined;
  const text = JSON.stringify(stored);
  const cached = validatedRulesCache.get(text);
  if (cached) return cached;
  const parsed = v.safeParse(RulesSchema, stored);
  if (parsed.success) validatedRulesCache.set(text, parsed.output);
  return parsed.success ? parsed.output : undefined;
}

const isCount = (value: unknown, max = Number.MAX_SAFE_INTEGER): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= max;

const isOptionalBoolean = (value: unknown): boolean => value === undefined || typeof value === 'boolean';

/** Returns `undefined` if `stored` is invalid. Common fields are validated by hand: a schema doubles the load time. */
export function parseGameRecord(stored: unknown): GameRecord | undefined {
  const fields = Object(stored) as Record<keyof GameRecord, unknown>;
  const { id, result, deal, layout, moves, score, daily, duel, order, otherLines } = fields;
  const isValid =
    fields.version === 1 &&
    typeof id === 'string' &&
    ID_PATTERN.test(id) &&
    isCount(fields.writtenAt) &&
    (order === undefined || isCount(order)) &&
    (otherLines === undefined || v.is(LinesSchema, otherLines)) &&
    isCount(fields.endedAt, MAX_EPOCH_MS) &&
    (result === 'won' || result === 'lost' || result === 'reopened') &&
    (deal === null
      ? typeof layout === 'string' && layout.length <= MAX_LAYOUT_LENGTH
      : isCount(deal, MAX_DEAL) && deal !== 0) &&
    typeof moves === 'string' &&
    moves.length <= MAX_STORED_MOVES_LENGTH &&
    isCount(fields.moveCount) &&
    isCount(fields.seconds) &&
    isCount(fields.cardsUp) &&
    (score === null || Number.isSafeInteger(score)) &&
    typeof fields.helped === 'boolean' &&
    typeof fields.practice === 'boolean' &&
    (fields.machine === undefined || v.is(IdSchema, fields.machine)) &&
    (fields.review === undefined || v.is(ReviewResultSchema, fields.review)) &&
    (daily === undefined || v.is(DateSchema, daily)) &&
    (fields.given === undefined || typeof fields.given === 'string') &&
    isOptionalBoolean(fields.late) &&
    isOptionalBoolean(fields.finishedBySolver) &&
    (fields.answers === undefined || v.is(IdSchema, fields.answers)) &&
    (duel === undefined || v.is(DuelSchema, duel)) &&
    isWithinNestingLimit(stored);
  const rules = isValid ? parseRules(fields.rules) : undefined;
  if (!rules || (deal === null && !replayStoredMoves(rules, String(layout), ''))) return undefined;
  return Object.assign(stored as GameRecord, { rules });
}

/** A history file holds one record a line, so that damage to a line loses only that record. */
export const serializeRecordLines = (records: readonly GameRecord[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

export function parseRecordLines(text: string): { records: GameRecord[]; unreadableCount: number } {
  const lines = text.split('\n').filter((line) => line.trim());
  const records = lines.map((line) => parseGameRecord(parseJson(line))).filter((record) => record !== undefined);
  return { records, unreadableCount: lines.length - records.length };
}

/** Returns `undefined` if `line` cannot be replayed. */
export const replayRecord = (record: GameRecord, line = record.moves): Game | undefined =>
  replayStoredMoves(record.rules, deserializeDeal(record), line);
