import type { Feature } from '../feature';
import { editorEventHandlers } from './reducer';

/** The table's lifecycle: loading, visibility, settings and time. */
export const tableFeature = {
  handlers: { refused: (_, { reason }) => ({ ok: false, reason }) },
  eventHandlers: editorEventHandlers,
} satisfies Feature;
