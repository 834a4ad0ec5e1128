import assert from 'node:assert/strict';
import { formatCard, DECK } from '../../src/engine/cards';
import { isWon, playMoves, getCurrentPosition, type Game } from '../../src/engine/game';
import { parseMoves, STOCK, type Move } from '../../src/engine/notation';
import { generateLegalSteps, stepToMove } from '../../src/engine/play';
import { getPile } from '../../src/engine/position';
import type { Result } from '../../src/engine/result';
import { createGame, resolveRules } from '../../src/games';
import type { GameOptions } from '../../src/games/game-type';
import { formatRefusal, type RefusalReason } from '../../src/core/text/refusals';

export function unwrap<T>(result: Result<T, RefusalReason>): T {
  if (!result.ok) assert.fail(formatRefusal(result.reason));
  return result.value;
}

export function getRefusal(result: Result<unknown, RefusalReason>): RefusalReason {
  if (result.ok) assert.fail('expected a refusal');
  return result.reason;
}

export const getRefusalText = (result: Result<unknown, RefusalReason>): string => formatRefusal(getRefusal(result));

export const getRefusalCode = (result: Result<unknown, RefusalReason>): string => getRefusal(result).code;

export const dealGame = (deal: number, options: GameOptions = {}): Game => createGame(resolveRules(options), deal);
export const parseGameMoves = (game: Game, text: string): Move[] => unwrap(parseMoves(game.variant.notation, text));
export const tryMoves = (game: Game, moves: string): Result<Game> => playMoves(game, parseGameMoves(game, moves));
export const applyMoves = (game: Game, moves: string): Game => (moves.trim() ? unwrap(tryMoves(game, moves)) : game);

export const formatPileCards = (game: Game, pile: any): string =>
  getPile(getCurrentPosition(game), pile).cards.map(formatCard).join(' ');

/**
 * Creates a game that starts from `piles`, each written bottom to top. Cards before a `|` are face down, as is the
 * whole stock. A suit's foundation may be given as its card count.
 */
export function arrangeGame(piles: Record<string, string | number>, options: GameOptions = {}): Game {
  let id = 0;
  const parseCards = (text: string) =>
    (text.match(/\S\S/g) ?? []).map((code) => ({ ...DECK.find((face) => formatCard(face) === code), id: id++ }));
  const buildPile = (name: string, content: string | number) => {
    if (typeof content === 'number') {
      const suit = DECK.filter((face) => face.suit === name[1].toUpperCase());
      return { cards: parseCards(suit.slice(0, content).map(formatCard).join(' ')), faceDown: 0 };
    }
    const [down, up] = name === 's' ? [content, ''] : content.includes('|') ? content.split('|') : ['', content];
    const faceDown = parseCards(down);
    return { cards: [...faceDown, ...parseCards(up)], faceDown: faceDown.length };
  };
  const game = dealGame(1, options);
  const entries = Object.entries(piles).map(([name, content]) => [name, buildPile(name, content)]);
  return { ...game, start: { ...game.start, piles: Object.fromEntries(entries) } };
}

/** Creates a deterministic generator of numbers in [0, 1). */
export function createSeededRandom(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function getLegalMoves(game: Game): Move[] {
  const position = getCurrentPosition(game);
  if (isWon(game)) return [];
  const transfers = generateLegalSteps(game.variant, position).map((step) => stepToMove(game.variant, position, step));
  return game.variant.useStock(position).ok ? [STOCK, ...transfers] : transfers;
}

/** Plays up to `count` legal moves, chosen at random. */
export function playRandomMoves(start: Game, count: number, random: () => number): Game {
  let game = start;
  for (let playedCount = 0; playedCount < count; playedCount++) {
    const moves = getLegalMoves(game);
    if (moves.length === 0) break;
    game = unwrap(playMoves(game, [moves[Math.floor(random() * moves.length)]]));
  }
  return game;
}
