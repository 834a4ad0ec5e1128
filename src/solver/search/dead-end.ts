import { MAX_LEGAL_MOVES, type FastBoard } from './board';
import { encodeEdge, MAX_NODES, SearchTree } from './tree';

/** Whether `measureProgress` is constant over all reachable positions. False if the search reaches `MAX_NODES`. */
export function isDeadEnd(board: FastBoard, measureProgress: () => number): boolean {
  const tree = new SearchTree(board);
  const moves = new Uint16Array(MAX_LEGAL_MOVES);
  const initialProgress = measureProgress();
  tree.reset();
  for (let node = 0; node < tree.size; node++) {
    tree.restore(node);
    for (const move of moves.subarray(0, board.listMoves(moves))) {
      tree.restore(node);
      board.play(move);
      if (measureProgress() !== initialProgress || tree.size === MAX_NODES) return false;
      tree.add(encodeEdge(node, move));
    }
  }
  return true;
}
