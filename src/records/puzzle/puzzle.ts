import type { Face } from '../../engine/cards';
import type { Game } from '../../engine/game';
import type { Goal } from '../../engine/goal';
import type { Move } from '../../engine/notation';

/** The tactical motifs of puzzles. */
export const THEMES = [
  'takeBack',
  'twinHop',
  'rightKing',
  'parking',
  'splitRun',
  'clearRun',
  'holdBack',
  'makeSpace',
  'keepRoom',
  'regainCell',
  'inSuit',
  'bridge',
  'landing',
  'rightCard',
  'rightPartner',
  'freePartner',
  'digWaste',
  'passBy',
  'upOrDown',
  'detour',
] as const;
export type Theme = (typeof THEMES)[number];

/** The metadata that is available without parsing the whole puzzle. */
export interface PuzzleListing {
  readonly id: string;
  readonly game: string;
  readonly theme: Theme;
  readonly rating: number;
}

/** A position with a goal. */
export interface Puzzle extends Omit<PuzzleListing, 'game'> {
  /** Its deal is the position's layout, and it has no moves. */
  readonly start: Game;
  readonly goal: Goal;
  /** A shortest line to the goal. Its length is the move limit. */
  readonly answer: readonly Move[];
  /** Whether the order of the stock, and of the waste, is shown. */
  readonly showsStock: boolean;
  /** The cards that illustrate the theme in `answer`. The theme's explanation gives the role of each. */
  readonly keyCards: KeyCards;
}

export type KeyCards = readonly [Face, Face, Face?];

/** The puzzles that ship with the extension. */
export interface Catalogue {
  readonly listings: readonly PuzzleListing[];
  getPuzzle(id: string): Puzzle | undefined;
}
