import { decodeInputWeights } from '../../coach/weights';
import bundledWeights from './weights.json';

export const SPIDER_UNIT_COUNT = 32;

/** A decoded `StoredNetwork`. */
export interface SpiderNetwork {
  /** The input weights: `SPIDER_UNIT_COUNT` per feature. */
  readonly rows: Float32Array;
  /** The output weights: `SPIDER_UNIT_COUNT` per head, for one, two and four suits. */
  readonly outputs: Float32Array;
}

export const getHeadOffset = (suits: number): number => (suits >> 1) * SPIDER_UNIT_COUNT;

export const loadSpiderNetwork = (): SpiderNetwork => ({
  rows: new Float32Array(decodeInputWeights(bundledWeights)),
  outputs: new Float32Array(bundledWeights.outputs),
});
