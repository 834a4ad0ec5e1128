import { hasUnknownCards, createStartPosition, type Deal } from './layout';
import { formatMove, type Move } from './notation';
import { tryApplyMove, type PlayedMove } from './play';
import type { Position } from './position';
import { ok, err, type Result } from './result';
import type { Rules, Variant } from './variant';
import type { Card } from './cards';
import { findUnnamedCards } from './unnamed';
import { canRevealUnseenCard, maskUnseenCards, getUnseenCards } from './unseen';

export const MAX_MOVES_IN_GAME = 50_000;

export interface Turn extends PlayedMove {
  /** Whether auto-move or auto-finish made the move. It is undone and redone with the preceding move. */
  readonly automatic: boolean;
}

/** A deal and the moves made in it. Turns from `cursor` on have been undone and can be redone. */
export interface Game {
  readonly rules: Rules;
  readonly variant: Variant;
  readonly deal: Deal;
  readonly start: Position;
  readonly turns: readonly Turn[];
  readonly cursor: number;
  /** Set in a review of a duel turn, so that the duel coach evaluates it. */
  readonly isDuel?: boolean;
}

export type PlayStatus = 'playing' | 'won' | 'stuck';

export const startGame = (variant: Variant, deal: Deal): Game => ({
  rules: variant.rules,
  variant,
  deal,
  start: createStartPosition(variant, deal),
  turns: [],
  cursor: 0,
});

export const getPositionAt = (game: Game, cursor: number): Position => game.turns[cursor - 1]?.position ?? game.start;
export const getCurrentPosition = (game: Game): Position => getPositionAt(game, game.cursor);
export const isWon = (game: Game): boolean => game.variant.isWon(getCurrentPosition(game));
export const getPlayedTurns = (game: Game): readonly Turn[] => game.turns.slice(0, game.cursor);
export const getPlayedMoves = (game: Game): Move[] => getPlayedTurns(game).map((turn) => turn.move);

/** Returns the visible unknown cards, which must be named before the next move. */
export const getUnnamedCards = (game: Game): Card[] =>
  hasUnknownCards(game.deal)
    ? findUnnamedCards(
        game.variant,
        getPositionAt(game, game.cursor - 1),
        game.turns[game.cursor - 1] ?? { position: game.start },
      )
    : [];

/** Plays all of `moves` or none. `isAutomatic` maps an index into `moves` to that turn's `automatic` flag. */
export function playMoves(
  game: Game,
  moves: readonly Move[],
  isAutomatic: (index: number) => boolean = () => false,
): Result<Game> {
  if (game.cursor + moves.length > MAX_MOVES_IN_GAME) {
    return err({ code: 'gameTooLong', limit: MAX_MOVES_IN_GAME });
  }
  const turns = game.turns.slice(0, game.cursor);
  let position = getCurrentPosition(game);
  for (const [index, move] of moves.entries()) {
    const count = hasUnknownCards(game.deal) ? getUnnamedCards({ ...game, turns, cursor: turns.length }).length : 0;
    const played = count > 0 ? err({ code: 'cardsUnnamed', count }) : tryApplyMove(game.variant, position, move);
    if (!played.ok) {
      return moves.length === 1
        ? played
        : err({ code: 'inMove', index: index + 1, move: formatMove(move), reason: played.reason });
    }
    turns.push({ ...played.value, automatic: isAutomatic(index) });
    position = played.value.position;
  }
  return ok({ ...game, turns, cursor: turns.length });
}

export const withCursor = (game: Game, cursor: number): Game => ({ ...game, cursor });

export function undoMove(game: Game): Result<Game> {
  if (game.cursor === 0) return err({ code: 'nothingToUndo' });
  let cursor = game.cursor - 1;
  while (cursor > 0 && game.turns[cursor]?.automatic) cursor--;
  return ok(withCursor(game, cursor));
}

export function redoMove(game: Game): Result<Game> {
  if (game.cursor === game.turns.length) return err({ code: 'nothingToRedo' });
  let cursor = game.cursor + 1;
  while (game.turns[cursor]?.automatic) cursor++;
  return ok(withCursor(game, cursor));
}

export const restartGame = (game: Game): Game => ({ ...game, turns: [], cursor: 0 });

// The search for progress is the most expensive part of a move, and a position's status is read many times.
const statusCache = new WeakMap<Position, PlayStatus>();

export function getStatus(game: Game): PlayStatus {
  const position = getCurrentPosition(game);
  const status = statusCache.get(position) ?? (isWon(game) ? 'won' : isVisiblyStuck(game) ? 'stuck' : 'playing');
  statusCache.set(position, status);
  return status;
}

/** Whether the seen cards alone prove that no move makes progress. The search gets no unseen card's real face. */
function isVisiblyStuck(game: Game): boolean {
  const position = getCurrentPosition(game);
  const unseen = new Set(getUnseenCards(game, position).map(({ id }) => id));
  return (
    !canRevealUnseenCard(game.variant, position, unseen) && game.variant.isStuck(maskUnseenCards(position, unseen))
  );
}
