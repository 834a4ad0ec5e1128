import { SerialTaskQueue } from '../serial-task-queue';
import type { KeyValueStore } from './environment';

export const isSameJson = (first: unknown, second: unknown): boolean =>
  JSON.stringify(first) === JSON.stringify(second);

/** Serializes writes to `globalState`, because the editor loses overlapping ones. */
export class GlobalState {
  private readonly writeQueue = new SerialTaskQueue();

  constructor(private readonly store: KeyValueStore) {}

  get(key: string): unknown {
    return this.store.get(key);
  }

  set(key: string, value: unknown): Promise<void> {
    return this.writeQueue.run(() => this.store.update(key, value));
  }

  async setIfChanged(key: string, value: unknown): Promise<void> {
    if (!isSameJson(value, this.get(key))) await this.set(key, value);
  }
}
