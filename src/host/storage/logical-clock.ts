import { MAX_EPOCH_MS } from '../../records/fields/fields';

/**
 * Issues logical timestamps that order writes: the wall-clock time, or the highest observed timestamp plus 1 if
 * greater.
 */
export class LogicalClock {
  private lastTimestamp = 0;

  /** `getSharedTimestamp` returns the latest timestamp that other windows are known to have used. */
  constructor(
    private readonly getTime: () => number,
    private readonly getSharedTimestamp: () => unknown,
  ) {}

  /** Ensures that all later timestamps exceed `timestamp`. */
  observe(timestamp: unknown): void {
    // A timestamp from a corrupt file must not exhaust the range of safe integers.
    if (Number.isInteger(timestamp) && Number(timestamp) < 2 * MAX_EPOCH_MS)
      this.lastTimestamp = Math.max(this.lastTimestamp, Number(timestamp));
  }

  nextTimestamp(time = this.getTime()): number {
    this.observe(this.getSharedTimestamp());
    return (this.lastTimestamp = Math.max(time, this.lastTimestamp + 1));
  }
}
