// Enumerates the shortest solutions of a position, with the failing alternatives to each move.
import type { Card } from '../../src/engine/cards';
import type { Game } from '../../src/engine/game';
import type { Goal } from '../../src/engine/goal';
import { getPile, getPileRole, type PileRole } from '../../src/engine/position';
import { decodeCardCount, DRAW_MOVE, decodeSourcePile, decodeTargetPile } from '../../src/solver/puzzle/board';
import { SuitBoard } from '../../src/solver/puzzle/column-boards';
import { GoalSearch } from '../../src/solver/puzzle/goal-search';
import { getGameSolver } from '../../test/support/coaching';

/** The properties of a move that are visible to a player. `card` is undefined for a draw. */
export interface MoveInfo {
  readonly move: number;
  readonly card?: Card;
  readonly count: number;
  readonly from?: PileRole;
  readonly to?: PileRole;
  /** The new top card of the source pile, if it is face up. */
  readonly exposed?: Card;
  /** The card that `card` is placed on or paired with. */
  readonly target?: Card;
  /** Whether the moved cards were part of a longer run. */
  readonly splitsRun?: boolean;
  readonly revealsCard?: boolean;
  readonly emptiesColumn?: boolean;
  /** Whether the move completes a run, which is then removed. */
  readonly completesRun?: boolean;
  /** Whether the move would be illegal with one free cell fewer. */
  readonly needsAllCells?: boolean;
  /** The decrease in the lower bound on the number of moves to the goal. */
  readonly gain: number;
}

/** A move of a solution, with the alternatives in the same position that lead to no solution. */
export interface SolutionMove extends MoveInfo {
  readonly failingMoves: readonly MoveInfo[];
}

export type SolutionLine = readonly SolutionMove[];

/** A search from a puzzle's initial position that tracks which cards are visible to the player. */
export class PuzzleSearch extends GoalSearch {
  private readonly visibleCards: ReadonlySet<Card>;
  private readonly visibleCardsWithStock: ReadonlySet<Card>;

  constructor(
    readonly game: Game,
    readonly goal: Goal,
    public showsStock: boolean,
  ) {
    super(getGameSolver(game).createPuzzleBoard(game.rules, game.start), game.start, goal);
    this.visibleCards = new Set(getVisibleCards(game, false));
    this.visibleCardsWithStock = new Set(getVisibleCards(game, true));
  }

  /** Returns the legal moves that involve no hidden card. */
  generateFairMoves(): MoveInfo[] {
    const isVisible = (card?: Card) =>
      !card || (this.showsStock ? this.visibleCardsWithStock : this.visibleCards).has(card);
    const lowerBound = this.getLowerBound();
    const moveInfos = this.board
      .generateMoves()
      .map((move) => this.describeMove(move, lowerBound - this.evaluateAfterMove(move, this.getLowerBound)));
    return moveInfos.filter(({ card, target }) => (card ? isVisible(card) && isVisible(target) : this.showsStock));
  }

  /**
   * Returns the fair solutions of exactly `length` moves, or `undefined` if there are more than `maxCount`. Assumes
   * that no shorter solution exists.
   */
  findSolutions(length: number, maxCount: number): SolutionLine[] | undefined {
    const cache = new Map<string, SolutionLine[] | undefined>();
    const enumerateLines = (movesLeft: number): SolutionLine[] | undefined => {
      if (movesLeft === 0) return [[]];
      // The hash ignores the order of cells and columns, but a line depends on it.
      const { hashLow, hashHigh, sizes } = this.board;
      const key = `${hashLow} ${hashHigh} ${sizes.map((size, pile) => size && 1 + this.board.getCard(pile, 0)).join()}`;
      if (cache.has(key)) return cache.get(key);
      const failingMoves: MoveInfo[] = [];
      let lines: SolutionLine[] | undefined = [];
      for (const moveInfo of this.generateFairMoves()) {
        const continuations = this.evaluateAfterMove(moveInfo.move, () =>
          this.findLineWithin(movesLeft - 1) ? enumerateLines(movesLeft - 1) : [],
        );
        if (!continuations || lines.length + continuations.length > maxCount) {
          lines = undefined;
          break;
        }
        const solutionMove = { ...moveInfo, failingMoves };
        if (continuations.length === 0) failingMoves.push(moveInfo);
        for (const continuation of continuations) lines.push([solutionMove, ...continuation]);
      }
      cache.set(key, lines);
      return lines;
    };
    return enumerateLines(length);
  }

  /** Returns the exact probability that uniformly random legal moves reach the goal within `length` moves. */
  computeRandomSolveChance(length: number): number {
    const cache = new Map<string, number>();
    const computeChance = (movesLeft: number): number => {
      if (this.getLowerBound() === 0) return 1;
      const key = `${this.board.hashLow} ${this.board.hashHigh} ${movesLeft}`;
      if (!cache.has(key)) {
        const moves = this.findLineWithin(movesLeft) ? this.board.generateMoves(true) : [];
        const chances = moves.map(
          (move) => this.evaluateAfterMove(move, () => computeChance(movesLeft - 1)) / moves.length,
        );
        cache.set(
          key,
          chances.reduce((sum, chance) => sum + chance, 0),
        );
      }
      return cache.get(key);
    };
    return computeChance(length);
  }

  evaluateAfterMove<T>(move: number, evaluate: () => T): T {
    this.board.play(move);
    const result = evaluate();
    this.board.undo();
    return result;
  }

  private describeMove(move: number, gain: number): MoveInfo {
    const { board } = this;
    const { faces, sizes, roles } = board;
    if (move === DRAW_MOVE) return { move, count: 0, gain };
    const [from, to, count] = [decodeSourcePile(move), decodeTargetPile(move), decodeCardCount(move)];
    const remainingSize = sizes[from] - count;
    const revealsCard = remainingSize > 0 && board.faceDownCounts[from] === remainingSize;
    const exposesCard = remainingSize > 0 && !revealsCard;
    const isColumn = roles[from] === 'column';
    const emptyColumnCount =
      board instanceof SuitBoard && board.cells.length > 0 ? board.countEmptyPiles(board.columns) : undefined;
    return {
      move,
      count,
      gain,
      revealsCard,
      card: faces[board.getLeadCard(from, count)],
      from: roles[from],
      to: roles[to],
      exposed: exposesCard ? faces[board.getLeadCard(from, count + 1)] : undefined,
      target: sizes[to] > 0 && roles[to] !== 'discard' ? faces[board.getLeadCard(to)] : undefined,
      splitsRun: isColumn && exposesCard && (board as SuitBoard).getRunLength(from) > count,
      emptiesColumn: isColumn && remainingSize === 0,
      completesRun: isColumn && sizes[to] + count > this.evaluateAfterMove(move, () => sizes[to]),
      needsAllCells:
        emptyColumnCount !== undefined &&
        count > 1 &&
        count >
          (board as SuitBoard).countEmptyPiles((board as SuitBoard).cells) <<
            (emptyColumnCount - Number(sizes[to] === 0)),
    };
  }
}

/** Returns the cards that are visible in the initial position. */
export function getVisibleCards({ variant, start }: Game, showsStock: boolean): Card[] {
  return variant.pileSpecs.flatMap(({ id, fan = 1 }) => {
    const { cards, faceDown } = getPile(start, id);
    if (showsStock && ['stock', 'waste'].includes(getPileRole(id))) return cards;
    return getPileRole(id) === 'waste' ? cards.slice(-fan) : cards.slice(faceDown);
  });
}
