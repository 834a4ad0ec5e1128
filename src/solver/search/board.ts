import type { Move } from '../../engine/notation';
import type { Position } from '../../engine/position';

/** The width of an encoded move. The encoding is game-specific, except that 0 always deals from the stock. */
export const MOVE_BITS = 12;
export const DEAL = 0;
/** An upper bound on the legal moves of a position. */
export const MAX_LEGAL_MOVES = 1024;

/** One game's rules, restated for speed on a mutable position. */
export interface FastBoard {
  /** How many words `save` writes at most. */
  readonly savedSize: number;
  setUp(position: Position): this;
  save(words: Int32Array, offset: number): void;
  load(words: Int32Array, offset: number): void;
  /** Returns a two-word hash that is equal for equivalent positions. The array is reused. */
  computeHash(): Int32Array;
  isWon(): boolean;
  /** Writes the legal moves to `moves`, omitting symmetric duplicates, and returns their count. */
  listMoves(moves: Uint16Array): number;
  play(move: number): void;
  /** Returns the encoded pair of the card that `move` moves and its destination. Call it before `play`. */
  getMovePair(move: number): number;
  /** Converts `move` to the engine's shortest notation. Call it before `play`. */
  toEngineMove(move: number): Move;
}

/** Plays a line on the board and returns it as the engine's moves. */
export const playFastLine = (board: FastBoard, line: readonly number[]): Move[] =>
  line.map((move) => {
    const engineMove = board.toEngineMove(move);
    board.play(move);
    return engineMove;
  });
