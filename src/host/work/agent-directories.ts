import type { AgentFiles } from '../platform/agent-files';

type PathResolver = Pick<AgentFiles, 'isWindows' | 'getRealPath' | 'resolvePath'>;

/** Returns a comparable form of `path` that ends in `/`, or `undefined` if `path` is not absolute. */
function normalizeDirectory(files: PathResolver, path: string): string | undefined {
  // Git Bash writes `C:\src` as `/c/src`, Cygwin as `/cygdrive/c/src`, and a URI as `/c:/src`.
  const nativePath = files.isWindows ? path.replace(/^(?:\/cygdrive)?\/([a-z]):?(?:\/|$)/i, '$1:/') : path;
  if (!(files.isWindows ? /^(?:[a-z]:[\\/]|[\\/]{2})/i : /^\//).test(nativePath)) return undefined;
  const realPath = files.getRealPath(nativePath);
  return (files.isWindows ? realPath.replaceAll('\\', '/').toLowerCase() : realPath).replace(/\/?$/, '/');
}

/**
 * Whether an agent in `agentDirectory` belongs to a window with `workspaceDirectories`: it is inside one of them, or
 * above one but not at or above the home directory. An empty window has only the home directory, where its terminals start.
 */
export function isWindowDirectory(
  files: PathResolver,
  agentDirectory: string,
  workspaceDirectories: readonly string[] | undefined,
): boolean {
  const agentPath = normalizeDirectory(files, agentDirectory);
  const homePath = normalizeDirectory(files, files.resolvePath());
  if (!agentPath) return false;
  if (!workspaceDirectories) return agentPath === homePath;
  const isProject = !homePath?.startsWith(agentPath) && !/^(?:[a-z]:)?\/$/.test(agentPath);
  return workspaceDirectories
    .flatMap((directory) => normalizeDirectory(files, directory) ?? [])
    .some((path) => agentPath.startsWith(path) || (isProject && path.startsWith(agentPath)));
}
