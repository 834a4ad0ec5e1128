import type { Strength } from '../../engine/duel';
import type { Game } from '../../engine/game';
import type { DuelTurn } from '../../records/duel/code';
import type { GameRecord } from '../../records/history/game-record';
import type { NoPayload } from '../intent';

declare module '../intent' {
  interface PlayerIntents {
    newDuel: { deal?: number; computer?: Strength };
    acceptDuel: { turn: DuelTurn; history: readonly GameRecord[] };
    /** Opens one of the player's ended turns, so that its code can be copied. */
    showTurn: { record: GameRecord };
    endTurn: NoPayload;
    passKeyboard: NoPayload;
    replayRival: NoPayload;
  }
}

declare module '../searches' {
  interface SearchResults {
    /** The computer's turn in a duel. */
    rival: Game;
  }
}
