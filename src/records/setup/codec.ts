import * as v from 'valibot';
import { KING, SUITS } from '../../engine/cards';
import { serializeLayout, createStartPosition } from '../../engine/layout';
import { hasPile } from '../../engine/play';
import { toSetup, type Setup, type Slot } from '../../engine/setup';
import { getGameType } from '../../games';
import { CountSchema, IdSchema, RulesSchema } from '../fields/fields';
import { MAX_LAYOUT_LENGTH } from '../fields/stored-moves';
import type { Draft, DraftInterpretation, Revision } from './draft';
import type { OpenRounds } from '../rounds/open-rounds';

const VERSION = 2;
/** The total undo or redo depth in a save, allotted to the drafts from the most recent on. Exceeds the largest deck. */
const MAX_STORED_DEPTH = 120;

/** A draft may be an impossible position, so only the syntax of its layout is validated. */
const SetupSchema = v.object({
  rules: RulesSchema,
  layout: v.pipe(v.string(), v.maxLength(MAX_LAYOUT_LENGTH), v.regex(/^v2:\d( \w+:\d+:[\w?]+)*$/)),
});
type StoredSetup = v.InferOutput<typeof SetupSchema>;

const RevisionSchema = v.object({
  ...SetupSchema.entries,
  cursor: v.object({ pile: v.string(), level: CountSchema }),
  readingIndex: v.optional(CountSchema),
});
type StoredRevision = v.InferOutput<typeof RevisionSchema>;

const FaceSchema = v.object({ rank: v.pipe(CountSchema, v.minValue(1), v.maxValue(KING)), suit: v.picklist(SUITS) });

const AssumptionSchema = v.union([
  v.object({ code: v.literal('game'), rules: RulesSchema }),
  v.object({ code: v.literal('way'), way: v.picklist(['columns', 'rows', 'deck', 'columnsInTurn']) }),
  v.object({
    code: v.picklist(['stockTop', 'wasteTop']),
    end: v.picklist(['first', 'last', 'lastRow']),
    card: v.optional(FaceSchema),
  }),
  v.object({ code: v.literal('unlabelledStock'), line: CountSchema }),
  v.object({ code: v.picklist(['stockCounted', 'emptyColumns']), count: CountSchema }),
  v.object({ code: v.picklist(['shortRows', 'topCardFirst', 'faceDownGuessed', 'missingAreUp', 'onlyTopCards']) }),
]);

/** An invalid list parses as empty, so that the current revision still loads. */
const DraftSchema = v.object({
  ...RevisionSchema.entries,
  id: IdSchema,
  editedAt: CountSchema,
  borrowedAt: v.optional(CountSchema),
  readings: v.fallback(v.array(v.object({ ...SetupSchema.entries, assumed: v.array(AssumptionSchema) })), []),
  undoStack: v.fallback(v.array(RevisionSchema), []),
  redoStack: v.fallback(v.array(RevisionSchema), []),
  previousId: v.optional(IdSchema),
  nextId: v.optional(IdSchema),
  isDiscarded: v.optional(v.boolean()),
});
export type StoredDraft = v.InferOutput<typeof DraftSchema>;

/** A save's field `draft`. Version 1 held one draft, with no id. */
const DraftListSchema = v.union([
  v.object({ version: v.literal(VERSION), isOpen: v.boolean(), drafts: v.array(v.unknown()) }),
  v.pipe(
    v.object({ ...RevisionSchema.entries, version: v.literal(1), isOpen: v.boolean() }),
    v.transform(({ isOpen, ...revision }) => ({ isOpen, drafts: [{ ...revision, id: 'v1', editedAt: 0 }] })),
  ),
]);

const serializeSetup = ({ variant, piles, refills }: Setup): StoredSetup => ({
  rules: variant.rules,
  layout: serializeLayout(variant, piles, refills),
});

const serializeRevision = ({ setup, cursor: { pile, level }, interpretationIndex }: Revision): StoredRevision => ({
  ...serializeSetup(setup),
  cursor: { pile, level },
  readingIndex: interpretationIndex,
});

/** Truncates the undo and redo stacks to `depth` revisions each. */
export function serializeDraft(draft: Draft, depth = Infinity): StoredDraft {
  const { id, editedAt, borrowedAt, previousId, nextId, isDiscarded } = draft;
  return {
    ...serializeRevision(draft),
    id,
    editedAt,
    borrowedAt,
    previousId,
    nextId,
    isDiscarded,
    readings: draft.interpretations.map(({ setup, assumed }) => ({ ...serializeSetup(setup), assumed: [...assumed] })),
    undoStack: draft.undoStack.slice(0, depth).map(serializeRevision),
    redoStack: draft.redoStack.slice(0, depth).map(serializeRevision),
  };
}

export function serializeDraftList({
  drafts = [],
  isDraftOpen = false,
}: OpenRounds): v.InferInput<typeof DraftListSchema> {
  let remainingDepth = MAX_STORED_DEPTH;
  const stored = drafts.map((draft) => {
    const entry = serializeDraft(draft, draft.isDiscarded ? 0 : remainingDepth);
    remainingDepth -= Math.max(entry.undoStack.length, entry.redoStack.length);
    return entry;
  });
  return { version: VERSION, isOpen: isDraftOpen, drafts: stored };
}

/** Checks the drafts one by one, so that an invalid one does not affect the rest. */
export function parseDraftList(stored: unknown): { drafts: StoredDraft[]; isOpen: boolean } {
  const list = v.safeParse(DraftListSchema, stored);
  if (!list.success) return { drafts: [], isOpen: false };
  const parsed = list.output.drafts.map((draft) => v.safeParse(DraftSchema, draft));
  return {
    drafts: parsed.flatMap(({ success, output }) => (success ? [output] : [])),
    isOpen: list.output.isOpen && parsed[0]?.success === true,
  };
}

function deserializeSetup({ rules, layout }: StoredSetup): Setup {
  const variant = getGameType(rules).createVariant(rules);
  return toSetup(variant, createStartPosition(variant, layout));
}

function deserializeRevision(stored: StoredRevision): Revision {
  const setup = deserializeSetup(stored);
  const { pile, level } = stored.cursor;
  const cursor: Slot = hasPile(setup.variant, pile)
    ? { pile, level }
    : { pile: setup.variant.pileSpecs[0]?.id ?? 's', level: 0 };
  return { setup, cursor, interpretationIndex: stored.readingIndex };
}

export function deserializeDraft(stored: StoredDraft): Draft {
  const { id, editedAt, borrowedAt, previousId, nextId, isDiscarded } = stored;
  return {
    ...deserializeRevision(stored),
    id,
    editedAt,
    borrowedAt,
    previousId,
    nextId,
    isDiscarded,
    interpretations: stored.readings.map((interpretation): DraftInterpretation => ({
      setup: deserializeSetup(interpretation),
      assumed: interpretation.assumed,
    })),
    undoStack: stored.undoStack.map(deserializeRevision),
    redoStack: stored.redoStack.map(deserializeRevision),
  };
}
