// The network's input features. Each is a row of weights, and may be active more than once.
// A run is a sequence in one suit; a chain is a sequence in any suits; a break is the boundary between two chains.

let rowCount = 0;
/** Reserves one row per combination of values in dimensions of the given `sizes`. Returns the first row's index. */
function reserveRows(...sizes: number[]): number {
  const firstRow = rowCount;
  rowCount += sizes.reduce((product, size) => product * size, 1);
  return firstRow;
}

export const Feature = {
  none: reserveRows(1),

  turningByFaceDown: reserveRows(6),
  faceDownByBreaks: reserveRows(6, 5),
  anyFaceDownByRuns: reserveRows(2, 10),
  buriedByRunLength: reserveRows(2, 12),
  kingRunLength: reserveRows(12),
  aceRunLength: reserveRows(12),
  suitChangeByDepth: reserveRows(2, 3),
  breakKindByDepth: reserveRows(4, 3),
  baseKindByChainRank: reserveRows(3, 13),
  topChainRank: reserveRows(13),
  topRank: reserveRows(13),
  buriedChainEndRank: reserveRows(13),
  faceDownUnderKing: reserveRows(6),
  runsUnderKing: reserveRows(6),
  baseKindByTopChainRuns: reserveRows(3, 6),

  suitsByDeals: reserveRows(3, 6),
  runsLeft: reserveRows(9),
  totalFaceDown: reserveRows(14),
  rankShortage: reserveRows(14),
  cardShortage: reserveRows(14),
  completeSuitsByMinMissing: reserveRows(3, 4),

  spacesByDeals: reserveRows(5, 6),
  phaseByDeals: reserveRows(3, 6),
  movesByOpenings: reserveRows(4, 3),
  joinsByChainMoves: reserveRows(4, 3),
  phaseByFitChance: reserveRows(3, 8),
  neededChanceByNearMoves: reserveRows(6, 3),
  spacesByEasyAndNearTurns: reserveRows(3, 3, 4),
  spacesByEasyAndNearSpaces: reserveRows(3, 3, 4),
  turningBySpaceChance: reserveRows(2, 6),
  spacesByPotentialJoins: reserveRows(3, 6),
} as const;

export const SPIDER_FEATURE_COUNT = rowCount;

export class FeatureList {
  size = 0;
  readonly rows = new Int32Array(1024);

  add(row: number): void {
    this.rows[this.size++] = row;
  }
}
