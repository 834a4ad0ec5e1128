import { KING, SUITS } from '../../engine/cards';
import { SUIT_FOUNDATIONS, type Position } from '../../engine/position';
import type { Variant } from '../../engine/variant';
import { decodeCardCount, DRAW_MOVE, encodePuzzleMove, PuzzleBoard, decodeSourcePile, decodeTargetPile } from './board';

export abstract class ColumnBoard extends PuzzleBoard {
  readonly columns = this.getPilesByRole('column');
  readonly cells = this.getPilesByRole('cell');
  abstract readonly foundations: readonly number[];

  /** Whether `upper` continues a movable run on `lower`. */
  abstract canFollow(lower: number, upper: number): boolean;

  /** Returns the length of the movable run on top of `column`. */
  getRunLength(column: number): number {
    const faceUpCount = this.sizes[column]! - this.faceDownCounts[column]!;
    let count = Math.min(1, faceUpCount);
    while (count < faceUpCount && this.canFollow(this.getLeadCard(column, count + 1), this.getLeadCard(column, count)))
      count++;
    return count;
  }

  countEmptyPiles(piles: readonly number[]): number {
    let emptyCount = 0;
    for (const pile of piles) if (this.sizes[pile] === 0) emptyCount++;
    return emptyCount;
  }

  protected markInterchangeable(piles: readonly number[]): void {
    for (const pile of piles) this.baseKeys[pile] = this.baseKeys[piles[0]!]!;
  }
}

/** The bits of diamonds and hearts, by their index in `SUITS`. */
const RED_SUITS_MASK = 0b0110;

interface SuitBoardRules {
  readonly drawCount?: number;
  readonly isAnyColour?: boolean;
  readonly onlyKingsFill?: boolean;
  /** Whether a foundation's top card may move to a column. */
  readonly takesCardsBack?: boolean;
}

/** For games that build foundations one card at a time, with either cells or a stock. */
export class SuitBoard extends ColumnBoard {
  readonly foundations: readonly number[];
  private readonly sources: readonly number[];
  private readonly isAnyColour: boolean;
  private readonly onlyKingsFill: boolean;

  constructor(variant: Variant, position: Position, rules: SuitBoardRules) {
    super(variant, position, rules.drawCount);
    const { pileSpecs } = variant;
    this.foundations = SUITS.map((suit) => pileSpecs.findIndex(({ id }) => id === SUIT_FOUNDATIONS[suit]));
    const foundationSources = rules.takesCardsBack ? this.foundations : [];
    this.sources = [...this.columns, ...this.cells, ...this.getPilesByRole('waste'), ...foundationSources];
    this.onlyKingsFill = rules.onlyKingsFill ?? false;
    this.isAnyColour = rules.isAnyColour ?? false;
    this.markInterchangeable(this.columns);
    this.markInterchangeable(this.cells);
  }

  canFollow(lower: number, upper: number): boolean {
    if (this.ranks[lower] !== this.ranks[upper]! + 1) return false;
    return (
      this.isAnyColour || (((RED_SUITS_MASK >> this.suits[lower]!) ^ (RED_SUITS_MASK >> this.suits[upper]!)) & 1) === 1
    );
  }

  /** Returns the most cards that can move at once onto a non-empty column. */
  getMaxRunLength(): number {
    return this.cells.length > 0
      ? (this.countEmptyPiles(this.cells) + 1) << this.countEmptyPiles(this.columns)
      : 2 * KING;
  }

