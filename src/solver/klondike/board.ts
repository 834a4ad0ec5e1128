import { SUITS } from '../../engine/cards';
import { countStockAndWaste, getFoundationHeight, getPile, getPileSize, type Position } from '../../engine/position';
import { KLONDIKE_COLUMNS, type KlondikeRules } from '../../games/klondike/rules';
import { countBits, findHighestBit, findLowestBit } from '../int32';
import {
  sumHeights,
  ACES,
  ALL_KINDS,
  getStepCard,
  toBitCard,
  getChildKinds,
  countKings,
  getPlayHeights,
  getHeightUnit,
  isKing,
} from './bits';
import {
  KINGS,
  NO_CARD,
  swapColors,
  getSurplusKinds,
  getParentKinds,
  getPlayStep,
  TO_FOUNDATION,
  WORD_B,
} from './bits';
import { InitialLayout } from './layout';
import { getAccessibleSlots, ALL_STOCK_SLOTS } from './stock';

/** The number of words that `save` writes. */
export const BOARD_WORD_COUNT = 12;

const toFoundationMask = (heights: number): number =>
  ((1 << (heights & 15)) - 1) | (((1 << ((heights >> 4) & 15)) - 1) << 16);

/**
 * A position that does not record which face-up card lies on which. A run can always move from one twin to the other (a
 * twin transfer), so only the counts of parents and children of each kind matter.
 */
export class BitBoard {
  readonly layout: InitialLayout;
  /** The face-up cards in the columns. */
  faceUpA = 0;
  faceUpB = 0;
  /**
   * The face-down cards and the anchors (each column's first face-up card). The other face-up cards, and a face-up king
   * at the bottom of a column, are called loose.
   */
  unmovedA = 0;
  unmovedB = 0;
  /** The cards of stock and waste, and the mask of the slots that they occupy. */
  stockA = 0;
  stockB = 0;
  stockSlots = 0;
  /** The slots that this pass has not reached, occupied or not. */
  undrawnSlots = 0;
  refillsLeft = 0;
  /** The number of columns with no unmoved card. */
  clearedCount = 0;
  /** The unmoved card counts of all columns as one mixed-radix number: the sum of the cards' `layout.weight`. */
  columnSizes = 0;
  heights = 0;
  foundationA = 0;
  foundationB = 0;

  constructor(rules: KlondikeRules, position: Position) {
    this.layout = new InitialLayout(rules, position);
    for (const suit of SUITS)
      this.heights += getFoundationHeight(position, suit) * getHeightUnit(toBitCard({ rank: 1, suit }));
    this.updateFoundationMasks();
    for (const column of this.layout.columns) {
      for (const card of column) this.toggleUnmoved(card, 1);
      this.revealCard(column.at(-1) ?? NO_CARD);
    }
    for (const id of KLONDIKE_COLUMNS) {
      const { cards, faceDown } = getPile(position, id);
      for (const card of cards.slice(faceDown + 1)) this.toggleFaceUp(toBitCard(card));
    }
    this.layout.slotCard.slice(0, countStockAndWaste(position)).forEach((card) => this.toggleStock(card));
    this.undrawnSlots = (1 << getPileSize(position, 's')) - 1;
    this.refillsLeft = rules.passes === 'unlimited' ? 1 : rules.passes - 1 - position.refills;
  }

  /** True once every card is loose or on a foundation: the lowest loose card can then always move to its foundation. */
  get isWon(): boolean {
    return (this.unmovedA | this.unmovedB | this.stockSlots) === 0;
  }

  /** Returns the kinds with a card that is uncovered, or can be after a twin transfer. */
  getExposedKinds(): number {
    const { faceUpA, faceUpB } = this;
    return getSurplusKinds(
      faceUpA,
      faceUpB,
      getParentKinds(faceUpA & ~this.unmovedA),
      getParentKinds(faceUpB & ~this.unmovedB),
    );
  }

  countEmptyColumns(): number {
    return this.clearedCount - countKings(this.faceUpA & ~this.unmovedA, this.faceUpB & ~this.unmovedB);
  }

  /** Returns the kinds that can be placed on a column, given the `exposed` kinds. */
  getPlaceableKinds(exposed: number): number {
    return getChildKinds(exposed) | (this.countEmptyColumns() > 0 ? KINGS : 0);
  }

  /** The cards that the foundations take next. */
  get nextA(): number {
    return (this.foundationA + ACES) & ALL_KINDS;
  }

  get nextB(): number {
    return (this.foundationB + ACES) & ALL_KINDS;
  }

