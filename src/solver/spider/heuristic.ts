import { KING } from '../../engine/cards';
import type { SearchHeuristic } from '../search/best-first';
import { DEAL } from '../search/board';
import { decodeRank, SUIT_STEP, decodeSuit } from '../search/codes';
import { getMoveCardCount, getMoveSource, getMoveTarget, type SpiderBoard } from './board';
import { FACE_DOWN_FLAG, COLUMN_STRIDE, COLUMN_COUNT } from './columns';

// The costs were tuned to solve four-suit deals quickly. A card on the next rank of another suit costs more than one
// out of sequence, because it occupies a card that the matching suit may need.
const ON_OTHER_SUIT_COST = 36;
const ON_HIGHER_COST = 16;
const ON_LOWER_COST = 28;
const COLUMN_BASE_COST = 10;
const ON_FACE_DOWN_COST = 2;
const RUN_SPLIT_COST = 80;
const RUN_FINISH_COST = -32;
/** Low enough to order a move for which `fillsColumnForDeal` is true before all others. */
const FILL_FOR_DEAL_COST = -10_000;
/** Indexed by a column's number of sequence breaks. The first cost most, so columns are cleared one at a time. */
const BREAK_COSTS = Uint8Array.from({ length: COLUMN_STRIDE }, (_, breakCount) => [0, 6, 15, 18][breakCount] ?? 21);

const CODE_COUNT = 2 * FACE_DOWN_FLAG;
const packLink = (over: number, under: number): number => over * CODE_COUNT + under;
const buildLinkTable = (computeValue: (over: number, under: number) => number): Uint8Array =>
  new Uint8Array(CODE_COUNT * CODE_COUNT).map((_, link) =>
    computeValue(Math.floor(link / CODE_COUNT), link % CODE_COUNT),
  );

function computeFaceCost(over: number, under: number): number {
  if (under === 0) return COLUMN_BASE_COST;
  if (decodeRank(under) === decodeRank(over) + 1)
    return decodeSuit(under) === decodeSuit(over) ? 0 : ON_OTHER_SUIT_COST;
  return decodeRank(under) > decodeRank(over) ? ON_HIGHER_COST : ON_LOWER_COST;
}

const LINK_COSTS = buildLinkTable(
  (over, under) => computeFaceCost(over, under) + (under >= FACE_DOWN_FLAG ? ON_FACE_DOWN_COST : 0),
);
const LINK_BREAKS = buildLinkTable((over, under) =>
  Number(under >= FACE_DOWN_FLAG || (under > 0 && decodeRank(under) !== decodeRank(over) + 1)),
);

/** A heuristic based on what each card lies on, including face-down cards. It prunes moves only in lost positions. */
export class SpiderHeuristic implements SearchHeuristic {
  /** The number of sequence breaks in each column, as of the last `computeCost` call. */
  private readonly breakCounts = new Int32Array(COLUMN_COUNT);

  constructor(private readonly board: SpiderBoard) {}

  scoreMoves(moves: Uint16Array, costs: Int32Array): number {
    const { board } = this;
    if (board.stockSize > 0 && board.countTableauCards() < COLUMN_COUNT) return 0;
    const cost = this.computeCost();
    const moveCount = board.listMoves(moves);
    const runCount = board.stockSize > 0 && board.countEmptyColumns() > 0 ? this.countRuns() : Infinity;
    for (let index = 0; index < moveCount; index++) {
      const move = moves[index]!;
      costs[index] = cost + (move === DEAL ? this.computeDealDelta() : this.computeMoveDelta(move));
      if (runCount <= COLUMN_COUNT && this.fillsColumnForDeal(move, runCount)) costs[index] = FILL_FOR_DEAL_COST;
    }
    return moveCount;
  }

  /** Counts a face-down card as one run. Stops early once the count exceeds `COLUMN_COUNT`. */
  private countRuns(): number {
    const { cards, heights } = this.board.columns;
    let runCount = 0;
    for (let column = 0; column < COLUMN_COUNT && runCount <= COLUMN_COUNT; column++) {
      for (let offset = column * COLUMN_STRIDE, top = offset + heights[column]!; offset < top; offset++) {
        if (cards[offset]! >= FACE_DOWN_FLAG || cards[offset] !== cards[offset + 1]! + SUIT_STEP) runCount++;
      }
    }
    return runCount;
  }

  /** Whether `move` fills an empty column to allow a deal. With few runs, the costs alone would never select it. */
  private fillsColumnForDeal(move: number, runCount: number): boolean {
    const { heights } = this.board.columns;
    const [from, count] = [getMoveSource(move), getMoveCardCount(move)];
    const fillsColumn = heights[getMoveTarget(move)] === 0 && count < heights[from]!;
    return fillsColumn && (runCount < COLUMN_COUNT || count === this.board.getRunLength(from));
  }

  private computeCost(): number {
    const { cards, heights } = this.board.columns;
    let cost = 0;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      let breakCount = 0;
      for (let offset = column * COLUMN_STRIDE, top = offset + heights[column]!; offset < top; offset++) {
        const link = packLink(cards[offset + 1]!, cards[offset]!);
        cost += LINK_COSTS[link]!;
        breakCount += LINK_BREAKS[link]!;
      }
      this.breakCounts[column] = breakCount;
      cost += BREAK_COSTS[breakCount]!;
    }
    return cost;
  }

  private computeMoveDelta(move: number): number {
    const { board } = this;
    const from = getMoveSource(move);
    const to = getMoveTarget(move);
    const count = getMoveCardCount(move);
    const lead = board.columns.peek(from, count - 1);
    const exposed = board.columns.peek(from, count);
    const onto = board.columns.peek(to);
    const finishesRun =
      onto === lead + SUIT_STEP && decodeRank(lead) === count && count + board.getRunLength(to) === KING;
    return (
      LINK_COSTS[packLink(lead, onto)]! -
      LINK_COSTS[packLink(lead, exposed)]! +
      this.computeBreakDelta(from, -LINK_BREAKS[packLink(lead, exposed)]!) +
      (exposed === lead + SUIT_STEP ? RUN_SPLIT_COST : 0) +
      (finishesRun ? RUN_FINISH_COST : 0)
    );
  }

  private computeDealDelta(): number {
    let delta = 0;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const link = packLink(this.board.peekDealtCard(column), this.board.columns.peek(column));
      delta += LINK_COSTS[link]! + this.computeBreakDelta(column, LINK_BREAKS[link]!);
    }
    return delta;
  }

  private computeBreakDelta(column: number, addedBreaks: number): number {
    return BREAK_COSTS[this.breakCounts[column]! + addedBreaks]! - BREAK_COSTS[this.breakCounts[column]!]!;
  }
}
