import { getStepCard, sumHeights, countBits, TO_FOUNDATION } from './bits';
import type { BitBoard } from './board';
import { isDeadlocked } from './deadlock';
import { PlayStack } from './plays';
import { foundationTransfers } from './foundation-transfers';

const DEFAULT_BEAM_WIDTH = 200;
/** This many foundation transfers use as much of the beam width as one board, which bounds the time. */
const TRANSFERS_PER_BOARD = 30;

interface BeamNode {
  readonly parent: BeamNode | undefined;
  readonly play: number;
  readonly cost: number;
  readonly estimate: number;
  snapshot?: Int32Array;
}

/**
 * Returns a low-cost win by beam search. Every win has the same number of plays, so boards are compared at equal depth.
 * The boards along `knownWin` are always candidates, which guarantees a result.
 */
export function findCheapestWin(
  board: BitBoard,
  knownWin: readonly number[],
  width = DEFAULT_BEAM_WIDTH,
  getCost = countPlayActions,
): number[] {
  const plays = new PlayStack(false);
  board.normalize();
  let knownNode: BeamNode = { parent: undefined, play: 0, cost: 0, estimate: 0, snapshot: board.createSnapshot() };
  let candidates = [knownNode];

  for (const knownPlay of knownWin) {
    const children = new Map<number, BeamNode>();
    let widthLeft = width;
    for (const node of candidates) {
      if (widthLeft <= 0) break;
      loadNode(board, node);
      if (isDeadlocked(board)) continue;
      plays.count = 0;
      plays.addDirectPlays(board);
      plays.addPlaysAfterTransfers(board);
      widthLeft -= 1 + foundationTransfers.count / TRANSFERS_PER_BOARD;
      for (let index = 0; index < plays.count; index++) addChild(children, board, node, plays.list[index]!, getCost);
    }
    loadNode(board, knownNode);
    knownNode = addChild(children, board, knownNode, knownPlay, getCost);
    candidates = [...children.values()].sort((a, b) => a.estimate - b.estimate);
  }

  const line: number[] = [];
  for (let node = candidates[0]!; node.parent; node = node.parent) line.unshift(node.play);
  return line;
}

/** Loads `node` into `board`. Most nodes are never loaded, so `snapshot` is computed lazily. */
function loadNode(board: BitBoard, node: BeamNode): void {
  board.restore(node.snapshot ?? node.parent!.snapshot!, 0);
  if (node.snapshot) return;
  board.applyPlay(node.play);
  board.normalize();
  node.snapshot = board.createSnapshot();
}

/** Counts the player actions that `play` takes, excluding the one foundation move that every card needs. */
export function countPlayActions(board: BitBoard, play: number): number {
  const card = getStepCard(play);
  return (
    board.countTakenBackCards(play) +
    (play & TO_FOUNDATION ? 0 : 1) +
    (board.isInStock(card) ? board.countDrawsTo(card) : 0)
  );
}

/** Adds the node that `play` leads to, unless `children` has a path to the same board that costs no more. */
function addChild(
  children: Map<number, BeamNode>,
  board: BitBoard,
  parent: BeamNode,
  play: number,
  getCost: typeof countPlayActions,
): BeamNode {
  const cost = parent.cost + getCost(board, play);
  board.applyPlay(play);
  board.normalize();
  const child = { parent, play, cost, estimate: cost + estimateRemainingCost(board) };
  const key = hashBoard(board);
  board.restore(parent.snapshot!, 0);
  if (cost < (children.get(key)?.cost ?? Infinity)) children.set(key, child);
  return child;
}

/** Estimates the number of actions still needed. */
function estimateRemainingCost(board: BitBoard): number {
  return (
    2 * board.countUnmovedCards() + countBits(board.stockSlots) / board.layout.drawCount - sumHeights(board.heights) / 2
  );
}

/** On a hash collision the beam drops one of the boards, and at worst finds a longer win. */
function hashBoard({ columnSizes, heights, stockSlots, undrawnSlots, refillsLeft }: BitBoard): number {
  const tableauHash = Math.imul((columnSizes << 16) | heights, 0x9e3779b1);
  const stockHash = Math.imul(
    stockSlots | (countBits(stockSlots & undrawnSlots) << 24) | (refillsLeft << 29),
    0x85ebca6b,
  );
  return (tableauHash ^ (tableauHash >>> 15) ^ stockHash) >> 2;
}
