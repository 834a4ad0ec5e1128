import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { findOnPath, runInstaller } from './programs';

const CACHE_DIRECTORY = join(homedir(), '.cache', 'klondike');

/** code-server 4.n is VS Code 1.n. `oldest` matches `engines.vscode`. */
const VERSIONS: Partial<Record<string, string>> = { oldest: '4.109.2', newest: '4.151.0' };
const NEWEST_NODE_MAJOR_VERSION = 24;

/** The required native modules that have no prebuilt binary on npm. The others belong to unused features. */
const COMPILED_MODULES = ['@vscode/spdlog', '@vscode/native-watchdog'];

type Installer = (version: string, prefix: string) => boolean | Promise<boolean>;

const createCondaEnvironment = (prefix: string, spec: string) =>
  runInstaller(findOnPath('micromamba', 'mamba', 'conda'), [
    'create',
    '-y',
    '-q',
    '-p',
    prefix,
    '-c',
    'conda-forge',
    spec,
  ]);

const installFromConda: Installer = (version, prefix) => createCondaEnvironment(prefix, `code-server=${version}`);

const installFromNpm: Installer = (version, prefix) => {
  if (!createCondaEnvironment(prefix, `nodejs=${NEWEST_NODE_MAJOR_VERSION}`)) return false;
  const env = {
    PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
    CPATH: join(prefix, 'include'),
    JOBS: 'max',
    npm_config_nodedir: prefix,
  };
  const runNpm = (cwd: string, ...args: string[]) => runInstaller(join(prefix, 'bin', 'npm'), args, { cwd, env });
  const vscodeDirectory = join(prefix, 'lib', 'node_modules', 'code-server', 'lib', 'vscode');
  return (
    runNpm(prefix, 'install', '--global', `--prefix=${prefix}`, '--ignore-scripts', `code-server@${version}`) &&
    [vscodeDirectory, join(vscodeDirectory, 'extensions')].every((cwd) =>
      runNpm(cwd, 'install', `--prefix=${cwd}`, '--omit=dev', '--ignore-scripts'),
    ) &&
    runNpm(vscodeDirectory, 'rebuild', `--prefix=${vscodeDirectory}`, ...COMPILED_MODULES)
  );
};

const installFromGitHub: Installer = async (version, prefix) => {
  const platform = process.platform === 'darwin' ? 'macos' : process.platform;
  const archiveName = `code-server-${version}-${platform}-${process.arch === 'x64' ? 'amd64' : process.arch}.tar.gz`;
  const url = `https://github.com/coder/code-server/releases/download/v${version}/${archiveName}`;
  console.log(`Downloading ${url}`);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) return false;
  mkdirSync(prefix, { recursive: true });
  writeFileSync(join(prefix, archiveName), await response.bytes());
  return runInstaller('tar', ['-xzf', archiveName, '--strip-components=1'], { cwd: prefix });
};

/** Returns the executable of the editor that `KLONDIKE_EDITOR` selects, and installs it first if it is not cached. */
export async function ensureCodeServer(): Promise<string> {
  const { KLONDIKE_CODE_SERVER, KLONDIKE_EDITOR = 'oldest' } = process.env;
  if (KLONDIKE_CODE_SERVER) return KLONDIKE_CODE_SERVER;
  const version = VERSIONS[KLONDIKE_EDITOR];
  if (!version) throw new Error(`KLONDIKE_EDITOR is "${KLONDIKE_EDITOR}", but must be "oldest" or "newest".`);
  const prefix = join(CACHE_DIRECTORY, `code-server-${version}`);
  // Written last, so that an interrupted installation is repeated.
  const markerFile = join(prefix, 'installed');
  for (const install of [version === VERSIONS.oldest ? installFromConda : installFromNpm, installFromGitHub]) {
    if (existsSync(markerFile)) break;
    rmSync(prefix, { recursive: true, force: true });
    if (await install(version, prefix)) writeFileSync(markerFile, '');
  }
  if (existsSync(markerFile)) return join(prefix, 'bin', 'code-server');
  throw new Error(
    `Could not install code-server ${version}. Install it (on Windows, inside WSL), and set KLONDIKE_CODE_SERVER to its path.`,
  );
}

/** Returns the environment for code-server, which needs the Node.js that is installed next to `program`. */
export const getCodeServerEnvironment = (program: string): NodeJS.ProcessEnv => ({
  ...process.env,
  PATH: dirname(program) + delimiter + process.env.PATH,
  // Every window starts an extension host, which would otherwise recompile the same code.
  NODE_COMPILE_CACHE: join(CACHE_DIRECTORY, 'compiled'),
  // An editor's terminal sets this variable, which would forward the command to that editor.
  VSCODE_IPC_HOOK_CLI: undefined,
});
