import { BOARD_WORD_COUNT, type BitBoard } from '../board';
import { NO_PLAY, PlayStack, findSafePlay } from '../plays';
import type { BoardEvaluator } from './evaluator';

const MAX_LOOKAHEAD_NODES = 1024;
const KEY_SIZE = 5;
const SLOT_COUNT = 2 * MAX_LOOKAHEAD_NODES;
/** Nodes reserved for one board's plays. Only a board with very many foundation transfers has more. */
const RESERVED_NODE_COUNT = 256;
export const NO_LOOKAHEAD_NODE = -1;

/**
 * A best-first search over the plays of seen cards. A leaf is a reveal, a win, or a stop if the evaluator values
 * stopping. Nodes are numbered from 0, the root, and are valid until the next `explore`.
 */
export class Lookahead {
  nodeCount = 0;
  readonly chances = new Float64Array(MAX_LOOKAHEAD_NODES);
  readonly parents = new Int16Array(MAX_LOOKAHEAD_NODES);
  /** The play that led to each node. */
  readonly plays = new Int32Array(MAX_LOOKAHEAD_NODES);
  /** The leaf nodes, and the nodes that the budget left unexpanded. */
  readonly leaves: number[] = [];
  readonly open: number[] = [];
  /** For an expanded node, the best estimate among its children; otherwise -1. */
  readonly bestChildChances = new Float64Array(MAX_LOOKAHEAD_NODES);
  private bestLeaf = NO_LOOKAHEAD_NODE;
  private readonly boards = new Int32Array(MAX_LOOKAHEAD_NODES * BOARD_WORD_COUNT);
  private readonly keys = new Int32Array(MAX_LOOKAHEAD_NODES * KEY_SIZE);
  private readonly slots = new Int16Array(SLOT_COUNT).fill(NO_LOOKAHEAD_NODE);
  private readonly nodeSlots = new Int16Array(MAX_LOOKAHEAD_NODES);
  private readonly playStack = new PlayStack(true);

  constructor(private readonly evaluator: BoardEvaluator) {}

  /**
   * Searches the normalized `board` until there are about `budget` nodes, or every open node trails the best leaf by
   * `margin`. Returns the best leaf or open node, or `NO_LOOKAHEAD_NODE`. Restores `board`.
   */
  explore(board: BitBoard, budget: number, margin: number): number {
    const { open, chances } = this;
    for (let node = 0; node < this.nodeCount; node++) this.slots[this.nodeSlots[node]!] = NO_LOOKAHEAD_NODE;
    this.nodeCount = open.length = this.leaves.length = 0;
    this.bestLeaf = NO_LOOKAHEAD_NODE;
    this.addNode(board, NO_LOOKAHEAD_NODE, NO_PLAY, false);
    while (open.length > 0 && this.nodeCount < Math.min(budget, MAX_LOOKAHEAD_NODES - RESERVED_NODE_COUNT)) {
      const best = this.getChance(this.bestLeaf);
      if (best === 1 || chances[open.at(-1)!]! + margin < best) break;
      this.expand(board, open.pop()!);
    }
    this.loadNode(board, 0);
    const bestOpen = open.at(-1) ?? NO_LOOKAHEAD_NODE;
    return this.getChance(bestOpen) > this.getChance(this.bestLeaf) ? bestOpen : this.bestLeaf;
  }

  getChance(node: number): number {
    return node === NO_LOOKAHEAD_NODE ? 0 : this.chances[node]!;
  }

  isRevealNode(node: number): boolean {
    return this.leaves.includes(node) && this.chances[node]! < 1 && this.plays[node] !== NO_PLAY;
  }

  loadNode(board: BitBoard, node: number): void {
    board.restore(this.boards, node * BOARD_WORD_COUNT);
  }

  getPlaysTo(node: number): number[] {
    const plays: number[] = [];
    for (let current = node; current > 0; current = this.parents[current]!) plays.unshift(this.plays[current]!);
    return plays.filter((play) => play !== NO_PLAY);
  }

