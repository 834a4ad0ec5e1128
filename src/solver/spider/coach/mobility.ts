import { KING } from '../../../engine/cards';
import { decodeRank, SUIT_STEP } from '../../search/codes';
import { countBits } from '../../int32';
import { COLUMN_COUNT } from '../columns';
import { Feature } from './features';
import { EMPTY_STACK, MAX_STACKS, type StackTrie } from './stack-trie';
import { UNSEEN_CARD, type VisibleState } from './visible-state';

const { min } = Math;
const [CHOOSING, TURNING, DEALING] = [0, 1, 2];
export const MOBILITY_FEATURE_COUNT = 10;

// The offsets of each stack's bit sets in `masks`. A set of ranks takes one word; a set of cards takes two.
const TOP_RANK = 0;
const TOP_CARD = 1;
const UNDER_RUN_RANK = 3;
const NEEDED_RANK = 4;
const NEEDED_CARD = 5;
const RANK_TO_OPEN = 7;
const CHAIN_NEEDED_RANK = 8;
/** The top ranks needed to move every face-up chain away, for a column with and without a face-down card. */
const RANKS_TO_TURN = 9;
const RANKS_TO_CLEAR = 10;
/** The cards that end the runs of the top chain, and those that the runs would join. */
const CHAIN_TOP_CARDS = 11;
const CHAIN_NEEDED_CARDS = 13;
const FIELD_COUNT = 15;
/** A column with more runs than this is excluded from the clearing features. */
const MAX_RUNS_TO_CLEAR = 4;
const VALID_RANKS_MASK = (2 << KING) - 2;
const UNSEEN_RANK_BIT = 1 << decodeRank(UNSEEN_CARD);

const getCardWord = (card: number): number => (card >> 1) & 1;
const getCardBit = (card: number): number => 1 << (decodeRank(card) + 16 * (card & 1));

/** Computes the cross-column features: the available moves, and the probability that the next card fits. */
export class MobilityFeatures {
  readonly rows = new Int32Array(MOBILITY_FEATURE_COUNT);
  private readonly masks = new Int32Array(MAX_STACKS * FIELD_COUNT);
  /** The fraction of unseen cards with a rank in a set, indexed by the set's low and high seven bits. */
  private readonly lowFractions = new Float32Array(128);
  private readonly highFractions = new Float32Array(128);
  private dealCount = 0;

  constructor(private readonly stacks: StackTrie) {}

  reset({ unseen, dealCount }: VisibleState): void {
    const { lowFractions, highFractions } = this;
    this.dealCount = min(dealCount, 5);
    lowFractions.fill(0);
    highFractions.fill(0);
    for (const card of unseen)
      (decodeRank(card) < 7 ? lowFractions : highFractions)[1 << (decodeRank(card) % 7)]! += 1 / unseen.length;
    for (let mask = 3; mask < 128; mask++) {
      const rest = mask & (mask - 1);
      lowFractions[mask] = lowFractions[rest]! + lowFractions[mask ^ rest]!;
      highFractions[mask] = highFractions[rest]! + highFractions[mask ^ rest]!;
    }
  }

  cacheColumn(column: number): void {
    const { masks } = this;
    const { top, topRunLength, underRun } = this.stacks;
    const offset = column * FIELD_COUNT;
    for (let field = 0; field < FIELD_COUNT; field++) masks[offset + field] = 0;
    if (column === EMPTY_STACK) return;
    const card = top[column]!;
    masks[offset + TOP_RANK] = 1 << decodeRank(card);
    if (card === UNSEEN_CARD) return;
    this.cacheClearingMasks(column);
    const neededCard = card + topRunLength[column]! * SUIT_STEP;
    const below = top[underRun[column]!]!;
    masks[offset + TOP_CARD + getCardWord(card)] = getCardBit(card);
    masks[offset + NEEDED_CARD + getCardWord(neededCard)] = getCardBit(neededCard);
    masks[offset + UNDER_RUN_RANK] = (1 << decodeRank(below)) & VALID_RANKS_MASK;
    let rank = decodeRank(neededCard);
    if (decodeRank(below) !== rank) {
      masks[offset + NEEDED_RANK] = 1 << rank;
      if (below === 0 || below === UNSEEN_CARD) masks[offset + RANK_TO_OPEN] = 1 << rank;
      return;
    }
    for (let stack = underRun[column]!; decodeRank(top[stack]!) === rank; stack = underRun[stack]!)
      rank += topRunLength[stack]!;
    masks[offset + CHAIN_NEEDED_RANK] = 1 << rank;
  }

