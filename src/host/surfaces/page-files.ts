import * as vscode from 'vscode';
import type { PageSetup } from '../../protocol/messages';
import type { Platform } from '../platform/platform';
import { buildPageHtml, type PageName } from './page-html';

/** Provides the extension's files to its pages. */
export class PageFiles {
  private readonly scripts = new Map<string, string>();

  constructor(
    private readonly root: vscode.Uri,
    private readonly platform: Platform,
  ) {}

  /** Changing a webview's options reloads it, so a new tab is created with these. */
  get webviewOptions(): vscode.WebviewOptions {
    return { enableScripts: true, localResourceRoots: [this.resolveUri('media'), this.resolveUri('dist')] };
  }

  resolveUri(...path: string[]): vscode.Uri {
    return vscode.Uri.joinPath(this.root, ...path);
  }

  /** Reads the script to inline in the page. Fetching it would cost a service worker round trip on every load. */
  async loadScript(name: PageName): Promise<string> {
    const file = name === 'table' ? 'table.js' : 'overviews.js';
    const script = this.scripts.get(file) ?? (await this.platform.readText(this.resolveUri('dist', file)));
    this.scripts.set(file, script);
    return script;
  }

  setHtml(webview: vscode.Webview, name: PageName, script: string, setup: PageSetup): void {
    const root = webview.asWebviewUri(this.root).toString();
    webview.html = buildPageHtml(name, script, setup, { root, cspSource: webview.cspSource });
  }
}
