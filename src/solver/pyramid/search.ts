import { KING, type Card } from '../../engine/cards';
import { getPile, type Position } from '../../engine/position';
import { PAIR_SUM, PYRAMID_PASS_COUNT } from '../../games/pyramid/rules';
import { TranspositionTable } from '../search/transposition-table';
import type { TimeoutCheck, Solution } from '../solver';
import { findHighestBit, findLowestBit } from '../int32';
import { isLowRank, OpenStockRelaxation, pyramidSpots, getRankCountUnit } from './open-stock';

/** A `time` is `(pass << PASS_SHIFT) + index`, with the talon index of the stock's top card, or `END_OF_PASS`. */
const PASS_SHIFT = 5;
const END_OF_PASS = 24;
const DEADLINE_CHECK_INTERVAL = 4096;

/**
 * Depth-first search, earliest pair first. A move is a pair together with the draws that reach it. The talon is the
 * waste and the stock as one list, without kings, which are discarded as soon as they are exposed.
 */
export class PyramidSearch {
  visited = 0;
  readonly relaxation = new OpenStockRelaxation();
  private readonly lostPositions: TranspositionTable;
  private spotCards: (Card | undefined)[] = [];
  private talonCards: Card[] = [];
  private readonly talonRanks = new Uint8Array(END_OF_PASS);
  private start = { occupiedMask: 0, lowCounts: 0, highCounts: 0 };
  private budget = 0;
  private isTimedOut: TimeoutCheck = () => false;
  /** The pairs of the last winning line, in playing order. */
  pairs: [Card, Card][] = [];

  constructor(tableBits: number) {
    this.lostPositions = new TranspositionTable(tableBits);
  }

  /** `getRank` returns a talon card's rank, sampled if it is unseen. The pyramid's cards are all seen. */
  solve(
    position: Position,
    getRank: (card: Card) => number,
    budget: number,
    isTimedOut: TimeoutCheck,
  ): Solution['verdict'] {
    const [waste, stock] = ['w', 's'].map((id) => getPile(position, id).cards.filter((card) => getRank(card) !== KING));
    this.talonCards = [...waste!, ...stock!.reverse()];
    this.talonCards.forEach((card, talonIndex) => (this.talonRanks[talonIndex] = getRank(card)));
    Object.assign(this, { budget, isTimedOut, visited: 0, pairs: [] });
    this.lostPositions.clear();
    const { occupiedMask, lowCounts, highCounts } = this.start;
    const time = (position.refills << PASS_SHIFT) + waste!.length;
    if (this.searchWin(occupiedMask, (1 << this.talonCards.length) - 1, time, lowCounts, highCounts)) return 'winnable';
    return this.visited > this.budget ? 'unknown' : 'unwinnable';
  }

  /** Loads `position` except for the stock order. Returns false if it is lost for every order. */
  setUp(position: Position): boolean {
    this.spotCards = pyramidSpots.getCards(position);
    this.relaxation.setUp(this.spotCards.map((card) => card?.rank ?? 0));
    const talon = ['w', 's'].flatMap((id) => getPile(position, id).cards).filter(({ rank }) => rank !== KING);
    const packRankCounts = (isLowHalf: boolean) =>
      talon.reduce((sum, { rank }) => sum + (isLowRank(rank) === isLowHalf ? getRankCountUnit(rank) : 0), 0);
    const occupiedMask = this.relaxation.removeFreeKings(pyramidSpots.getOccupiedMask(position));
    this.start = { occupiedMask, lowCounts: packRankCounts(true), highCounts: packRankCounts(false) };
    return this.relaxation.canWin(occupiedMask, this.start.lowCounts, this.start.highCounts);
  }

