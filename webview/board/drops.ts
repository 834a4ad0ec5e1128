import type { PileId } from '../../src/engine/position';
import type { PileView } from '../../src/protocol/piles';
import { getRunBox, type Box, type Layout } from './layout';

/** A drop that the host has not acknowledged yet. */
export interface PendingDrop {
  readonly serial: number;
  readonly card: number;
  readonly from: PileId;
  readonly to: PileId;
}

/** Applies `drops` to `piles` optimistically, so that a dropped card stays at its target until the host responds. */
export function applyPendingDrops(piles: readonly PileView[], drops: readonly PendingDrop[]): readonly PileView[] {
  return drops.reduce((currentPiles, { card, from, to }) => {
    const source = currentPiles.find(({ id }) => id === from)?.cards ?? [];
    const index = source.findIndex(({ id }) => id === card);
    if (index < 0 || from === to) return currentPiles;
    return currentPiles.map((pile) => {
      if (pile.id === from) return { ...pile, cards: source.slice(0, index) };
      return pile.id === to ? { ...pile, cards: [...pile.cards, ...source.slice(index)] } : pile;
    });
  }, piles);
}

function intersectBoxes(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  const height = Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y);
  return { x, y, width, height };
}

const getArea = ({ width, height }: Box) => width * height;
const getOverlapArea = (a: Box, b: Box) => getArea(intersectBoxes(a, b));

/** Returns the area of `box` outside all the covering boxes, which may overlap each other. */
function getVisibleArea(box: Box, [cover, ...rest]: readonly Box[]): number {
  if (!cover || getArea(box) === 0) return getArea(box);
  return getVisibleArea(box, rest) - getVisibleArea(intersectBoxes(box, cover), rest);
}

/**
 * Returns the candidate piles for a card dropped at `cardBox`: those that it overlaps, by descending visible overlap,
 * then those within a margin of it. A column's drop zone extends to the bottom of the board.
 */
export function findDropCandidates(cardBox: Box, layout: Layout, piles: readonly PileView[], from: PileId): PileId[] {
  const margin = layout.cardWidth * 0.3;
  const nearby = piles.flatMap((pile) => {
    const box = getRunBox(layout, pile, pile.role === 'column' ? Infinity : 1);
    if (!box) return [];
    const height = pile.role === 'column' ? Infinity : box.height + 2 * margin;
    const marginOverlap = getOverlapArea(cardBox, {
      x: box.x - margin,
      y: box.y - margin,
      width: box.width + 2 * margin,
      height,
    });
    return marginOverlap > 0 ? [{ id: pile.id, row: pile.y, box, marginOverlap }] : [];
  });
  const ranked = nearby.map((pile) => {
    const covers = nearby.filter(({ row }) => row > pile.row).map(({ box }) => box);
    // Rounded, so that a fully hidden overlap is exactly 0.
    return { ...pile, visibleOverlap: Math.round(1000 * getVisibleArea(intersectBoxes(cardBox, pile.box), covers)) };
  });
  ranked.sort((a, b) => b.visibleOverlap - a.visibleOverlap || b.marginOverlap - a.marginOverlap);
  const [first, ...rest] = ranked;
  if (first?.id !== from) return ranked.map(({ id }) => id).filter((id) => id !== from);
  // The best match is the source pile, so exclude piles that the card does not overlap or that the source overlaps.
  return rest
    .filter(({ visibleOverlap, box }) => visibleOverlap > 0 && getOverlapArea(box, first.box) === 0)
    .map(({ id }) => id);
}

/** Returns the first of `candidates` that is in `targets`. Any foundation stands for the card's legal foundation. */
export function findDropTarget(candidates: readonly PileId[], targets: readonly PileId[], piles: readonly PileView[]) {
  const isFoundation = (id: PileId) => piles.find((pile) => pile.id === id)?.role === 'foundation';
  return candidates
    .map((id) => (isFoundation(id) ? targets.find(isFoundation) : id))
    .find((id) => id && targets.includes(id));
}
