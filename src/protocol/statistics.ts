import type { PlayRequest } from './commands';
import type { PileView } from './piles';

export interface StatisticTile {
  readonly label: string;
  readonly value: string;
  readonly note: string;
}

/** A mistake kind or a puzzle theme. `share` is the length of its bar, in [0, 1]. */
export interface Weakness {
  readonly name: string;
  readonly figure: string;
  readonly share: number;
  readonly opens: PlayRequest;
}

export interface StatisticsView {
  /** `share` is the win rate. A game that was never played has `opens` instead. */
  readonly games: readonly {
    readonly title: string;
    readonly value: string;
    readonly note: string;
    readonly share?: number;
    readonly piles: readonly PileView[];
    readonly opens?: PlayRequest;
  }[];
  readonly puzzles: {
    readonly rating: number;
    readonly isProvisional: boolean;
    /** The rating after each of the latest rated attempts. */
    readonly ratings: readonly number[];
    readonly solved: number;
    readonly tried: number;
    readonly weaknesses: readonly Weakness[];
  };
  readonly tiles: readonly StatisticTile[];
  readonly modes: { readonly columns: readonly string[]; readonly rows: readonly (readonly string[])[] };
  readonly trend: { readonly window: number; readonly rates: readonly number[] };
  /** The accuracy of each of the latest reviewed games, and their mistake kinds, most frequent first. */
  readonly accuracy: readonly number[];
  readonly mistakes: readonly Weakness[];
  readonly recent: readonly {
    id: string;
    won: boolean;
    result: string;
    title: string;
    detail: string;
    endedAt: number;
  }[];
  readonly unreadable: number;
  readonly includesOtherMachines: boolean;
}
