import type { Feature } from '../feature';
import { statisticsHandlers } from './reducer';

/** The totals, and how a result ranks among them. */
export const statisticsFeature = {
  eventHandlers: statisticsHandlers,
} satisfies Feature;
