import { isRed, KING, SUITS } from '../../engine/cards';
import type { Move } from '../../engine/notation';
import { CELLS, COLUMNS, getFoundationHeight, getPile, type Position } from '../../engine/position';
import type { FastBoard } from '../search/board';
import {
  encodeFace,
  getUpperCard,
  encodePair,
  PAIR_CODE_COUNT,
  decodeRank,
  SUIT_STEP,
  decodeSuit,
  getLowerCard,
} from '../search/codes';
import { findLowestBit, hashInt32 } from '../int32';
import { CELL, FOUNDATION, getPairCosts, EMPTY_COLUMN } from './pairs';

export const NO_MOVE = -1;

// Piles 0 to 7 are the columns, and 8 to 11 the cells.
export const FIRST_CELL = 8;
export const PILE_COUNT = 12;
export const FIRST_CARD = SUIT_STEP;
export const CARDS_END = (KING + 1) * SUIT_STEP;

const PILE_IDS = [...COLUMNS.slice(0, FIRST_CELL), ...CELLS];
const COLOURS = Uint8Array.from(SUITS, (suit) => Number(isRed(suit)));
const ALL_CARD_CODES = new Uint8Array(CARDS_END).map((_, card) => card);
/** Two pseudorandom words per pair. They are 0 for a card on its foundation. */
const ZOBRIST_KEYS = new Int32Array(2 * PAIR_CODE_COUNT).map((_, index) =>
  getLowerCard(index >> 1) ? hashInt32(index * 0x3779b9) : 0,
);
const WORD_COUNT = 3 + (3 * CARDS_END + 2 * PILE_COUNT + SUITS.length) / 4;

/** Stores what each card lies on, which determines the position regardless of the order of columns and cells. */
export class FreeCellBoard implements FastBoard {
  readonly savedSize = WORD_COUNT;
  /**
   * Words 0 and 1 are the hash and word 2 is the sum of `pairCosts`, updated incrementally. The arrays below follow.
   */
  private readonly words = new Int32Array(WORD_COUNT);
  readonly under = new Uint8Array(this.words.buffer, 12, CARDS_END);
  readonly pileByCard = this.createViewAfter(this.under, CARDS_END);
  /** How many cards lie under each card. */
  readonly level = this.createViewAfter(this.pileByCard, CARDS_END);
  /** The top card of each pile, or `EMPTY_COLUMN` or `CELL` if the pile is empty. */
  readonly top = this.createViewAfter(this.level, PILE_COUNT);
  readonly height = this.createViewAfter(this.top, PILE_COUNT);
  /** The next card for each suit's foundation; `CARDS_END` or more once it is full. */
  readonly nextFoundationCards = this.createViewAfter(this.height, SUITS.length);
  /** For each card, its build key (rank and effective colour), and the build key of the cards that it accepts. */
  private readonly buildKeys: Uint8Array;
  private readonly acceptedBuildKeys: Uint8Array;
  /** For each build key, a bit set of the columns that accept it. */
  private readonly columnsByBuildKey = new Uint8Array(CARDS_END / 2);

  readonly pairCosts: Int16Array;

  constructor(readonly anyColour: boolean) {
    const toBuildKey = (rank: number, colour: number) => 2 * rank + (anyColour ? 0 : colour);
    this.buildKeys = ALL_CARD_CODES.map((card) => toBuildKey(decodeRank(card), COLOURS[decodeSuit(card)]!));
    // An ace or an empty column accepts rank 0, which no card has.
    this.acceptedBuildKeys = ALL_CARD_CODES.map((card) =>
      toBuildKey(Math.max(0, decodeRank(card) - 1), 1 - COLOURS[decodeSuit(card)]!),
    );
    this.pairCosts = getPairCosts(anyColour, (over, under) => this.canBuildOn(over, under));
  }

