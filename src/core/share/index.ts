import type { Feature } from '../feature';
import { pasteHandlers } from './paste';
import { shareHandlers } from './reducer';

/** Deals, boards, solutions and results as text. */
export const shareFeature = {
  handlers: { ...shareHandlers, ...pasteHandlers },
} satisfies Feature;
