import { formatCard, DECK, KING, SUITS, type Card } from '../../src/engine/cards';
import type { Game } from '../../src/engine/game';
import { applyStep, generateLegalSteps } from '../../src/engine/play';
import {
  createFaceDownPile,
  createFaceUpPile,
  getPile,
  SUIT_FOUNDATIONS,
  createTopUpPile,
  type Position,
} from '../../src/engine/position';
import { createGame } from '../../src/games';
import { KLONDIKE_COLUMNS, type KlondikeRules } from '../../src/games/klondike/rules';
import { playRandomMoves } from './games';

/** Searches every legal move of the engine. Positions that differ only in column order are merged. */
export function solveUnpruned(game: Game, start: Position, maxPositions: number) {
  const { variant } = game;
  const countsRefills = (game.rules as KlondikeRules).passes !== 'unlimited';
  const getPositionKey = (position: Position) => {
    const serializePile = (id: any) =>
      getPile(position, id).faceDown + getPile(position, id).cards.map(formatCard).join('');
    return [
      ...KLONDIKE_COLUMNS.map(serializePile).sort(),
      serializePile('s'),
      serializePile('w'),
      countsRefills && position.refills,
    ].join();
  };
  const visited = new Map([[getPositionKey(start), start]]);
  for (const position of visited.values()) {
    if (variant.isWon(position)) return 'winnable';
    if (visited.size > maxPositions) return 'unknown';
    const next = generateLegalSteps(variant, position).map((step) => applyStep(variant, position, step));
    const drawn = variant.useStock(position);
    for (const child of drawn.ok ? [drawn.value, ...next] : next) {
      const key = getPositionKey(child);
      if (!visited.has(key)) visited.set(key, child);
    }
  }
  return 'unwinnable';
}

/**
 * Creates a small, constrained game after a few random moves. It has either only the lowest ranks, or the highest with
 * the rest on the foundations, which exercises kings and empty columns.
 */
export function createSmallGame(rules: KlondikeRules, random: () => number): Game {
  const randomInt = (count: number) => Math.floor(random() * count);
  const isLow = random() < 0.6;
  const deck: Card[] = DECK.map((face, id) => ({ ...face, id })).filter(({ rank }) => rank <= (isLow ? 6 : KING));
  const foundations = SUITS.map((suit) => {
    const height = isLow ? randomInt(2) : 6 + randomInt(3);
    return [
      SUIT_FOUNDATIONS[suit],
      createFaceUpPile(deck.filter((card) => card.suit === suit && card.rank <= height)),
    ] as const;
  });
  const remaining = deck.filter((card) => !foundations.some(([, pile]) => pile.cards.includes(card)));
  const takeCard = () => remaining.splice(randomInt(remaining.length), 1)[0];
  const stock = Array.from({ length: 3 + randomInt(7) }, takeCard);
  const columns = Array.from({ length: isLow ? 3 + randomInt(3) : 7 }, () => [takeCard()]);
  while (remaining.length > 0) columns[randomInt(isLow ? columns.length : 4)].push(takeCard());
  const piles = [...foundations, ...columns.map((cards, index) => [KLONDIKE_COLUMNS[index], createTopUpPile(cards)])];
  const start = { piles: { ...Object.fromEntries(piles), s: createFaceDownPile(stock) }, refills: 0, points: 0 };
  return playRandomMoves({ ...createGame(rules, 1), start }, randomInt(12), random);
}
