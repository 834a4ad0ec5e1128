import { clamp, sumValues } from '../../src/engine/math';
import type { PileId } from '../../src/engine/position';
import type { CardView, PileView } from '../../src/protocol/piles';
import { getMaxFaceUpStep, CARD_ASPECT_RATIO, getMinFaceUpStep, MIN_FULL_FACE_WIDTH } from '../cards/design';
import { DEPTH_PER_ROW } from './layers';
import { moveTopRowToSides } from './side-layout';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A box that may overlap others. The one with the greater `depth` lies on top. */
export interface StackedBox extends Box {
  readonly depth: number;
}

/** A card's box, clipped to the part that the next card of its pile leaves visible. */
export interface CardBox extends StackedBox {
  readonly pile: PileId;
  readonly index: number;
  /** Whether other cards hide it completely. */
  readonly buried: boolean;
}

export interface Layout {
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** Whether the cards use the simple face, because they are small or `largeIndex` is set. */
  readonly simpleFace: boolean;
  /** The box of each pile's first card. An empty spot has no slot, so it is neither drawn nor hit-tested. */
  readonly slots: ReadonlyMap<PileId, StackedBox>;
  readonly cards: ReadonlyMap<number, CardBox>;
  /** The box of the strip that shows the stock's order. Present only with open cards. */
  readonly stockPreview?: Box;
  /** The y coordinate below which the board is empty. */
  readonly bottom: number;
}

// In card heights.

/** The height reserved for every column, so that the card size stays constant through most of a game. */
const MIN_COLUMN_HEIGHT = 3.2;
const FACE_DOWN_STEP = { tight: 0.04, loose: 0.11 };
const STOCK_PREVIEW_HEIGHT = 0.36;
const ROW_GAP = 0.17;
const MARGIN = 0.08;

// In card widths.

/** The distance between the left edges of adjacent piles: one unit of a pile's `x`. */
const PITCH = { tight: 1.06, inPattern: 1.1, loose: 1.32 };
const FAN_STEP = 0.56;

/** Above this ratio of width to height, the top row may move to the sides. */
const SIDE_LAYOUT_ASPECT_RATIO = 2.4;

// In pixels.

/** The space above a pile for its shortcut key. */
const KEY_LABEL_HEIGHT = 19;
const MIN_CARD_WIDTH = 8;
/** Below this board height, gaps are minimized in favour of the cards. */
const COMPACT_HEIGHT_THRESHOLD = 170;

/** The available size in pixels, and the options that affect the card size. */
interface LayoutConstraints {
  readonly width: number;
  readonly height: number;
  readonly openCards: boolean;
  readonly largeIndex: boolean;
}

/** Fits `piles` into `width` × `height` pixels. Long columns are compressed first, and then the cards shrink. */
export function computeLayout(
  piles: readonly PileView[],
  width: number,
  height: number,
  openCards: boolean,
  largeIndex = false,
): Layout {
  const constraints = { width, height, openCards, largeIndex };
  const standardLayout = arrangePiles(piles, constraints);
  const sidePiles =
    width > SIDE_LAYOUT_ASPECT_RATIO * height || height < COMPACT_HEIGHT_THRESHOLD
      ? moveTopRowToSides(piles)
      : undefined;
  const sideLayout = sidePiles && arrangePiles(sidePiles, constraints);
  return sideLayout && sideLayout.cardWidth > standardLayout.cardWidth ? sideLayout : standardLayout;
}

