import * as v from 'valibot';
import type { DealCursors } from '../../games/winnable';
import type { GlobalState } from './global-state';
import { awaitOrLogError, type StorageEnvironment } from './environment';

const KEY = 'bookmarks';
const StoredSchema = v.object({ version: v.literal(1), deals: v.record(v.string(), v.number()) });

/** Stores the last deal taken from each deal bank. Shared by all windows. */
export class DealCursorStore {
  /** Cursors that are not stored yet: new games can be dealt faster than `globalState` is written. */
  private unwritten: DealCursors = {};

  constructor(
    private readonly environment: StorageEnvironment,
    private readonly state: GlobalState,
  ) {}

  get all(): DealCursors {
    const stored = this.state.get(KEY);
    return { ...(v.is(StoredSchema, stored) && stored.deals), ...this.unwritten };
  }

  /** If the write fails, `cursors` stays in memory. */
  async update(cursors: DealCursors): Promise<void> {
    const unwritten = (this.unwritten = { ...this.unwritten, ...cursors });
    const clearUnwritten = () => this.unwritten === unwritten && (this.unwritten = {});
    await awaitOrLogError(
      this.environment,
      'noting the last deal',
      this.state.set(KEY, { version: 1, deals: this.all }).then(clearUnwritten),
    );
  }
}
