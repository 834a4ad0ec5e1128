import type { Interceptors } from '../feature';
import type { Intent } from '../intent';
import type { CommandResult, IntentHandlers, Transaction } from '../transaction';
import { draftHistoryHandlers } from './drafts';
import { cardPromptHandlers } from './naming';
import { draftInputHandlers } from './reducer';
import { getOpenDraft } from './state';
import { getPromptedCard } from './view';

type EntryIntent = 'typed' | 'point' | 'moveCursor' | 'activate' | 'cancel' | 'undo' | 'redo';

const DRAFT_HANDLERS = { ...draftInputHandlers, ...draftHistoryHandlers };

/** Routes `intent` to the draft or card-prompt handlers while cards are being entered. */
function interceptEntry(
  tx: Transaction,
  intent: Intent & { type: EntryIntent },
  next: () => CommandResult,
): CommandResult {
  const { state } = tx;
  const handlers: Partial<IntentHandlers<EntryIntent>> = getOpenDraft(state)
    ? DRAFT_HANDLERS
    : getPromptedCard(state)
      ? cardPromptHandlers
      : {};
  const handler = handlers[intent.type] as ((tx: Transaction, intent: Intent) => CommandResult) | undefined;
  return handler && !state.ui.helpOpen ? handler(tx, intent) : next();
}

export const setupInterceptors: Interceptors = {
  typed: interceptEntry,
  point: interceptEntry,
  moveCursor: interceptEntry,
  activate: interceptEntry,
  cancel: interceptEntry,
  undo: interceptEntry,
  redo: interceptEntry,
};
