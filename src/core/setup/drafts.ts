import { err } from '../../engine/result';
import type { Setup } from '../../engine/setup';
import { validateSetup } from '../../engine/setup-faults';
import {
  addDraft,
  isDraftResumable,
  isSameSetup,
  promoteDraft,
  redoDraft,
  undoDraft,
  type Draft,
  type DraftInterpretation,
  type Revision,
} from '../../records/setup/draft';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';
import { listBlankSlots, listSlotsInEntryOrder, getTopSlot } from './slots';
import { getOpenDraft } from './state';

// Operations that switch the open draft. None overwrites a draft.

export const draftHandlers: IntentHandlers<'takeUpDraft'> = {
  /** Another window's draft gets a new id, since this window may hold a different copy of it. */
  takeUpDraft(tx, { draft }) {
    const existing = getDrafts(tx).find(({ id, setup }) => id === draft.id && isSameSetup(setup, draft.setup));
    const copy = { ...draft, id: tx.context.id, previousId: undefined, nextId: undefined };
    return openDraft(tx, existing ?? copy);
  },
};

/** Undo and redo on the set-up table. */
export const draftHistoryHandlers: IntentHandlers<'undo' | 'redo'> = {
  undo(tx) {
    if (!tx.state.ui.typedRank)
      return applyHistoryStep(tx, undoDraft(getDrafts(tx), tx.context.order)) ?? err({ code: 'nothingToUndo' });
    tx.updateUi({ typedRank: undefined });
    return DONE;
  },
  redo: (tx) => applyHistoryStep(tx, redoDraft(getDrafts(tx), tx.context.order)) ?? err({ code: 'nothingToRedo' }),
};

export const getDrafts = (tx: Transaction): readonly Draft[] => tx.state.openRounds.drafts ?? [];

const setDrafts = (tx: Transaction, drafts: readonly Draft[]): void =>
  tx.set({ openRounds: { ...tx.state.openRounds, drafts } });

export const putDraft = (tx: Transaction, draft: Draft): void => setDrafts(tx, promoteDraft(getDrafts(tx), draft));

export const discardDraft = (tx: Transaction, draft: Draft): void =>
  putDraft(tx, { ...draft, isDiscarded: true, editedAt: tx.context.order });

/** Keeps the saved `isDraftOpen` flag in sync with the mode, so that a reload reopens the draft. */
export function reconcileDraft(tx: Transaction): void {
  const { openRounds, mode } = tx.state;
  const isDraftOpen = mode.kind === 'settingUp';
  if (isDraftOpen !== (openRounds.isDraftOpen ?? false)) tx.set({ openRounds: { ...openRounds, isDraftOpen } });
}

/** Creates a revision of `setup` with the cursor at its first validation error or unknown card. */
export function createRevision(setup: Setup): Revision {
  const { pile, level = 0 } = validateSetup(setup).find((fault) => fault.pile) ?? listBlankSlots(setup)[0] ?? {};
  const firstPile = listSlotsInEntryOrder(setup)[0]?.pile ?? 's';
  return { setup, cursor: pile ? { pile, level } : getTopSlot(setup, firstPile) };
}

/** Opens a new draft of `setup`. The previous draft is kept, and undo returns to it. */
export function startDraft(
  tx: Transaction,
  setup: Setup,
  readings: readonly DraftInterpretation[] = [],
): CommandResult {
  // The same text, pasted again, replaces its unedited draft.
  const isDuplicate = (draft: Draft) =>
    draft.undoStack.length + draft.redoStack.length === 0 && isSameSetup(draft.setup, setup);
  const drafts = addDraft(
    getDrafts(tx).filter((draft) => !isDuplicate(draft)),
    {
      ...createRevision(setup),
      id: tx.context.id,
      editedAt: tx.context.order,
      interpretations: readings.map((interpretation) => ({
        setup: interpretation.setup,
        assumed: interpretation.assumed,
      })),
      undoStack: [],
      redoStack: [],
    },
  );
  showDrafts(tx, drafts);
  const [, displaced] = drafts;
  if (readings.length === 0 && displaced && isDraftResumable(displaced))
    tx.showNotice({ code: 'draftWaits', command: 'undo' });
  return DONE;
}

export const openDraft = (tx: Transaction, draft: Draft): CommandResult =>
  showDrafts(tx, promoteDraft(getDrafts(tx), draft));

function showDrafts(tx: Transaction, drafts: readonly Draft[]): CommandResult {
  tx.clearPositionState();
  setDrafts(tx, drafts);
  tx.set({ mode: { kind: 'settingUp' } });
  if (drafts[0]) tx.announce({ code: 'settingUp', rules: drafts[0].setup.variant.rules });
  showAssumptionsNotice(tx);
  tx.addEffect({ type: 'reveal' });
  return DONE;
}

/** Shows the parser's assumptions, if the open draft came from pasted text. */
export function showAssumptionsNotice(tx: Transaction): void {
  const { interpretations = [], interpretationIndex = 0 } = getOpenDraft(tx.state) ?? {};
  const interpretation = interpretations[interpretationIndex];
  if (interpretation)
    tx.showNotice({ code: 'readAs', assumed: interpretation.assumed, hasAlternatives: interpretations.length > 1 });
}

function applyHistoryStep(tx: Transaction, drafts: readonly Draft[] | undefined): CommandResult {
  if (!drafts) return undefined;
  const [[before], [after]] = [getDrafts(tx), drafts];
  if (after?.id !== before?.id || after?.interpretationIndex !== before?.interpretationIndex)
    return showDrafts(tx, drafts);
  setDrafts(tx, drafts);
  tx.updateUi({ typedRank: undefined, notice: undefined });
  return DONE;
}