  /** Returns the cards of one word that are safe on a foundation. `twinFoundations` is the other word's mask. */
  getSafeCards(twinFoundations: number): number {
    return (
      ((swapColors(this.foundationA & this.foundationB) << 2) | (3 * ACES)) & ((twinFoundations << 3) | (7 * ACES))
    );
  }

  /** Returns the slots whose cards can be played in the rest of this pass, including the waste's top card. */
  getAccessibleNow(): number {
    const waste = this.stockSlots & ~this.undrawnSlots;
    return (waste & -waste) | getAccessibleSlots(this.stockSlots & this.undrawnSlots, this.layout.drawCount);
  }

  getAccessibleAfterRefill(): number {
    return this.refillsLeft > 0 ? getAccessibleSlots(this.stockSlots, this.layout.drawCount) : 0;
  }

  isUnmoved(card: number): boolean {
    return ((card < WORD_B ? this.unmovedA : this.unmovedB) & (1 << card)) !== 0;
  }

  isFaceUp(card: number): boolean {
    return ((card < WORD_B ? this.faceUpA : this.faceUpB) & (1 << card)) !== 0;
  }

  isOnFoundation(card: number): boolean {
    return ((card < WORD_B ? this.foundationA : this.foundationB) & (1 << card)) !== 0;
  }

  isInStock(card: number): boolean {
    return (this.stockSlots & this.layout.slotMask[card]!) !== 0;
  }

  /** Whether `card` is in the stock or waste and is not accessible in the rest of this pass. */
  needsRefill(card: number): boolean {
    return this.isInStock(card) && !(this.getAccessibleNow() & this.layout.slotMask[card]!);
  }

  /** `step` must be legal. A stock card is taken at the first draw that makes it accessible. */
  applyStep(step: number): void {
    const card = getStepCard(step);
    if (this.isInStock(card)) {
      const slot = this.layout.slotMask[card]!;
      if (!this.layout.hasUnlimitedPasses && !(this.getAccessibleNow() & slot)) this.refillsLeft--;
      this.undrawnSlots = (slot - 1) & ALL_STOCK_SLOTS;
      this.toggleStock(card);
      this.toggleFaceUp(card);
    } else if (this.isUnmoved(card)) {
      this.toggleUnmoved(card, -1);
      this.revealCard(this.layout.cardBeneath[card]!);
    } else if (!(step & TO_FOUNDATION)) {
      this.setHeights(this.heights - getHeightUnit(card));
    }
    if (step & TO_FOUNDATION) this.setHeights(this.heights + getHeightUnit(card));
  }

  isLegalStep(step: number): boolean {
    const card = getStepCard(step);
    const isFaceUp = this.isFaceUp(card);
    const isAccessible =
      ((this.getAccessibleNow() | this.getAccessibleAfterRefill()) & this.layout.slotMask[card]!) !== 0;
    if (step & TO_FOUNDATION) {
      const next = card < WORD_B ? this.nextA : this.nextB;
      return (next & (1 << card)) !== 0 && (isAccessible || (isFaceUp && (this.getExposedKinds() & (1 << card)) !== 0));
    }
    const isFoundationTop = this.isOnFoundation(card) && !this.isOnFoundation(card + 1);
    return (
      (isAccessible || isFoundationTop || (isFaceUp && this.isUnmoved(card))) &&
      (this.getPlaceableKinds(this.getExposedKinds()) & (1 << card)) !== 0
    );
  }

  /** Draws from a stock that is not empty. */
  draw(): void {
    for (let remaining = this.layout.drawCount; remaining > 0 && this.stockSlots & this.undrawnSlots; remaining--) {
      this.undrawnSlots = (1 << findHighestBit(this.stockSlots & this.undrawnSlots)) - 1;
    }
  }

  /** Whether moving `card` uncovers a card that was dealt under it. */
  revealsCard(card: number): boolean {
    return this.isUnmoved(card) && this.layout.depth[card]! > 0;
  }

  countUnmovedCards(): number {
    return countBits(this.unmovedA) + countBits(this.unmovedB);
  }

  countUndrawnCards(): number {
    return countBits(this.stockSlots & this.undrawnSlots);
  }

  /** Counts the cards that `play` takes off the foundations. */
  countTakenBackCards(play: number): number {
    return Math.max(0, sumHeights(this.heights) - sumHeights(getPlayHeights(play)));
  }

  /** Counts the draws and refills that bring the accessible `card` to the top of the waste. */
  countDrawsTo(card: number): number {
    const { drawCount } = this.layout;
    const slot = this.layout.slotMask[card]!;
    const slotsThroughCard = this.stockSlots & -slot;
    if (this.getAccessibleNow() & slot) return Math.ceil(countBits(slotsThroughCard & this.undrawnSlots) / drawCount);
    return Math.ceil(this.countUndrawnCards() / drawCount) + 1 + Math.ceil(countBits(slotsThroughCard) / drawCount);
  }

