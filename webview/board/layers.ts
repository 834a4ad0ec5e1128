/** The `z-index` of each layer of the board. Stationary cards are below all of them, at their own `depth`. */
export const Z_INDEX = {
  highlights: 10_000,
  labels: 10_001,
  movingCards: 20_000,
  handles: 30_000,
  draggedCards: 40_000,
  cascade: 50_000,
} as const;

/** Exceeds the size of any pile, so that every card of a row is above every card of the previous row. */
export const DEPTH_PER_ROW = 200;
