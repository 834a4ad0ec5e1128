import type { Deal } from '../../engine/layout';
import { getDuel, getActivityPolicy } from '../rounds/activity';
import { computeFingerprint, type DuelTurn } from './code';
import { replayRecord, type GameRecord } from '../history/game-record';
import { createRound, getElapsedSeconds, type Round } from '../rounds/round';
import type { OpenRounds } from '../rounds/open-rounds';

// Matches duel codes against the player's own finished turns.

export interface OwnTurn {
  readonly round: Round;
  /** Absent if the turn is among the open rounds but not yet in the history. */
  readonly record?: GameRecord;
}

type Reply = Pick<DuelTurn, 'game' | 'seconds'>;

/** Returns a duel turn's `record` as a finished round, or `undefined` if its moves cannot be replayed. */
export function convertRecordToDuelRound(record: GameRecord): Round | undefined {
  const { id, seconds, practice, answers } = record;
  const game = replayRecord(record);
  const round = game && createRound(id, game, { kind: 'duel', counts: !practice, answers });
  return round && { ...round, elapsedMs: seconds * 1000, started: true, finished: true };
}

/** Returns the player's finished turns on `deal`: the recorded ones, most recent first, and then the others. */
export function findOwnTurns({ rounds, previous }: OpenRounds, history: readonly GameRecord[], deal: Deal): OwnTurn[] {
  const records = history.filter((record) => record.duel && record.deal === deal).reverse();
  const recorded = records.flatMap((record) => {
    const round = convertRecordToDuelRound(record);
    return round ? [{ round, record }] : [];
  });
  const unrecorded = [...rounds, ...(previous ? [previous] : [])]
    .filter((round) => getDuel(round) && round.finished && round.game.deal === deal)
    .filter((round) => !records.some(({ id }) => id === round.id));
  return [...recorded, ...unrecorded.map((round) => ({ round }))];
}

/** Whether `turn` is this own turn. An opponent can make the same moves, so time and challenge must match too. */
export function isSameDuelTurn({ round, record }: OwnTurn, turn: DuelTurn): boolean {
  const turnFingerprint = computeFingerprint(turn.game);
  if (computeFingerprint(round.game) !== turnFingerprint || getElapsedSeconds(round) !== turn.seconds) return false;
  if (turn.practice && getActivityPolicy(round).counts) return false;
  // A record from 1.0.0 identifies the challenge that it answered only by a key of its outcomes.
  const isLegacyReply =
    turn.answers !== undefined && turn.answers !== turnFingerprint && record?.duel?.[turn.answers] !== undefined;
  return getDuel(round)?.answers === turn.answers || isLegacyReply;
}

/** Returns a reply's key in a record's outcomes. The time distinguishes two opponents who made the same moves. */
export const buildReplyKey = ({ game, seconds }: Reply): string => `${computeFingerprint(game)}-${seconds}`;

/** Whether `record` has the outcome against `reply`. Release 1.0.0 keyed a reply by its fingerprint alone. */
export const hasRecordedOutcome = (record: GameRecord | undefined, reply: Reply): boolean =>
  (record?.duel?.[buildReplyKey(reply)] ?? record?.duel?.[computeFingerprint(reply.game)]) !== undefined;

export function findAnsweredTurn(playerTurns: readonly OwnTurn[], reply: DuelTurn): OwnTurn | undefined {
  const { answers } = reply;
  // A turn that repeated its challenge's moves has that challenge's fingerprint, but is not the one answered.
  const turns = playerTurns.filter(
    ({ round }) => computeFingerprint(round.game) === answers && getDuel(round)?.answers !== answers,
  );
  return (
    turns.find(({ record }) => hasRecordedOutcome(record, reply)) ??
    turns.find(({ round }) => getActivityPolicy(round).counts) ??
    turns[0]
  );
}

/** Returns the unanswered challenges and all replies, most recent first. */
export const listSendableTurns = (history: readonly GameRecord[]): GameRecord[] =>
  history.filter(({ duel, answers }) => duel && (answers !== undefined || Object.keys(duel).length === 0)).reverse();
