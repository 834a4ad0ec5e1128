import { sumHeights } from '../bits';
import type { BitBoard } from '../board';

export const CARDS_IN_DECK = 52;

/** A search's evaluation function, in [0, 1]. A plain network estimates the chance to win. */
export interface BoardEvaluator {
  evaluate(board: BitBoard): number;
  /** Returns the value of stopping at `board`. Absent if stopping has no value. */
  evaluateStop?(board: BitBoard): number;
}

export const getFoundationFraction = (board: BitBoard): number => sumHeights(board.heights) / CARDS_IN_DECK;

/** Evaluates the final fraction of cards on the foundations. `network` estimates it for the cards not yet there. */
export const createFoundationEvaluator = (network: BoardEvaluator): BoardEvaluator => ({
  evaluate: (board) => getFoundationFraction(board) + (1 - getFoundationFraction(board)) * network.evaluate(board),
  evaluateStop: getFoundationFraction,
});
