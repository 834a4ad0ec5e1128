export const findHighestBit = (word: number): number => 31 - Math.clz32(word);
export const findLowestBit = (word: number): number => findHighestBit(word & -word);

export function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** A bijective hash of a 32-bit word, in which every output bit depends on every input bit. */
export function hashInt32(word: number): number {
  const firstMix = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const secondMix = Math.imul(firstMix ^ (firstMix >>> 13), 0xc2b2ae35);
  return secondMix ^ (secondMix >>> 16);
}

export function doubleCapacity(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}
