import * as v from 'valibot';
import type { Game } from '../../engine/game';
import { CountSchema, IdSchema, MovesSchema, omitUndefined } from '../fields/fields';
import { replayStoredMoves, serializeMoves } from '../fields/stored-moves';
import { serializePuzzle, parsePuzzle } from './catalogue';
import { getPuzzleActivity } from '../rounds/activity';
import { MISTAKE_KINDS } from '../review/result';
import type { Round } from '../rounds/round';
import {
  isMistakeProblem,
  type PlayerRating,
  type SourceReview,
  type PuzzleSeries,
  type PuzzleActivity,
} from './activity';
import { deserializeRound, parseStoredRound, serializeRound } from '../saves/round-codec';

// A puzzle is stored outside a save's `rounds`, so that it is never treated as a game.

const PuzzleSchema = v.object({
  version: v.literal(1),
  round: v.unknown(),
  /** A catalogue line, or a mistake problem. */
  posed: v.union([
    v.string(),
    v.object({ id: v.optional(v.string()), moves: MovesSchema, at: CountSchema, isDuel: v.optional(v.boolean()) }),
  ]),
  series: v.object({
    game: v.optional(v.string()),
    theme: v.optional(v.string()),
    mistake: v.optional(v.picklist(['due', ...MISTAKE_KINDS])),
    daily: v.optional(v.boolean()),
  }),
  from: v.optional(v.object({ seconds: CountSchema, of: v.optional(IdSchema), faults: v.array(CountSchema) })),
  state: v.picklist(['open', 'solved', 'failed']),
  judged: CountSchema,
  isTried: v.boolean(),
  rating: v.optional(v.object({ before: v.number(), after: v.optional(v.number()) })),
  wasPaused: v.boolean(),
});
type StoredPuzzle = v.InferOutput<typeof PuzzleSchema>;

export function serializePuzzleRound(round: Round | undefined): StoredPuzzle | undefined {
  const activity = getPuzzleActivity(round);
  if (!round || !activity) return undefined;
  const { problem, series, sourceReview, state, judgedMoveCount, isAttemptLogged, rating, wasPaused } = activity;
  return {
    version: 1,
    round: serializeRound(round),
    posed: isMistakeProblem(problem)
      ? {
          id: problem.id,
          moves: serializeMoves(problem.game.turns),
          at: problem.moveIndex,
          isDuel: problem.game.isDuel,
        }
      : serializePuzzle(problem),
    from: sourceReview && {
      seconds: sourceReview.seconds,
      of: sourceReview.roundId,
      faults: [...sourceReview.mistakeIndexes],
    },
    series: omitUndefined({ game: series.game, theme: series.theme, mistake: series.mistake, daily: series.daily }),
    state,
    judged: judgedMoveCount,
    isTried: isAttemptLogged,
    rating: rating && { before: rating.before, after: rating.after },
    wasPaused,
  };
}

/** Returns `undefined` if `stored` is invalid, which loses no game and no attempt. */
export function deserializePuzzleRound(stored: unknown): Round | undefined {
  if (!v.is(PuzzleSchema, stored)) return undefined;
  const { series, from, state, judged: judgedMoveCount, isTried: isAttemptLogged, rating, wasPaused } = stored;
  const storedRound = parseStoredRound(stored.round);
  const round = storedRound && deserializeRound(storedRound);
  const problem = round && deserializeProblem(stored, round.game);
  if (!problem) return undefined;
  const activity: PuzzleActivity = {
    kind: 'puzzle',
    problem,
    series: omitUndefined<PuzzleSeries>({
      game: series.game,
      theme: series.theme,
      mistake: series.mistake,
      daily: series.daily,
    }),
    sourceReview:
      from && omitUndefined<SourceReview>({ seconds: from.seconds, roundId: from.of, mistakeIndexes: from.faults }),
    state,
    judgedMoveCount,
    isAttemptLogged,
    rating: rating && omitUndefined<PlayerRating>({ before: rating.before, after: rating.after }),
    wasPaused,
  };
  const isDuel = isMistakeProblem(problem) && problem.game.isDuel;
  return { ...round, game: { ...round.game, ...(isDuel && { isDuel }) }, activity };
}

function deserializeProblem(
  { posed, from }: StoredPuzzle,
  { rules, deal }: Game,
): PuzzleActivity['problem'] | undefined {
  if (typeof posed === 'string') {
    const puzzle = parsePuzzle(posed);
    return puzzle?.start.deal === deal ? puzzle : undefined;
  }
  const game = replayStoredMoves(rules, deal, posed.moves);
  const isValid = game && [posed.at, ...(from?.faults ?? [])].every((index) => index < game.cursor);
  return isValid ? { id: posed.id, game: { ...game, isDuel: posed.isDuel }, moveIndex: posed.at } : undefined;
}