  private expand(board: BitBoard, node: number): void {
    const { playStack } = this;
    this.loadNode(board, node);
    const safe = findSafePlay(board);
    playStack.count = 0;
    if (safe === NO_PLAY) {
      playStack.addDirectPlays(board);
      playStack.addPlaysAfterTransfers(board);
    } else playStack.list[playStack.count++] = safe;
    let best = this.evaluator.evaluateStop?.(board) ?? 0;
    if (best > this.getChance(this.bestLeaf)) this.addStopNode(board, node, best);
    for (let index = 0; index < playStack.count && this.nodeCount < MAX_LOOKAHEAD_NODES; index++) {
      const play = playStack.list[index]!;
      if (index > 0) this.loadNode(board, node);
      const revealsCard = board.applyPlayWithoutReveal(play);
      board.normalize();
      best = Math.max(best, this.chances[this.addNode(board, node, play, revealsCard)]!);
    }
    this.bestChildChances[node] = best;
  }

  /** Adds a leaf for stopping at `parent`: it has the same board and no play. */
  private addStopNode(board: BitBoard, parent: number, chance: number): void {
    const node = (this.bestLeaf = this.nodeCount++);
    this.nodeSlots[node] = this.nodeSlots[parent]!;
    this.parents[node] = parent;
    this.plays[node] = NO_PLAY;
    this.chances[node] = chance;
    this.bestChildChances[node] = -1;
    board.save(this.boards, node * BOARD_WORD_COUNT);
    this.leaves.push(node);
  }

  /**
   * Writes the key of `board` as that of the next node. Returns the slot with the same key, or an empty slot for it.
   */
  private findSlot(board: BitBoard): number {
    const { keys, slots } = this;
    const offset = this.nodeCount * KEY_SIZE;
    keys[offset] = board.unmovedA;
    keys[offset + 1] = board.unmovedB;
    keys[offset + 2] = board.stockSlots;
    keys[offset + 3] = board.heights | (board.refillsLeft << 16);
    keys[offset + 4] = getStockCursorKey(board);
    let hash = 0;
    for (let word = 0; word < KEY_SIZE; word++) hash = mixHash(hash, keys[offset + word]!);
    for (let slot = (hash >>> 16) % SLOT_COUNT; ; slot = (slot + 1) % SLOT_COUNT) {
      const node = slots[slot]!;
      if (node === NO_LOOKAHEAD_NODE) return slot;
      let word = 0;
      while (word < KEY_SIZE && keys[node * KEY_SIZE + word] === keys[offset + word]) word++;
      if (word === KEY_SIZE) return slot;
    }
  }

  private addNode(board: BitBoard, parent: number, play: number, revealsCard: boolean): number {
    const { slots, chances, open } = this;
    const node = this.nodeCount;
    const slot = this.findSlot(board);
    if (slots[slot] !== NO_LOOKAHEAD_NODE) return slots[slot]!;
    slots[slot] = this.nodeCount++;
    this.nodeSlots[node] = slot;
    this.parents[node] = parent;
    this.plays[node] = play;
    this.bestChildChances[node] = -1;
    board.save(this.boards, node * BOARD_WORD_COUNT);
    // The root is always expanded, so the network need not evaluate it.
    const chance = (chances[node] =
      board.isWon || node === 0 ? 1 : Math.min(MAX_ESTIMATE, this.evaluator.evaluate(board)));
    if (revealsCard || board.isWon) {
      this.leaves.push(node);
      if (chance > this.getChance(this.bestLeaf)) this.bestLeaf = node;
      return node;
    }
    let insertIndex = open.length;
    for (; insertIndex > 0 && chances[open[insertIndex - 1]!]! > chance; insertIndex--)
      open[insertIndex] = open[insertIndex - 1]!;
    open[insertIndex] = node;
    return node;
  }
}

/** Caps the network's estimate, so that only a won board has a chance of 1. */
const MAX_ESTIMATE = 1 - 1e-9;

const mixHash = (hash: number, word: number): number => Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);

/** Returns a key for the stock cursor. With unlimited passes, only the set of accessible cards matters. */
export const getStockCursorKey = (board: BitBoard): number =>
  board.layout.hasUnlimitedPasses
    ? board.getAccessibleNow() | board.getAccessibleAfterRefill()
    : board.undrawnSlots & board.stockSlots;
