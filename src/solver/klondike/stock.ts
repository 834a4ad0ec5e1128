import { countBits, findHighestBit } from './bits';

// Stock and waste are one list, stored as a bit mask of slots. The first card to be drawn has the highest bit.

export const STOCK_SLOT_COUNT = 24;
export const ALL_STOCK_SLOTS = (1 << STOCK_SLOT_COUNT) - 1;

const HALF_BITS = 12;
const HALF_MASK = (1 << HALF_BITS) - 1;

/** Indexed by the count of preceding cards (0 to 2) and a 12-bit half of the mask: every third card of that half. */
const EVERY_THIRD_TABLE = Uint16Array.from({ length: 3 << HALF_BITS }, (_, index) => {
  let mask = 0;
  for (let bit = 1 << (HALF_BITS - 1), count = index >> HALF_BITS; bit > 0; bit >>= 1) {
    if (index & bit && ++count % 3 === 0) mask |= bit;
  }
  return mask;
});

/** Returns every third set bit of `slots`, counted as if `precedingCount` cards (0 to 2) came first. */
function selectEveryThird(slots: number, precedingCount: number): number {
  const highHalf = slots >> HALF_BITS;
  const carry = (precedingCount + countBits(highHalf)) % 3;
  return (
    (EVERY_THIRD_TABLE[(precedingCount << HALF_BITS) | highHalf]! << HALF_BITS) |
    EVERY_THIRD_TABLE[(carry << HALF_BITS) | (slots & HALF_MASK)]!
  );
}

/** Returns the slots whose cards reach the top of the waste as `undrawn` is drawn. */
export const getAccessibleSlots = (undrawn: number, drawCount: number): number =>
  drawCount === 1 ? undrawn : selectEveryThird(undrawn, 0) | (undrawn & -undrawn);

/**
 * Returns the slots that removing any of `taken` can make accessible: the card under each in the waste and, if a refill
 * `regroups` the stock in threes, the cards that end a group once one or two earlier cards are removed.
 */
export function getAccessibleAfterTaking(stock: number, taken: number, regroups: boolean): number {
  // The carry of this sum propagates over the empty slots to the preceding card.
  const previousSlots = ((taken << 1) + ~stock) & stock;
  if (!regroups) return previousSlots;
  const firstTaken = 1 << findHighestBit(taken);
  const afterSecond = taken === firstTaken ? 0 : (1 << findHighestBit(taken ^ firstTaken)) - 1;
  return previousSlots | (selectEveryThird(stock, 2) & (firstTaken - 1)) | (selectEveryThird(stock, 1) & afterSecond);
}
