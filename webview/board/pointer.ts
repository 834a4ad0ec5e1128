import type { ReactiveController, ReactiveElement } from 'lit';
import { DISCARD, type PileId } from '../../src/engine/position';
import type { PageMessage } from '../../src/protocol/messages';
import type { CardView, PileView } from '../../src/protocol/piles';
import type { TableView } from '../../src/protocol/table';
import { findDropCandidates, findDropTarget, type PendingDrop } from './drops';
import type { Layout } from './layout';
import type { CardAnimator } from './card-animator';

/** The members of the board that `PointerController` uses. */
export interface PointerHost extends ReactiveElement {
  readonly piles: readonly PileView[];
  readonly layout: Layout | undefined;
  readonly animator: CardAnimator;
  readonly view?: Pick<TableView, 'entry'>;
  /** Drops that the host has not acknowledged. While there are any, the cards' `targets` are stale. */
  drops: readonly PendingDrop[];
}

/** The state between `pointerdown` and `pointerup`. It ends as a click or a drop. */
interface Gesture {
  readonly pointerId: number;
  readonly pile: PileView;
  /** The card under the pointer, followed by the cards on top of it. */
  readonly cards: readonly CardView[];
  readonly downEvent: PointerEvent;
  dragging: boolean;
  /** The piles under the dragged card, best match first. */
  candidatePiles: PileId[];
  /** The pile that would accept the card if it were dropped now. */
  dropTarget?: PileId;
}

const DOUBLE_CLICK_MS = 400;
const QUICK_CLICK_MS = 220;

