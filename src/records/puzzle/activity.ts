import { withCursor, getPlayedTurns, type Game } from '../../engine/game';
import { formatMove } from '../../engine/notation';
import type { Puzzle } from './puzzle';
import type { Review } from '../review/findings';
import type { MistakeKind } from '../review/result';

/** A mistake from a game, as a problem: the goal is a better move, and the coach judges each attempt. */
export interface MistakeProblem {
  /** Set only for the player's own mistakes. */
  readonly id?: string;
  readonly game: Game;
  readonly moveIndex: number;
}

/** The filter that the player requested, which selects the next puzzle. */
export interface PuzzleSeries {
  readonly game?: string;
  readonly theme?: string;
  readonly mistake?: 'due' | MistakeKind;
  readonly daily?: boolean;
}

export const isAgendaSeries = ({ daily, mistake }: PuzzleSeries): boolean => daily === true || mistake === 'due';

/** The review whose mistakes are being retried in sequence. */
export interface SourceReview {
  readonly seconds: number;
  /** The reviewed game's id, if it is the player's own. */
  readonly roundId?: string;
  readonly mistakeIndexes: readonly number[];
  /** Not stored: after a reload the game is reviewed again. */
  readonly review?: Review;
}

/** The player's rating before and after an attempt. */
export interface PlayerRating {
  readonly before: number;
  readonly after?: number;
  /** Not stored: it is derived from the log of attempts when a save is loaded. */
  readonly isProvisional?: boolean;
}

/** Solving a catalogue puzzle, or retrying a mistake. */
export interface PuzzleActivity {
  readonly kind: 'puzzle';
  readonly problem: Puzzle | MistakeProblem;
  readonly series: PuzzleSeries;
  readonly sourceReview?: SourceReview;
  readonly state: 'open' | 'solved' | 'failed';
  /** The number of moves that the verdict in `state` covers. */
  readonly judgedMoveCount: number;
  /** Whether the first attempt is in the attempt log. */
  readonly isAttemptLogged: boolean;
  /** The player's rating before and after the first attempt. */
  readonly rating?: PlayerRating;
  /** Whether leaving the puzzle returns to a paused game. */
  readonly wasPaused: boolean;
}

export const isMistakeProblem = (problem: Puzzle | MistakeProblem): problem is MistakeProblem => 'moveIndex' in problem;

/** Replaces `activity.rating` with `current`. Keeps the first attempt's change while `current` has the same value. */
export function updateRating(activity: PuzzleActivity, current: Required<PlayerRating>): PuzzleActivity {
  const { rating } = activity;
  if (!rating) return activity;
  const isUnchanged = current.before === current.after && current.after === (rating.after ?? rating.before);
  return { ...activity, rating: isUnchanged ? { ...rating, isProvisional: current.isProvisional } : current };
}

export const buildMistakeId = (gameId: string, { turns }: Game, moveIndex: number): string =>
  `${gameId}-${moveIndex}-${formatMove(turns[moveIndex]?.move ?? 's')}`;

/** Returns the game at the problem's start position, with no moves to redo. */
export function getProblemStart(problem: Puzzle | MistakeProblem): Game {
  if (!isMistakeProblem(problem)) return problem.start;
  const game = withCursor(problem.game, problem.moveIndex);
  return { ...game, turns: getPlayedTurns(game) };
}

/** A mistake problem takes one move, not counting draws that only defer the decision. */
export const countRemainingMoves = ({ problem, state }: PuzzleActivity, game: Game): number =>
  isMistakeProblem(problem) ? Number(state !== 'solved') : problem.answer.length - game.cursor;