  /** Fills `rows`. Requires a prior `cacheColumn` call for every element of `columns`. */
  computeRows(columns: Int32Array, isDealing: boolean): void {
    const { masks, rows, dealCount } = this;
    let topRanks = 0;
    let underRunRanks = 0;
    let lowCards = 0;
    let highCards = 0;
    let emptyCount = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      const offset = columns[index]! * FIELD_COUNT;
      if (offset === 0) emptyCount++;
      topRanks |= masks[offset + TOP_RANK]!;
      underRunRanks |= masks[offset + UNDER_RUN_RANK]!;
      lowCards |= masks[offset + TOP_CARD]!;
      highCards |= masks[offset + TOP_CARD + 1]!;
    }
    let neededRanks = 0;
    let moveCount = 0;
    let openingCount = 0;
    let joinCount = 0;
    let chainMoveCount = 0;
    let nearMoveCount = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      const offset = columns[index]! * FIELD_COUNT;
      const neededRank = masks[offset + NEEDED_RANK]!;
      neededRanks |= neededRank;
      if (neededRank & topRanks) {
        moveCount++;
        if (masks[offset + RANK_TO_OPEN] !== 0) openingCount++;
      } else if (neededRank & underRunRanks) nearMoveCount++;
      else if (masks[offset + CHAIN_NEEDED_RANK]! & topRanks) chainMoveCount++;
      if ((masks[offset + NEEDED_CARD]! & lowCards) | (masks[offset + NEEDED_CARD + 1]! & highCards)) joinCount++;
    }
    const phase = isDealing ? DEALING : topRanks & UNSEEN_RANK_BIT ? TURNING : CHOOSING;
    const fitBucket = min((this.getUnseenFraction((topRanks & VALID_RANKS_MASK) >> 1) * 10) | 0, 7);
    const neededBucket = min((this.getUnseenFraction(neededRanks & ~topRanks) * 12) | 0, 5);
    rows[0] = Feature.spacesByDeals + min(emptyCount, 4) * 6 + dealCount;
    rows[1] = Feature.phaseByDeals + phase * 6 + dealCount;
    rows[2] = Feature.phaseByFitChance + phase * 8 + fitBucket;
    if (isDealing) {
      // A deal covers every column, so the current moves are irrelevant.
      for (let index = 3; index < MOBILITY_FEATURE_COUNT; index++) rows[index] = Feature.none;
      return;
    }
    rows[3] = Feature.movesByOpenings + min(moveCount, 3) * 3 + min(openingCount, 2);
    rows[4] = Feature.joinsByChainMoves + min(joinCount, 3) * 3 + min(chainMoveCount, 2);
    rows[5] = Feature.neededChanceByNearMoves + neededBucket * 3 + min(nearMoveCount, 2);
    this.computeClearingRows(columns, topRanks, min(emptyCount, 2));
  }

  private cacheClearingMasks(column: number): void {
    const { masks } = this;
    const { top, topRunLength, underRun } = this.stacks;
    const offset = column * FIELD_COUNT;
    let neededRanks = 0;
    let stack = column;
    for (let runCount = 0; stack !== EMPTY_STACK && top[stack] !== UNSEEN_CARD; stack = underRun[stack]!) {
      if (runCount++ === MAX_RUNS_TO_CLEAR) return;
      const neededCard = top[stack]! + topRunLength[stack]! * SUIT_STEP;
      if (neededRanks === 0) {
        masks[offset + CHAIN_TOP_CARDS + getCardWord(top[stack]!)]! |= getCardBit(top[stack]!);
        masks[offset + CHAIN_NEEDED_CARDS + getCardWord(neededCard)]! |= getCardBit(neededCard);
      }
      if (decodeRank(top[underRun[stack]!]!) !== decodeRank(neededCard)) neededRanks |= 1 << decodeRank(neededCard);
    }
    masks[offset + (stack === EMPTY_STACK ? RANKS_TO_CLEAR : RANKS_TO_TURN)] = neededRanks;
  }

  /** A column is "easy" if every rank that it needs is in `topRanks`, and "near" if exactly one is missing. */
  private computeClearingRows(columns: Int32Array, topRanks: number, emptyCount: number): void {
    const { masks, rows } = this;
    let easyTurns = 0;
    let nearTurns = 0;
    let easySpaces = 0;
    let nearSpaces = 0;
    let ranksToEmptyColumn = 0;
    let lowTopCards = 0;
    let highTopCards = 0;
    let lowNeededCards = 0;
    let highNeededCards = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      const offset = columns[index]! * FIELD_COUNT;
      lowTopCards |= masks[offset + CHAIN_TOP_CARDS]!;
      highTopCards |= masks[offset + CHAIN_TOP_CARDS + 1]!;
      lowNeededCards |= masks[offset + CHAIN_NEEDED_CARDS]!;
      highNeededCards |= masks[offset + CHAIN_NEEDED_CARDS + 1]!;
      const ranksToTurn = masks[offset + RANKS_TO_TURN]!;
      const neededRanks = ranksToTurn | masks[offset + RANKS_TO_CLEAR]!;
      const missingRanks = neededRanks & ~topRanks;
      if (neededRanks === 0 || (missingRanks & (missingRanks - 1)) !== 0) continue;
      if (ranksToTurn !== 0) {
        if (missingRanks === 0) easyTurns++;
        else nearTurns++;
      } else if (missingRanks === 0) easySpaces++;
      else if (missingRanks & VALID_RANKS_MASK) {
        nearSpaces++;
        ranksToEmptyColumn |= missingRanks;
      }
    }
    const potentialJoins = countBits(lowTopCards & lowNeededCards) + countBits(highTopCards & highNeededCards);
    const spaceBucket = min(Math.ceil(this.getUnseenFraction(ranksToEmptyColumn) * 16), 5);
    rows[6] = Feature.spacesByEasyAndNearTurns + emptyCount * 12 + min(easyTurns, 2) * 4 + min(nearTurns, 3);
    rows[7] = Feature.spacesByEasyAndNearSpaces + emptyCount * 12 + min(easySpaces, 2) * 4 + min(nearSpaces, 3);
    rows[8] = Feature.turningBySpaceChance + (topRanks & UNSEEN_RANK_BIT ? 6 : 0) + spaceBucket;
    rows[9] = Feature.spacesByPotentialJoins + emptyCount * 6 + min(potentialJoins, 5);
  }

  private getUnseenFraction(ranks: number): number {
    return this.lowFractions[ranks & 127]! + this.highFractions[(ranks >> 7) & 127]!;
  }
}
