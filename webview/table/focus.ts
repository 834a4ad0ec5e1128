import type { ReactiveController, ReactiveElement } from 'lit';
import type { Board } from '../board/board';

export const isEventWithin = (event: Event, selector: string): boolean =>
  event.composedPath().some((target) => target instanceof Element && target.matches(selector));

/** Keeps the DOM focus on the board, where keys play cards, or on the help while it is open. */
export class FocusController implements ReactiveController {
  private helpWasOpen = false;

  constructor(private readonly host: ReactiveElement & { readonly board: Board | null }) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.addEventListener('mousedown', (event) => this.keepFocusOnBoard(event));
    window.addEventListener('focus', () => this.restoreFocus());
  }

  hostUpdated(): void {
    this.restoreFocus();
    const help = this.host.renderRoot.querySelector<HTMLElement>('.help article');
    // The board updates just after the page, and may take the focus as it does.
    if (help && !this.helpWasOpen) void this.host.board?.updateComplete.then(() => help.focus());
    this.helpWasOpen = help !== null;
  }

  /** Prevents a clicked button from taking the focus, since it would then consume Enter and Space. */
  private keepFocusOnBoard(event: MouseEvent): void {
    if (isEventWithin(event, 'input, .help, [role=listbox], .menu')) return;
    event.preventDefault();
    this.host.board?.takeFocus();
  }

  /** Focuses the board if no element is focused: the page has just gained the focus, or the focused one was removed. */
  private restoreFocus(): void {
    if (document.hasFocus() && document.activeElement === document.body) this.host.board?.takeFocus();
  }
}
