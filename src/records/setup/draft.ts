import { serializeLayout } from '../../engine/layout';
import { createBlankSetup, type Setup, type Slot } from '../../engine/setup';
import type { Assumption } from './assumption';

/** One state of a draft. Undo and redo step through these. */
export interface Revision {
  readonly setup: Setup;
  readonly cursor: Slot;
  /** The index in the draft's `interpretations` that this revision derives from. */
  readonly interpretationIndex?: number;
}

/** One interpretation of a pasted text. */
export interface DraftInterpretation {
  readonly setup: Setup;
  readonly assumed: readonly Assumption[];
}

/** A position that is being set up, at its current revision. It can be suspended like a round. */
export interface Draft extends Revision {
  readonly id: string;
  /** Logical timestamp of the last edit. Orders the windows' copies of one draft. */
  readonly editedAt: number;
  /** Its `editedAt` when it was copied from another workspace's save. Until the next edit, that save owns it. */
  readonly borrowedAt?: number;
  readonly interpretations: readonly DraftInterpretation[];
  /** Both stacks have their top at index 0. */
  readonly undoStack: readonly Revision[];
  readonly redoStack: readonly Revision[];
  /** The draft that this one displaced. Undo opens it once `undoStack` is empty. */
  readonly previousId?: string;
  /** The draft that undo has left for this one. Redo opens it. */
  readonly nextId?: string;
  /** Whether the draft was cleared or played. It is then unlisted, and only undo opens it. */
  readonly isDiscarded?: boolean;
}

const MAX_UNDO_DEPTH = 1000;
const MAX_DISCARDED_COUNT = 20;

const serializeSetupLayout = ({ variant, piles, refills }: Setup): string => serializeLayout(variant, piles, refills);

export const isSameSetup = (a: Setup, b: Setup): boolean =>
  serializeSetupLayout(a) === serializeSetupLayout(b) &&
  Object.entries(a.variant.rules).every(([name, value]) => b.variant.rules[name] === value);

export const isBlankRevision = ({ setup }: Revision): boolean => isSameSetup(setup, createBlankSetup(setup.variant));

export const isDraftResumable = (draft: Draft): boolean => !draft.isDiscarded && !isBlankRevision(draft);

const getRevision = ({ setup, cursor, interpretationIndex }: Revision): Revision => ({
  setup,
  cursor,
  interpretationIndex,
});

/** Makes `revision` current. A change of the cursor alone is no undo step. */
export function reviseDraft(draft: Draft, revision: Revision, editedAt: number): Draft {
  if (isSameSetup(draft.setup, revision.setup)) return { ...draft, ...revision };
  const undoStack = [getRevision(draft), ...draft.undoStack].slice(0, MAX_UNDO_DEPTH);
  return { ...draft, ...revision, editedAt, undoStack, redoStack: [], nextId: undefined };
}

/** Puts `draft` at index 0, in place of the one with its id. */
export const promoteDraft = (drafts: readonly Draft[], draft: Draft): Draft[] => [
  draft,
  ...drafts.filter(({ id }) => id !== draft.id),
];

/** Adds `draft` at index 0. Of the others, it drops those that were never edited, and the oldest discarded ones. */
export function addDraft(drafts: readonly Draft[], draft: Draft): Draft[] {
  const edited = drafts.filter((other) => ![other, ...other.undoStack, ...other.redoStack].every(isBlankRevision));
  const expired = edited.filter((other) => !isDraftResumable(other)).slice(MAX_DISCARDED_COUNT);
  const retained = edited.filter((other) => !expired.includes(other));
  return [{ ...draft, previousId: retained[0]?.id }, ...retained];
}

/** The drafts after one undo step of the first, or `undefined` if there is none. */
export function undoDraft(drafts: readonly Draft[], editedAt: number): Draft[] | undefined {
  const [draft] = drafts;
  if (!draft) return undefined;
  const [revision, ...undoStack] = draft.undoStack;
  if (revision) {
    const redoStack = [getRevision(draft), ...draft.redoStack];
    return promoteDraft(drafts, { ...draft, ...revision, editedAt, undoStack, redoStack });
  }
  const previous = drafts.find(({ id }) => id === draft.previousId);
  return previous && promoteDraft(drafts, { ...previous, editedAt, isDiscarded: false, nextId: draft.id });
}

/** The drafts after one redo step of the first, or `undefined` if there is none. */
export function redoDraft(drafts: readonly Draft[], editedAt: number): Draft[] | undefined {
  const [draft] = drafts;
  if (!draft) return undefined;
  const [revision, ...redoStack] = draft.redoStack;
  if (revision) {
    const undoStack = [getRevision(draft), ...draft.undoStack];
    return promoteDraft(drafts, { ...draft, ...revision, editedAt, undoStack, redoStack });
  }
  const next = drafts.find(({ id }) => id === draft.nextId);
  return next && promoteDraft(drafts, { ...next, editedAt, isDiscarded: false });
}
