import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { t } from '../../src/language/message';
import type { TableView } from '../../src/protocol/table';
import '../board/board';
import type { Board } from '../board/board';
import { playSound } from '../board/sounds';
import { controlStyles } from '../shared/controls';
import { connectToHost, postToHost, savePageState, pageSetup } from '../shared/host';
import { ThemeController } from '../shared/theme';
import { CelebrationController } from './celebration';
import { FocusController } from './focus';
import { footerStyles, renderFooter } from './footer';
import { KeyboardController } from './keyboard';
import { MenuController, menuStyles } from './menu';
import { MessageFitController } from './message-fit';
import { puzzleStyles, renderPuzzleStrip } from './puzzle/view';
import { duelStyles, renderDuelStrip } from './duel/view';
import { renderReplayStrip, replayStyles } from './replay/view';
import { reviewStyles } from './review/styles';
import { renderReview, scrollToSelectedMove } from './review/view';
import { entryStyles, renderCardPicker } from './setup/view';
import { renderEnding, renderHelp, renderPaused, sheetStyles } from './sheets';
import { tableStyles } from './table-styles';
import { toolbarStyles, renderToolbar } from './toolbar';

/** The page's root element. It renders the host's latest view, and holds no state that the host needs. */
class Table extends LitElement {
  static override styles = [
    controlStyles,
    tableStyles,
    toolbarStyles,
    footerStyles,
    menuStyles,
    puzzleStyles,
    duelStyles,
    replayStyles,
    entryStyles,
    sheetStyles,
    reviewStyles,
  ];

  readonly theme = new ThemeController(this);
  readonly celebration = new CelebrationController(this);
  readonly focusController = new FocusController(this);
  readonly messageFit = new MessageFitController(this);
  private readonly menu = new MenuController(this);
  private readonly keyboard = new KeyboardController(this, (key) => this.interruptPlayback(key));
  view?: TableView;
  /** The latest live-region announcements. Each is a distinct object, so that a repeated sentence is spoken again. */
  private announcements: { text: string }[] = [];
  private selectedMove?: number;

  get board(): Board | null {
    return this.renderRoot.querySelector('klondike-board');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.addEventListener('pointerdown', () => {
      this.celebration.skip();
      postToHost({ type: 'press' });
    });
    if (savePageState() && pageSetup.view) this.applyView(pageSetup.view, '');
    connectToHost((message) => {
      if (message.type === 'hidden') this.celebration.skip();
      this.keyboard.focusReporter.handleMessage(message);
      if (message.type === 'keys') Object.assign(pageSetup, message.keys);
      if (message.type === 'menu') this.menu.setOpen(true);
      if (message.type === 'table') this.applyView(message.view, message.spoken);
    });
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const lines = repeat(
      this.announcements,
      (line) => line,
      ({ text }) => html`<p>${text}</p>`,
    );
    return html`${view ? this.renderTable(view) : nothing}
      <!-- No accessible name, since Orca would speak it before every line. -->
      <div class="unseen" role="log" aria-live="polite">${lines}</div>`;
  }

  protected override updated(): void {
    const selectedMove = this.view?.replay?.cursor;
    if (selectedMove !== this.selectedMove) scrollToSelectedMove(this.renderRoot);
    this.selectedMove = selectedMove;
  }

  private renderTable(view: TableView): TemplateResult {
    const ending = view.ending && !this.celebration.isWaitingForCards ? renderEnding(view.ending) : nothing;
    return html`
      ${renderToolbar(view, this.menu)} ${this.menu.render(view)}
      ${view.duel ? renderDuelStrip(view.duel, view.piles) : nothing}
      ${view.puzzle ? renderPuzzleStrip(view.puzzle) : nothing}
      <div class="stage">
        <main class=${view.appearance.table}>
          <h1 class="unseen">${view.title}</h1>
          <klondike-board
            role="application"
            aria-label=${t`Card table. Arrow keys explore, T reads it out, question mark lists the keys.`}
            tabindex="0"
            ?keys=${this.keyboard.inUse && view.playable && !view.entry}
            .view=${view}
          ></klondike-board>
          ${view.help ? renderHelp(view.help, view) : view.paused ? renderPaused(view.interruption) : ending}
        </main>
        ${view.replay?.review ? renderReview(view.replay, view.replay.review) : nothing}
      </div>
      ${view.replay && !view.replay.review ? renderReplayStrip(view.replay) : nothing}
      ${view.paused ? nothing : renderCardPicker(view)} ${renderFooter(view)}
    `;
  }

  /** Stops automatic playback on any key, as a pointer press does: the page's cascade, or the host's solution. */
  private interruptPlayback(key: string): void {
    this.celebration.skip();
    if (key === 'Escape') this.board?.pointer.endGesture();
    if (this.view?.message?.untilInput) postToHost({ type: 'press' });
  }

  private applyView(view: TableView, announcement: string): void {
    const previousView = this.view;
    // A newly opened page receives the same view several times, and the board needs to render it only once.
    if (JSON.stringify(view) !== JSON.stringify(previousView)) this.view = view;
    if (announcement) this.announcements = [...this.announcements.slice(-4), { text: announcement }];
    if (announcement && view.appearance.sound && view.message?.tone === 'bad') playSound('refusal');
    this.celebration.onViewChange(previousView, view);
    this.requestUpdate();
  }
}

customElements.define('klondike-table', Table);