function arrangePiles(piles: readonly PileView[], constraints: LayoutConstraints): Layout {
  const { width, height, openCards, largeIndex } = constraints;
  const gridWidth = Math.max(...piles.map((pile) => pile.x)) + 1;
  const cardWidth = findMaxCardWidth(piles, width / (gridWidth * PITCH.tight + 0.1), constraints);
  const cardHeight = cardWidth * CARD_ASPECT_RATIO;
  const simpleFace = largeIndex || cardWidth < MIN_FULL_FACE_WIDTH;
  const rows = measureRows(piles, cardHeight, constraints);
  const pitch = Math.min(cardWidth * (piles.some(isColumn) ? PITCH.loose : PITCH.inPattern), width / (gridWidth + 0.1));
  const fanStep = Math.min(FAN_STEP * cardWidth, pitch / 2);
  const contentWidth = pitch * (gridWidth - 1) + cardWidth;
  const left = (width - contentWidth) / 2;
  const rowOrder = [...new Set(piles.map((pile) => pile.y))].sort((a, b) => a - b);

  const slots = new Map<PileId, StackedBox>();
  const cards = new Map<number, CardBox>();
  for (const pile of piles) {
    if (pile.role === 'spot' && pile.cards.length === 0 && !pile.isOutlined) continue;
    // A fan always opens rightwards, to show each corner index, so in the right half it starts further left.
    const x = left + pile.x * pitch - (pile.x > gridWidth / 2 ? fanStep * (pile.fan - 1) : 0);
    const y = rows.getRowTop(pile.y);
    const depth = rowOrder.indexOf(pile.y) * DEPTH_PER_ROW;
    const slot = { x: Math.round(x), y: Math.round(y), width: cardWidth, height: cardHeight, depth };
    const availableHeight = (height - y - MARGIN * cardHeight) / cardHeight - 1;
    const steps = isColumn(pile) ? computeColumnSteps(pile, availableHeight, simpleFace) : computeFanSteps(pile);
    slots.set(pile.id, slot);
    for (const [id, box] of computeCardBoxes(pile, slot, steps, isColumn(pile) ? cardHeight : fanStep))
      cards.set(id, box);
  }
  const stockPreview = openCards
    ? { x: left, y: rows.stripTop, width: contentWidth, height: rows.stripHeight }
    : undefined;
  const boxes = [...slots.values(), ...cards.values(), ...(stockPreview ? [stockPreview] : [])];
  const bottom = Math.max(0, ...boxes.map((box) => box.y + box.height)) + (MARGIN * cardHeight) / 2;
  return { cardWidth, cardHeight, simpleFace, slots, cards, stockPreview, bottom };
}

export const isReadable = ({ face, unknown }: CardView): boolean => face !== undefined || unknown === true;

const isColumn = (pile: PileView) => pile.role === 'column';

/** Returns the largest card width, in whole pixels up to `maxWidth`, at which every pile fits vertically. */
function findMaxCardWidth(piles: readonly PileView[], maxWidth: number, constraints: LayoutConstraints): number {
  const { height, largeIndex } = constraints;
  const isFitting = (cardWidth: number) => {
    const cardHeight = cardWidth * CARD_ASPECT_RATIO;
    const { getRowTop, stripTop, stripHeight } = measureRows(piles, cardHeight, constraints);
    const faceUpStep = getMinFaceUpStep(largeIndex || cardWidth < MIN_FULL_FACE_WIDTH);
    const getPileHeight = (pile: PileView) =>
      isColumn(pile)
        ? Math.max(MIN_COLUMN_HEIGHT, 1 + sumValues(getCardSteps(pile, FACE_DOWN_STEP.tight, faceUpStep)))
        : 1;
    const bottom = Math.max(
      stripTop + stripHeight,
      ...piles.map((pile) => getRowTop(pile.y) + getPileHeight(pile) * cardHeight),
    );
    return bottom + MARGIN * cardHeight <= height;
  };
  // An upper bound on the card height, so that the search starts close to its result.
  const heightInCards = Math.max(
    ...piles.map((pile) => pile.y * (1 + ROW_GAP) + (isColumn(pile) ? MIN_COLUMN_HEIGHT : 1)),
  );
  const maxCardHeight = height / (heightInCards + 2 * MARGIN);
  let cardWidth = Math.max(MIN_CARD_WIDTH, Math.floor(Math.min(maxWidth, maxCardHeight / CARD_ASPECT_RATIO)));
  while (cardWidth > MIN_CARD_WIDTH && !isFitting(cardWidth)) cardWidth--;
  return cardWidth;
}

