import type { DailyResults } from '../../records/daily/results';

declare module '../intent' {
  interface PlayerIntents {
    /** `game` defaults to the default game, and `date` to today. */
    dailyDeal: { results: DailyResults; game?: string; date?: string };
  }
}
