import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createStub, loadWithMocks } from '../../support/mock-modules';

/** Creates a mock webview panel or view. As in VS Code, reading `webview` throws once it is disposed. */
function createWebviewHost() {
  const listeners: (() => void)[] = [];
  let isDisposed = false;
  return {
    get webview() {
      assert.ok(!isDisposed, 'Webview is disposed');
      return createStub();
    },
    onDidDispose: (listener: () => void) => listeners.push(listener),
    dispose() {
      isDisposed = true;
      for (const listener of listeners) listener();
    },
  };
}

/**
 * Activates against a mock `vscode`. Loading blocks until `finishLoading`; `adopted` lists the attached webview hosts.
 */
function activateExtension() {
  const handlers: Record<string, any> = {};
  const registerHandler = (id: string, handler: unknown) => void (handlers[id] = handler);
  const earlyTab = createWebviewHost();
  const vscode = {
    env: { language: 'en' },
    l10n: {},
    Uri: createStub(),
    ViewColumn: {},
    StatusBarAlignment: {},
    Disposable: class {
      static from = () => createStub();
      constructor(readonly dispose: () => void) {}
    },
    workspace: createStub(),
    tasks: createStub({ taskExecutions: [] }),
    commands: { registerCommand: registerHandler, executeCommand: async () => undefined },
    window: createStub({
      tabGroups: { all: [], activeTabGroup: {} },
      createWebviewPanel: () => earlyTab,
      registerWebviewViewProvider: registerHandler,
      registerWebviewPanelSerializer: registerHandler,
    }),
  };
  const attachedHosts: unknown[] = [];
  const attachHost = (host) => host?.webview && attachedHosts.push(host);
  const loading = Promise.withResolvers<void>();
  const startApp = async (_platform, _context, _activated, { getTable }) => {
    await loading.promise;
    attachHost(getTable?.());
    return createStub({ restorePanel: attachHost, restoreView: attachHost });
  };
  const memento = createStub({ get: () => undefined });
  const subscriptions = [];
  loadWithMocks('src/host/activation.ts', { vscode }).activateExtension({ readText: async () => '' }, startApp, {
    extension: { packageJSON: JSON.parse(readFileSync('package.json', 'utf8')) },
    globalState: memento,
    workspaceState: memento,
    subscriptions,
  });
  const dispose = () => subscriptions.forEach((subscription) => subscription?.dispose());
  return { handlers, earlyTab, adopted: attachedHosts, finishLoading: loading.resolve, dispose };
}

describe('while the app loads', () => {
  let extension: ReturnType<typeof activateExtension>;
  beforeEach(() => (extension = activateExtension()));
  afterEach(() => extension.dispose());

  const restoreTab = (viewType: string) => (host) => extension.handlers[viewType].deserializeWebviewPanel(host, {});
  const OPENERS = {
    'a restored table': restoreTab('klondike.table'),
    'a restored Today tab': restoreTab('klondike.today'),
    'a restored statistics tab': restoreTab('klondike.statistics'),
    'a restored view': (host) => extension.handlers['klondike.view'].resolveWebviewView(host, {}),
    'the first table’s tab': () => extension.handlers['klondike.newGame'](),
  };

  for (const [name, openHost] of Object.entries(OPENERS)) {
    for (const isClosed of [false, true]) {
      it(`${name} that ${isClosed ? 'closes is ignored' : 'stays open is adopted'}`, async () => {
        const host = name.includes('restored') ? createWebviewHost() : extension.earlyTab;
        const openPromise = openHost(host);
        if (isClosed) host.dispose();
        extension.finishLoading();
        await openPromise;
        assert.deepEqual(extension.adopted, isClosed ? [] : [host]);
      });
    }
  }
});
