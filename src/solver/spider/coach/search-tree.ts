import { DEAL } from '../../search/board';
import { hashInt32 } from '../../int32';
import { packSpiderMove } from '../board';
import { COLUMN_COUNT } from '../columns';

export const ROOT_NODE = 0;
export const DUPLICATE_NODE = -1;

// The offsets of a node's fields, after its columns. Its move identifies columns by stack id, not by index.
const HASH_LOW = COLUMN_COUNT;
const HASH_HIGH = COLUMN_COUNT + 1;
const PARENT = COLUMN_COUNT + 2;
const DEPTH = COLUMN_COUNT + 3;
const OLD_STACKS = COLUMN_COUNT + 4;
const NEW_STACKS = COLUMN_COUNT + 5;
const MOVED_COUNT = COLUMN_COUNT + 6;
const FIELD_COUNT = COLUMN_COUNT + 7;
const INITIAL_SLOT_COUNT = 1024;

const computeLowHash = (column: number): number => hashInt32(column + 0x51ed27);
const computeHighHash = (column: number): number => hashInt32(Math.imul(column, 0x2545f491) ^ 0x1b873593);

/**
 * The positions that a search has reached, deduplicated regardless of column order, each with its shortest known path.
 */
export class SpiderSearchTree {
  size = 0;
  private readonly words: Int32Array;
  /** An open-addressing hash table of node indices plus one. A small search uses only a prefix of it. */
  private readonly slots: Int32Array;
  private mask = 0;

  /** `capacity` is a power of two. */
  constructor(capacity: number) {
    this.words = new Int32Array(capacity * FIELD_COUNT);
    this.slots = new Int32Array(4 * capacity);
  }

  /**
   * Clears the tree. The `excluded` positions become the nodes after the root, so they are later rejected as
   * duplicates.
   */
  reset(root: Int32Array, excluded: readonly Int32Array[]): void {
    const { words } = this;
    this.size = 0;
    for (const columns of [root, ...excluded]) {
      const offset = this.size++ * FIELD_COUNT;
      words.set(columns, offset);
      words[offset + HASH_LOW] = words[offset + HASH_HIGH] = words[offset + DEPTH] = 0;
      for (const column of columns) {
        words[offset + HASH_LOW]! += computeLowHash(column);
        words[offset + HASH_HIGH]! += computeHighHash(column);
      }
    }
    this.rehash(INITIAL_SLOT_COUNT);
  }

  /** Adds `columns`, reached from `parent` by moving `count` cards. Returns the new node, or `DUPLICATE_NODE`. */
  add(parent: number, columns: Int32Array, from: number, to: number, count: number): number {
    const { words } = this;
    const parentOffset = parent * FIELD_COUNT;
    const source = words[parentOffset + from]!;
    const target = words[parentOffset + to]!;
    const newSource = columns[from]!;
    const newTarget = columns[to]!;
    const low =
      (words[parentOffset + HASH_LOW]! -
        computeLowHash(source) -
        computeLowHash(target) +
        computeLowHash(newSource) +
        computeLowHash(newTarget)) |
      0;
    const high =
      (words[parentOffset + HASH_HIGH]! -
        computeHighHash(source) -
        computeHighHash(target) +
        computeHighHash(newSource) +
        computeHighHash(newTarget)) |
      0;
    const slot = this.findSlot(low, high);
    const existingNode = this.slots[slot]! - 1;
    const depth = words[parentOffset + DEPTH]! + 1;
    const offset = (existingNode < 0 ? this.size : existingNode) * FIELD_COUNT;
    if (existingNode >= 0 && words[offset + DEPTH]! <= depth) return DUPLICATE_NODE;
    words[offset + PARENT] = parent;
    words[offset + DEPTH] = depth;
    words[offset + OLD_STACKS] = (source << 16) | target;
    words[offset + NEW_STACKS] = (newSource << 16) | newTarget;
    words[offset + MOVED_COUNT] = count;
    if (existingNode >= 0) return DUPLICATE_NODE;

    for (let index = 0; index < COLUMN_COUNT; index++) words[offset + index] = columns[index]!;
    words[offset + HASH_LOW] = low;
    words[offset + HASH_HIGH] = high;
    this.slots[slot] = ++this.size;
    if (2 * this.size > this.mask) this.rehash(2 * (this.mask + 1));
    return this.size - 1;
  }

  loadColumns(node: number, columns: Int32Array): void {
    for (let index = 0; index < COLUMN_COUNT; index++) columns[index] = this.words[node * FIELD_COUNT + index]!;
  }

  getDepth(node: number): number {
    return this.words[node * FIELD_COUNT + DEPTH]!;
  }

  /** Returns the root's child on the path to `node`, or the root if `node` is the root. */
  getFirstNodeOnPath(node: number): number {
    while (node !== ROOT_NODE && this.words[node * FIELD_COUNT + PARENT] !== ROOT_NODE)
      node = this.words[node * FIELD_COUNT + PARENT]!;
    return node;
  }

  getMovesTo(node: number, endsWithDeal: boolean): number[] {
    const { words } = this;
    const path: number[] = [];
    for (let ancestor = node; ancestor !== ROOT_NODE; ancestor = words[ancestor * FIELD_COUNT + PARENT]!)
      path.push(ancestor * FIELD_COUNT);
    const columns = words.slice(0, COLUMN_COUNT);
    const moves = path.reverse().map((offset) => {
      const from = columns.indexOf(words[offset + OLD_STACKS]! >> 16);
      const to = columns.indexOf(words[offset + OLD_STACKS]! & 0xffff);
      columns[from] = words[offset + NEW_STACKS]! >> 16;
      columns[to] = words[offset + NEW_STACKS]! & 0xffff;
      return packSpiderMove(from, to, words[offset + MOVED_COUNT]!);
    });
    return endsWithDeal ? [...moves, DEAL] : moves;
  }

  private findSlot(low: number, high: number): number {
    const { slots, words, mask } = this;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const offset = (slots[slot]! - 1) * FIELD_COUNT;
      if (offset < 0 || (words[offset + HASH_LOW] === low && words[offset + HASH_HIGH] === high)) return slot;
    }
  }

  private rehash(slotCount: number): void {
    const { words } = this;
    this.mask = slotCount - 1;
    this.slots.fill(0, 0, slotCount);
    for (let node = 0; node < this.size; node++) {
      this.slots[this.findSlot(words[node * FIELD_COUNT + HASH_LOW]!, words[node * FIELD_COUNT + HASH_HIGH]!)] =
        node + 1;
    }
  }
}
