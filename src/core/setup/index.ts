import type { Feature } from '../feature';
import { draftHandlers, reconcileDraft } from './drafts';
import { setupInterceptors } from './interceptors';
import { cardPromptHandlers, namingHandlers, announceEntryPrompt } from './naming';
import { setupHandlers } from './reducer';

/** Entering a position card by card, and naming cards as they turn up. */
export const setupFeature = {
  handlers: {
    ...setupHandlers,
    ...draftHandlers,
    ...namingHandlers,
    typed: cardPromptHandlers.typed,
    point: cardPromptHandlers.point,
  },
  interceptors: setupInterceptors,
  reconcile(tx, before) {
    reconcileDraft(tx);
    announceEntryPrompt(tx, before);
    return undefined;
  },
} satisfies Feature;
