import * as vscode from 'vscode';
import type { TableVisibility } from '../../core/state';
import type { Page } from './page';

type AnyFrame = vscode.WebviewPanel | vscode.WebviewView;

/** A tab or a view that hosts a page. The rest of the host depends only on this interface. */
export abstract class Surface<Frame extends AnyFrame = AnyFrame> implements vscode.Disposable {
  private readonly changeEmitter = new vscode.EventEmitter<void>();
  /** Fires when the surface is opened, closed, hidden or shown. */
  readonly onDidChange = this.changeEmitter.event;
  protected frame?: Frame;

  constructor(readonly page: Page) {}

  get presence(): TableVisibility {
    return this.frame ? (this.frame.visible ? 'visible' : 'hidden') : 'closed';
  }

  /** Closes the surface. If `passesFocus`, the editor behind it receives the focus. */
  abstract close(passesFocus?: boolean): Promise<void>;
  abstract setTitle(title: string): void;

  dispose(): void {
    this.changeEmitter.dispose();
    this.page.dispose();
  }

  /** Hosts the page in `frame` until it is disposed. `retainsPage` is whether the page survives being hidden. */
  protected attachFrame(frame: Frame, onDidChangeState: vscode.Event<unknown>, retainsPage: boolean): void {
    this.frame = frame;
    const listener = onDidChangeState(() => {
      if (!frame.visible) this.page.onHidden(retainsPage);
      this.changeEmitter.fire();
    });
    frame.onDidDispose(() => {
      listener.dispose();
      if (this.frame !== frame) return;
      this.frame = undefined;
      this.page.detach();
      this.changeEmitter.fire();
    });
    this.page.attach(frame.webview).then(
      () => this.changeEmitter.fire(),
      (error: unknown) => this.page.emitError(error),
    );
    this.changeEmitter.fire();
  }
}
