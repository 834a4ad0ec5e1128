import { MemoCache } from '../../coach/memo-cache';
import { findCheapestWin } from '../beam';
import { getStepCard, getPlayHeights } from '../bits';
import type { BitBoard } from '../board';
import { FOUNDATION_SCORER, findBestPartialLine, type PartialLine } from '../partial-line';
import { generatePlays } from '../plays';
import { ALL_STOCK_SLOTS } from '../stock';
import { getVisibleKey, getFullKey } from './board-key';
import type { Plan, Planner } from './planner';
import { CARDS_IN_DECK } from './evaluator';
import { extendWithFollowUps } from './follow-ups';

// These functions depend on the stock cursor. Each also has a target play that does not depend on it, and never draws
// past that play's card, so hints cannot cycle through the stock indefinitely.

/**
 * By draw count: the maximum loss of chance for an earlier play, if the best plan starts in this pass or in the next.
 */
const TOLERANCE = { 1: { thisPass: 0.01, nextPass: 0.02 }, 3: { thisPass: 0.002, nextPass: 0.015 } };
const BEAM_WIDTH = 40;

const lineCache = new MemoCache<PartialLine>(200);

export const countDrawsForPlay = (board: BitBoard, play: number): number =>
  board.isInStock(getStepCard(play)) ? board.countDrawsTo(getStepCard(play)) : 0;

/** Returns the play with the fewest draws, and its follow-ups, that precedes `best` and costs at most `TOLERANCE`. */
export function findEarlierPlay(planner: Planner, board: BitBoard, best: Plan): number[] | undefined {
  const target = best.plays[0]!;
  const countDraws = (play: number) => countDrawsForPlay(board, play);
  if (countDraws(target) === 0) return undefined;
  const getCost = (play: number) => planner.computeCostOfPlayingFirst(board, play, best.plays);
  // Emptying a column saves no draw unless it enables another play.
  const isUseful = (play: number) =>
    board.isInStock(getStepCard(play)) ||
    best.plays.map(getStepCard).includes(getStepCard(play)) ||
    extendWithFollowUps(board, play).revealsCard;
  const tolerance = TOLERANCE[board.layout.drawCount][board.needsRefill(getStepCard(target)) ? 'nextPass' : 'thisPass'];
  const play = generatePlays(board, false)
    .filter((play) => getPlayHeights(play) === board.heights && countDraws(play) < countDraws(target) && isUseful(play))
    .sort((a, b) => countDraws(a) - countDraws(b) || getCost(a) - getCost(b))
    .find((play) => getCost(play) <= tolerance);
  return play === undefined ? undefined : extendWithFollowUps(board, play).plays;
}

/** Returns a short win for a fully known `board`, given any winning line `knownWin`. */
export const findShortWin = (board: BitBoard, knownWin: readonly number[]): readonly number[] =>
  findStableLine(board, `win ${getFullKey(board)}`, () => ({
    plays: findCheapestWin(board, knownWin, BEAM_WIDTH),
    foundationCount: CARDS_IN_DECK,
  })).plays;

/** Returns the line that gets the most foundation cards in a lost game. */
export const findMaxFoundationLine = (board: BitBoard, avoidsReveals: boolean): PartialLine =>
  findStableLine(board, avoidsReveals ? `blind ${getVisibleKey(board)}` : `lost ${getFullKey(board)}`, () =>
    findBestPartialLine(board, FOUNDATION_SCORER, avoidsReveals),
  );

/**
 * Returns the line that `search` finds, unless the line that it finds for a refilled stock starts after fewer draws.
 */
function findStableLine(board: BitBoard, key: string, search: () => PartialLine): PartialLine {
  const searchFrom = (undrawnSlots: number) =>
    board.runAndRestore(() => {
      board.undrawnSlots = undrawnSlots;
      return lineCache.getOrCompute(`${undrawnSlots & board.stockSlots} ${key}`, search);
    });
  const countInitialDraws = ({ plays: [firstPlay] }: PartialLine) =>
    firstPlay === undefined ? 0 : countDrawsForPlay(board, firstPlay);
  const line = searchFrom(board.undrawnSlots);
  const isAccessibleAfterRefill =
    board.layout.hasUnlimitedPasses && !(board.getAccessibleNow() & ~board.getAccessibleAfterRefill());
  if (countInitialDraws(line) === 0 || !isAccessibleAfterRefill) return line;
  const afterRefill = searchFrom(ALL_STOCK_SLOTS);
  return countInitialDraws(afterRefill) < countInitialDraws(line) ? afterRefill : line;
}
