import * as v from 'valibot';
import { STRENGTHS } from '../../engine/duel';
import { withCursor } from '../../engine/game';
import type { Deal } from '../../engine/layout';
import { DUEL_RULES } from '../../games';
import { DealSchema } from '../../games/options';
import { DEAL_POOLS } from '../../games/winnable';
import { deserializeActivity, serializeActivity, type Rival } from '../rounds/activity';
import { CountSchema, DateSchema, IdSchema, MovesSchema, omitUndefined, RulesSchema } from '../fields/fields';
import { ReviewResultSchema } from '../review/result';
import type { Round } from '../rounds/round';
import {
  deserializeDeal,
  MAX_LAYOUT_LENGTH,
  replayStoredMoves,
  serializeDeal,
  serializeMoves,
} from '../fields/stored-moves';

const RivalSchema = v.object({
  kind: v.picklist(['colleague', 'neighbour', ...STRENGTHS]),
  moves: MovesSchema,
  seconds: CountSchema,
  practice: v.optional(v.boolean()),
  pending: v.optional(v.boolean()),
});

const RoundSchema = v.object({
  /** No stored round has a version yet. One that does is from a later release, and is rejected. */
  version: v.optional(v.undefined()),
  id: IdSchema,
  rules: RulesSchema,
  deal: v.nullable(DealSchema),
  layout: v.optional(v.pipe(v.string(), v.maxLength(MAX_LAYOUT_LENGTH))),
  moves: MovesSchema,
  otherLines: v.optional(v.strictTuple([MovesSchema])),
  cursor: CountSchema,
  playedAt: v.optional(CountSchema),
  borrowed: v.optional(v.boolean()),
  elapsedMs: CountSchema,
  started: v.boolean(),
  finished: v.boolean(),
  helped: v.boolean(),
  practice: v.boolean(),
  pool: v.optional(v.picklist(DEAL_POOLS)),
  review: v.optional(ReviewResultSchema),
  daily: v.optional(DateSchema),
  late: v.optional(v.boolean()),
  given: v.optional(v.string()),
  cashedOut: v.optional(v.boolean()),
  finishedBySolver: v.optional(v.boolean()),
  duel: v.optional(v.object({ rival: v.optional(RivalSchema), answers: v.optional(IdSchema) })),
});
export type StoredRound = v.InferOutput<typeof RoundSchema>;

type StoredRival = v.InferOutput<typeof RivalSchema>;

export function serializeRound(round: Round): StoredRound {
  const { practice, pool, daily, late, duel } = serializeActivity(round);
  const { game, longestLine } = round;
  return omitUndefined<StoredRound>({
    id: round.id,
    elapsedMs: round.elapsedMs,
    started: round.started,
    finished: round.finished,
    helped: round.helped,
    playedAt: round.playedAt,
    borrowed: round.isBorrowed,
    review: round.review,
    given: round.assistedMoves,
    cashedOut: round.cashedOut,
    finishedBySolver: round.finishedBySolver,
    practice,
    pool,
    daily,
    late,
    rules: game.rules,
    ...serializeDeal(game.deal),
    moves: serializeMoves(game.turns),
    cursor: game.cursor,
    otherLines: longestLine && [serializeMoves(longestLine.turns)],
    duel: duel && omitUndefined({ answers: duel.answers, rival: duel.rival && serializeRival(duel.rival) }),
  });
}

const serializeRival = ({ kind, game, seconds, practice, pending }: Rival): StoredRival => ({
  kind,
  moves: serializeMoves(game.turns),
  seconds,
  ...(practice && { practice }),
  ...(pending && { pending }),
});

/** Validates `stored` against the schema. `deserializeRound` validates the moves. */
export function parseStoredRound(stored: unknown): StoredRound | undefined {
  const parsed = v.safeParse(RoundSchema, stored, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}

/** Returns `undefined` if the moves cannot be replayed. */
export function deserializeRound(stored: StoredRound): Round | undefined {
  const { rules, moves, otherLines, cursor, practice, pool, daily, late, duel } = stored;
  const deal = deserializeDeal(stored);
  const game = replayStoredMoves(duel ? DUEL_RULES : rules, deal, moves);
  if (!game || cursor > game.turns.length || (duel && typeof deal !== 'number')) return undefined;
  const rival = duel?.rival && deserializeRival(deal, duel.rival);
  if (duel?.rival && !rival) return undefined;
  return omitUndefined<Round>({
    id: stored.id,
    game: withCursor(game, cursor),
    activity: deserializeActivity({ practice, pool, daily, late, duel: duel && { rival, answers: duel.answers } }),
    longestLine: otherLines && replayStoredMoves(game.rules, deal, otherLines[0]),
    playedAt: stored.playedAt,
    isBorrowed: stored.borrowed,
    elapsedMs: stored.elapsedMs,
    started: stored.started,
    finished: stored.finished,
    helped: stored.helped,
    finishedBySolver: stored.finishedBySolver,
    review: stored.review,
    assistedMoves: stored.given,
    cashedOut: stored.cashedOut,
  });
}

function deserializeRival(deal: Deal, { kind, moves, seconds, practice, pending }: StoredRival): Rival | undefined {
  const game = replayStoredMoves(DUEL_RULES, deal, moves);
  return game && omitUndefined<Rival>({ kind, game, seconds, practice, pending });
}
