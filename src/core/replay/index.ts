import type { Feature } from '../feature';
import { replayInterceptors } from './interceptors';
import { replayHandlers } from './reducer';
import { extendViewWithReplay } from './view';

/** Stepping through a game, and playing on from it. */
export const replayFeature = {
  handlers: replayHandlers,
  interceptors: replayInterceptors,
  extendView: extendViewWithReplay,
} satisfies Feature;
