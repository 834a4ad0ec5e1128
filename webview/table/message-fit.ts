import type { ReactiveController, ReactiveElement } from 'lit';
import type { Board } from '../board/board';

/** In the order tried: beside the footer's metrics, across the full width, and with a scroll bar. */
const FIT_MODES = ['beside', 'wide', 'scrolled'];

/** Matches the panels over, beside and below the board, except the card picker while it is inert. */
const OBSTACLE_SELECTOR = ':is(main > section, .stage > :not(main), .stage ~ section):not([inert])';

/** Expands a message upwards from the footer over empty space only, so that it neither covers nor moves a card. */
export class MessageFitController implements ReactiveController {
  constructor(private readonly host: ReactiveElement & { readonly board: Board | null }) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.renderRoot.addEventListener('resize', () => this.hostUpdated(), true);
  }

  hostUpdated(): void {
    const { board, renderRoot } = this.host;
    const message = renderRoot.querySelector<HTMLElement>('.message');
    if (message && board) void board.updateComplete.then(() => this.fitMessage(message, board));
  }

  private fitMessage(message: HTMLElement, board: Board): void {
    const text = message.querySelector('p');
    if (!text) return;
    const { scrollTop } = text;
    const obstacles = [...this.host.renderRoot.querySelectorAll(OBSTACLE_SELECTOR)].map((element) =>
      element.getBoundingClientRect(),
    );
    const cardsBottom = board.getBoundingClientRect().top + (board.layout?.bottom ?? 0);
    for (const mode of FIT_MODES) {
      message.dataset.fit = mode;
      const { top, right, bottom } = message.getBoundingClientRect();
      const minTop = Math.max(cardsBottom, ...obstacles.filter(({ left }) => left < right).map((box) => box.bottom));
      message.style.setProperty('--room', `${Math.floor(bottom - minTop)}px`);
      if (top >= minTop) break;
    }
    // Measuring resets `scrollTop`, and the timer re-renders the table every second.
    text.scrollTop = scrollTop;
    if (text.scrollHeight > text.clientHeight) text.tabIndex = 0;
    else text.removeAttribute('tabindex');
  }
}
