import { ALL_KINDS, getChildKinds, countBits, countKings, findHighestBit, getParentKinds, WORD_B } from '../bits';
import type { BitBoard } from '../board';
import { getAccessibleAfterTaking } from '../stock';
import { StockReachability } from './reachability';

// The network's input features. No feature identifies a suit, so training generalizes across suits, and none reads the
// location of a face-down card.

const [ON_FOUNDATION, LOOSE, ANCHOR, HIDDEN, ACCESSIBLE, INACCESSIBLE] = [0, 1, 2, 3, 4, 5];
const LOCATION_COUNT = 6;
const PAIR_COUNT = (LOCATION_COUNT * (LOCATION_COUNT + 1)) / 2;
/** Maps the locations of two twins to an index that does not depend on their order. */
const PAIR_INDEX = Uint8Array.from({ length: LOCATION_COUNT * LOCATION_COUNT }, (_, index) => {
  const locations = [index % LOCATION_COUNT, Math.floor(index / LOCATION_COUNT)];
  const high = Math.max(...locations);
  return (high * (high + 1)) / 2 + Math.min(...locations);
});
const RANK_BAND = Uint8Array.of(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2);
const COLUMN_ROUTE_COUNT = 9;

let rowCount = 0;
function allocateRows(...sizes: number[]): number {
  const firstRow = rowCount;
  rowCount += sizes.reduce((product, size) => product * size);
  return firstRow;
}
const TWINS_BY_RANK = allocateRows(13, PAIR_COUNT);
const TWINS_BY_PARENTS = allocateRows(3, PAIR_COUNT, PAIR_COUNT);
const KINGS_BY_SPACES = allocateRows(PAIR_COUNT, 3, 5);
const CARD_ROUTES = allocateRows(6, COLUMN_ROUTE_COUNT, 2, 4, 3);
const ANCHOR_BY_ROUTES = allocateRows(7, COLUMN_ROUTE_COUNT, 4);
const ANCHOR_BY_RANK = allocateRows(7, 13);
const STOCK_CARD = allocateRows(3, 3, 4, 2, 2, 3);
const STOCK_CARD_BY_PASS = allocateRows(2, 3, 2, 4, 4);
const PENDING_REVEAL = allocateRows(7, 22);
const MOVABLE_ANCHORS = allocateRows(5, 2, 11);
const MOVABLE_HIDDEN = allocateRows(8, 2, 11);
const COLUMNS_FOR_KINGS = allocateRows(8, 5, 3);
const STOCK_SIZE = allocateRows(25);
const STOCK_BY_REACH = allocateRows(7, 5, 6);
const EVENTUALLY_MOVABLE = allocateRows(5, 8, 2);
const PASSES = allocateRows(2, 3, 9);
export const FEATURE_COUNT = rowCount;
export const MAX_ACTIVE_FEATURES = 200;

const cardLocations = new Uint8Array(64);

/** Extracts a board's active features, as row indices of the network's first layer. */
export class FeatureExtractor {
  readonly activeRows = new Uint16Array(MAX_ACTIVE_FEATURES);
  count = 0;
  private exposed = 0;
  /**
   * The kinds that can be placed on a column now, and after stock cards are placed or foundation cards are taken back.
   */
  private placeable = 0;
  private placeableSoon = 0;
  private accessible = 0;
  /** The stock slots that playing one stock card would make accessible. */
  private accessibleAfterOnePlay = 0;
  private readonly reachability = new StockReachability();
  private movableAnchorCount = 0;
  private movableHiddenCount = 0;
  private hiddenUnderAnchorsCount = 0;

  extract(board: BitBoard): void {
    const { layout, stockSlots } = board;
    this.count = this.movableAnchorCount = this.movableHiddenCount = this.hiddenUnderAnchorsCount = 0;
    this.exposed = board.getExposedKinds();
    this.placeable = board.getPlaceableKinds(this.exposed);
    this.accessible = layout.isRandomAccess ? stockSlots : board.getAccessibleNow() | board.getAccessibleAfterRefill();
    const accessibleA = board.stockA ^ layout.getKindsInSlots(stockSlots & ~this.accessible & layout.slotsA);
    const accessibleB = board.stockB ^ layout.getKindsInSlots(stockSlots & ~this.accessible & ~layout.slotsA);
    this.placeableSoon = getPlaceableSoon(board, this.placeable, accessibleA | accessibleB);
    if (layout.isRandomAccess) this.reachability.clear();
    else {
      this.reachability.compute(board, this.placeableSoon, this.accessible);
      this.addStockFeatures(board);
    }
    this.addCardFeatures(board, 0, board.faceUpA, board.unmovedA, accessibleA);
    this.addCardFeatures(board, WORD_B, board.faceUpB, board.unmovedB, accessibleB);
    this.addTwinFeatures(board);
    this.addTotalFeatures(board);
  }

