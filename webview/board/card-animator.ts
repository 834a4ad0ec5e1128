import type { PileId } from '../../src/engine/position';
import type { CardView, PileView } from '../../src/protocol/piles';
import { prefersReducedMotion } from '../shared/theme';
import { Z_INDEX } from './layers';
import type { CardBox, Layout, Point } from './layout';

/** A card's last target position. `pile` is absent for a dragged card. */
interface Placement extends Point {
  readonly pile?: PileId;
  readonly depth: number;
  readonly faceUp: boolean;
}

export type BoardChange = 'deal' | 'move' | 'flip' | 'up';

const MOVE_MS = 230;
const FLIP_MS = 200;
/** The source pile of dealt cards, even in a game without a stock. */
const STOCK: PileId = 's';

const toTranslate = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;
const isFaceUp = (card: CardView) => !card.faceDown;

/**
 * Animates the difference between two layouts, so no kind of move needs its own code. An element's style always holds
 * its final position: animations are only visual, and nothing waits for them.
 */
export class CardAnimator {
  private placements = new Map<number, Placement>();
  private draggedCardIds: readonly number[] = [];
  private cardWidth = 0;
  private readonly runningAnimations = new Map<number, Animation[]>();

  constructor(private readonly getCardElement: (card: number) => HTMLElement | undefined) {}

  /**
   * Cancels all animations. The next `placeCards` deals the cards from `origin`, or without one places them at once.
   */
  reset(piles: readonly PileView[], origin?: Point): void {
    for (const id of [...this.runningAnimations.keys()]) this.replaceAnimations(id, []);
    const cards = piles.flatMap((pile) => pile.cards);
    this.placements = new Map(
      origin ? cards.map(({ id }) => [id, { ...origin, pile: STOCK, depth: 0, faceUp: false }]) : [],
    );
  }

  /** Moves every card to its box in `layout`. Returns the most significant change, which selects the sound. */
  placeCards(
    piles: readonly PileView[],
    layout: Layout,
    mode: 'instantly' | 'dealing' | 'moving',
  ): BoardChange | undefined {
    const shouldAnimate = mode !== 'instantly' && !prefersReducedMotion();
    if (!shouldAnimate) this.finish();
    // When a long column shrinks the cards, their animations start at the previous size.
    const scale = mode === 'moving' ? this.cardWidth / layout.cardWidth : 1;
    this.cardWidth = layout.cardWidth;
    const changes = piles.flatMap((pile) =>
      pile.cards.flatMap((card) => {
        const box = layout.cards.get(card.id);
        const previous = this.placements.get(card.id);
        const isUnchanged =
          previous?.pile === pile.id && previous.depth === box?.depth && previous.faceUp === isFaceUp(card);
        if (
          !box ||
          this.draggedCardIds.includes(card.id) ||
          (isUnchanged && toTranslate(previous) === toTranslate(box))
        )
          return [];
        const changesPile = previous !== undefined && previous.pile !== pile.id;
        // Read before any style is written, so that the browser recalculates styles only once.
        const from =
          previous && shouldAnimate
            ? this.getCurrentTransform(card.id, previous) + (scale === 1 ? '' : ` scale(${scale})`)
            : undefined;
        return [{ card, box, previous, from, changesPile, toFoundation: changesPile && pile.role === 'foundation' }];
      }),
    );

    const staggered = changes.filter(
      ({ changesPile, previous, toFoundation }) => changesPile && (toFoundation || previous?.pile === STOCK),
    );
    const getSortKey = ({ card, box, toFoundation }: (typeof changes)[number]) => (toFoundation ? box.index : card.id);
    staggered.sort((a, b) => (a.box.pile === b.box.pile ? a.box.index - b.box.index : getSortKey(a) - getSortKey(b)));
    const staggerMs = mode === 'dealing' ? 420 / staggered.length : 42;

    for (const change of changes) {
      const { card, box, previous, from, changesPile } = change;
      const element = this.getCardElement(card.id);
      if (!element) continue;
      this.placements.set(card.id, { ...box, faceUp: isFaceUp(card) });
      element.style.transform = toTranslate(box);
      element.style.zIndex = String(box.depth);
      this.replaceAnimations(card.id, []);
      if (!previous || !from) continue;
      const delay = Math.max(0, staggered.indexOf(change)) * staggerMs;
      const shouldFlip = previous.faceUp !== isFaceUp(card);
      this.replaceAnimations(card.id, [
        ...(from === toTranslate(box) ? [] : animateMove(element, from, previous, box, delay)),
        ...(shouldFlip ? animateFlip(element, isFaceUp(card), changesPile ? delay : 70) : []),
      ]);
    }

    if (mode === 'instantly') return undefined;
    if (mode === 'dealing') return 'deal';
    if (changes.some(({ toFoundation }) => toFoundation)) return 'up';
    if (changes.some(({ card, previous }) => previous?.faceUp !== isFaceUp(card))) return 'flip';
    return changes.some(({ changesPile }) => changesPile) ? 'move' : undefined;
  }

