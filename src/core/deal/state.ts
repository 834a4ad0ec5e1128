import type { GameOptions } from '../../games/game-type';
import type { Round } from '../../records/rounds/round';
import type { NoPayload } from '../intent';

declare module '../intent' {
  interface PlayerIntents {
    /** With `isChoice`, `options` came from the game picker and are stored for it to offer again. */
    deal: { options: GameOptions; isChoice?: boolean };
    /** Like `deal`, but `options.game` defaults to the current game. */
    playDeal: { options: GameOptions };
    takeUp: { round: Round };
    /** Reveals the table without resuming a paused game. */
    show: NoPayload;
    resume: NoPayload;
    nextGame: NoPayload;
    bringBack: NoPayload;
  }
}
