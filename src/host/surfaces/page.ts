import * as vscode from 'vscode';
import type { HostMessage, PageMessage, PageSetup } from '../../protocol/messages';
import type { PageFiles } from './page-files';
import type { PageName } from './page-html';
import { parsePageMessage } from './page-messages';

const MESSAGE_TIMEOUT_MS = 400;

/** A Lit page in whichever webview hosts it. The editor may reload it from the same HTML at any time. */
export class Page implements vscode.Disposable {
  private readonly messageEmitter = new vscode.EventEmitter<PageMessage>();
  /** Fires only for messages that pass schema validation. */
  readonly onDidReceive = this.messageEmitter.event;
  /** Whether the page has sent `ready` since it last loaded. Delivery is guaranteed only then. */
  isReady = false;
  hasFocus = false;
  private webview?: vscode.Webview;
  private listener?: vscode.Disposable;
  /** Whether the HTML was set before the app had loaded, and so lacks the default keybindings. */
  private needsKeybindings = false;

  constructor(
    readonly files: PageFiles,
    private readonly name: PageName,
    private readonly getSetup: () => PageSetup,
  ) {}

  /** Resolves once the webview has its HTML. */
  async attach(webview: vscode.Webview): Promise<void> {
    this.webview = webview;
    this.listener = webview.onDidReceiveMessage((message) => this.handleMessage(message));
    this.needsKeybindings = webview.html !== '';
    this.sendKeybindings();
    if (this.needsKeybindings) return;
    webview.options = this.files.webviewOptions;
    const script = await this.files.loadScript(this.name);
    if (this.webview === webview) this.files.setHtml(webview, this.name, script, this.getSetup());
  }

  detach(): void {
    this.listener?.dispose();
    this.webview = undefined;
    this.onHidden(false);
  }

  /** Unless `isRetained`, a hidden page is destroyed before it can report losing the focus. */
  onHidden(isRetained: boolean): void {
    this.hasFocus &&= isRetained;
    this.isReady &&= isRetained;
    if (this.isReady) this.post({ type: 'hidden' });
  }

  /** Resolves once the page is ready, or after `MESSAGE_TIMEOUT_MS`. */
  async waitUntilReady(): Promise<void> {
    if (!this.isReady) await this.waitForMessage('ready');
  }

  /** Resolves once the page has handled and replied to all earlier messages, or after `MESSAGE_TIMEOUT_MS`. */
  async waitForEcho(): Promise<void> {
    if (!this.isReady) return;
    this.post({ type: 'echo' });
    await this.waitForMessage('echo');
  }

  /** Reports a failure to load the page as an `error` message from the page. */
  emitError(error: unknown): void {
    this.messageEmitter.fire({ type: 'error', stack: String((Object(error) as Error).stack ?? error) });
  }

  post(message: HostMessage): void {
    void this.webview?.postMessage(message);
  }

  dispose(): void {
    this.detach();
    this.messageEmitter.dispose();
  }

  private waitForMessage(expectedType: PageMessage['type']): Promise<void> {
    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        listener.dispose();
        resolve();
      };
      const timer = setTimeout(finish, MESSAGE_TIMEOUT_MS);
      const listener = this.onDidReceive(({ type }) => type === expectedType && finish());
    });
  }

  private sendKeybindings(): void {
    if (!this.needsKeybindings) return;
    const { keys, bound, repeating } = this.getSetup();
    this.post({ type: 'keys', keys: { keys, bound, repeating } });
  }

  private handleMessage(raw: unknown): void {
    const message = parsePageMessage(raw);
    if (!message) return;
    if (message.type === 'ready') this.isReady = true;
    if (message.type === 'ready') this.sendKeybindings();
    if (message.type === 'focus') this.hasFocus = message.focused;
    this.messageEmitter.fire(message);
  }
}