const getDistance = (a: MouseEvent, b: MouseEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Handles clicks and drags by mouse, touch or pen. Hit testing uses the cards' final positions, not animated ones. */
export class PointerController implements ReactiveController {
  hoveredPile?: PileView;
  private gesture?: Gesture;
  private lastClick?: MouseEvent;
  private serial = 0;

  constructor(
    private readonly board: PointerHost,
    private readonly postToHost: (message: PageMessage) => void,
  ) {
    board.addController(this);
    board.addEventListener('pointerdown', (event) => this.onPointerDown(event));
    board.addEventListener('pointermove', (event) => this.onPointerMove(event));
    board.addEventListener('pointerleave', () => this.setHoveredPile(undefined));
    board.addEventListener('pointerup', (event) => this.onPointerUp(event));
    board.addEventListener(
      'lostpointercapture',
      (event) => event.pointerId === this.gesture?.pointerId && this.endGesture(),
    );
    // A screen reader's click has no preceding pointer events.
    board.addEventListener('click', (event) => event.detail === 0 && this.handleClick(this.hitTest(event)));
    board.addEventListener('contextmenu', (event) => {
      event.preventDefault();
      event.stopPropagation();
      // A long touch also fires `contextmenu`, but it is the start of a drag.
      if (!this.gesture && !board.view?.entry) postToHost({ type: 'command', name: 'sendSafeCards' });
    });
  }

  get drag(): { cards: number[]; legalTargets: readonly PileId[]; dropTarget?: PileId } | undefined {
    if (!this.gesture?.dragging) return undefined;
    const { cards, dropTarget } = this.gesture;
    return { cards: cards.map(({ id }) => id), legalTargets: this.getLegalTargets() ?? [], dropTarget };
  }

  /** Ends the drag if a key or an automatic move has moved the dragged cards. */
  hostUpdate(): void {
    const { gesture } = this;
    if (!gesture?.dragging) return;
    const topCards =
      this.board.piles.find(({ id }) => id === gesture.pile.id)?.cards.slice(-gesture.cards.length) ?? [];
    if (gesture.cards.some((card, index) => topCards[index]?.id !== card.id || topCards[index].faceDown))
      this.endGesture();
  }

  endGesture(): void {
    const wasDragging = this.gesture?.dragging;
    this.gesture = undefined;
    this.board.animator.release();
    if (wasDragging) this.board.requestUpdate();
  }

  private setHoveredPile(pile: PileView | undefined): void {
    const changesHighlights =
      pile?.id !== this.hoveredPile?.id && [pile?.role, this.hoveredPile?.role].includes('foundation');
    this.hoveredPile = pile;
    if (changesHighlights) this.board.requestUpdate();
  }

  private hitTest(event: Event): Pick<Gesture, 'pile' | 'cards'> | undefined {
    const [target] = event.composedPath() as Partial<HTMLElement>[];
    const { pile: pileId, back, card = back } = target?.dataset ?? {};
    const pile = this.board.piles.find(({ id }) => id === pileId);
    const index = pile?.cards.findIndex(({ id }) => String(id) === card) ?? -1;
    return pile && { pile, cards: index < 0 ? [] : pile.cards.slice(index) };
  }

  /**
   * Returns the pressed card's legal targets, or `undefined` if it cannot be dragged. While drops are pending, any
   * face-up card can be dragged, and the host validates the move.
   */
  private getLegalTargets(): readonly PileId[] | undefined {
    const { piles, drops } = this.board;
    const baseCard = piles.flatMap((pile) => pile.cards).find(({ id }) => id === this.gesture?.cards[0]?.id);
    return baseCard?.targets ?? (drops.length > 0 && baseCard && !baseCard.faceDown ? [] : undefined);
  }

  private onPointerDown(event: PointerEvent): void {
    const hit = event.button === 0 && !this.gesture ? this.hitTest(event) : undefined;
    if (!hit) return;
    this.gesture = { ...hit, pointerId: event.pointerId, downEvent: event, dragging: false, candidatePiles: [] };
    this.board.setPointerCapture(event.pointerId);
  }

  private onPointerMove(event: PointerEvent): void {
    const { gesture, board } = this;
    const { layout, piles } = board;
    if (!gesture) this.setHoveredPile(this.hitTest(event)?.pile);
    if (gesture?.pointerId !== event.pointerId || !layout) return;
    // The editor can swallow `pointerup`, which would leave the card attached to the pointer.
    if (event.buttons === 0) {
      this.endGesture();
      return;
    }
    const sourceBox = layout.cards.get(gesture.cards[0]?.id ?? -1);
    const targets = this.getLegalTargets();
    if (!sourceBox || !targets || (!gesture.dragging && getDistance(event, gesture.downEvent) < 4)) return;

    const offset = { x: event.clientX - gesture.downEvent.clientX, y: event.clientY - gesture.downEvent.clientY };
    const box = {
      x: sourceBox.x + offset.x,
      y: sourceBox.y + offset.y,
      width: layout.cardWidth,
      height: layout.cardHeight,
    };
    const candidatePiles = findDropCandidates(box, layout, piles, gesture.pile.id);
    const dropTarget = findDropTarget(candidatePiles, targets, piles);
    if (!gesture.dragging || dropTarget !== gesture.dropTarget) board.requestUpdate();
    Object.assign(gesture, { dragging: true, candidatePiles, dropTarget } satisfies Partial<Gesture>);
    board.animator.dragCards(this.drag?.cards ?? [], layout, offset);
  }

  private onPointerUp(event: PointerEvent): void {
    const { gesture, board } = this;
    if (gesture?.pointerId !== event.pointerId) return;
    this.endGesture();
    // A short press with under 12 px of movement counts as a click.
    const isQuickClick =
      event.timeStamp - gesture.downEvent.timeStamp < QUICK_CLICK_MS && getDistance(event, gesture.downEvent) < 12;
    const [baseCard] = gesture.cards;
    if (!gesture.dragging || isQuickClick) {
      if (!this.isSecondClick(event, gesture)) this.handleClick(gesture);
    } else if (
      baseCard &&
      (gesture.candidatePiles.length > 0 || getDistance(event, gesture.downEvent) > (board.layout?.cardWidth ?? 0))
    ) {
      // A release near the source cancels the drag. Further away, the host reports the card's legal targets.
      const drop = { serial: ++this.serial, card: baseCard.id, from: gesture.pile.id };
      const to = board.drops.length > 0 ? (gesture.dropTarget ?? gesture.candidatePiles[0]) : gesture.dropTarget;
      if (to) board.drops = [...board.drops, { ...drop, to }];
      this.postToHost({ type: 'drop', ...drop, onto: gesture.candidatePiles });
    }
  }

  /**
   * Detects the second click of a double click, which would hit the card that the first uncovered. Draws may repeat.
   */
  private isSecondClick(event: MouseEvent, { pile, cards: [baseCard] }: Gesture): boolean {
    const firstClick = this.lastClick;
    const isSecond =
      !!firstClick && event.timeStamp - firstClick.timeStamp < DOUBLE_CLICK_MS && getDistance(event, firstClick) < 6;
    const isDraw = pile.role === 'stock' && !baseCard?.targets?.includes(DISCARD);
    this.lastClick = isSecond || isDraw ? undefined : event;
    return isSecond;
  }

  private handleClick(hit: Pick<Gesture, 'pile' | 'cards'> | undefined): void {
    const baseCard = hit?.cards[0];
    const isStock = hit?.pile.role === 'stock';
    if (hit && this.board.view?.entry) this.postToHost({ type: 'point', pile: hit.pile.id, card: baseCard?.id });
    else if (isStock && (!baseCard || baseCard.faceDown)) this.postToHost({ type: 'command', name: 'draw' });
    else if (baseCard && hit.pile.role !== 'foundation') {
      if (!isStock && !baseCard.targets?.length && this.board.drops.length === 0)
        this.board.animator.shake(hit.cards.map(({ id }) => id));
      this.postToHost({ type: 'send', card: baseCard.id, from: hit.pile.id });
    } else if (hit) this.postToHost({ type: 'inspect', pile: hit.pile.id });
  }
}
