import { isDraftResumable, type Draft } from './draft';
import type { OpenRounds } from '../rounds/open-rounds';
import type { Save } from '../saves/save';
import { deserializeDraft, parseDraftList, type StoredDraft } from './codec';

// Several windows can each hold a copy of one draft, and edit it differently. Copies are compared by content.

const isBorrowed = ({ editedAt, borrowedAt }: Draft | StoredDraft): boolean => editedAt === borrowedAt;

/** Returns the save's drafts, excluding unedited copies of other workspaces' drafts. */
export const getOwnDrafts = (save: Save): StoredDraft[] =>
  parseDraftList(save.draft).drafts.filter((draft) => !isBorrowed(draft));

/** Marks the loaded drafts as borrowed if `isCopied`, and removes borrowed ones that have a later edit in `saves`. */
export function reconcileDrafts(openRounds: OpenRounds, isCopied: boolean, saves: readonly Save[]): OpenRounds {
  if (!openRounds.drafts) return openRounds;
  const copies = saves.flatMap(getOwnDrafts);
  const isStale = (draft: Draft) =>
    isBorrowed(draft) && copies.some(({ id, editedAt }) => id === draft.id && editedAt > draft.editedAt);
  const marked = openRounds.drafts.map((draft) => (isCopied ? { ...draft, borrowedAt: draft.editedAt } : draft));
  const drafts = marked.filter((draft) => !isStale(draft));
  return { ...openRounds, drafts, isDraftOpen: openRounds.isDraftOpen && drafts[0] === marked[0] };
}

/** Whether `copy` is no older than `draft`, and has its current position as a revision. */
const supersedesDraft = (copy: StoredDraft, draft: StoredDraft): boolean =>
  copy.editedAt >= draft.editedAt &&
  [copy, ...copy.undoStack, ...copy.redoStack].some(
    ({ rules, layout }) => layout === draft.layout && rules.game === draft.rules.game,
  );

/** Returns the resumable drafts in `copies` that neither a draft in `retained` nor another copy supersedes. */
export function findUnsupersededDrafts(copies: readonly StoredDraft[], retained: readonly StoredDraft[]): Draft[] {
  const newestFirst = copies.toSorted((a, b) => b.editedAt - a.editedAt);
  return newestFirst
    .filter(
      (draft, index) => ![...retained, ...newestFirst.slice(0, index)].some((copy) => supersedesDraft(copy, draft)),
    )
    .map(deserializeDraft)
    .filter(isDraftResumable);
}
