import type { Strength } from '../engine/duel';
import type { Game } from '../engine/game';
import type { Goal } from '../engine/goal';

/** Maps a search's purpose to its result type. Each feature augments it in its `state.ts`. */
// oxlint-disable-next-line typescript/no-empty-object-type
export interface SearchResults {}

export type SearchPurpose = keyof SearchResults;

/** A request to the solver about the position at `game.cursor`. */
export interface Search<Key extends SearchPurpose = SearchPurpose> {
  readonly purpose: Key;
  readonly game: Game;
  readonly strength?: Strength;
  readonly goal?: Goal;
  readonly movesLeft?: number;
}

export const isRequestedByPlayer = ({ purpose }: Search): boolean =>
  !['outlook', 'review', 'coachDeal', 'loss', 'accuracy', 'attempt', 'reach', 'rival'].includes(purpose);
