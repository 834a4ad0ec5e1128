import type { Feature } from '../feature';
import { dealHandlers } from './reducer';

/** Dealing a new game, or switching to an open round. */
export const dealFeature = {
  handlers: dealHandlers,
} satisfies Feature;
