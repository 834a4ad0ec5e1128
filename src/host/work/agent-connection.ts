import * as v from 'valibot';
import type { AgentFiles } from '../platform/agent-files';
import { addHooks, hasHooks, removeHooks } from './agent-config';
import { AGENTS, type AgentId } from './agent-hooks';

/** A planned edit of an agent's configuration. `undefined` stands for a missing file. */
export interface ConfigChange {
  readonly file: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
  /** Writes `after`. Resolves to `false`, and writes nothing, if the file no longer holds `before`. */
  apply(): Promise<boolean>;
}

/**
 * `removeHooks` cannot tell whether an empty container, or the file itself, predates the hooks. If so, this patch turns
 * its result, identified by `hash`, into the original text. It replaces the range from `start` to `end` with `text`.
 */
const PATCH_SCHEMA = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), hash: v.string(), start: v.number(), end: v.number(), text: v.string() }),
);

async function hashText(text: string): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))).join('.');
}

async function createPatch(source: string, target: string): Promise<string> {
  let [start, end, targetEnd] = [0, source.length, target.length];
  while (start < end && source[start] === target[start]) start++;
  while (start < Math.min(end, targetEnd) && source[end - 1] === target[targetEnd - 1])
    [end, targetEnd] = [end - 1, targetEnd - 1];
  return JSON.stringify({ version: 1, hash: await hashText(source), start, end, text: target.slice(start, targetEnd) });
}

/** Returns `source` itself if `patchText` is missing, damaged or for another text. */
async function applyPatch(source: string | undefined, patchText: string | undefined): Promise<string | undefined> {
  const { success, output: patch } = v.safeParse(PATCH_SCHEMA, patchText);
  const text = source ?? '';
  if (!success || patch.hash !== (await hashText(text))) return source;
  return text.slice(0, patch.start) + patch.text + text.slice(patch.end);
}

export function getConfigPath(files: AgentFiles, agentId: AgentId): string {
  const { configDirectory, configDirectoryVariable, configFile } = AGENTS[agentId];
  const override = configDirectoryVariable && files.environment[configDirectoryVariable];
  return files.resolvePath(override || configDirectory, configFile);
}

/** Reads the agent's configuration, and writes nothing. Throws `JsoncError` if the configuration is malformed. */
export async function planConfigChange(
  files: AgentFiles,
  agentId: AgentId,
  action: 'connect' | 'disconnect',
): Promise<ConfigChange> {
  const file = getConfigPath(files, agentId);
  const patchFile = files.resolvePath('.klondike', `${agentId}-restore.json`);
  const before = await files.readText(file);
  const stripped = removeHooks(before, agentId);
  const original = stripped === before ? before : await applyPatch(stripped, await files.readText(patchFile));
  let after = original;
  if (action === 'connect')
    after = hasHooks(before, agentId, files.isWindows) ? before : addHooks(original, agentId, files.isWindows);
  return {
    file,
    before,
    after,
    async apply() {
      if ((await files.readText(file)) !== before) return false;
      const restored = removeHooks(after, agentId);
      const needsPatch = original !== undefined && restored !== original;
      if (needsPatch) await files.writeText(patchFile, await createPatch(restored ?? '', original));
      await files.writeText(file, after);
      if (!needsPatch) await files.writeText(patchFile, undefined);
      return true;
    },
  };
}
