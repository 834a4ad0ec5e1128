import { findHighestBit } from '../bits';
import type { BitBoard } from '../board';
import { getStockCursorKey } from './lookahead';
import { listAnchors } from './determinization';

/** Returns a cache key that covers all of `board` except the locations of its face-down cards. */
export function getVisibleKey(board: BitBoard): string {
  const { layout } = board;
  const stockCursor = getStockCursorKey(board);
  const codes = [
    layout.drawCount,
    Number(layout.hasUnlimitedPasses),
    board.refillsLeft,
    board.heights,
    board.clearedCount,
  ];
  for (const word of [board.unmovedA, board.unmovedB]) codes.push(word & 0xffff, word >> 16);
  for (const anchor of listAnchors(board)) codes.push(((layout.depth[anchor]! + 2) << 6) | anchor);
  for (let remaining = board.stockSlots; remaining; remaining ^= 1 << findHighestBit(remaining)) {
    codes.push((((stockCursor >> findHighestBit(remaining)) & 1) << 6) | layout.slotCard[findHighestBit(remaining)]!);
  }
  return String.fromCharCode(...codes);
}

/** Returns a cache key that also covers the face-down cards. */
export const getFullKey = (board: BitBoard): string => `${JSON.stringify(board.layout.columns)}${getVisibleKey(board)}`;