  /** Positions the dragged `cards` at `offset` from their boxes in `layout`. */
  dragCards(cards: readonly number[], layout: Layout, offset: Point): void {
    this.draggedCardIds = cards;
    for (const [index, id] of cards.entries()) {
      const box = layout.cards.get(id);
      const element = this.getCardElement(id);
      if (!box || !element) continue;
      const point = { x: box.x + offset.x, y: box.y + offset.y };
      this.replaceAnimations(id, []);
      this.placements.set(id, { ...point, depth: Z_INDEX.draggedCards + index, faceUp: true });
      element.style.transform = toTranslate(point);
      element.style.zIndex = String(Z_INDEX.draggedCards + index);
    }
  }

  release(): void {
    this.draggedCardIds = [];
  }

  /** Shakes `cards` horizontally, to indicate that they have no legal move. */
  shake(cards: readonly number[]): void {
    if (prefersReducedMotion()) return;
    const transform = [0, -4, 4, -3, 2, 0].map((percent) => `translateX(${percent}%)`);
    for (const id of cards) this.getCardElement(id)?.firstElementChild?.animate({ transform }, 260);
  }

  finish(): void {
    for (const animation of [...this.runningAnimations.values()].flat()) animation.finish();
  }

  async waitUntilFinished(): Promise<void> {
    await Promise.allSettled([...this.runningAnimations.values()].flat().map((animation) => animation.finished));
  }

  /** Returns the card's current transform, so that a card retargeted in mid-animation does not jump. */
  private getCurrentTransform(id: number, previous: Placement): string {
    const element = this.getCardElement(id);
    const isAnimating = this.runningAnimations.get(id)?.some((animation) => animation.playState === 'running');
    return element && isAnimating ? getComputedStyle(element).transform : toTranslate(previous);
  }

  /** Cancels the running animations of card `id`, and tracks `animations` instead. */
  private replaceAnimations(id: number, animations: Animation[]): void {
    for (const animation of this.runningAnimations.get(id) ?? []) {
      animation.onfinish = null;
      animation.cancel();
    }
    if (animations.length > 0) this.runningAnimations.set(id, animations);
    else this.runningAnimations.delete(id);
  }
}

function animateMove(
  element: HTMLElement,
  from: string,
  previous: Placement,
  box: CardBox,
  delay: number,
): Animation[] {
  const timing = { duration: MOVE_MS, delay, fill: 'backwards', easing: 'cubic-bezier(0.25, 0.6, 0.25, 1)' } as const;
  const movement = element.animate({ transform: [from, toTranslate(box)] }, timing);
  if (previous.pile === box.pile) return [movement];
  // The card keeps its previous z-index during `delay`. Animating z-index costs work in every frame, so only the delay
  // is animated.
  element.style.zIndex = String(Z_INDEX.movingCards + box.depth);
  movement.onfinish = () => (element.style.zIndex = String(box.depth));
  return delay > 0 ? [movement, element.animate({ zIndex: [previous.depth, previous.depth] }, delay)] : [movement];
}

function animateFlip(element: HTMLElement, toFaceUp: boolean, delay: number): Animation[] {
  const paper = element.firstElementChild;
  const back = paper?.lastElementChild;
  if (!paper || !back) return [];
  // The view omits the face of a face-down card, so that flip starts at its midpoint.
  if (!toFaceUp)
    return [paper.animate({ transform: ['scaleX(0.1)', 'none'] }, { duration: FLIP_MS / 2, easing: 'ease-out' })];
  const timing = { duration: FLIP_MS, delay, fill: 'backwards' } as const;
  return [
    paper.animate({ transform: ['none', 'scale(0, 1.05)', 'none'], easing: ['ease-in', 'ease-out'] }, timing),
    back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing),
  ];
}
