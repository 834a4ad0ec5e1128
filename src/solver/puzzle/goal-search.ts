import type { Game } from '../../engine/game';
import type { Goal } from '../../engine/goal';
import { STOCK, type Move } from '../../engine/notation';
import { stepToMove, tryApplyMove } from '../../engine/play';
import type { Position } from '../../engine/position';
import { TranspositionTable } from '../search/transposition-table';
import type { Solver } from '../solver';
import { DRAW_MOVE, type PuzzleBoard } from './board';
import { createLowerBound, type LowerBound } from './bounds';

let sharedTable: TranspositionTable | undefined;

/** Iterative-deepening search for a goal. Instances share one transposition table, so only the newest is usable. */
export class GoalSearch {
  readonly getLowerBound: LowerBound;
  visitedCount = 0;
  /** The search returns `undefined` once `visitedCount` exceeds this. */
  maxVisits = Infinity;
  private readonly failures = (sharedTable ??= new TranspositionTable(17));

  constructor(
    readonly board: PuzzleBoard,
    start: Position,
    goal: Goal,
  ) {
    this.getLowerBound = createLowerBound(board, goal, start);
    this.failures.clear();
  }

  /** Returns a line of at most `maxMoves` moves from the current board to the goal. */
  findLineWithin(maxMoves: number): number[] | undefined {
    const { board, failures } = this;
    if (++this.visitedCount > this.maxVisits) return undefined;
    const lowerBound = this.getLowerBound();
    if (lowerBound === 0) return [];
    if (lowerBound > maxMoves || failures.has(board.hashLow, board.hashHigh, -maxMoves)) return undefined;
    for (const move of board.generateMoves()) {
      board.play(move);
      const rest = this.findLineWithin(maxMoves - 1);
      board.undo();
      if (rest) return [move, ...rest];
    }
    failures.add(board.hashLow, board.hashHigh, -maxMoves);
    return undefined;
  }

  findShortestLine(maxMoves: number): number[] | undefined {
    for (let depth = 0; depth <= maxMoves; depth++) {
      const line = this.findLineWithin(depth);
      if (line) return line;
    }
    return undefined;
  }

  /** Replays `line` from `position` in the engine, and returns it in the game's notation. Throws on an illegal move. */
  toEngineMoves(position: Position, line: readonly number[]): Move[] {
    const { variant } = this.board;
    return line.map((move) => {
      const engineMove = move === DRAW_MOVE ? STOCK : stepToMove(variant, position, this.board.toStep(move));
      const played = tryApplyMove(variant, position, engineMove);
      if (!played.ok)
        throw new Error(`Goal search produced the illegal move ${JSON.stringify(engineMove)}: ${played.reason.code}`);
      position = played.value.position;
      return played.value.move;
    });
  }
}

/** Returns a shortest line of at most `movesLeft` moves from `position` to `goal`, which is relative to `start`. */
export function findLineToGoal(
  solver: Solver,
  { rules, start }: Game,
  position: Position,
  goal: Goal,
  movesLeft: number,
): Move[] | undefined {
  const search = new GoalSearch(solver.createPuzzleBoard(rules, position), start, goal);
  const line = search.findShortestLine(movesLeft);
  return line && search.toEngineMoves(position, line);
}