  private add(row: number): void {
    this.activeRows[this.count++] = row;
  }

  /** Adds, for each unmoved or stock card of one word, what blocks its routes to a parent and to its foundation. */
  private addCardFeatures(
    board: BitBoard,
    wordOffset: number,
    faceUp: number,
    unmoved: number,
    accessibleCards: number,
  ): void {
    const { layout, stockA, stockB } = board;
    const { exposed, placeable, placeableSoon, reachability } = this;
    const hiddenA = board.unmovedA & ~board.faceUpA;
    const hiddenB = board.unmovedB & ~board.faceUpB;
    const oneParentHidden = getChildKinds(hiddenA | hiddenB);
    const bothParentsHidden = getChildKinds(hiddenA & hiddenB);
    const parentInStock = getChildKinds(stockA | stockB);
    const twinUnmoved = wordOffset ? board.unmovedA | stockA : board.unmovedB | stockB;
    for (let ace = 0; ace < WORD_B; ace += 16) {
      const height = (board.heights >> ((wordOffset + ace) >> 2)) & 15;
      let hiddenBelowCount = 0;
      let obstacleCount = 0;
      for (let rank = 0; rank < 13; rank++) {
        const card = wordOffset + ace + rank;
        const kind = 1 << card;
        let location =
          rank < height ? ON_FOUNDATION : unmoved & kind ? HIDDEN : accessibleCards & kind ? ACCESSIBLE : INACCESSIBLE;
        if (faceUp & kind) {
          location = unmoved & kind ? ANCHOR : LOOSE;
          if (!(exposed & kind) && obstacleCount < 2) obstacleCount++;
        }
        cardLocations[card] = location;
        if (location < ANCHOR) continue;
        let columnRoute = placeable & kind ? 0 : 1;
        if (!(placeableSoon & kind)) {
          columnRoute =
            (bothParentsHidden & kind ? 6 : oneParentHidden & kind ? 4 : 2) + (parentInStock & kind ? 1 : 0);
          if (reachability.placeable & kind) columnRoute = 8;
        }
        let category = location - ANCHOR;
        if (location === INACCESSIBLE && reachability.accessible & layout.slotMask[card]!)
          category = this.accessibleAfterOnePlay & layout.slotMask[card]! ? 4 : 5;
        const routeIndex = (category * COLUMN_ROUTE_COUNT + columnRoute) * 2 + (twinUnmoved & kind ? 1 : 0);
        this.add(CARD_ROUTES + (routeIndex * 4 + hiddenBelowCount) * 3 + obstacleCount);
        const isMovable = columnRoute < 2 || hiddenBelowCount + obstacleCount === 0;
        if (location === ANCHOR) {
          const depth = Math.min(6, layout.depth[card]!);
          this.add(ANCHOR_BY_ROUTES + (depth * COLUMN_ROUTE_COUNT + columnRoute) * 4 + hiddenBelowCount);
          this.add(ANCHOR_BY_RANK + depth * 13 + rank);
          this.hiddenUnderAnchorsCount += layout.depth[card]!;
          if (isMovable && depth > 0) this.movableAnchorCount++;
        } else if (location === HIDDEN) {
          if (isMovable) this.movableHiddenCount++;
          if (hiddenBelowCount < 3) hiddenBelowCount++;
        } else if (location === INACCESSIBLE && obstacleCount < 2) obstacleCount++;
      }
    }
  }

  private addTwinFeatures(board: BitBoard): void {
    const kingSpaceIndex = Math.min(2, board.countEmptyColumns()) * 5 + Math.min(4, board.clearedCount);
    for (let ace = 0; ace < WORD_B; ace += 16) {
      for (let rank = 0; rank < 13; rank++) {
        const pairIndex = getTwinPairIndex(ace + rank);
        if (pairIndex === 0) continue;
        this.add(TWINS_BY_RANK + rank * PAIR_COUNT + pairIndex);
        if (rank === 12) this.add(KINGS_BY_SPACES + pairIndex * 15 + kingSpaceIndex);
        else
          this.add(
            TWINS_BY_PARENTS +
              (RANK_BAND[rank]! * PAIR_COUNT + pairIndex) * PAIR_COUNT +
              getTwinPairIndex(17 - ace + rank),
          );
      }
    }
  }

