import { SUITS, type Card } from '../../engine/cards';
import { createFaceUpPile, getPile, getPileRole, type Position, type PileRole, type Step } from '../../engine/position';
import type { Variant } from '../../engine/variant';
import { hashInt32 } from '../int32';

/** A move is an integer: `DRAW_MOVE`, or the result of `encodePuzzleMove`. */
export const DRAW_MOVE = 0;
export const encodePuzzleMove = (from: number, to: number, count: number): number => (from << 16) | (to << 8) | count;
export const decodeSourcePile = (move: number): number => move >> 16;
export const decodeTargetPile = (move: number): number => (move >> 8) & 0xff;
export const decodeCardCount = (move: number): number => move & 0xff;

const MAX_CARDS = 104;
// The hash covers pairs of a card and what is under it: a card or a pile's base. These keys follow the card indexes.
const REVEALED_KEY = MAX_CARDS;
const FIRST_BASE_KEY = MAX_CARDS + 1;

/** A mutable position for search. A pile is an index into `variant.pileSpecs`, and a card an index into `faces`. */
export abstract class PuzzleBoard {
  readonly faces: Card[] = [];
  readonly ranks = new Uint8Array(MAX_CARDS);
  readonly suits = new Uint8Array(MAX_CARDS);
  readonly roles: readonly PileRole[];
  readonly sizes: Uint8Array;
  /** Indexed by pile. Nonzero only for columns. */
  readonly faceDownCounts: Uint8Array;
  readonly stock: number;
  readonly waste: number;
  refills: number;
  /** The two 32-bit halves of the position's hash. */
  hashLow = 0;
  hashHigh = 0;

  private readonly cards: Uint8Array;
  /** The hash key of each pile's base. Interchangeable piles share one. */
  protected readonly baseKeys: number[];
  /** Pairs of an encoded transfer and the previous face-down count of its source. */
  private readonly journal: number[] = [];
  private readonly undoStack: number[] = [];
  private readonly canRefillCache: boolean[] = [];

  constructor(
    readonly variant: Variant,
    position: Position,
    private readonly drawCount = 1,
  ) {
    const { pileSpecs } = variant;
    this.roles = pileSpecs.map(({ id }) => getPileRole(id));
    this.baseKeys = pileSpecs.map((_, pile) => FIRST_BASE_KEY + pile);
    this.cards = new Uint8Array(pileSpecs.length * MAX_CARDS);
    this.sizes = new Uint8Array(pileSpecs.length);
    this.faceDownCounts = new Uint8Array(pileSpecs.length);
    this.stock = this.roles.indexOf('stock');
    this.waste = this.roles.indexOf('waste');
    this.refills = position.refills;
    for (const [pile, { id }] of pileSpecs.entries()) {
      const { cards, faceDown } = getPile(position, id);
      if (this.roles[pile] === 'column') this.faceDownCounts[pile] = faceDown;
      for (const card of cards) {
        const index = this.faces.push(card) - 1;
        this.ranks[index] = card.rank;
        this.suits[index] = SUITS.indexOf(card.suit);
        this.cards[pile * MAX_CARDS + this.sizes[pile]!++] = index;
      }
    }
  }

  /**
   * Returns the legal moves. Those that differ only in the empty cell or column count once, unless `includeEquivalent`.
   */
  abstract generateMoves(includeEquivalent?: boolean): number[];

  protected abstract applyMove(move: number): void;

  getPilesByRole(role: PileRole): number[] {
    return this.roles.flatMap((pileRole, pile) => (pileRole === role ? pile : []));
  }

  getCard(pile: number, level: number): number {
    return this.cards[pile * MAX_CARDS + level]!;
  }

  /** Returns the bottom card of the top `count` cards of `pile`. */
  getLeadCard(pile: number, count = 1): number {
    return this.cards[pile * MAX_CARDS + this.sizes[pile]! - count]!;
  }

  toStep(move: number): Step {
    const { pileSpecs } = this.variant;
    return {
      from: pileSpecs[decodeSourcePile(move)]!.id,
      to: pileSpecs[decodeTargetPile(move)]!.id,
      count: decodeCardCount(move),
    };
  }

  play(move: number): void {
    this.undoStack.push(this.journal.length, this.hashLow, this.hashHigh, this.refills);
    this.applyMove(move);
  }

  undo(): void {
    const { undoStack, journal } = this;
    this.refills = undoStack.pop()!;
    this.hashHigh = undoStack.pop()!;
    this.hashLow = undoStack.pop()!;
    for (const journalLength = undoStack.pop()!; journal.length > journalLength;) {
      const faceDownCount = journal.pop()!;
      const transfer = journal.pop()!;
      this.moveCards(decodeTargetPile(transfer), decodeSourcePile(transfer), decodeCardCount(transfer));
      this.faceDownCounts[decodeSourcePile(transfer)] = faceDownCount;
    }
  }

  /** Moves cards without checking the rules, reveals the exposed card, and updates the hash and the journal. */
  protected transferCards(from: number, to: number, count: number): void {
    const lead = this.getLeadCard(from, count);
    const remainingCount = this.sizes[from]! - count;
    this.journal.push(encodePuzzleMove(from, to, count), this.faceDownCounts[from]!);
    this.toggleHash(lead, remainingCount > 0 ? this.getCard(from, remainingCount - 1) : this.baseKeys[from]!);
    // The order of the discard pile is irrelevant, so it is not hashed.
    this.toggleHash(
      lead,
      this.sizes[to]! > 0 && this.roles[to] !== 'discard' ? this.getLeadCard(to) : this.baseKeys[to]!,
    );
    this.moveCards(from, to, count);
    if (remainingCount > 0 && this.faceDownCounts[from] === remainingCount) {
      this.faceDownCounts[from]--;
      this.toggleHash(this.getLeadCard(from), REVEALED_KEY);
    }
  }

  protected canDraw(): boolean {
    if (this.stock < 0) return false;
    if (this.sizes[this.stock]! > 0) return true;
    const { refills } = this;
    this.canRefillCache[refills] ??= this.variant.useStock({
      piles: { w: createFaceUpPile(this.faces) },
      refills,
      points: 0,
    }).ok;
    return this.canRefillCache[refills] && this.sizes[this.waste]! > 0;
  }

  protected draw(): void {
    const { stock, waste, sizes } = this;
    if (sizes[stock]! > 0) {
      for (let remainingCount = Math.min(this.drawCount, sizes[stock]!); remainingCount > 0; remainingCount--)
        this.transferCards(stock, waste, 1);
      return;
    }
    while (sizes[waste]! > 0) this.transferCards(waste, stock, 1);
    this.toggleHash(REVEALED_KEY, this.refills++);
  }

  /** XORs the pair (`upper`, `lower`) into the hash. */
  protected toggleHash(upper: number, lower: number): void {
    const pair = (lower << 8) | upper;
    this.hashLow ^= hashInt32(pair + 0x3c6ef372);
    this.hashHigh ^= hashInt32(Math.imul(pair + 1, 0x9e3779b1));
  }

  private moveCards(from: number, to: number, count: number): void {
    const { cards, sizes } = this;
    const source = from * MAX_CARDS + sizes[from]! - count;
    const target = to * MAX_CARDS + sizes[to]!;
    for (let index = 0; index < count; index++) cards[target + index] = cards[source + index]!;
    sizes[from]! -= count;
    sizes[to]! += count;
  }
}
