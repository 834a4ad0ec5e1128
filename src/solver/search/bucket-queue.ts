import { doubleCapacity, findHighestBit } from '../int32';

/**
 * Higher priorities share the last bucket, where the search is unguided. The tallest FreeCell column stays in range.
 */
const BUCKET_COUNT = 8192;
const NO_ENTRY = 0;
/** 16 MB, and as much again while growing. */
const MAX_WORDS = 1 << 22;

/** A min-priority queue of integers. Items of equal priority are popped last in, first out. */
export class BucketQueue {
  size = 0;
  /** Whether an item was dropped because `entries` reached `MAX_WORDS`. */
  overflowed = false;
  private readonly heads = new Int32Array(BUCKET_COUNT);
  /** A bit for each priority that has items. The head of a list without one is stale. */
  private readonly occupied = new Int32Array(BUCKET_COUNT / 32);
  /** Linked lists, one for each priority and one of free entries. An entry is two words: an item and the next entry. */
  private entries = new Int32Array(2048);
  private usedWordCount = 2;
  private freeListHead = NO_ENTRY;
  private lowestWordIndex = 0;

  clear(): void {
    this.occupied.fill(0);
    this.size = 0;
    this.overflowed = false;
    this.usedWordCount = 2;
    this.freeListHead = NO_ENTRY;
  }

  push(item: number, priority: number): void {
    const entry = this.allocate();
    if (entry === NO_ENTRY) {
      this.overflowed = true;
      return;
    }
    const bucket = Math.max(0, Math.min(priority, BUCKET_COUNT - 1));
    const wordIndex = bucket >> 5;
    const bit = 1 << (bucket & 31);
    this.entries[entry] = item;
    this.entries[entry + 1] = this.occupied[wordIndex]! & bit ? this.heads[bucket]! : NO_ENTRY;
    this.occupied[wordIndex]! |= bit;
    this.heads[bucket] = entry;
    if (wordIndex < this.lowestWordIndex) this.lowestWordIndex = wordIndex;
    this.size++;
  }

  /** The queue must not be empty. */
  pop(): number {
    const { heads, entries, occupied } = this;
    let wordIndex = this.lowestWordIndex;
    while (occupied[wordIndex] === 0) wordIndex++;
    this.lowestWordIndex = wordIndex;
    const bit = occupied[wordIndex]! & -occupied[wordIndex]!;
    const bucket = wordIndex * 32 + findHighestBit(bit);
    const entry = heads[bucket]!;
    heads[bucket] = entries[entry + 1]!;
    if (heads[bucket] === NO_ENTRY) occupied[wordIndex]! ^= bit;
    entries[entry + 1] = this.freeListHead;
    this.freeListHead = entry;
    this.size--;
    return entries[entry]!;
  }

  private allocate(): number {
    const entry = this.freeListHead;
    if (entry !== NO_ENTRY) {
      this.freeListHead = this.entries[entry + 1]!;
      return entry;
    }
    if (this.usedWordCount === MAX_WORDS) return NO_ENTRY;
    if (this.usedWordCount === this.entries.length) this.entries = doubleCapacity(this.entries);
    this.usedWordCount += 2;
    return this.usedWordCount - 2;
  }
}
