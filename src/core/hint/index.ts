import type { Feature } from '../feature';
import { hintHandlers, reconcileWinnability, requestNextHint } from './reducer';
import { hintSearchHandlers } from './search-results';
import { extendViewWithHint } from './view';

/** Hints, winnability, rewinding and solution playback. */
export const hintFeature = {
  handlers: hintHandlers,
  searchHandlers: hintSearchHandlers,
  reconcile(tx, previous, intent) {
    requestNextHint(tx, previous, intent);
    reconcileWinnability(tx);
    return undefined;
  },
  extendView: extendViewWithHint,
} satisfies Feature;
