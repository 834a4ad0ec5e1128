import { SUITS } from '../../engine/cards';
import type { SearchHeuristic } from '../search/best-first';
import { getUpperCard, encodePair, decodeRank, getLowerCard } from '../search/codes';
import { CARDS_END, FIRST_CARD, NO_MOVE, PILE_COUNT, type FreeCellBoard } from './board';
import { CELL, FOUNDATION, EMPTY_COLUMN } from './pairs';

// The costs were tuned to minimize search size.
/** The cost per card that covers a foundation's next card; higher if no other foundation is lower. */
const BURY_COST = 8;
const BURY_LOWEST_COST = 14;
/** The cost of moving a card off one that it builds on, except to a foundation. Such moves rarely help. */
const RUN_SPLIT_COST = 100;
/** Indexed by the total number of free cells and empty columns. */
const COST_BY_EMPTY_PILES = Int16Array.from(
  { length: PILE_COUNT + 1 },
  (_, emptyCount) => [90, 30, 2, -8][emptyCount] ?? 0,
);

/**
 * A heuristic based on what each card lies on, the depth of the next foundation cards, and the number of empty piles.
 */
export class FreeCellHeuristic implements SearchHeuristic {
  /** The cost of adding one card to each pile, as of the last `computeCost` call. */
  private readonly buryCosts = new Int32Array(PILE_COUNT);

  constructor(private readonly board: FreeCellBoard) {}

  scoreMoves(moves: Uint16Array, costs: Int32Array): number {
    const { board, buryCosts } = this;
    const { under, pileByCard, pairCosts } = board;
    const safeMove = board.findSafeMove();
    if (safeMove !== NO_MOVE) {
      moves[0] = safeMove;
      return 1;
    }
    const emptyCount = board.countEmptyPiles(0, PILE_COUNT);
    const cost = this.computeCost();
    const moveCount = board.listMoves(moves);
    for (let index = 0; index < moveCount; index++) {
      const move = moves[index]!;
      const lead = getUpperCard(move);
      const onto = getLowerCard(move);
      const exposed = under[lead]!;
      const buryDelta = (onto >= FIRST_CARD ? buryCosts[pileByCard[onto]!]! : 0) - buryCosts[pileByCard[lead]!]!;
      const newEmptyCount =
        emptyCount + (exposed < FIRST_CARD ? 1 : 0) - (onto === EMPTY_COLUMN || onto === CELL ? 1 : 0);
      const pairDelta = pairCosts[move]! - pairCosts[encodePair(lead, exposed)]!;
      const splitCost =
        onto !== FOUNDATION && exposed >= FIRST_CARD && board.canBuildOn(lead, exposed) ? RUN_SPLIT_COST : 0;
      costs[index] =
        cost + pairDelta + splitCost + buryDelta * board.countCardsFrom(lead) + COST_BY_EMPTY_PILES[newEmptyCount]!;
    }
    return moveCount;
  }

  /** Returns the position's cost, excluding `COST_BY_EMPTY_PILES`, and updates `buryCosts`. */
  computeCost(): number {
    const { board, buryCosts } = this;
    const { pileByCard, nextFoundationCards } = board;
    let cost = board.totalPairCost;
    for (let pile = 0; pile < PILE_COUNT; pile++) buryCosts[pile] = 0;
    const lowestRank = decodeRank(
      Math.min(nextFoundationCards[0]!, nextFoundationCards[1]!, nextFoundationCards[2]!, nextFoundationCards[3]!),
    );
    for (let suit = 0; suit < SUITS.length; suit++) {
      const card = nextFoundationCards[suit]!;
      if (card >= CARDS_END) continue;
      const weight = decodeRank(card) === lowestRank ? BURY_LOWEST_COST : BURY_COST;
      buryCosts[pileByCard[card]!]! += weight;
      cost += weight * (board.countCardsFrom(card) - 1);
    }
    return cost;
  }
}

/** The search settings that find a win fastest. */
export const QUICK_SEARCH_CONFIG = { moveCost: 13, repetitionPenalty: 185 };
