import type { Card } from './cards';
import { getPositionAt, getCurrentPosition, type Game } from './game';
import type { Position } from './position';
import { maskUnseenCards, getUnseenCards } from './unseen';

/** A position as the player knows it. */
export interface Knowledge {
  /** The faces of the unseen cards are permuted into a canonical order, independent of the real one. */
  readonly position: Position;
  /** The ids of the cards that the player has not seen. */
  readonly unseen: ReadonlySet<number>;
}

/** Returns what the played moves have revealed. The result leaks no hidden information. */
export function getKnowledge(game: Game): Knowledge {
  const unseen = new Set(getUnseenCards(game, getCurrentPosition(game)).map((card) => card.id));
  return { position: maskUnseenCards(getCurrentPosition(game), unseen), unseen };
}

/** Returns the cards first revealed by the turn at the 0-based `turnIndex`. */
export function getRevealedCards(game: Game, turnIndex: number): Card[] {
  const stillUnseen = new Set(getUnseenCards(game, getPositionAt(game, turnIndex + 1)));
  return getUnseenCards(game, getPositionAt(game, turnIndex)).filter((card) => !stillUnseen.has(card));
}

export const isRevealingTurn = (game: Game, turnIndex: number): boolean =>
  getUnseenCards(game, getPositionAt(game, turnIndex + 1)).length <
  getUnseenCards(game, getPositionAt(game, turnIndex)).length;
