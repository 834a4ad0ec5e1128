import type { DailyResults } from '../../records/daily/results';
import type { GameRecord } from '../../records/history/game-record';
import type { BoardParseResult } from '../../sharing/board/parse';
import type { NoPayload } from '../intent';

declare module '../intent' {
  interface PlayerIntents {
    playBoard: { parsed: BoardParseResult };
    playSolution: { text: string };
    /** `history` is undefined if it cannot be read. */
    copyResult: { results: DailyResults; history?: readonly GameRecord[] };
    copyDeal: NoPayload;
    copyBoard: NoPayload;
  }
}
