import { hashInt32 } from './int32';

/** Returns a deterministic generator of numbers in [0, 1), which hashes a counter. */
export function createSeededRandom(seed: number): () => number {
  let counter = seed | 0;
  return () => (hashInt32((counter = (counter + 0x9e3779b9) | 0)) >>> 0) / 2 ** 32;
}
