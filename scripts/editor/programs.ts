import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { hasDisplay } from './editor-choice';

// Locates the desktop editor and the browser. Prefers an existing installation, then a package manager, then a
// download.

const { LOCALAPPDATA = '', ProgramFiles = '', KLONDIKE_BROWSER } = process.env;

export function findOnPath(...names: string[]): string | undefined {
  const directories = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const extensions = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) =>
      directories.flatMap((directory) => extensions.map((extension) => join(directory, name + extension))),
    )
    .find(existsSync);
}

/** Runs an installer, if `program` is defined, and returns whether it succeeded. */
export function runInstaller(program: string | undefined, args: string[], { cwd = '.', env = {} } = {}): boolean {
  if (!program) return false;
  console.log(`Installing: ${[program, ...args].join(' ')}`);
  return (
    spawnSync(program, args, {
      stdio: 'inherit',
      cwd,
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive', ...env },
    }).status === 0
  );
}

async function findOrInstall(
  findProgram: () => string | undefined,
  installers: (() => unknown)[],
  errorMessage: string,
): Promise<string> {
  for (const install of installers) {
    if (findProgram()) break;
    await install();
  }
  const program = findProgram();
  if (!program) throw new Error(errorMessage);
  return program;
}

export function ensureBrowser(): Promise<string> {
  const knownPaths = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    join(ProgramFiles, 'Google', 'Chrome', 'Application', 'chrome.exe'),
    chromium.executablePath(),
  ];
  const runApt = (...args: string[]) =>
    findOnPath('apt-get') &&
    (process.getuid?.() === 0
      ? runInstaller('apt-get', args)
      : runInstaller(findOnPath('sudo'), ['-n', 'apt-get', ...args]));
  return findOrInstall(
    () =>
      KLONDIKE_BROWSER ??
      findOnPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge') ??
      knownPaths.find(existsSync),
    [
      () =>
        runApt('update') && (runApt('install', '-y', 'chromium-headless-shell') || runApt('install', '-y', 'chromium')),
      () => runInstaller(process.execPath, [join('node_modules', 'playwright-core', 'cli.js'), 'install', 'chromium']),
    ],
    'Could not find or install a browser. Install Chromium, Chrome or Edge, and put it on the PATH or name it in KLONDIKE_BROWSER.',
  );
}

/** Returns the path of desktop VS Code's executable, or `undefined` if it is missing or there is no display. */
export function findDesktopEditor(): string | undefined {
  if (!hasDisplay(process)) return undefined;
  return [
    '/usr/share/code/code',
    '/opt/visual-studio-code/code',
    '/snap/code/current/usr/share/code/code',
    '/Applications/Visual Studio Code.app/Contents/MacOS/Code',
    '/Applications/Visual Studio Code.app/Contents/MacOS/Electron',
    join(LOCALAPPDATA, 'Programs', 'Microsoft VS Code', 'Code.exe'),
    join(ProgramFiles, 'Microsoft VS Code', 'Code.exe'),
  ].find(existsSync);
}
