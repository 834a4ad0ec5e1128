import type { Game } from '../../engine/game';
import type { GameRecord } from '../../records/history/game-record';
import type { Review } from '../../records/review/findings';
import type { Rival } from '../../records/rounds/activity';
import type { NoPayload } from '../intent';
import type { State } from '../state';

/** A game that is displayed instead of the current round, which is left unchanged. */
export interface Replay {
  readonly kind: 'replay';
  readonly id: string;
  /** The whole game, with its cursor at the end. */
  readonly game: Game;
  readonly seconds: number;
  readonly rival?: Rival;
  /** The number of moves applied in the displayed position. */
  readonly cursor: number;
  /**
   * The `cursor` at which a review opened; cleared when the player seeks. While set, the review seeks to the most
   * significant move.
   */
  readonly initialCursor?: number;
  /** Set for a line that branches off a reviewed game, or solves the current puzzle. */
  readonly line?: 'better' | 'refutation' | 'answer';
  /** During autoplay, the `ticks` at which the next move is shown. */
  readonly dueAt?: number;
  /** Whether the coach played the game. */
  readonly isCoach?: boolean;
  /** Whether the game is a published solution. Bring Back closes it. */
  readonly isSolution?: boolean;
  readonly review?: Review;
  /** The replay to return to when this one closes. */
  readonly parent?: Replay;
  /** Whether to restore the paused mode when the replay closes. */
  readonly wasPaused: boolean;
}

declare module '../state' {
  interface Modes {
    replay: Replay;
  }
}

declare module '../intent' {
  interface PlayerIntents {
    replayRecord: { record: GameRecord; isForReview?: boolean };
    seek: { cursor: number };
    replayRound: NoPayload;
    playOn: NoPayload;
    tryDealAgain: NoPayload;
  }
}

export const isShowingAnswer = ({ mode }: State): boolean => mode.kind === 'replay' && mode.line === 'answer';
