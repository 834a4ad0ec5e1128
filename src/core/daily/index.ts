import type { Feature } from '../feature';
import { dailyHandlers } from './reducer';

/** The daily deals. */
export const dailyFeature = {
  handlers: dailyHandlers,
} satisfies Feature;
