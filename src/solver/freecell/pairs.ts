import { KING } from '../../engine/cards';
import { getUpperCard, PAIR_CODE_COUNT, decodeRank, getLowerCard } from '../search/codes';

// A move is a pair of its lead card and its destination: another card, or one of these codes.
export const FOUNDATION = 0;
export const EMPTY_COLUMN = 1;
export const CELL = 2;

// The costs were tuned to minimize search size.
const IN_PLAY_COST = 33;
const OUT_OF_ORDER_COST = 34;

type BuildPredicate = (over: number, under: number) => boolean;

function computePairCost(card: number, under: number, canBuildOn: BuildPredicate): number {
  if (under === FOUNDATION) return 0;
  // A high card occupies a cell for long, a low card wastes an empty column, and a high card blocks a low one under it.
  if (under === CELL) return IN_PLAY_COST + 35 + 3 * decodeRank(card);
  if (under === EMPTY_COLUMN) return IN_PLAY_COST + 5 + 2 * (KING - decodeRank(card));
  return canBuildOn(card, under)
    ? IN_PLAY_COST
    : IN_PLAY_COST + OUT_OF_ORDER_COST + ((3 * (decodeRank(card) - decodeRank(under))) >> 2);
}

const pairCostCache: Int16Array[] = [];

/** Returns the cost of each pair of a card and what it lies on, cached per value of `anyColour`. */
export const getPairCosts = (anyColour: boolean, canBuildOn: BuildPredicate): Int16Array =>
  (pairCostCache[Number(anyColour)] ??= new Int16Array(PAIR_CODE_COUNT).map((_, pair) =>
    computePairCost(getUpperCard(pair), getLowerCard(pair), canBuildOn),
  ));
