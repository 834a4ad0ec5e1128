import { formatCard } from '../../src/engine/cards';
import { playMoves, getCurrentPosition, getUnnamedCards, type Game } from '../../src/engine/game';
import { findCardPile } from '../../src/engine/naming';
import { DISCARD, getPile, getPileIds, getPileRole } from '../../src/engine/position';
import { serializeSetup, toSetup } from '../../src/engine/setup';
import { createGame } from '../../src/games';

/** Creates a set-up game from the visible cards of `real`: no face-down cards, and only the waste's top card. */
export function createMirroredGame(real: Game): Game {
  const position = getCurrentPosition(real);
  const visibleCards = getPileIds(position).flatMap((id) => {
    const { cards, faceDown } = getPile(position, id);
    return id === DISCARD ? [] : cards.slice(getPileRole(id) === 'waste' ? -1 : faceDown);
  });
  return createGame(
    real.rules,
    serializeSetup(
      toSetup(real.variant, position, (card) => visibleCards.includes(card)),
      false,
    ),
  );
}

/** Returns the cards of `real` at the positions of the unnamed cards of `mirrored`. */
export function getRevealedCardNames(real: Game, mirrored: Game): string[] {
  return getUnnamedCards(mirrored).map(({ id }) => {
    const pile = findCardPile(mirrored, id);
    const { cards } = getPile(getCurrentPosition(mirrored), pile);
    return formatCard(
      getPile(getCurrentPosition(real), pile).cards.at(cards.findIndex((card) => card.id === id) - cards.length),
    );
  });
}

/** Applies to `real` the moves of `mirrored` from `startIndex` on. */
export function replayMirroredMoves(real: Game, mirrored: Game, startIndex: number): Game {
  const played = playMoves(
    real,
    mirrored.turns.slice(startIndex, mirrored.cursor).map(({ move }) => move),
  );
  if (!played.ok) throw new Error(`The real game refused a mirrored move: ${JSON.stringify(played)}`);
  return played.value;
}