  generateMoves(includeEquivalent = false): number[] {
    const { sizes, ranks, roles } = this;
    const moves: number[] = [];
    const maxRunLength = this.getMaxRunLength();
    for (const from of this.sources) {
      if (sizes[from] === 0) continue;
      const top = this.getLeadCard(from);
      const isColumn = roles[from] === 'column';
      const runLength = isColumn ? this.getRunLength(from) : 1;
      const foundation = this.foundations[this.suits[top]!]!;
      if (ranks[top] === sizes[foundation]! + 1) moves.push(encodePuzzleMove(from, foundation, 1));

      let tryEmptyColumn = true;
      for (const to of this.columns) {
        if (sizes[to]! > 0) {
          const targetCard = this.getLeadCard(to);
          const count = ranks[targetCard]! - ranks[top]!;
          if (count < 1 || count > runLength || count > maxRunLength) continue;
          if (this.canFollow(targetCard, this.getLeadCard(from, count))) moves.push(encodePuzzleMove(from, to, count));
        } else if (tryEmptyColumn) {
          tryEmptyColumn = includeEquivalent;
          for (let count = Math.min(runLength, maxRunLength >> 1); count > 0; count--) {
            if (this.onlyKingsFill && ranks[this.getLeadCard(from, count)] !== KING) continue;
            if (includeEquivalent || !isColumn || count < sizes[from]!) moves.push(encodePuzzleMove(from, to, count));
          }
        }
      }
      if (!includeEquivalent && !isColumn) continue;
      for (const to of this.cells) {
        if (sizes[to]! > 0) continue;
        moves.push(encodePuzzleMove(from, to, 1));
        if (!includeEquivalent) break;
      }
    }
    if (this.canDraw()) moves.push(DRAW_MOVE);
    return moves;
  }

  protected applyMove(move: number): void {
    if (move === DRAW_MOVE) this.draw();
    else this.transferCards(decodeSourcePile(move), decodeTargetPile(move), decodeCardCount(move));
  }
}

/** For a game whose stock deals a row, and whose finished runs are removed automatically. */
export class RunBoard extends ColumnBoard {
  readonly foundations = this.getPilesByRole('foundation');
  /** Column order matters while a row can still be dealt. */
  private readonly areColumnsInterchangeable = this.sizes[this.stock] === 0;

  constructor(variant: Variant, position: Position) {
    super(variant, position);
    if (this.areColumnsInterchangeable) this.markInterchangeable(this.columns);
  }

  canFollow(lower: number, upper: number): boolean {
    return this.ranks[lower] === this.ranks[upper]! + 1 && this.suits[lower] === this.suits[upper];
  }

  generateMoves(includeEquivalent = false): number[] {
    const { sizes, ranks, columns } = this;
    const moves: number[] = [];
    const tryAllEmptyColumns = includeEquivalent || !this.areColumnsInterchangeable;
    for (const from of columns) {
      if (sizes[from] === 0) continue;
      const rank = ranks[this.getLeadCard(from)]!;
      const runLength = this.getRunLength(from);
      let tryEmptyColumn = true;
      for (const to of columns) {
        if (sizes[to]! > 0) {
          const count = ranks[this.getLeadCard(to)]! - rank;
          if (count >= 1 && count <= runLength) moves.push(encodePuzzleMove(from, to, count));
        } else if (tryEmptyColumn) {
          tryEmptyColumn = tryAllEmptyColumns;
          for (let count = runLength; count > 0; count--) {
            if (tryAllEmptyColumns || count < sizes[from]!) moves.push(encodePuzzleMove(from, to, count));
          }
        }
      }
    }
    if (sizes[this.stock]! > 0 && this.countEmptyPiles(columns) === 0) moves.push(DRAW_MOVE);
    return moves;
  }

  protected applyMove(move: number): void {
    if (move === DRAW_MOVE) {
      for (const column of this.columns) this.transferCards(this.stock, column, 1);
      for (const column of this.columns) this.removeFinishedRun(column);
    } else {
      this.transferCards(decodeSourcePile(move), decodeTargetPile(move), decodeCardCount(move));
      this.removeFinishedRun(decodeTargetPile(move));
    }
  }

  private removeFinishedRun(column: number): void {
    if (this.sizes[column]! < KING || this.getRunLength(column) < KING) return;
    this.transferCards(
      column,
      this.foundations[this.foundations.length - this.countEmptyPiles(this.foundations)]!,
      KING,
    );
  }
}