  setUp(position: Position): this {
    const piles = PILE_IDS.map((id) => getPile(position, id).cards.map(encodeFace));
    const nextFoundationCards = SUITS.map((suit) =>
      encodeFace({ rank: getFoundationHeight(position, suit) + 1, suit }),
    );
    this.loadPiles(piles, nextFoundationCards);
    return this;
  }

  /** Copies `source` with columns and cells in canonical order, so that permutations give identical searches. */
  copySorted(source: FreeCellBoard): void {
    const piles = PILE_IDS.map((_, pile) => source.getPileCards(pile));
    const sortPiles = (group: number[][]) => group.sort((a, b) => (a[0] ?? 0) - (b[0] ?? 0));
    this.loadPiles(
      [...sortPiles(piles.slice(0, FIRST_CELL)), ...sortPiles(piles.slice(FIRST_CELL))],
      source.nextFoundationCards,
    );
  }

  /** Returns the cards from bottom to top. */
  getPileCards(pile: number): number[] {
    const cards: number[] = [];
    for (let card = this.top[pile]!; card >= FIRST_CARD; card = this.under[card]!) cards.push(card);
    return cards.reverse();
  }

  save(words: Int32Array, start: number): void {
    words.set(this.words, start);
  }

  load(words: Int32Array, start: number): void {
    const ownWords = this.words;
    for (let index = 0; index < WORD_COUNT; index++) ownWords[index] = words[start + index]!;
  }

  computeHash(): Int32Array {
    return this.words;
  }

  get totalPairCost(): number {
    return this.words[2]!;
  }

  isWon(): boolean {
    const { nextFoundationCards } = this;
    return (
      Math.min(nextFoundationCards[0]!, nextFoundationCards[1]!, nextFoundationCards[2]!, nextFoundationCards[3]!) >=
      CARDS_END
    );
  }

  canBuildOn(over: number, under: number): boolean {
    return this.buildKeys[over] === this.acceptedBuildKeys[under];
  }

  /** Counts `card` and the cards on top of it. */
  countCardsFrom(card: number): number {
    return this.height[this.pileByCard[card]!]! - this.level[card]!;
  }

  countEmptyPiles(start: number, end: number): number {
    let count = 0;
    for (let pile = start; pile < end; pile++) count += Number(this.height[pile] === 0);
    return count;
  }

  /** Returns a foundation move that cannot lose the game, or `NO_MOVE`. */
  findSafeMove(): number {
    for (let suit = 0; suit < SUITS.length; suit++) {
      const card = this.nextFoundationCards[suit]!;
      if (card < CARDS_END && this.top[this.pileByCard[card]!] === card && this.isSafe(card))
        return encodePair(card, FOUNDATION);
    }
    return NO_MOVE;
  }

  listMoves(moves: Uint16Array): number {
    const { top, under, columnsByBuildKey, buildKeys, acceptedBuildKeys, nextFoundationCards } = this;
    const freeCellCount = this.countEmptyPiles(FIRST_CELL, PILE_COUNT);
    const emptyColumnCount = this.countEmptyPiles(0, FIRST_CELL);
    const maxRunLength = (freeCellCount + 1) << emptyColumnCount;
    const maxRunToEmptyColumn = emptyColumnCount > 0 ? maxRunLength >> 1 : 0;
    for (let column = 0; column < FIRST_CELL; column++)
      columnsByBuildKey[acceptedBuildKeys[top[column]!]!]! |= 1 << column;

    let moveCount = 0;
    for (let pile = 0; pile < PILE_COUNT; pile++) {
      let card = top[pile]!;
      if (card < FIRST_CARD) continue;
      if (freeCellCount > 0 && pile < FIRST_CELL) moves[moveCount++] = encodePair(card, CELL);
      if (card === nextFoundationCards[decodeSuit(card)]) moves[moveCount++] = encodePair(card, FOUNDATION);
      for (let count = 1; count <= maxRunLength; count++) {
        const below = under[card]!;
        if (count <= maxRunToEmptyColumn && below !== EMPTY_COLUMN) moves[moveCount++] = encodePair(card, EMPTY_COLUMN);
        for (let columnMask = columnsByBuildKey[buildKeys[card]!]!; columnMask !== 0; columnMask &= columnMask - 1) {
          moves[moveCount++] = encodePair(card, top[findLowestBit(columnMask)]!);
        }
        if (buildKeys[card] !== acceptedBuildKeys[below]) break;
        card = below;
      }
    }
    for (let column = 0; column < FIRST_CELL; column++) columnsByBuildKey[acceptedBuildKeys[top[column]!]!] = 0;
    return moveCount;
  }

