import type { PileId, Position, Step } from './position';
import { ok, err, type Result } from './result';

/** The stock move: a draw, a refill, or the deal of a row. */
export const STOCK = 's';

/** A card move in notation. `from` and `to` name piles or cards, depending on the game's `Notation`. */
export interface Transfer {
  readonly from: string;
  readonly to: string;
  readonly count?: number;
}

export type Move = typeof STOCK | Transfer;

/** How a game's moves are written. */
export interface Notation {
  /** Whether moves name cards instead of piles. The player then also selects cards, by click or by rank. */
  readonly namesCards?: boolean;
  /** Returns `undefined` if `token` is not syntactically a move. */
  parse(token: string): Transfer | undefined;
  /** Resolves `move` to a step, which may still be illegal. */
  resolveStep(piles: readonly { readonly id: PileId }[], position: Position, move: Transfer): Result<Step>;
  /** Returns the shortest notation for a legal `step`. */
  toMove(position: Position, step: Step): Transfer;
}

const MAX_MOVES_IN_TEXT = 20_000;
const MAX_MOVES_TEXT_LENGTH = 200_000;
const TOO_MANY_MOVES = err({ code: 'tooManyMoves', limit: MAX_MOVES_IN_TEXT });

export const parseMove = (notation: Notation, token: string): Move | undefined =>
  token.toLowerCase() === STOCK ? STOCK : notation.parse(token);

export function parseMoves(notation: Notation, text: string): Result<Move[]> {
  if (text.length > MAX_MOVES_TEXT_LENGTH) return TOO_MANY_MOVES;
  const tokens = text.split(/[\s,]+/).filter(Boolean);
  if (tokens.length === 0) return err({ code: 'noMoveGiven' });
  return tokens.length > MAX_MOVES_IN_TEXT ? TOO_MANY_MOVES : parseMoveTokens(notation, tokens);
}

export function parseMoveTokens(notation: Notation, tokens: readonly string[]): Result<Move[]> {
  const moves: Move[] = [];
  for (const token of tokens) {
    const move = parseMove(notation, token);
    if (!move) return err({ code: notation.namesCards ? 'notACardMove' : 'notAMove', word: token });
    moves.push(move);
  }
  return ok(moves);
}

export const formatMove = (move: Move): string =>
  move === STOCK ? STOCK : move.from + move.to + (move.count ? `v${move.count.toString(16)}` : '');

export const formatMoves = (moves: readonly Move[]): string => moves.map(formatMove).join(' ');
