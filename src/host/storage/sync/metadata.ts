import * as v from 'valibot';
import { t } from '../../../language/message';
import { IdSchema, parseJson } from '../../../records/fields/fields';
import { AppendOnlyDirectory } from '../append-only-directory';
import { isSameJson } from '../global-state';
import { FileError } from '../environment';
import { ResultClaimSchema, resolveClaims } from './share';
import { ResetTimestampsSchema, mergeByKey, type ResetTimestamps } from './value';

const SyncMetadataSchema = v.object({
  version: v.literal(1),
  /** This machine's ids. The first is in use; there are more if two windows generated one concurrently. */
  machines: v.array(IdSchema),
  cleared: ResetTimestampsSchema,
  /** The id hashes of games that were received unfinished from another machine. */
  travelled: v.array(IdSchema),
  /** Other machines' results for games that this one also has. Retained because shares drop old entries. */
  rivals: v.array(ResultClaimSchema),
});
/**
 * Sync state with the same lifetime as the history, stored in the history directory. This type is the stored schema.
 */
export type SyncMetadata = v.InferOutput<typeof SyncMetadataSchema>;

/** The metadata is written twice, since a machine that lost its id would count all its games again under a new one. */
const REPLICA_PREFIXES = ['sync-', 'spare-sync-'];

export function mergeSyncMetadata(...parts: Partial<SyncMetadata>[]): SyncMetadata {
  const toSortedSet = (names: string[]) => [...new Set(names)].sort();
  return {
    version: 1,
    machines: toSortedSet(parts.flatMap(({ machines = [] }) => machines)),
    cleared: parts.reduce<ResetTimestamps>((merged, { cleared = {} }) => mergeByKey(merged, cleared, Math.max), {}),
    travelled: toSortedSet(parts.flatMap(({ travelled = [] }) => travelled)),
    rivals: [...resolveClaims(parts.flatMap(({ rivals = [] }) => rivals)).values()],
  };
}

export const readSyncMetadata = async (directory: AppendOnlyDirectory): Promise<SyncMetadata> =>
  mergeSyncMetadata(...(await readReplicas(directory)).values());

/** Merges in the result of `getAdditions`, restores a lost replica, and returns the merged metadata. */
export async function updateSyncMetadata(
  directory: AppendOnlyDirectory,
  getAdditions: (existing: SyncMetadata) => Partial<SyncMetadata>,
): Promise<SyncMetadata> {
  const files = await readReplicas(directory);
  const metadata = mergeSyncMetadata(...files.values(), getAdditions(mergeSyncMetadata(...files.values())));
  const isStored = (prefix: string) =>
    [...files].some(([name, stored]) => name.startsWith(prefix) && isSameJson(stored, metadata));
  if (REPLICA_PREFIXES.every(isStored)) return metadata;
  for (const prefix of REPLICA_PREFIXES) await directory.addFile(prefix, '.json', JSON.stringify(metadata));
  for (const name of files.keys()) await directory.tryRemoveFile(name);
  return metadata;
}

async function readReplicas(directory: AppendOnlyDirectory): Promise<Map<string, SyncMetadata>> {
  const files = new Map<string, SyncMetadata>();
  const selectReplicas = (names: string[]) => {
    files.clear();
    return names.filter((name) => REPLICA_PREFIXES.some((prefix) => name.startsWith(prefix)));
  };
  const { errors, isComplete } = await directory.readFiles(selectReplicas, (name, text) => {
    const parsed = v.safeParse(SyncMetadataSchema, parseJson(text), { abortEarly: true });
    if (parsed.success) files.set(name, parsed.output);
  });
  for (const error of errors.values()) throw error;
  // On vscode.dev a tab goes on listing the files that another tab has deleted.
  if (!isComplete) throw new FileError(t`Another window has changed it. Reload this window and try again.`);
  return files;
}
