// This file is loaded at activation, so it imports only types.
import type { GlobalState } from '../global-state';

/** The one key of `globalState` that Settings Sync carries. */
export const SYNC_KEY = 'sync';
/** This machine's replica: the merge of every value seen under `SYNC_KEY` and its own changes. */
export const MERGED_KEY = 'syncMerged';
/** The rate limiter's state for `SYNC_KEY`, and the due time of a pending change. */
export const OUTBOX_KEY = 'syncOutbox';

/** Returns a base-36 hash of at most ten characters. */
export function computeShortHash(text: string): string {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 7), 0x5bd1e995);
  }
  return ((high >>> 13) * 2 ** 32 + (low >>> 0)).toString(36);
}

export const hashJsonValue = (value: unknown): string => computeShortHash(JSON.stringify(value ?? null));

/** Whether the synced value has been replaced or deleted since the statistics were last computed. */
export function hasSyncedValueChanged(state: Pick<GlobalState, 'get'>): boolean {
  const { counted = hashJsonValue(undefined) } = Object(state.get(MERGED_KEY)) as { counted?: unknown };
  return hashJsonValue(state.get(SYNC_KEY)) !== counted;
}

/** Whether a pending change is due by `time`. The window that made it may have closed. */
export const isSyncDue = (state: Pick<GlobalState, 'get'>, time: number): boolean =>
  Number((Object(state.get(OUTBOX_KEY)) as { dueAt?: unknown }).dueAt) <= time;
