import { KING, SUITS, type Face } from '../../engine/cards';
import {
  countFaceDownInTableau,
  countEmptyPiles,
  isGoalReached,
  getPeakSpots,
  findCardSpot,
  type Goal,
} from '../../engine/goal';
import { countFoundationCards, getPile, getPileSize, type Position } from '../../engine/position';
import { getPilesByRole } from '../../engine/variant';
import type { PuzzleBoard } from './board';
import { RunBoard, SuitBoard, ColumnBoard } from './column-boards';
import { PatternBoard } from './pattern-boards';

/** An admissible estimate of the moves from the current board to the goal. Returns 0 only at the goal. */
export type LowerBound = () => number;

const UNREACHABLE = 1000;

/** For a goal that does not apply to the game, so that no move changes whether it is reached. */
const createConstantBound = (goal: Goal, { variant }: PuzzleBoard, start: Position): LowerBound => {
  const moveCount = isGoalReached(goal, variant, start, start) ? 0 : UNREACHABLE;
  return () => moveCount;
};

export function createLowerBound(board: PuzzleBoard, goal: Goal, start: Position): LowerBound {
  if (board instanceof PatternBoard) return createPatternBound(board, goal, start);
  return board instanceof ColumnBoard ? createColumnBound(board, goal, start) : createConstantBound(goal, board, start);
}

function createPatternBound(board: PatternBoard, goal: Goal, start: Position): LowerBound {
  const { variant } = board;
  const getCone = (spot: string) => board.getCone(variant.pileSpecs.findIndex(({ id }) => id === spot));
  const createClearAnyBound = (cones: readonly number[][]) => () => {
    let minMoves = UNREACHABLE;
    for (const cone of cones) minMoves = Math.min(minMoves, board.estimateMovesToClear(cone));
    return minMoves;
  };
  switch (goal.code) {
    case 'win':
      return createClearAnyBound([board.spots]);
    case 'clearPeak':
      return createClearAnyBound(
        getPeakSpots(variant).flatMap((id) => (getPileSize(start, id) > 0 ? [getCone(id)] : [])),
      );
    case 'clearCard': {
      const spot = findCardSpot(variant, start, goal.card);
      return createClearAnyBound([spot ? getCone(spot) : []]);
    }
    case 'turnCard': {
      const faceDownSpots = board.spots.filter((spot) => getPile(start, variant.pileSpecs[spot]!.id).faceDown > 0);
      // A card covers at most two others.
      return () => {
        let remainingCount = goal.count ?? 1;
        for (const spot of faceDownSpots) if (!board.isCovered(spot)) remainingCount--;
        return Math.max(0, Math.ceil(remainingCount / 2));
      };
    }
    default:
      return createConstantBound(goal, board, start);
  }
}

function createColumnBound(board: ColumnBoard, goal: Goal, start: Position): LowerBound {
  const { variant, columns, cells, foundations } = board;
  const countCards = (piles: readonly number[]) => piles.reduce((sum, pile) => sum + board.sizes[pile]!, 0);
  switch (goal.code) {
    case 'turnCard': {
      const maxFaceDown = countFaceDownInTableau(variant, start) - (goal.count ?? 1);
      return () => estimateMovesToReveal(board, maxFaceDown);
    }
    case 'emptyColumn': {
      const requiredCount = countEmptyPiles(start, getPilesByRole(variant, 'column')) + 1;
      return () => estimateMovesToEmpty(board, requiredCount - board.countEmptyPiles(columns));
    }
    case 'emptyCells':
      return () => countCards(cells);
    case 'finishRun': {
      const initialFoundationCount = countFoundationCards(start);
      return () =>
        countCards(foundations) > initialFoundationCount
          ? 0
          : board instanceof RunBoard
            ? estimateMovesToFinishRun(board)
            : 1;
    }
    case 'sendUp':
      return board instanceof SuitBoard
        ? () => estimateMovesToFoundation(board, goal.card)
        : createConstantBound(goal, board, start);
    case 'win':
      return () => Math.min(board.faces.length - countCards(foundations), board instanceof RunBoard ? 1 : UNREACHABLE);
    default:
      return createConstantBound(goal, board, start);
  }
}

/** Counts the runs among the face-up cards of `column`. A move removes at most one. */
function countRuns(board: ColumnBoard, column: number): number {
  let runCount = 1;
  for (let level = board.faceDownCounts[column]! + 1; level < board.sizes[column]!; level++) {
    if (!board.canFollow(board.getCard(column, level - 1), board.getCard(column, level))) runCount++;
  }
  return runCount;
}

