import { KING } from '../../engine/cards';
import { COLUMNS, getPile, type Position } from '../../engine/position';
import { STOCK, type Move } from '../../engine/notation';
import { DEAL, type FastBoard } from '../search/board';
import { encodeFace, encodePair, decodeRank, SUIT_STEP } from '../search/codes';
import { findLowestBit } from '../int32';
import { SpiderColumns, FACE_DOWN_FLAG, SAVED_WORDS, COLUMN_STRIDE, COLUMN_COUNT } from './columns';

export const packSpiderMove = (from: number, to: number, count: number): number => (from << 8) | (to << 4) | count;
export const getMoveSource = (move: number): number => move >> 8;
export const getMoveTarget = (move: number): number => (move >> 4) & 15;
export const getMoveCardCount = (move: number): number => move & 15;

export class SpiderBoard implements FastBoard {
  readonly savedSize = SAVED_WORDS + 1;
  readonly columns = new SpiderColumns();
  stockSize = 0;
  /** For each rank, a bit set of the columns whose top card has it. Empty columns have rank 0. */
  private readonly columnsByRank = new Int32Array(17);
  private stock = new Uint8Array();

  setUp(position: Position): this {
    this.columns.heights.fill(0);
    COLUMNS.forEach((id, column) => {
      const { cards, faceDown } = getPile(position, id);
      cards.forEach((card, index) =>
        this.columns.push(column, encodeFace(card) | (index < faceDown ? FACE_DOWN_FLAG : 0)),
      );
    });
    this.stock = Uint8Array.from(getPile(position, 's').cards, encodeFace);
    this.stockSize = this.stock.length;
    return this;
  }

  /** Returns the card that the next deal adds to `column`. */
  peekDealtCard(column: number): number {
    return this.stock[this.stockSize - 1 - column]!;
  }

  /** Returns how many top cards of `column` can move together. */
  getRunLength(column: number): number {
    const { cards, heights } = this.columns;
    if (heights[column] === 0) return 0;
    const top = column * COLUMN_STRIDE + heights[column]!;
    let length = 1;
    while (cards[top - length] === cards[top]! + length * SUIT_STEP) length++;
    return length;
  }

  countEmptyColumns(): number {
    let count = 0;
    for (let column = 0; column < COLUMN_COUNT; column++) if (this.columns.heights[column] === 0) count++;
    return count;
  }

  countTableauCards(): number {
    let count = 0;
    for (let column = 0; column < COLUMN_COUNT; column++) count += this.columns.heights[column]!;
    return count;
  }

  /** Counts 1 per tableau card, or 2 if it is face down. Only progress changes the total. */
  measureRemainingWork(): number {
    const { cards, heights } = this.columns;
    let count = this.countTableauCards();
    for (let column = 0; column < COLUMN_COUNT; column++) {
      for (let level = 1; level < heights[column]! && cards[column * COLUMN_STRIDE + level]! >= FACE_DOWN_FLAG; level++)
        count++;
    }
    return count;
  }

  listMoves(moves: Uint16Array): number {
    const { columns } = this;
    const isSymmetric = this.areColumnsInterchangeable();
    const columnsByRank = this.columnsByRank.fill(0);
    for (let column = 0; column < COLUMN_COUNT; column++)
      columnsByRank[decodeRank(columns.peek(column))]! |= 1 << column;
    const emptyMask = isSymmetric ? columnsByRank[0]! & -columnsByRank[0]! : columnsByRank[0]!;
    let moveCount = 0;
    for (let from = 0; from < COLUMN_COUNT; from++) {
      const rank = decodeRank(columns.peek(from));
      for (let count = this.getRunLength(from); count > 0; count--) {
        const onlySwapsColumns = isSymmetric && count === columns.heights[from];
        let targets = columnsByRank[rank + count]! | (onlySwapsColumns ? 0 : emptyMask);
        for (; targets !== 0; targets &= targets - 1) {
          moves[moveCount++] = packSpiderMove(from, findLowestBit(targets), count);
        }
      }
    }
    if (this.stockSize > 0 && emptyMask === 0) moves[moveCount++] = DEAL;
    return moveCount;
  }

  play(move: number): void {
    if (move === DEAL) {
      this.dealRow();
      return;
    }
    this.columns.moveCards(getMoveSource(move), getMoveTarget(move), getMoveCardCount(move));
    this.turnTopCardUp(getMoveSource(move));
    this.removeFinishedRun(getMoveTarget(move));
  }

  isWon(): boolean {
    return this.stockSize === 0 && this.countEmptyColumns() === COLUMN_COUNT;
  }

  save(words: Int32Array, start: number): void {
    words[start] = this.stockSize;
    this.columns.save(words, start + 1);
  }

  load(words: Int32Array, start: number): void {
    this.stockSize = words[start]!;
    this.columns.load(words, start + 1);
  }

  computeHash(): Int32Array {
    return this.columns.computeHash(this.stockSize, this.areColumnsInterchangeable());
  }

  getMovePair(move: number): number {
    const { columns } = this;
    return move === DEAL
      ? 0
      : encodePair(columns.peek(getMoveSource(move), getMoveCardCount(move) - 1), columns.peek(getMoveTarget(move)));
  }

  toEngineMove(move: number): Move {
    return move === DEAL ? STOCK : unpackSpiderMove(move, this.columns.heights[getMoveTarget(move)]!);
  }

  /** Column order matters only while the stock has cards to deal. */
  private areColumnsInterchangeable(): boolean {
    return this.stockSize === 0;
  }

  private dealRow(): void {
    for (let column = 0; column < COLUMN_COUNT; column++) {
      this.columns.push(column, this.peekDealtCard(column));
      this.removeFinishedRun(column);
    }
    this.stockSize -= COLUMN_COUNT;
  }

  private turnTopCardUp(column: number): void {
    this.columns.cards[column * COLUMN_STRIDE + this.columns.heights[column]!]! &= ~FACE_DOWN_FLAG;
  }

  private removeFinishedRun(column: number): void {
    if (this.getRunLength(column) < KING) return;
    this.columns.heights[column]! -= KING;
    this.turnTopCardUp(column);
  }
}

/** Converts a packed `move` other than `DEAL` to the shortest notation. `targetHeight` is the size of its target column. */
export function unpackSpiderMove(move: number, targetHeight: number): Move {
  const [from, to, count] = [COLUMNS[getMoveSource(move)]!, COLUMNS[getMoveTarget(move)]!, getMoveCardCount(move)];
  return count > 1 && targetHeight === 0 ? { from, to, count } : { from, to };
}