  /** Adds, for each stock card, how useful it is and which plays would make it accessible. */
  private addStockFeatures(board: BitBoard): void {
    const { layout, stockSlots, nextA, nextB, refillsLeft } = board;
    const { placeable, placeableSoon, accessible, reachability } = this;
    const anchorsA = board.faceUpA & board.unmovedA;
    const anchorsB = board.faceUpB & board.unmovedB;
    const neededKinds = getParentKinds((anchorsA | anchorsB) & ~placeable);
    const usable =
      layout.getSlotsOfKinds(board.stockA & (placeable | nextA), 0) |
      layout.getSlotsOfKinds(board.stockB & (placeable | nextB), WORD_B);
    const takeable = usable & accessible;
    this.accessibleAfterOnePlay =
      takeable && getAccessibleAfterTaking(stockSlots, takeable, refillsLeft > 0 && layout.drawCount === 3);
    const passes = (layout.drawCount === 3 ? 3 : 0) + refillsLeft;
    let takeableBeforeCount = 0;
    for (let remaining = stockSlots, index = 0; remaining; index++) {
      const slot = findHighestBit(remaining);
      const slotMask = 1 << slot;
      remaining ^= slotMask;
      const card = layout.slotCard[slot]!;
      const kind = 1 << card;
      const usability = usable & slotMask ? 0 : placeableSoon & kind ? 1 : reachability.usable & slotMask ? 2 : 3;
      const isNeeded = (neededKinds | (card < WORD_B ? nextA : nextB)) & kind ? 1 : 0;
      const isFreedByNext = remaining && takeable & (1 << findHighestBit(remaining)) ? 1 : 0;
      const grouping = (layout.drawCount === 3 ? index % 3 : 2) * 3 + takeableBeforeCount;
      const accessibility = accessible & slotMask ? 0 : reachability.accessible & slotMask ? 1 : 2;
      this.add(STOCK_CARD + ((grouping * 4 + usability) * 4 + isNeeded * 2 + isFreedByNext) * 3 + accessibility);
      if (!layout.hasUnlimitedPasses) {
        const pass = passes * 2 + (board.undrawnSlots & slotMask ? 1 : 0);
        this.add(STOCK_CARD_BY_PASS + (pass * 4 + ((card & 15) >> 2)) * 4 + usability);
      }
      if (takeable & slotMask && takeableBeforeCount < 2) takeableBeforeCount++;
    }
    const stockSizeIndex = ((countBits(stockSlots) + 3) >> 2) * 5 + Math.min(4, countBits(takeable));
    this.add(
      STOCK_BY_REACH +
        stockSizeIndex * 6 +
        Math.min(5, Math.ceil(countBits(stockSlots & ~reachability.accessible) / 3)),
    );
    if (!layout.hasUnlimitedPasses)
      this.add(PASSES + passes * 9 + Math.ceil(countBits(stockSlots & board.undrawnSlots) / 3));
  }

  private addTotalFeatures(board: BitBoard): void {
    const { unmovedA, unmovedB } = board;
    const hiddenCount = countBits(unmovedA & ~board.faceUpA) + countBits(unmovedB & ~board.faceUpB);
    const revealingColumnSize = Math.min(6, hiddenCount - this.hiddenUnderAnchorsCount);
    const stage = (revealingColumnSize > 0 ? 11 : 0) + Math.min(10, hiddenCount >> 1);
    this.add(PENDING_REVEAL + revealingColumnSize * 22 + Math.min(21, hiddenCount));
    this.add(MOVABLE_ANCHORS + Math.min(4, this.movableAnchorCount) * 22 + stage);
    this.add(MOVABLE_HIDDEN + Math.floor((7 * this.movableHiddenCount) / Math.max(1, hiddenCount)) * 22 + stage);
    this.add(
      COLUMNS_FOR_KINGS +
        (board.clearedCount * 5 + countKings(unmovedA, unmovedB)) * 3 +
        Math.min(2, board.countEmptyColumns()),
    );
    this.add(STOCK_SIZE + countBits(board.stockSlots));
    if (board.layout.isRandomAccess) return;
    const freedA = unmovedA & this.reachability.movableA;
    const freedB = unmovedB & this.reachability.movableB;
    const anchorCount = countBits(freedA & board.faceUpA) + countBits(freedB & board.faceUpB);
    const movableFraction = Math.floor(
      (7 * (countBits(freedA) + countBits(freedB) - anchorCount)) / Math.max(1, hiddenCount),
    );
    this.add(
      EVENTUALLY_MOVABLE + (Math.min(4, anchorCount) * 8 + movableFraction) * 2 + (revealingColumnSize > 0 ? 1 : 0),
    );
  }
}

const getTwinPairIndex = (card: number): number =>
  PAIR_INDEX[cardLocations[card]! * LOCATION_COUNT + cardLocations[card + WORD_B]!]!;

function getPlaceableSoon(board: BitBoard, placeableNow: number, accessibleKinds: number): number {
  let { foundationA, foundationB } = board;
  for (let placeable = placeableNow; ;) {
    const takenBackA = foundationA & ~(foundationA >> 1) & placeable;
    const takenBackB = foundationB & ~(foundationB >> 1) & placeable;
    const added = getChildKinds((placeable & accessibleKinds) | takenBackA | takenBackB) & ~placeable;
    if (!(added | takenBackA | takenBackB)) return placeable & ALL_KINDS;
    placeable |= added;
    foundationA ^= takenBackA;
    foundationB ^= takenBackB;
  }
}
