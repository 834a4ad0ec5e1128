import { hashInt32 } from '../int32';

const ENTRY_SIZE = 4;

/**
 * A set of positions, each with a `stockCursor`: how far the stock was drawn. `has` also matches any later cursor. An
 * entry may be overwritten, and that position is then searched again.
 */
export class TranspositionTable {
  private readonly entries: Int32Array;
  private readonly mask: number;
  private generation = 1;

  constructor(indexBits: number) {
    this.entries = new Int32Array(ENTRY_SIZE << indexBits);
    this.mask = (1 << indexBits) - 1;
  }

  clear(): void {
    this.generation++;
  }

  /** `firstKey` and `secondKey` together identify the position. */
  has(firstKey: number, secondKey: number, stockCursor: number): boolean {
    const { entries } = this;
    const offset = this.getEntryOffset(firstKey, secondKey);
    return (
      entries[offset] === firstKey &&
      entries[offset + 1] === secondKey &&
      entries[offset + 2] === this.generation &&
      entries[offset + 3]! <= stockCursor
    );
  }

  add(firstKey: number, secondKey: number, stockCursor: number): void {
    const { entries } = this;
    const offset = this.getEntryOffset(firstKey, secondKey);
    entries[offset] = firstKey;
    entries[offset + 1] = secondKey;
    entries[offset + 2] = this.generation;
    entries[offset + 3] = stockCursor;
  }

  private getEntryOffset(firstKey: number, secondKey: number): number {
    return (hashInt32(firstKey ^ Math.imul(secondKey, 0x9e3779b1)) & this.mask) * ENTRY_SIZE;
  }
}
