/** The fields of `process` that determine which editor can run. */
interface ProcessInfo {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
}

export type EditorChoice =
  { kind: 'desktop'; program: string } | { kind: 'server'; reason: string } | { kind: 'none'; advice: string };

export const hasDisplay = ({ platform, env }: ProcessInfo): boolean =>
  platform === 'win32' || platform === 'darwin' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);

/** Selects the editor for `npm start`. `editorPaths` lists the desktop editors in order of preference. */
export function chooseEditor(processInfo: ProcessInfo, editorPaths: readonly (string | undefined)[]): EditorChoice {
  if (!hasDisplay(processInfo)) return { kind: 'server', reason: 'There is no display' };
  // In a remote terminal, `code` only forwards to the open window and cannot load an extension.
  const program = editorPaths.find((path) => path && !path.includes('remote-cli'));
  if (program) return { kind: 'desktop', program };
  // code-server has no Windows build.
  return processInfo.platform === 'win32'
    ? {
        kind: 'none',
        advice: 'VS Code was not found. Install it from https://code.visualstudio.com, and run npm start again.',
      }
    : { kind: 'server', reason: 'No desktop VS Code was found' };
}
