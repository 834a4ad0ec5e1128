/**
 * A network as `npm run train` serializes it: one hidden layer, whose output is the log-odds of a win. Each unit sums
 * its input weights for the active features. Unit 0 is linear; the others are rectified (ReLU).
 */
export interface StoredNetwork {
  /** The width of an input weight in bits: 8 or 16. */
  readonly bits: number;
  /** The input weights in Base64: one row per feature, with one little-endian signed integer per unit. */
  readonly inputs: string;
  /** The output weight of each unit. A network with several heads has one row per head. */
  readonly outputs: readonly number[];
}

export function decodeInputWeights({ bits, inputs }: StoredNetwork): Int8Array | Int16Array {
  const bytes = Int8Array.from(atob(inputs), (character) => character.charCodeAt(0));
  return bits === 8 ? bytes : new Int16Array(bytes.buffer);
}