/**
 * One move for each of `extraCount` further columns or cards, but 0 on a `RunBoard`, where finished runs leave for
 * free.
 */
const estimateExtraMoves = (board: ColumnBoard, extraCount: number): number =>
  board instanceof RunBoard ? 0 : extraCount;

function estimateMovesToReveal(board: ColumnBoard, maxFaceDown: number): number {
  let remainingCount = -maxFaceDown;
  let minMoves = UNREACHABLE;
  for (const column of board.columns) {
    if (board.faceDownCounts[column] === 0) continue;
    remainingCount += board.faceDownCounts[column]!;
    minMoves = Math.min(minMoves, countRuns(board, column));
  }
  return remainingCount > 0 ? minMoves + estimateExtraMoves(board, remainingCount - 1) : 0;
}

function estimateMovesToEmpty(board: ColumnBoard, remainingCount: number): number {
  if (remainingCount <= 0) return 0;
  let minMoves = UNREACHABLE;
  for (const column of board.columns) {
    if (board.sizes[column]! > 0)
      minMoves = Math.min(minMoves, countRuns(board, column) + board.faceDownCounts[column]!);
  }
  return minMoves + estimateExtraMoves(board, remainingCount - 1);
}

/** Counts one move for each required card of the suit, and one for each run that covers such a card. */
function estimateMovesToFoundation(board: SuitBoard, card: Face): number {
  const { ranks, suits } = board;
  const suit = SUITS.indexOf(card.suit);
  let moveCount = card.rank - board.sizes[board.foundations[suit]!]!;
  if (moveCount <= 0) return 0;
  for (const column of board.columns) {
    let lowestRequiredRank = UNREACHABLE;
    let isOnRequired = false;
    for (let level = 0; level < board.sizes[column]!; level++) {
      const current = board.getCard(column, level);
      const isRequired = suits[current] === suit && ranks[current]! <= card.rank;
      const isBlocking = lowestRequiredRank < UNREACHABLE && (!isRequired || ranks[current]! > lowestRequiredRank);
      if (isBlocking && (isOnRequired || !board.canFollow(board.getCard(column, level - 1), current))) moveCount++;
      if (isRequired) lowestRequiredRank = Math.min(lowestRequiredRank, ranks[current]!);
      isOnRequired = isRequired;
    }
  }
  return moveCount;
}

const RANK_STRIDE = KING + 1;
/** Indexed by suit and rank: the lowest end rank of such a card's run, and the fewest runs of other suits over one. */
const minRunEnds = new Uint8Array(SUITS.length * RANK_STRIDE);
const minCoverCounts = new Uint8Array(SUITS.length * RANK_STRIDE);
const runCountsBySuit = new Uint8Array(SUITS.length);
const MISSING = 0xff;

/** Counts one move for each join of two segments, and for each covering run of another suit. A row deal can do more. */
function estimateMovesToFinishRun(board: RunBoard): number {
  const { ranks, suits, sizes } = board;
  if (sizes[board.stock]! > 0) return 1;
  minRunEnds.fill(MISSING);
  minCoverCounts.fill(MISSING);
  for (const column of board.columns) {
    runCountsBySuit.fill(0);
    for (let level = sizes[column]! - 1, runCount = 0, endRank = 0, upperCard = -1; level >= 0; level--) {
      const card = board.getCard(column, level);
      const suit = suits[card]!;
      if (upperCard < 0 || !board.canFollow(card, upperCard)) {
        runCount++;
        runCountsBySuit[suit]!++;
        endRank = ranks[card]!;
      }
      const index = suit * RANK_STRIDE + ranks[card]!;
      minRunEnds[index] = Math.min(minRunEnds[index]!, endRank);
      minCoverCounts[index] = Math.min(minCoverCounts[index]!, runCount - runCountsBySuit[suit]!);
      upperCard = card;
    }
  }
  let minMoves = UNREACHABLE;
  for (let suitOffset = 0; suitOffset < minRunEnds.length; suitOffset += RANK_STRIDE) {
    let maxCoverCount = 0;
    for (let rank = 1; rank <= KING; rank++)
      maxCoverCount = Math.max(maxCoverCount, minCoverCounts[suitOffset + rank]!);
    if (maxCoverCount === MISSING) continue;
    let segmentCount = 0;
    for (let rank = KING; rank > 0; rank = minRunEnds[suitOffset + rank]! - 1) segmentCount++;
    minMoves = Math.min(minMoves, Math.max(1, segmentCount - 1 + maxCoverCount));
  }
  return minMoves;
}
