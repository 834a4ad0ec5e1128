import type { OpenRounds } from '../rounds/open-rounds';
import { findUnfinishedCopies } from './copies';
import { findUnsupersededDrafts, getOwnDrafts } from '../setup/draft-copies';
import { getOwnRounds, type Save } from './save';
import { deserializeRound, type StoredRound } from './round-codec';

// An unfinished game can be stored as a history record. A draft, an unplayed board and a duel turn need a save.

export const isRecordable = ({ started, duel }: StoredRound): boolean => started && !duel;

/** Returns the rounds and drafts of `save` that `others` lack and no record can represent, or `undefined` if none. */
export function findUnrecordableProgress(save: Save, others: readonly Save[]): OpenRounds | undefined {
  const drafts = findUnsupersededDrafts(getOwnDrafts(save), others.flatMap(getOwnDrafts));
  const rounds = findUnfinishedCopies(getOwnRounds(save), others.flatMap(getOwnRounds))
    .filter((round) => !isRecordable(round))
    .flatMap((round) => deserializeRound(round) ?? []);
  return drafts.length + rounds.length > 0 ? { rounds, drafts } : undefined;
}

/** Appends the rounds and drafts of `added` whose ids are not in `openRounds`. */
export function mergeOpenRounds(openRounds: OpenRounds, added: OpenRounds | undefined): OpenRounds {
  if (!added) return openRounds;
  const appendMissing = <T extends { readonly id: string }>(items: readonly T[] = [], others: readonly T[] = []) => [
    ...items,
    ...others.filter(({ id }) => !items.some((item) => item.id === id)),
  ];
  return {
    ...openRounds,
    rounds: appendMissing(openRounds.rounds, added.rounds),
    drafts: appendMissing(openRounds.drafts, added.drafts),
  };
}