  applyPlay(play: number): void {
    this.setHeights(getPlayHeights(play));
    this.applyStep(getPlayStep(play));
  }

  /** Applies `play` but leaves the card that it uncovers face down. Returns whether there is such a card. */
  applyPlayWithoutReveal(play: number): boolean {
    const card = getStepCard(play);
    if (!this.isUnmoved(card) || this.layout.depth[card] === 0) {
      this.applyPlay(play);
      return false;
    }
    this.setHeights(getPlayHeights(play));
    this.toggleUnmoved(card, -1);
    if (play & TO_FOUNDATION) this.setHeights(this.heights + getHeightUnit(card));
    return true;
  }

  /** Moves loose cards to and from the foundations until they have the packed `heights`. */
  setHeights(heights: number): void {
    const { foundationA, foundationB } = this;
    this.heights = heights;
    this.updateFoundationMasks();
    this.faceUpA ^= foundationA ^ this.foundationA;
    this.faceUpB ^= foundationB ^ this.foundationB;
  }

  /** Moves loose cards to the foundations until none can move. Each of these moves is reversible. */
  normalize(): void {
    for (;;) {
      const looseA = this.faceUpA & ~this.unmovedA & this.nextA;
      const looseB = this.faceUpB & ~this.unmovedB & this.nextB;
      const promotable = looseA | looseB ? (looseA | looseB) & this.getExposedKinds() : 0;
      if (!promotable) return;
      const card = promotable & looseA ? findLowestBit(promotable & looseA) : findLowestBit(promotable) + WORD_B;
      this.setHeights(this.heights + getHeightUnit(card));
    }
  }

  save(target: Int32Array, offset: number): void {
    target[offset] = this.faceUpA;
    target[offset + 1] = this.faceUpB;
    target[offset + 2] = this.unmovedA;
    target[offset + 3] = this.unmovedB;
    target[offset + 4] = this.stockA;
    target[offset + 5] = this.stockB;
    target[offset + 6] = this.stockSlots;
    target[offset + 7] = this.undrawnSlots;
    target[offset + 8] = this.refillsLeft;
    target[offset + 9] = this.clearedCount;
    target[offset + 10] = this.columnSizes;
    target[offset + 11] = this.heights;
  }

  restore(source: Int32Array, offset: number): void {
    this.faceUpA = source[offset]!;
    this.faceUpB = source[offset + 1]!;
    this.unmovedA = source[offset + 2]!;
    this.unmovedB = source[offset + 3]!;
    this.stockA = source[offset + 4]!;
    this.stockB = source[offset + 5]!;
    this.stockSlots = source[offset + 6]!;
    this.undrawnSlots = source[offset + 7]!;
    this.refillsLeft = source[offset + 8]!;
    this.clearedCount = source[offset + 9]!;
    this.columnSizes = source[offset + 10]!;
    this.heights = source[offset + 11]!;
    this.updateFoundationMasks();
  }

  createSnapshot(): Int32Array {
    const saved = new Int32Array(BOARD_WORD_COUNT);
    this.save(saved, 0);
    return saved;
  }

  /** Runs `action`, which may mutate the board, and then restores the board. */
  runAndRestore<Result>(action: () => Result): Result {
    const snapshot = this.createSnapshot();
    const result = action();
    this.restore(snapshot, 0);
    return result;
  }

  private updateFoundationMasks(): void {
    this.foundationA = toFoundationMask(this.heights);
    this.foundationB = toFoundationMask(this.heights >> 8);
  }

  /** Turns the uncovered `card` face up, or counts a cleared column if it is `NO_CARD`. */
  revealCard(card: number): void {
    if (card !== NO_CARD) {
      this.toggleFaceUp(card);
      if (!isKing(card) || this.layout.depth[card]! > 0) return;
      this.toggleUnmoved(card, -1);
    }
    this.clearedCount++;
  }

  private toggleFaceUp(card: number): void {
    if (card < WORD_B) this.faceUpA ^= 1 << card;
    else this.faceUpB ^= 1 << card;
  }

  private toggleUnmoved(card: number, sign: 1 | -1): void {
    if (card < WORD_B) this.unmovedA ^= 1 << card;
    else this.unmovedB ^= 1 << card;
    this.columnSizes += sign * this.layout.weight[card]!;
  }

  private toggleStock(card: number): void {
    if (card < WORD_B) this.stockA ^= 1 << card;
    else this.stockB ^= 1 << card;
    this.stockSlots ^= this.layout.slotMask[card]!;
  }
}
