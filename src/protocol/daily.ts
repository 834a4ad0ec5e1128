import type { PlayRequest } from './commands';
import type { PileView } from './piles';

/** A deal, a puzzle or a mistake on a day's page. */
export interface DayCard {
  readonly title: string;
  readonly note: string;
  readonly state: 'waiting' | 'begun' | 'missed' | 'done';
  readonly stateName: string;
  readonly piles: readonly PileView[];
  readonly opens: PlayRequest;
}

export interface TodayView {
  readonly today: string;
  /** The displayed date. */
  readonly date: string;
  readonly deals: readonly DayCard[];
  readonly puzzles: readonly DayCard[];
  /** The first few of the `due` mistakes. */
  readonly mistakes: readonly DayCard[];
  readonly due: number;
  readonly notYetDue: number;
  /** The next unfinished item. Omitted if there is none. */
  readonly next?: { readonly label: string; readonly opens: PlayRequest };
  readonly streak: { readonly current: number; readonly best: number };
  /** By date: whether each game's daily deal that was played was won, and whether the day counts for the streak. */
  readonly results: Readonly<Record<string, { games: Readonly<Record<string, boolean>>; inStreak: boolean }>>;
}
