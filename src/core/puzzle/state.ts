import type { PlayerRating, PuzzleSeries, PuzzleActivity } from '../../records/puzzle/activity';
import type { Assessment } from '../../solver/findings';
import type { NoPayload } from '../intent';

declare module '../intent' {
  interface PlayerIntents {
    /** `rating` is the player's. */
    puzzle: { problem: PuzzleActivity['problem']; series: PuzzleSeries; rating?: PlayerRating };
    showAnswer: NoPayload;
    retry: NoPayload;
    nextMistake: NoPayload;
    previousMistake: NoPayload;
  }

  interface EditorEvents {
    /** The player's rating, once an attempt at `puzzle` is in the log. */
    rated: { puzzle: string; rating: Required<PlayerRating> };
  }
}

declare module '../searches' {
  interface SearchResults {
    /** Assessment of the game's last move: the player's attempt, or (`betterMove`) the original mistake. */
    attempt: Assessment;
    betterMove: Assessment;
    /** Whether a puzzle's goal can still be reached. */
    reach: boolean;
  }
}