  play(move: number): void {
    const { under, pileByCard, level, top, height } = this;
    const lead = getUpperCard(move);
    const from = pileByCard[lead]!;
    const count = this.countCardsFrom(lead);
    if (getLowerCard(move) === FOUNDATION) {
      this.nextFoundationCards[decodeSuit(lead)]! += SUIT_STEP;
    } else {
      const to = this.findTargetPile(getLowerCard(move));
      const newHeight = height[to]! + count;
      for (let card = top[from]!, depth = 1; depth <= count; card = under[card]!, depth++) {
        pileByCard[card] = to;
        level[card] = newHeight - depth;
      }
      top[to] = top[from]!;
      height[to] = newHeight;
    }
    top[from] = under[lead]!;
    height[from]! -= count;
    this.setCardUnder(lead, getLowerCard(move));
  }

  getMovePair(move: number): number {
    return move;
  }

  toEngineMove(move: number): Move {
    const from = PILE_IDS[this.pileByCard[getUpperCard(move)]!]!;
    if (getLowerCard(move) === FOUNDATION) return { from, to: 'f' };
    const to = PILE_IDS[this.findTargetPile(getLowerCard(move))]!;
    const count = this.countCardsFrom(getUpperCard(move));
    return getLowerCard(move) === EMPTY_COLUMN && count > 1 ? { from, to, count } : { from, to };
  }

  private createViewAfter(previous: Uint8Array, length: number): Uint8Array {
    return new Uint8Array(this.words.buffer, previous.byteOffset + previous.length, length);
  }

  private loadPiles(piles: readonly number[][], nextFoundationCards: ArrayLike<number>): void {
    this.words.fill(0);
    this.nextFoundationCards.set(nextFoundationCards);
    piles.forEach((cards, pile) => {
      this.top[pile] = pile < FIRST_CELL ? EMPTY_COLUMN : CELL;
      for (const card of cards) {
        this.setCardUnder(card, this.top[pile]);
        this.pileByCard[card] = pile;
        this.level[card] = this.height[pile]!++;
        this.top[pile] = card;
      }
    });
  }

  private setCardUnder(card: number, onto: number): void {
    const before = 2 * encodePair(card, this.under[card]!);
    const after = 2 * encodePair(card, onto);
    this.words[0]! ^= ZOBRIST_KEYS[before]! ^ ZOBRIST_KEYS[after]!;
    this.words[1]! ^= ZOBRIST_KEYS[before + 1]! ^ ZOBRIST_KEYS[after + 1]!;
    this.words[2]! += this.pairCosts[after >> 1]! - this.pairCosts[before >> 1]!;
    this.under[card] = onto;
  }

  private findTargetPile(target: number): number {
    if (target >= FIRST_CARD) return this.pileByCard[target]!;
    let pile = 0;
    while (this.top[pile] !== target) pile++;
    return pile;
  }

  private isSafe(card: number): boolean {
    for (let suit = 0; suit < SUITS.length; suit++) {
      const maxRankGap = this.anyColour || COLOURS[suit] !== COLOURS[decodeSuit(card)] ? 1 : 2;
      if (decodeRank(this.nextFoundationCards[suit]!) < decodeRank(card) - maxRankGap) return false;
    }
    return true;
  }
}
