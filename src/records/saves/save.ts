import * as v from 'valibot';
import { ok, err, type Result } from '../../engine/result';
import { CountSchema, IdSchema, hasNewerVersion, omitUndefined } from '../fields/fields';
import type { GameRecord } from '../history/game-record';
import { countMoves } from '../fields/lines';
import type { Round } from '../rounds/round';
import { withoutPuzzle, type OpenRounds } from '../rounds/open-rounds';
import { deserializePuzzleRound, serializePuzzleRound } from '../puzzle/codec';
import { deserializeRound, parseStoredRound, serializeRound, type StoredRound } from './round-codec';
import { deserializeDraft, parseDraftList, serializeDraftList } from '../setup/codec';

const VERSION = 2;
export const MAX_SAVE_LENGTH = 16_000_000;

/** Rounds and records are validated individually, so that an invalid one does not affect the rest. */
const SaveSchema = v.object({
  version: v.picklist([1, VERSION]),
  owner: v.object({ window: IdSchema, workspace: IdSchema }),
  /** A logical timestamp. */
  savedAt: CountSchema,
  paused: v.boolean(),
  rounds: v.array(v.unknown()),
  previous: v.optional(v.unknown()),
  puzzle: v.optional(v.unknown()),
  draft: v.optional(v.unknown()),
  /** Records that could not be written to the history yet. */
  unfiled: v.optional(v.array(v.unknown()), []),
});
export type Save = v.InferOutput<typeof SaveSchema>;

/** The window and workspace that wrote a save. */
export type SaveOwner = Save['owner'];

/** The in-memory form of a save. */
export interface SaveContents {
  readonly openRounds: OpenRounds;
  readonly paused: boolean;
  /** Stored rounds that this version cannot deserialize. They are written back unchanged. */
  readonly unreadableRounds: readonly unknown[];
}

export function serializeSave(
  { openRounds, paused, unreadableRounds }: SaveContents,
  owner: SaveOwner,
  savedAt: number,
  unfiled: readonly GameRecord[] = [],
): Save {
  const { rounds, previous } = withoutPuzzle(openRounds);
  const puzzle = serializePuzzleRound(openRounds.rounds[0]);
  return {
    version: VERSION,
    owner,
    savedAt,
    paused,
    rounds: [...rounds.map(serializeRound), ...unreadableRounds],
    ...(previous && { previous: serializeRound(previous) }),
    ...(puzzle && { puzzle }),
    ...(openRounds.drafts && { draft: serializeDraftList(openRounds) }),
    unfiled: [...unfiled],
  };
}

export interface SaveRefusal {
  readonly code: 'saveIsDamaged' | 'saveIsNewer';
}

export function parseSave(stored: unknown): Result<Save, SaveRefusal> {
  if (hasNewerVersion(VERSION, stored)) return err({ code: 'saveIsNewer' });
  const parsed = v.safeParse(SaveSchema, stored, { abortEarly: true });
  if (!parsed.success) return err({ code: 'saveIsDamaged' });
  return ok(parsed.output.version === 1 ? migrateFromVersion1(parsed.output) : parsed.output);
}

/**
 * Version 1 had no `playedAt`, and kept a restarted game's moves only in `previous`. A finished round gets no
 * `playedAt`, so it is never recovered into the history: a reset, which version 1 did not mark, may have removed it.
 */
function migrateFromVersion1(save: Save): Save {
  const previous = parseStoredRound(save.previous);
  const migrateRound = (stored: unknown) => {
    const round = parseStoredRound(stored);
    if (!round || round.finished) return stored;
    const isPreviousLonger = previous?.id === round.id && countMoves(previous.moves) > countMoves(round.moves);
    return { ...round, playedAt: save.savedAt, ...(isPreviousLonger && { otherLines: [previous.moves] }) };
  };
  return { ...save, version: VERSION, rounds: save.rounds.map(migrateRound) };
}

/** Returns the save's valid rounds, excluding borrowed copies. */
export const getOwnRounds = ({ rounds }: Save): StoredRound[] =>
  rounds
    .map(parseStoredRound)
    .filter((round) => round !== undefined)
    .filter(({ borrowed }) => !borrowed);

/** Replays the rounds of `save`. `selectCopy` may substitute a later copy of the same round. */
export function deserializeSave(save: Save, selectCopy = (round: StoredRound) => round): SaveContents {
  const unreadableRounds: unknown[] = [];
  const deserialize = (stored: unknown, select: typeof selectCopy): Round[] => {
    const parsed = parseStoredRound(stored);
    const round = parsed && (deserializeRound(select(parsed)) ?? deserializeRound(parsed));
    if (!round) unreadableRounds.push(stored);
    return round ? [round] : [];
  };
  const puzzle = deserializePuzzleRound(save.puzzle);
  const rounds = [...(puzzle ? [puzzle] : []), ...save.rounds.flatMap((stored) => deserialize(stored, selectCopy))];
  const [previous] = save.previous === undefined ? [] : deserialize(save.previous, (round) => round);
  const { drafts, isOpen } = parseDraftList(save.draft);
  const openRounds = omitUndefined<OpenRounds>({
    rounds,
    previous,
    drafts: drafts.length > 0 ? drafts.map(deserializeDraft) : undefined,
    isDraftOpen: drafts.length > 0 ? isOpen : undefined,
  });
  return { openRounds, paused: save.paused, unreadableRounds };
}