  private searchWin(
    occupiedMask: number,
    talon: number,
    startTime: number,
    lowCounts: number,
    highCounts: number,
  ): boolean {
    if (occupiedMask === 0) return true;
    const stockMask = talon & (-1 << (startTime & 31));
    const time = (startTime & ~31) + (stockMask === 0 ? END_OF_PASS : findLowestBit(stockMask));
    if (
      this.lostPositions.has(occupiedMask, talon, time) ||
      !this.relaxation.canWin(occupiedMask, lowCounts, highCounts)
    )
      return false;
    if (++this.visited % DEADLINE_CHECK_INTERVAL === 0 && this.isTimedOut()) this.budget = 0;
    if (this.visited > this.budget) return false;
    const free = pyramidSpots.getFreeMask(occupiedMask);
    if (this.tryPyramidPairs(occupiedMask, free, talon, time, lowCounts, highCounts)) return true;

    const wasteMask = talon ^ stockMask;
    const wasteTop = findHighestBit(wasteMask);
    if (wasteMask !== 0 && this.tryMixedPairs(wasteTop, occupiedMask, free, talon, time, lowCounts, highCounts))
      return true;
    // Tries each card at the earliest time that it is exposed, also paired with its neighbour on the waste.
    const nextPass = (time | 31) + 1;
    for (let pass = 0; pass < (nextPass >> PASS_SHIFT < PYRAMID_PASS_COUNT ? 2 : 1); pass++) {
      let previous = pass === 0 ? wasteTop : -1;
      for (let remaining = pass === 0 ? stockMask : wasteMask; remaining !== 0; remaining &= remaining - 1) {
        const talonIndex = findLowestBit(remaining);
        const pairTime = (pass === 0 ? time & ~31 : nextPass) + talonIndex;
        if (this.tryMixedPairs(talonIndex, occupiedMask, free, talon, pairTime, lowCounts, highCounts)) return true;
        if (
          previous >= 0 &&
          this.tryTalonPair(previous, talonIndex, occupiedMask, talon, pairTime, lowCounts, highCounts)
        )
          return true;
        previous = talonIndex;
      }
    }
    this.lostPositions.add(occupiedMask, talon, time);
    return false;
  }

  private tryPyramidPairs(
    occupiedMask: number,
    free: number,
    talon: number,
    time: number,
    lowCounts: number,
    highCounts: number,
  ): boolean {
    const { relaxation, spotCards } = this;
    for (let remaining = free; remaining !== 0; remaining &= remaining - 1) {
      const spot = findLowestBit(remaining);
      for (
        let partners = remaining & relaxation.spotsByRank[PAIR_SUM - relaxation.ranks[spot]!]!;
        partners !== 0;
        partners &= partners - 1
      ) {
        const rest = relaxation.removeFreeKings(occupiedMask ^ (remaining & -remaining) ^ (partners & -partners));
        if (this.searchWin(rest, talon, time, lowCounts, highCounts))
          return this.recordPair(spotCards[spot], spotCards[findLowestBit(partners)]);
      }
    }
    return false;
  }

  /** Tries pairing the card at `talonIndex` with each free card of the pyramid. */
  private tryMixedPairs(
    talonIndex: number,
    occupiedMask: number,
    free: number,
    talon: number,
    time: number,
    lowCounts: number,
    highCounts: number,
  ) {
    const { relaxation } = this;
    const rank = this.talonRanks[talonIndex]!;
    for (let partners = free & relaxation.spotsByRank[PAIR_SUM - rank]!; partners !== 0; partners &= partners - 1) {
      const rest = relaxation.removeFreeKings(occupiedMask ^ (partners & -partners));
      const lowUnit = isLowRank(rank) ? getRankCountUnit(rank) : 0;
      if (
        this.searchWin(
          rest,
          talon ^ (1 << talonIndex),
          time,
          lowCounts - lowUnit,
          highCounts - getRankCountUnit(rank) + lowUnit,
        )
      )
        return this.recordPair(this.talonCards[talonIndex], this.spotCards[findLowestBit(partners)]);
    }
    return false;
  }

  private tryTalonPair(
    first: number,
    second: number,
    occupiedMask: number,
    talon: number,
    time: number,
    lowCounts: number,
    highCounts: number,
  ) {
    if (this.talonRanks[first]! + this.talonRanks[second]! !== PAIR_SUM) return false;
    const unit = getRankCountUnit(this.talonRanks[first]!);
    const isWinnable = this.searchWin(
      occupiedMask,
      talon ^ (1 << first) ^ (1 << second),
      time,
      lowCounts - unit,
      highCounts - unit,
    );
    return isWinnable && this.recordPair(this.talonCards[first], this.talonCards[second]);
  }

  private recordPair(first: Card | undefined, second: Card | undefined): true {
    this.pairs.unshift([first!, second!]);
    return true;
  }
}
