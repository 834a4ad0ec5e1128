import { toChance } from '../../coach/odds';
import { decodeInputWeights, type StoredNetwork } from '../../coach/weights';
import type { BitBoard } from '../board';
import { FeatureExtractor } from './features';

// Integers add exactly, so one double packs the sums of three units, and six doubles stay in registers.
const LANE_RANGE = 2 ** 17;
const LANE_COUNT = 3;
const DOUBLES_PER_BLOCK = 6;
export const UNITS_PER_BLOCK = LANE_COUNT * DOUBLES_PER_BLOCK;
/** Each lane starts half full, so that a negative sum borrows nothing from the next. */
const LANE_BIAS = LANE_RANGE / 2;
const INITIAL_SUM = LANE_BIAS * (1 + LANE_RANGE + LANE_RANGE * LANE_RANGE);

/** Estimates the chance to win a board whose stock is known, with one hidden layer of ReLU units over its features. */
export class ValueNetwork {
  private readonly features = new FeatureExtractor();
  private readonly inputs: Float64Array;
  private readonly outputs: Float64Array;
  private readonly sums: Float64Array;

  private constructor(bytes: ArrayLike<number>, outputs: readonly number[]) {
    this.inputs = new Float64Array(bytes.length / LANE_COUNT);
    for (let index = 0, byte = 0; index < this.inputs.length; index++, byte += LANE_COUNT) {
      this.inputs[index] = bytes[byte]! + LANE_RANGE * (bytes[byte + 1]! + LANE_RANGE * bytes[byte + 2]!);
    }
    this.outputs = Float64Array.from(outputs);
    this.sums = new Float64Array(outputs.length / LANE_COUNT);
  }

  /** `stored` must have 8-bit input weights; wider ones overflow the lanes. */
  static fromStored(stored: StoredNetwork): ValueNetwork {
    return new ValueNetwork(decodeInputWeights(stored), stored.outputs);
  }

  evaluate(board: BitBoard): number {
    const { sums, outputs } = this;
    this.features.extract(board);
    for (let first = 0; first < sums.length; first += DOUBLES_PER_BLOCK) this.sumBlock(first);
    let logOdds = 0;
    for (let index = 0, unit = 0; index < sums.length; index++, unit += LANE_COUNT) {
      const third = (sums[index]! / (LANE_RANGE * LANE_RANGE)) | 0;
      const rest = sums[index]! - third * LANE_RANGE * LANE_RANGE;
      const second = (rest / LANE_RANGE) | 0;
      const first = (rest - second * LANE_RANGE) | 0;
      // The very first unit is not rectified, so that a linear effect takes one unit and not two.
      logOdds += (unit === 0 ? first - LANE_BIAS : applyRelu(first - LANE_BIAS)) * outputs[unit]!;
      logOdds += applyRelu(second - LANE_BIAS) * outputs[unit + 1]! + applyRelu(third - LANE_BIAS) * outputs[unit + 2]!;
    }
    return toChance(logOdds);
  }

  private sumBlock(blockOffset: number): void {
    const { inputs, sums } = this;
    const { activeRows, count } = this.features;
    const rowSize = sums.length;
    let a = INITIAL_SUM,
      b = INITIAL_SUM,
      c = INITIAL_SUM,
      d = INITIAL_SUM,
      e = INITIAL_SUM,
      f = INITIAL_SUM;
    for (let index = 0; index < count; index++) {
      const offset = activeRows[index]! * rowSize + blockOffset;
      a += inputs[offset]!;
      b += inputs[offset + 1]!;
      c += inputs[offset + 2]!;
      d += inputs[offset + 3]!;
      e += inputs[offset + 4]!;
      f += inputs[offset + 5]!;
    }
    sums[blockOffset] = a;
    sums[blockOffset + 1] = b;
    sums[blockOffset + 2] = c;
    sums[blockOffset + 3] = d;
    sums[blockOffset + 4] = e;
    sums[blockOffset + 5] = f;
  }
}

const applyRelu = (sum: number): number => sum & ~(sum >> 31);
