import { decideDuel, type DuelOutcome } from '../../engine/duel';
import { isWon, getCurrentPosition, withCursor, type Game } from '../../engine/game';
import type { RoundStats } from '../../protocol/table';
import { computeFingerprint, type DuelTurn } from '../duel/code';
import type { ReviewResult } from '../review/result';
import { getDuel, getActivityPolicy, type Activity, type StoredActivity } from './activity';

/** One playing of a game: the game with its id, clock and activity. */
export interface Round {
  readonly id: string;
  readonly game: Game;
  readonly activity: Activity;
  /** A longer line abandoned by undo or restart. It is recorded if the game is given up. */
  readonly longestLine?: Game;
  /** Logical timestamp of the last move, undo or redo. Orders the windows' copies of one round. */
  readonly playedAt?: number;
  /** An unplayed copy from another workspace's save. That save still has the round, so this copy may be discarded. */
  readonly isBorrowed?: boolean;
  readonly elapsedMs: number;
  /** Whether a move has been made. A deal with none is not recorded as a loss. */
  readonly started: boolean;
  /** Whether its result is in the history: it was won, or it is a duel turn that has ended. */
  readonly finished: boolean;
  readonly helped: boolean;
  /** Whether autoplay of the solver's line made the winning move. */
  readonly finishedBySolver?: boolean;
  /** The review result of the longest line. Cleared when that line changes. */
  readonly review?: ReviewResult;
  /** Moves supplied by the coach or solver, as space-separated `index:move`. Excluded from the accuracy. */
  readonly assistedMoves?: string;
  /** Whether the player ended the round at its current dollar score. */
  readonly cashedOut?: boolean;
}

export const createRound = (id: string, game: Game, activity: Activity = { kind: 'game' }): Round => ({
  id,
  game,
  activity,
  elapsedMs: 0,
  started: false,
  finished: false,
  helped: false,
});

/** Returns `round` with `game`, keeping the previous line in `longestLine` if it is longer. */
export function withGame({ longestLine, ...round }: Round, game: Game): Round {
  const longest = longestLine ?? round.game;
  if (game.turns !== longest.turns && game.turns.length >= longest.turns.length) delete round.review;
  return longest.turns.length > game.turns.length ? { ...round, game, longestLine: longest } : { ...round, game };
}

/** Sets `playedAt` and clears `isBorrowed`. */
export function markPlayed(round: Round, playedAt: number): Round {
  const updated = { ...round, playedAt };
  delete updated.isBorrowed;
  return updated;
}

export const getElapsedSeconds = (round: Round): number => Math.floor(round.elapsedMs / 1000);

export function computeRoundStats(round: Round): RoundStats {
  const { game } = round;
  const seconds = getElapsedSeconds(round);
  const score = getActivityPolicy(round).showsScore
    ? game.variant.computeScore?.(getCurrentPosition(game), seconds)
    : undefined;
  return { score, moves: game.cursor, seconds };
}

/** Whether a win counts for the daily streak. */
export const countsForDailyStreak = ({
  daily,
  late,
  finishedBySolver,
}: Pick<StoredActivity, 'daily' | 'late'> & Pick<Round, 'finishedBySolver'>): boolean =>
  daily !== undefined && !late && !finishedBySolver;

/** Returns the line to record: the winning line, or else the longest. */
export function getRecordedLine({ game, longestLine = game }: Round): Game {
  return isWon(game) ? game : withCursor(longestLine, longestLine.turns.length);
}

/** Returns `game`, a line of `round`, with `isDuel` set for a duel so that the coach uses the right objective. */
export const toReviewedGame = (round: Round, game: Game): Game => (getDuel(round) ? { ...game, isDuel: true } : game);

export const canCashOut = (round: Round): boolean =>
  !round.finished && getActivityPolicy(round).isRecorded && computeRoundStats(round).score?.unit === 'dollars';

/** Whether the round accepts no more moves. An ordinary won game can still be undone and continued. */
export const isClosed = (round: Round): boolean => round.finished && (round.cashedOut ?? getDuel(round) !== undefined);

export const isUnfinished = (round: Round): boolean => round.started && !round.finished;

export const isInDuelTurn = (round: Round | undefined): boolean => getDuel(round) !== undefined && !round?.finished;

/** Whether `round` is an unfinished duel turn that counts if it is completed without help. */
export const isCountedDuelTurn = (round: Round): boolean => isInDuelTurn(round) && getActivityPolicy(round).counts;

export const toDuelTurn = (round: Round): DuelTurn => ({
  game: round.game,
  seconds: getElapsedSeconds(round),
  answers: getDuel(round)?.answers,
  practice: !getActivityPolicy(round).counts,
});

/** Returns the outcome against the round's rival, keyed by the rival's fingerprint, or `{}` if none counts. */
export function computeDuelOutcomes(round: Round): Record<string, DuelOutcome> {
  const rival = getDuel(round)?.rival;
  return rival && !rival.practice && !rival.pending
    ? { [computeFingerprint(rival.game)]: decideDuel(round.game, rival.game).outcome }
    : {};
}
