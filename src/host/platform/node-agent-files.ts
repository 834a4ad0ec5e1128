import { existsSync, readdirSync, readFileSync, realpathSync, statSync, watch, type FSWatcher } from 'node:fs';
import {
  access,
  chmod,
  constants,
  mkdir,
  readFile,
  readlink,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { AgentFiles, CallFile } from './agent-files';

const MAX_CALL_FILE_BYTES = 16_384;

function ignoreMissingFile(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  return undefined;
}

/** Unlike `realpath`, also follows a symlink whose target does not exist. */
async function resolveSymlinks(path: string): Promise<string> {
  const realPath = await realpath(path).catch(ignoreMissingFile);
  if (realPath) return realPath;
  const target = await readlink(path).catch(ignoreMissingFile);
  return target ? resolveSymlinks(resolve(await realpath(dirname(path)), target)) : path;
}

async function writeText(path: string, text: string | undefined): Promise<void> {
  const target = await resolveSymlinks(path);
  const stats = await stat(target).catch(ignoreMissingFile);
  // A rename would replace a read-only file too.
  if (stats) await access(target, constants.W_OK);
  if (text === undefined) return rm(target, { force: true });
  await mkdir(dirname(target), { recursive: true, mode: 0o700 });
  const temporaryPath = `${target}.${crypto.randomUUID()}.tmp`;
  try {
    await writeFile(temporaryPath, text, { mode: 0o600, flush: true });
    if (stats) await chmod(temporaryPath, stats.mode);
    await rename(temporaryPath, target);
  } finally {
    await rm(temporaryPath, { force: true });
  }
}

function readCallFile(directory: string, name: string): CallFile[] {
  const path = join(directory, name);
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size === 0 || stats.size > MAX_CALL_FILE_BYTES) return [];
    const bytes = readFileSync(path);
    const isStable = bytes.length === stats.size && statSync(path).mtimeMs === stats.mtimeMs;
    return isStable ? [{ name, text: bytes.toString(), modifiedMs: stats.mtimeMs }] : [];
  } catch {
    // The file was deleted, or its writer has locked it. The end of a write raises another change event.
    return [];
  }
}

const findExistingAncestor = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : findExistingAncestor(dirname(path));

/** While `directory` is missing, watches its nearest ancestor for its creation. */
function watchDirectory(directory: string, onChange: () => void, onError: (error: unknown) => void): () => void {
  let watcher: FSWatcher | undefined;
  function startWatcher(): void {
    watcher?.close();
    const path = findExistingAncestor(directory);
    watcher = watch(path, { persistent: false }, (_, name) => {
      if (name === null || directory.split(sep).includes(basename(name))) restartWatcher();
      else if (path === directory) onChange();
    });
    // Windows reports the deletion of a watched directory as an error.
    watcher.on('error', (error) => (existsSync(path) ? onError(error) : restartWatcher()));
    if (findExistingAncestor(directory) !== path) startWatcher();
  }
  function restartWatcher(): void {
    try {
      startWatcher();
      onChange();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') restartWatcher();
      else onError(error);
    }
  }
  restartWatcher();
  return () => watcher?.close();
}

export const createAgentFiles = (homeDirectory: string, environment: AgentFiles['environment']): AgentFiles => ({
  isWindows: process.platform === 'win32',
  environment,
  resolvePath: (...segments) => resolve(homeDirectory, ...segments),
  getRealPath(path) {
    try {
      return realpathSync.native(path);
    } catch {
      return path;
    }
  },
  async readText(path) {
    const bytes = await readFile(path).catch(ignoreMissingFile);
    return bytes && new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  },
  writeText,
  readCallFiles(directory) {
    try {
      return readdirSync(directory).flatMap((name) => readCallFile(directory, name));
    } catch {
      // No hook has created the directory yet.
      return [];
    }
  },
  watchDirectory,
});
