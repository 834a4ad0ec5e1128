import type { Feature } from '../feature';
import { keyboardHandlers } from './keyboard';
import { pointerHandlers } from './pointer';
import { playHandlers } from './reducer';

/** Moves, undo and pausing, by command, keyboard and pointer. */
export const playFeature = {
  handlers: { ...playHandlers, ...keyboardHandlers, ...pointerHandlers },
} satisfies Feature;
