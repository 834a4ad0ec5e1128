import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { ensureCodeServer, getCodeServerEnvironment } from './code-server';

export interface Server {
  readonly address: string;
  stop(): Promise<void>;
}

/** Returns the flags that confine the data, extensions and configuration to `profileDirectory`. */
export const getProfileFlags = (profileDirectory: string): string[] => [
  `--user-data-dir=${join(profileDirectory, 'data')}`,
  `--extensions-dir=${join(profileDirectory, 'extensions')}`,
  `--config=${join(profileDirectory, 'config.yaml')}`,
];

/** Returns a flag that omits the server's built-in extensions. The browser has its own themes and languages. */
export const createNoBuiltInExtensionsFlag = (profileDirectory: string): string =>
  `--builtin-extensions-dir=${mkdtempSync(join(profileDirectory, 'empty-'))}`;

export async function installExtension(profileDirectory: string, vsixPath: string): Promise<void> {
  const program = await ensureCodeServer();
  execFileSync(program, [...getProfileFlags(profileDirectory), '--force', '--install-extension', vsixPath], {
    env: getCodeServerEnvironment(program),
  });
}

/**
 * Starts code-server on a free loopback port, and resolves once it listens. The editor has a terminal, so `extraEnv`
 * must set `PASSWORD` or `HASHED_PASSWORD`.
 */
export async function startServer(
  profileDirectory: string,
  flags: string[],
  extraEnv: NodeJS.ProcessEnv,
): Promise<Server> {
  const program = await ensureCodeServer();
  const args = [
    ...getProfileFlags(profileDirectory),
    '--bind-addr=127.0.0.1:0',
    '--auth=password',
    '--disable-telemetry',
    '--disable-update-check',
    ...flags,
  ];
  const env = { ...getCodeServerEnvironment(program), EXTENSIONS_GALLERY: '{}', ...extraEnv };
  // `detached` creates a process group, so that the extension hosts are killed with the server.
  const child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  const killProcessGroup = () => {
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The process group has already exited.
    }
  };
  process.once('exit', killProcessGroup);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    if (!process.listenerCount(signal)) process.once(signal, () => process.exit(1));

  let output = '';
  const address = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output = (output + chunk).slice(-10_000);
        const match = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(output);
        if (match) resolve(match[1]);
      });
    }
    exited.then(() => reject(new Error(`code-server exited before it was listening. Output:\n${output}`)), reject);
  });
  return {
    address,
    async stop() {
      process.off('exit', killProcessGroup);
      killProcessGroup();
      await exited;
    },
  };
}
