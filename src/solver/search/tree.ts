import { MOVE_BITS, type FastBoard } from './board';
import { doubleCapacity } from '../int32';

export const NO_NODE = -1;
/** With at most 216 bytes a position and 12 MB of tables, a full tree takes under 80 MB. */
export const MAX_NODES = 300_000;

/** Packs a source `node` and a `move` into one 32-bit word. */
export const encodeEdge = (node: number, move: number): number => (node << MOVE_BITS) | move;
export const getEdgeNode = (edge: number): number => edge >> MOVE_BITS;
export const getEdgeMove = (edge: number): number => edge & ((1 << MOVE_BITS) - 1);

const PAGE_BITS = 8;
const NODES_PER_PAGE = 1 << PAGE_BITS;
// Word offsets within a node.
const HASH_LOW = 0;
const HASH_HIGH = 1;
const EDGE = 2;
const DEPTH = 3;
const NODE_SIZE = 4;

/** The distinct positions that a search has reached, numbered in insertion order, each with its incoming edge. */
export class SearchTree {
  size = 0;
  /** Saved positions are stored in pages, so that growing never copies them. */
  private readonly pages: Int32Array[] = [];
  private nodes = new Int32Array(NODES_PER_PAGE * NODE_SIZE);
  /** An open-addressing hash table of node numbers plus one, at most half full. */
  private slots = new Int32Array(2 * NODES_PER_PAGE);

  constructor(private readonly board: FastBoard) {}

  /** Clears the tree and adds the board's position as node 0. */
  reset(): void {
    this.size = 0;
    this.slots.fill(0);
    this.add(encodeEdge(NO_NODE, 0));
  }

  /** Records the board's position as reached by `edge`. Returns its node, or `NO_NODE` if it was known. */
  add(edge: number): number {
    const { board } = this;
    const hash = board.computeHash();
    const slot = this.findSlot(hash[HASH_LOW]!, hash[HASH_HIGH]!);
    if (this.slots[slot] !== 0) return NO_NODE;

    const node = this.size++;
    this.slots[slot] = node + 1;
    this.nodes[node * NODE_SIZE + HASH_LOW] = hash[HASH_LOW]!;
    this.nodes[node * NODE_SIZE + HASH_HIGH] = hash[HASH_HIGH]!;
    this.nodes[node * NODE_SIZE + EDGE] = edge;
    this.nodes[node * NODE_SIZE + DEPTH] = node === 0 ? 0 : this.getDepth(getEdgeNode(edge)) + 1;
    const page = (this.pages[node >> PAGE_BITS] ??= new Int32Array(NODES_PER_PAGE * board.savedSize));
    board.save(page, (node & (NODES_PER_PAGE - 1)) * board.savedSize);
    if (this.size * NODE_SIZE === this.nodes.length) this.grow();
    return node;
  }

  /** Loads the position of `node` into the board. */
  restore(node: number): void {
    const { board } = this;
    board.load(this.pages[node >> PAGE_BITS]!, (node & (NODES_PER_PAGE - 1)) * board.savedSize);
  }

  getDepth(node: number): number {
    return this.nodes[node * NODE_SIZE + DEPTH]!;
  }

  getLineTo(node: number): number[] {
    const line: number[] = [];
    for (let current = node; current !== 0;) {
      const edge = this.nodes[current * NODE_SIZE + EDGE]!;
      line.push(getEdgeMove(edge));
      current = getEdgeNode(edge);
    }
    return line.reverse();
  }

  private findSlot(low: number, high: number): number {
    const { slots, nodes } = this;
    const mask = slots.length - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const offset = (slots[slot]! - 1) * NODE_SIZE;
      if (offset < 0 || (nodes[offset + HASH_LOW] === low && nodes[offset + HASH_HIGH] === high)) return slot;
    }
  }

  private grow(): void {
    this.nodes = doubleCapacity(this.nodes);
    this.slots = new Int32Array(this.slots.length * 2);
    for (let node = 0; node < this.size; node++) {
      this.slots[this.findSlot(this.nodes[node * NODE_SIZE + HASH_LOW]!, this.nodes[node * NODE_SIZE + HASH_HIGH]!)] =
        node + 1;
    }
  }
}
