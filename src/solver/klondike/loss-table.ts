import type { BitBoard } from './board';
import { STOCK_SLOT_COUNT } from './stock';

const ENTRY_SIZE = 3;
const INITIAL_CAPACITY = 1 << 7;
const GROWTH_FACTOR = 4;
/** 96 MB, and 24 MB more while the previous table is rehashed. */
export const LARGE_TABLE_CAPACITY = 1 << 23;
const DEFAULT_MAX_CAPACITY = LARGE_TABLE_CAPACITY / GROWTH_FACTOR;
const OCCUPIED_FLAG = 1 << STOCK_SLOT_COUNT;

/**
 * A transposition table of boards proved lost. The stock cursor matters only through the card that is taken next, so
 * boards that differ only in it share an entry, which has the mask of the accessible slots that do not win.
 */
export class LossTable {
  private entries = new Int32Array(INITIAL_CAPACITY * ENTRY_SIZE);
  private capacity = INITIAL_CAPACITY;
  private count = 0;

  constructor(private readonly maxCapacity = DEFAULT_MAX_CAPACITY) {}

  /** Whether no new probe may start. A running probe still has capacity. */
  get isFull(): boolean {
    return this.capacity === this.maxCapacity && this.isAtMaxLoad;
  }

  has(board: BitBoard): boolean {
    let refutedSlots = 0;
    // A board that is lost with more refills left is also lost with fewer.
    for (let refills = board.layout.hasUnlimitedPasses ? 1 : 2; refills >= board.refillsLeft; refills--) {
      refutedSlots |= this.entries[this.findOffset(getTableauKey(board), getStockKey(board, refills)) + 2]!;
    }
    return refutedSlots !== 0 && (getCandidateSlots(board) & ~refutedSlots) === 0;
  }

  add(board: BitBoard): void {
    if (this.isAtMaxLoad && this.capacity < this.maxCapacity) this.grow();
    this.put(getTableauKey(board), getStockKey(board, board.refillsLeft), getCandidateSlots(board) | OCCUPIED_FLAG);
  }

  private get isAtMaxLoad(): boolean {
    return this.count * 4 >= this.capacity * 3;
  }

  private put(tableauKey: number, stockSlotsKey: number, refutedSlots: number): void {
    const offset = this.findOffset(tableauKey, stockSlotsKey);
    if (this.entries[offset + 2] === 0) this.count++;
    this.entries[offset] = tableauKey;
    this.entries[offset + 1] = stockSlotsKey;
    this.entries[offset + 2]! |= refutedSlots;
  }

  /** Returns the offset of the entry with these keys, or of the empty entry where it would be inserted. */
  private findOffset(tableauKey: number, stockSlotsKey: number): number {
    const { entries, capacity } = this;
    const hash = Math.imul(tableauKey, 0x9e3779b1) ^ Math.imul(stockSlotsKey, 0x85ebca6b);
    let slot = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) >>> (Math.clz32(capacity) + 1);
    for (; ; slot = (slot + 1) & (capacity - 1)) {
      const offset = slot * ENTRY_SIZE;
      if (entries[offset + 2] === 0 || (entries[offset] === tableauKey && entries[offset + 1] === stockSlotsKey))
        return offset;
    }
  }

  private grow(): void {
    const oldEntries = this.entries;
    this.capacity *= GROWTH_FACTOR;
    this.entries = new Int32Array(this.capacity * ENTRY_SIZE);
    this.count = 0;
    for (let offset = 0; offset < oldEntries.length; offset += ENTRY_SIZE) {
      if (oldEntries[offset + 2]) this.put(oldEntries[offset]!, oldEntries[offset + 1]!, oldEntries[offset + 2]!);
    }
  }
}

const getTableauKey = (board: BitBoard): number => (board.columnSizes << 16) | board.heights;
const getStockKey = (board: BitBoard, refills: number): number => board.stockSlots | (refills << STOCK_SLOT_COUNT);
const getCandidateSlots = (board: BitBoard): number =>
  board.getAccessibleNow() | (board.layout.hasUnlimitedPasses ? board.getAccessibleAfterRefill() : 0);
