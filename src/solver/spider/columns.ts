import { CARD_CODE_COUNT } from '../search/codes';
import { hashInt32 } from '../int32';

export const COLUMN_COUNT = 10;
/** Added to the code of a card that lies face down. */
export const FACE_DOWN_FLAG = CARD_CODE_COUNT;
/** Column `c` starts at index `c * COLUMN_STRIDE + 1`. The byte before it is a zero sentinel. */
export const COLUMN_STRIDE = 128;

const STRIDE_WORDS = COLUMN_STRIDE / 4;
const HEIGHT_WORDS = 3;
/** A column takes one word, and another for every four of the 104 cards. */
export const SAVED_WORDS = HEIGHT_WORDS + COLUMN_COUNT + 104 / 4;

/** Masks that keep the first one to four bytes of a word. */
const PREFIX_MASKS = new Int32Array(
  Uint8Array.from({ length: 16 }, (_, offset) => (offset % 4 <= offset >> 2 ? 255 : 0)).buffer,
);

/** Spider's columns, a byte for each card. They are saved and hashed four cards at a time. */
export class SpiderColumns {
  private readonly cardWords = new Int32Array(COLUMN_COUNT * STRIDE_WORDS);
  private readonly heightWords = new Int32Array(HEIGHT_WORDS);
  private readonly hashWords = new Int32Array(2);
  readonly cards = new Uint8Array(this.cardWords.buffer);
  readonly heights = new Uint8Array(this.heightWords.buffer);

  /** Returns the card `depth` below the top of `column`, or the zero sentinel if `depth` equals its height. */
  peek(column: number, depth = 0): number {
    return this.cards[column * COLUMN_STRIDE + this.heights[column]! - depth]!;
  }

  push(column: number, card: number): void {
    this.cards[column * COLUMN_STRIDE + ++this.heights[column]!] = card;
  }

  moveCards(from: number, to: number, count: number): void {
    const { cards, heights } = this;
    heights[from]! -= count;
    const source = from * COLUMN_STRIDE + heights[from]!;
    const target = to * COLUMN_STRIDE + heights[to]!;
    for (let index = 1; index <= count; index++) cards[target + index] = cards[source + index]!;
    heights[to]! += count;
  }

  save(words: Int32Array, start: number): void {
    const { cardWords, heightWords, heights } = this;
    let offset = start;
    for (let index = 0; index < HEIGHT_WORDS; index++) words[offset++] = heightWords[index]!;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const first = column * STRIDE_WORDS;
      for (let index = first + (heights[column]! >> 2); index >= first; index--) words[offset++] = cardWords[index]!;
    }
  }

  load(words: Int32Array, start: number): void {
    const { cardWords, heightWords, heights } = this;
    let offset = start;
    for (let index = 0; index < HEIGHT_WORDS; index++) heightWords[index] = words[offset++]!;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const first = column * STRIDE_WORDS;
      for (let index = first + (heights[column]! >> 2); index >= first; index--) cardWords[index] = words[offset++]!;
    }
  }

  /** Returns two words, each `seed` plus a hash of every column. With `ignoresOrder`, column indices are not hashed. */
  computeHash(seed: number, ignoresOrder: boolean): Int32Array {
    const { cardWords, heights, hashWords } = this;
    let lowSum = seed;
    let highSum = seed;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const height = heights[column]!;
      const first = column * STRIDE_WORDS;
      const last = first + (height >> 2);
      let low = hashInt32(cardWords[last]! & PREFIX_MASKS[height & 3]!);
      let high = hashInt32(low + height + (ignoresOrder ? 0 : column * COLUMN_STRIDE));
      for (let index = first; index < last; index++) {
        low = hashInt32(low ^ cardWords[index]!);
        high = hashInt32(high + low);
      }
      lowSum = (lowSum + hashInt32(low ^ high)) | 0;
      highSum = (highSum + high) | 0;
    }
    hashWords[0] = lowSum;
    hashWords[1] = highSum;
    return hashWords;
  }
}
