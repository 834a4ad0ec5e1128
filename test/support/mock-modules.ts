import { buildSync } from 'esbuild';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

/** Loads a fresh copy of the module at `path`, in which each import named in `mocks` gives its mock. */
export function loadWithMocks(path: string, mocks: Record<string, object>): any {
  const { outputFiles } = buildSync({
    entryPoints: [path],
    external: Object.keys(mocks),
    platform: 'node',
    bundle: true,
    write: false,
  });
  const requireReal = createRequire(resolve(path));
  const loaded = { exports: {} };
  new Function('module', 'require', outputFiles[0].text)(loaded, (name: string) => mocks[name] ?? requireReal(name));
  return loaded.exports;
}

/** An object with `members`. Any other member is a function that does nothing, and returns another such object. */
export const createStub = (members: object = {}): any =>
  new Proxy(members, {
    get: (target, name) => (name in target || name === 'then' ? target[name] : () => createStub()),
  });