/**
 * Maps a pile's `y` to pixels. The stock preview strip goes just above the columns or, without columns, below the last
 * row, so that it does not split a pattern.
 */
function measureRows(piles: readonly PileView[], cardHeight: number, { height, openCards }: LayoutConstraints) {
  const isCompact = height < COMPACT_HEIGHT_THRESHOLD;
  const top = Math.max(KEY_LABEL_HEIGHT, MARGIN * cardHeight);
  const gap = Math.max(isCompact && !piles.some(isColumn) ? 0 : KEY_LABEL_HEIGHT + 2, ROW_GAP * cardHeight);
  const stripHeight = openCards ? Math.max(isCompact ? 16 : 30, STOCK_PREVIEW_HEIGHT * cardHeight) : 0;
  const stripMargin = openCards ? MARGIN : 0;
  const afterLastRow = Math.max(...piles.map((pile) => pile.y)) + 1;
  const rowAfterStrip = Math.min(afterLastRow, ...piles.filter(isColumn).map((pile) => pile.y));
  const getRowTop = (y: number) =>
    y < rowAfterStrip ? top + cardHeight * y + gap * y : top + cardHeight * (y + stripMargin) + stripHeight + gap * y;
  return { getRowTop, stripTop: Math.max(0, getRowTop(rowAfterStrip) - gap - stripHeight), stripHeight };
}

/** Returns the offset from each card to the next: `faceUpStep` if it is readable, otherwise `faceDownStep`. */
const getCardSteps = (pile: PileView, faceDownStep: number, faceUpStep: number) =>
  pile.cards.slice(0, -1).map((card) => (isReadable(card) ? faceUpStep : faceDownStep));

/** Returns the largest steps that fit in `availableHeight`. Both are in card heights. */
function computeColumnSteps(pile: PileView, availableHeight: number, simpleFace: boolean): number[] {
  const tight = getCardSteps(pile, FACE_DOWN_STEP.tight, getMinFaceUpStep(simpleFace));
  const loose = getCardSteps(pile, FACE_DOWN_STEP.loose, getMaxFaceUpStep(simpleFace));
  const looseness = clamp((availableHeight - sumValues(tight)) / (sumValues(loose) - sumValues(tight)), 0, 1);
  return tight.map((step, index) => step + looseness * ((loose[index] ?? step) - step));
}

const computeFanSteps = ({ cards, fan }: PileView) =>
  cards.slice(0, -1).map((_, index) => (index >= cards.length - fan ? 1 : 0));

function computeCardBoxes(
  pile: PileView,
  slot: StackedBox,
  steps: readonly number[],
  unit: number,
): [number, CardBox][] {
  let offset = 0;
  return pile.cards.map(({ id }, index) => {
    const step = steps[index];
    const start = Math.round(offset);
    offset += (step ?? 0) * unit;
    const visibleSize = step === undefined ? undefined : Math.round(offset) - start;
    const box = isColumn(pile)
      ? { ...slot, y: slot.y + start, height: visibleSize ?? slot.height }
      : { ...slot, x: slot.x + start, width: visibleSize ?? slot.width };
    // The second card from the top is not buried: it is visible as soon as the top card is dragged.
    const buried = step === 0 && steps[index + 1] === 0;
    return [id, { ...box, depth: slot.depth + index + 1, pile: pile.id, index, buried }];
  });
}

/** Returns the bounding box of the top `count` cards of `pile`, or its slot if it is empty. */
export function getRunBox(layout: Layout, pile: PileView, count: number): Box | undefined {
  const first = layout.cards.get(pile.cards.at(-Math.min(count, pile.cards.length))?.id ?? -1);
  const last = layout.cards.get(pile.cards.at(-1)?.id ?? -1);
  if (!first || !last) return layout.slots.get(pile.id);
  return { x: first.x, y: first.y, width: last.x + last.width - first.x, height: last.y + last.height - first.y };
}

export const toBoxStyle = ({ x, y, width, height }: Box): string =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
