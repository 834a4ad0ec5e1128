/** Runs tasks sequentially in FIFO order. A rejected task does not block the next. */
export class SerialTaskQueue {
  private tail: Promise<unknown> = Promise.resolve();

  run<T>(task: () => T | PromiseLike<T>): Promise<T> {
    const result = this.tail.then(task);
    this.tail = result.catch(() => undefined);
    return result;
  }

  async waitUntilIdle(): Promise<void> {
    await this.tail;
  }
}
