import { html, LitElement, noChange, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { DISCARD, type PileId } from '../../src/engine/position';
import type { CardView, PileView } from '../../src/protocol/piles';
import type { TableView } from '../../src/protocol/table';
import { backStyles } from '../cards/backs';
import { renderFace } from '../cards/face';
import { controlStyles } from '../shared/controls';
import { waitForPaint } from '../shared/first-paint';
import { postToHost } from '../shared/host';
import { prefersReducedMotion } from '../shared/theme';
import { renderArrows, arrowStyles } from './arrows';
import { boardStyles } from './board-styles';
import { playCascade } from './cascade';
import { renderStockPreview } from './stock-preview';
import { applyPendingDrops, type PendingDrop } from './drops';
import { renderEntryHighlights } from './entry-highlights';
import { getRunBox, toBoxStyle, computeLayout, type Layout, type StackedBox } from './layout';
import { CardAnimator } from './card-animator';
import { renderUndealtDeck, renderHandles, renderPileLabels, renderSlot } from './piles';
import { PointerController, type PointerHost } from './pointer';
import { playSound } from './sounds';

/** Renders the piles and their cards. It has no game rules: each card in the view lists its legal targets. */
export class Board extends LitElement implements PointerHost {
  static override styles = [controlStyles, boardStyles, backStyles, arrowStyles];
  static override properties = { view: { attribute: false }, drops: { state: true } };

  declare view?: TableView;
  declare drops: readonly PendingDrop[];
  piles: readonly PileView[] = [];
  layout: Layout | undefined;
  readonly animator = new CardAnimator((card) => this.cardElements.get(card));
  readonly pointer = new PointerController(this, postToHost);

  private cardElements = new Map<number, HTMLElement>();
  private size = { width: 0, height: 0 };
  /** The state of the previous update, for change detection. */
  private lastRendered?: { gameId: string; size: object; focus: string; isDraft: boolean };
  private isPainted = false;
  /** A deal starts with all cards stacked, so the first paint renders only the top of the stock. */
  private isDealPending = false;

  constructor() {
    super();
    this.drops = [];
    new ResizeObserver(() => this.onResize()).observe(this);
  }

  /** Plays the cascade over the board, and restores the cards when `signal` aborts. */
  async playWinAnimation(signal: AbortSignal): Promise<void> {
    const { piles, layout, view } = this;
    if (!layout || !view || signal.aborted) return;
    const canvas = this.renderRoot.appendChild(document.createElement('canvas'));
    const hideCard = (card: number) => this.cardElements.get(card)?.toggleAttribute('hidden', !signal.aborted);
    signal.addEventListener('abort', () => {
      canvas.remove();
      for (const element of this.cardElements.values()) element.hidden = false;
    });
    await playCascade(canvas, { piles, layout, fourColour: view.appearance.fourColour, hideCard }, signal);
  }

  /** Moves the DOM focus to the card selected with the arrow keys, or else to the board. */
  takeFocus(): void {
    (this.renderRoot.querySelector<HTMLElement>('.cursor') ?? this).focus({ preventScroll: true });
  }

  protected override willUpdate(): void {
    const { view } = this;
    if (!view) return;
    this.isDealPending =
      !this.isPainted && !this.lastRendered && view.figures.moves === 0 && !view.entry && !prefersReducedMotion();
    if (this.size.width === 0) this.size = this.getAvailableSize();
    if (view.gameId !== this.lastRendered?.gameId) this.pointer.endGesture();
    this.drops = this.drops.filter(({ serial }) => serial > view.lastDrop);
    this.piles = applyPendingDrops(view.piles, this.drops);
    const { width, height } = this.size;
    this.layout = computeLayout(this.piles, width, height, view.stockPreview !== undefined, view.appearance.largeIndex);
    this.style.setProperty('--card-width', `${this.layout.cardWidth}px`);
    this.style.setProperty('--card-height', `${this.layout.cardHeight}px`);
    this.setAttribute('back', view.appearance.cardBack);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { view, layout, piles } = this;
    if (!view || !layout) return nothing;
    const renderEachSlot = (renderPile: (pile: PileView, slot: StackedBox) => unknown) =>
      piles.map((pile) => {
        const slot = layout.slots.get(pile.id);
        return slot ? renderPile(pile, slot) : nothing;
      });
    const cards = piles.flatMap((pile) => pile.cards).sort((a, b) => a.id - b.id);
    return html`
      <div aria-hidden="true">
        ${renderEachSlot(renderSlot)} ${this.isDealPending ? renderUndealtDeck(piles, layout) : nothing}
        ${repeat(
          this.isDealPending ? [] : cards,
          (card) => card.id,
          (card) => this.renderCard(card, view, layout),
        )}
        ${this.renderHighlights(view, layout)} ${view.entry ? renderEntryHighlights(view.entry, layout) : nothing}
        ${renderEachSlot(renderPileLabels)} ${this.pointer.drag ? nothing : renderArrows(view.arrows, piles, layout)}
      </div>
      ${view.stockPreview && layout.stockPreview ? renderStockPreview(view.stockPreview, layout.stockPreview, view.appearance.fourColour) : nothing}
      ${view.paused ? nothing : renderEachSlot((pile, slot) => renderHandles(pile, slot, layout, view))}
    `;
  }

  protected override firstUpdated(): void {
    void waitForPaint().then(() => {
      this.isPainted = true;
      if (this.isDealPending) this.requestUpdate();
    });
  }

  protected override updated(): void {
    const { view, layout, piles, lastRendered, size } = this;
    if (!view || !layout || this.isDealPending) return;
    this.toggleAttribute('dragging', this.pointer.drag !== undefined);

    const isNewGame = view.gameId !== lastRendered?.gameId;
    // A draft's card ids are reassigned on every change, so its cards are not animated.
    const isDraft = view.entry?.isDraft === true;
    const shouldDeal =
      isNewGame && !isDraft && !lastRendered?.isDraft && (lastRendered !== undefined || view.figures.moves === 0);
    if (isNewGame || isDraft) {
      const elements = this.renderRoot.querySelectorAll<HTMLElement>('.card');
      this.cardElements = new Map([...elements].map((element) => [Number(element.dataset.id), element]));
      const offScreenOrigin = { x: (size.width - layout.cardWidth) / 2, y: -layout.cardHeight - 8 };
      const stock = piles.find(({ role }) => role === 'stock');
      const origin = (stock && layout.slots.get(stock.id)) ?? offScreenOrigin;
      this.animator.reset(piles, shouldDeal ? origin : undefined);
    }
    const change = this.animator.placeCards(
      piles,
      layout,
      shouldDeal ? 'dealing' : size === lastRendered?.size && !isDraft ? 'moving' : 'instantly',
    );
    if (change && view.appearance.sound) playSound(change);

    const focus = JSON.stringify(view.focus ?? null);
    if (lastRendered && focus !== lastRendered.focus && document.hasFocus()) this.takeFocus();
    this.lastRendered = { gameId: view.gameId, size, focus, isDraft };
  }

  /** Returns the size without the bottom padding, where cards can be dragged but are not laid out. */
  private getAvailableSize() {
    const padding = Math.round(parseFloat(getComputedStyle(this).paddingBottom));
    return { width: this.clientWidth, height: this.clientHeight - padding };
  }

  private onResize(): void {
    const { width, height } = this.getAvailableSize();
    if (width === this.size.width && height === this.size.height) return;
    this.size = { width, height };
    this.requestUpdate();
    this.dispatchEvent(new Event('resize'));
  }

  private renderCard(
    { id, face, faceDown, unknown, shaded, exposed, highlighted }: CardView,
    view: TableView,
    layout: Layout,
  ) {
    const { fourColour } = view.appearance;
    const classes = {
      hidden: faceDown && !face,
      faceless: !face,
      unknown,
      open: face && faceDown,
      shaded,
      exposed,
      lit: highlighted,
      discarded: layout.cards.get(id)?.pile === DISCARD,
      buried: layout.cards.get(id)?.buried,
      lifted: this.pointer.drag?.cards.includes(id),
    };
    const classNames = Object.entries(classes).flatMap(([name, applies]) => (applies ? name : []));
    // A newly covered waste card keeps its rendered face while the next cards animate over it.
    const emptyFace = faceDown || unknown ? nothing : noChange;
    return html`<div class="card ${classNames.join(' ')}" data-id=${id}>
      <div class="paper">
        ${guard([face?.rank, face?.suit, faceDown, unknown, layout.simpleFace, fourColour], () =>
          face ? renderFace(face, layout.simpleFace, fourColour) : emptyFace,
        )}
        <div class="back"></div>
      </div>
    </div>`;
  }

  /** While a foundation is hovered, highlights the next card that it accepts, and more faintly those of the others. */
  private renderNextCardHighlights(layout: Layout): unknown[] {
    const { hoveredPile } = this.pointer;
    if (hoveredPile?.role !== 'foundation') return [];
    return this.piles.map(({ id, nextCardId }) => {
      const box = layout.cards.get(nextCardId ?? -1);
      const className = id === hoveredPile.id ? 'taker' : 'target';
      return box
        ? html`<div
            class="mark wanted ${className}"
            .style=${toBoxStyle({ ...box, width: box.width || layout.cardWidth })}
          ></div>`
        : nothing;
    });
  }

  /** Highlights the held cards, their legal targets, and the source and target of a hint. */
  private renderHighlights({ held, hint }: TableView, layout: Layout): unknown[] {
    const findPile = (id: PileId | undefined) => this.piles.find((pile) => pile.id === id);
    const renderHighlight = (className: string, id: PileId | undefined, count = 1) => {
      const pile = findPile(id);
      const box = pile && getRunBox(layout, pile, count);
      return box ? html`<div class="mark ${className}" .style=${toBoxStyle(box)}></div>` : nothing;
    };
    const { drag } = this.pointer;
    const heldTargets =
      held &&
      findPile(held.pile)
        ?.cards.slice(-held.count)
        .flatMap((card) => card.targets ?? []);
    return [
      drag ? nothing : [renderHighlight('hint-from', hint?.pile, hint?.count), renderHighlight('hint-to', hint?.to)],
      drag ? nothing : this.renderNextCardHighlights(layout),
      renderHighlight('held', held?.pile, held?.count),
      [...new Set(drag?.legalTargets ?? heldTargets)].map((id) =>
        renderHighlight(id === drag?.dropTarget ? 'taker' : 'target', id),
      ),
    ];
  }
}

customElements.define('klondike-board', Board);
