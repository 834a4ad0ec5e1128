import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { BrowserContext, Page } from 'playwright-core';
import { installExtension, createNoBuiltInExtensionsFlag } from '../../../scripts/editor/server';
import { launchBrowser } from './browser';
import { HostConnection } from './host-connection';
import { startTestServer, type TestServer } from './server';
import { QUIET_SETTINGS, writeSettings } from './settings';
import { EditorWindow } from './window';

export interface EditorOptions {
  settings?: object;
  /** Path of a package to install instead of `klondike.vsix`. */
  vsix?: string;
  /** Directories of additional extensions to install. */
  extensions?: string[];
  /** Leaves workspace trust on, so that folders open in restricted mode. */
  untrusted?: boolean;
  /** Emulates `prefers-reduced-motion: reduce`. */
  reducedMotion?: boolean;
  /** Tunes V8 for short-lived pages. Not for benchmarks, whose timings it distorts. */
  isBrief?: boolean;
  /** The display language that extensions see. */
  language?: string;
  /** Whether the server has its built-in extensions, such as Git. They slow the start of each window. */
  builtIns?: boolean;
  /** Called with the extensions directory before the editor reads it. */
  afterInstall?: (extensions: string) => void;
}

/** A real VS Code on a clean profile, with the packaged extension installed. */
export class Editor {
  readonly profile = mkdtempSync(join(tmpdir(), 'klondike-'));
  readonly storage = join(this.profile, 'data', 'User', 'globalStorage', 'klondike.klondike');
  private readonly driverServer = createServer();
  private server: TestServer;
  private browser: BrowserContext;

  private constructor(private readonly options: EditorOptions) {}

  static async start(options: EditorOptions = {}): Promise<Editor> {
    const { settings, extensions = [], untrusted, builtIns = true, afterInstall } = options;
    const editor = new Editor(options);
    const { profile, driverServer } = editor;
    writeSettings(profile, { ...QUIET_SETTINGS, ...settings });
    for (const [index, directory] of ['test/support/driver', ...extensions].entries()) {
      cpSync(directory, join(profile, 'extensions', `test.helper-${index}`), { recursive: true });
    }
    await installExtension(profile, resolve(options.vsix ?? 'klondike.vsix'));
    afterInstall?.(join(profile, 'extensions'));
    // Only the owner can enter the profile directory, and so reach this socket.
    const driverSocket = join(profile, 'driver.sock');
    await once(driverServer.listen(driverSocket).unref(), 'listening');
    const flags = untrusted ? [] : ['--disable-workspace-trust'];
    if (!builtIns) flags.push(createNoBuiltInExtensionsFlag(profile));
    mkdirSync(editor.homeDirectory);
    editor.server = await startTestServer(profile, flags, {
      // The agents' configuration and the calls directory must not be the developer's own.
      HOME: editor.homeDirectory,
      CLAUDE_CONFIG_DIR: undefined,
      CODEX_HOME: undefined,
      COPILOT_HOME: undefined,
      KLONDIKE_DRIVER_SOCKET: driverSocket,
      // A closing page may not notify its extension host, whose default grace period is hours.
      CODE_SERVER_RECONNECTION_GRACE_TIME: '30',
    });
    editor.browser = await launchBrowser(profile, editor.server, options);
    return editor;
  }

  get homeDirectory(): string {
    return join(this.profile, 'home');
  }

  /** Creates the workspace directory `name` in the profile, with `notes.txt`, and returns its path. */
  createWorkspace(name: string): string {
    const directory = join(this.profile, 'folders', name);
    mkdirSync(directory, { recursive: true });
    writeFileSync(join(directory, 'notes.txt'), 'notes\n');
    return directory;
  }

  getWorkspaceUrl(workspace?: string): string {
    return `${this.server.address}/?${workspace ? `folder=${this.createWorkspace(workspace)}` : 'ew=true'}`;
  }

  /** Opens a window on `workspace`, or an empty window. `userAgent` determines the editor's keymap. */
  async open(workspace?: string, userAgent?: string): Promise<EditorWindow> {
    const window = new EditorWindow(this, await this.browser.newPage());
    if (userAgent) {
      const devtools = await this.browser.newCDPSession(window.page);
      await devtools.send('Emulation.setUserAgentOverride', { userAgent });
    }
    await window.withNewHost(() => window.page.goto(this.getWorkspaceUrl(workspace)));
    return window;
  }

  /** Opens a page on the editor's origin without loading the workbench. */
  async openBlankPage(): Promise<Page> {
    const page = await this.browser.newPage();
    await page.goto(`${this.server.address}/healthz`);
    return page;
  }

  /** Resolves when the driver in the next extension host connects. */
  async waitForNextHost(): Promise<HostConnection> {
    const [socket] = await once(this.driverServer, 'connection', { signal: AbortSignal.timeout(120_000) });
    return new HostConnection(socket.unref());
  }

  /** Restarts the browser on the same profile, closing all windows. */
  async restart(): Promise<void> {
    await this.browser.close();
    this.browser = await launchBrowser(this.profile, this.server, this.options);
  }

  /** Installs `klondike.vsix` over the installed version. All windows must be closed. */
  async upgrade(): Promise<void> {
    await installExtension(this.profile, resolve('klondike.vsix'));
    await this.restart();
  }

  /** Returns the extension host log entries of level error that mention this extension. */
  readLoggedErrors(): string[] {
    const logDirectory = join(this.profile, 'data', 'logs');
    return (readdirSync(logDirectory, { recursive: true }) as string[])
      .filter((name) => name.endsWith('remoteexthost.log'))
      .flatMap((name) => readFileSync(join(logDirectory, name), 'utf8').split(/\n(?=\d{4}-)/))
      .filter((entry) => entry.includes('[error]') && entry.includes('klondike.klondike'));
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.server.stop();
    this.driverServer.close();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
