/** Writes one value at a time. Values enqueued during a write are coalesced, and only the last is written. */
export class CoalescingWriter<T> {
  private pending?: { value: T; readonly written: Promise<void> };
  private lastWrite: Promise<void> = Promise.resolve();

  /** `beforeWrite` runs before each write, which then takes the latest value. */
  constructor(
    private readonly write: (value: T) => Promise<void>,
    private readonly beforeWrite: () => Promise<unknown>,
  ) {}

  /** Resolves once this value, or a later one, is written. */
  enqueue(value: T): Promise<void> {
    if (this.pending) return Object.assign(this.pending, { value }).written;
    const written = this.waitUntilIdle().then(async () => {
      await this.beforeWrite();
      this.pending = undefined;
      await this.write(pending.value);
    });
    const pending = (this.pending = { value, written });
    return (this.lastWrite = written);
  }

  /** Resolves once the last write has settled. Its error goes to the caller of `enqueue`. */
  async waitUntilIdle(): Promise<void> {
    await Promise.allSettled([this.lastWrite]);
  }
}
