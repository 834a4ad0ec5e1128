import assert from 'node:assert/strict';
import { createStub, loadWithMocks } from '../../support/mock-modules';

/** Creates a stub of VS Code's `Uri`, whose `fsPath` includes the authority only for the `file` scheme. */
const createUri = (parts: { scheme: string; authority: string; path: string }) => ({
  ...parts,
  fsPath: parts.scheme === 'file' && parts.authority ? `//${parts.authority}${parts.path}` : parts.path,
  with: (overrides: object) => createUri({ ...parts, ...overrides }),
});

describe('storage in the Node host', () => {
  for (const [scheme, authority, root] of [
    ['vscode-userdata', 'server', '//server/share/klondike'],
    ['file', 'server', '//server/share/klondike'],
    ['vscode-userdata', '', '/share/klondike'],
  ]) {
    it(`lists, reads and names ${root} for the scheme ${scheme}`, async () => {
      const warnings: string[] = [];
      const mocks = {
        vscode: {
          Uri: { joinPath: (uri, path: string) => uri.with({ path: `${uri.path}/${path}` }) },
          workspace: {},
          window: { showWarningMessage: (text: string) => warnings.push(text) },
        },
        'node:fs/promises': {
          readFile: async (path: string) => Buffer.from(`text of ${path}`),
          readdir: async (path: string) => [{ name: `entry of ${path}`, isDirectory: () => false }],
        },
      };
      const { platform } = loadWithMocks('src/host/platform/node.ts', mocks);
      const { createStorageEnvironment } = loadWithMocks('src/host/vscode-storage-environment.ts', mocks);
      const globalStorageUri = createUri({ scheme, authority, path: '/share/klondike' });
      const { disk, showStorageError } = createStorageEnvironment(
        platform,
        { globalStorageUri, globalState: createStub() },
        createStub(),
      );

      assert.deepEqual(await disk.list('saves'), [`entry of ${root}/saves`]);
      assert.equal(await disk.read('saves/a.json'), `text of ${root}/saves/a.json`);
      showStorageError({ code: 'saveIsDamaged' });
      assert.ok(warnings[0].includes(` ${root}/set-aside`), warnings[0]);
    });
  }
});
