import { getCurrentPosition, type Game } from '../../engine/game';
import { getFreeSpots } from '../../engine/pattern';
import { getMaxLiftCount } from '../../engine/play';
import { getPileRole, getPileSize, type PileId } from '../../engine/position';
import { findPileSpec, type PileSpec } from '../../engine/variant';
import type { Run } from '../../protocol/piles';
import type { Selection } from './selection';

export const DIRECTIONS = ['left', 'right', 'up', 'down', 'first', 'last'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Applies an arrow key to `selection`. Up and down resize the focused run before they leave its column. */
export function moveFocus(game: Game, selection: Selection, direction: Direction, leftHanded: boolean): Selection {
  const { held } = selection;
  const focus = selection.focus ?? (held && { pile: held.pile, count: held.count });
  if (!focus) return { focus: getInitialFocus(game) };

  const canResize = !held || held.pile === focus.pile;
  const count = focus.count + (direction === 'up' ? 1 : direction === 'down' ? -1 : 0);
  const maxCount = getMaxLiftCount(game.variant, getCurrentPosition(game), focus.pile);
  if (canResize && count !== focus.count && count >= 1 && count <= maxCount) {
    return { focus: { ...focus, count }, held: held && { ...held, count, exact: true } };
  }
  const specs = applyHandedness(game.variant.pileSpecs, leftHanded).filter(
    ({ id }) => id === focus.pile || isPileVisible(game, id),
  );
  const pile = findAdjacentPile(specs, focus.pile, direction);
  if (pile === focus.pile) return { focus, held };
  return { focus: { pile, count: held?.pile === pile ? held.count : 1 }, held };
}

/** Returns the leftmost pile of the tableau's bottom row. */
export function getInitialFocus(game: Game): Run {
  const tableau = game.variant.pileSpecs.filter((spec) => isInTableau(spec) && isPileVisible(game, spec.id));
  return { pile: tableau.sort((a, b) => b.y - a.y || a.x - b.x)[0]?.id ?? 's', count: 1 };
}

/** Returns `pile`, or the nearest free spot if `pile` is a cleared spot. */
export function findNearestFocus(game: Game, pile: PileId): Run {
  const { variant } = game;
  const current = findPileSpec(variant, pile);
  if (!current || isPileVisible(game, pile)) return { pile, count: 1 };
  const freeSpots = getFreeSpots(variant, getCurrentPosition(game));
  const getDistance = ({ x, y }: PileSpec) => Math.hypot(x - current.x, y - current.y);
  const [nearest] = variant.pileSpecs
    .filter(({ id }) => freeSpots.includes(id))
    .sort((a, b) => getDistance(a) - getDistance(b));
  return { pile: nearest?.id ?? 's', count: 1 };
}

/** Mirrors the `x` of the piles outside the tableau if `leftHanded`. */
export function applyHandedness(specs: readonly PileSpec[], leftHanded: boolean): PileSpec[] {
  const maxX = Math.max(...specs.map((spec) => spec.x));
  return specs.map((spec) => (leftHanded && !isInTableau(spec) ? { ...spec, x: maxX - spec.x } : spec));
}

const isInTableau = ({ id }: PileSpec) => getPileRole(id) === 'column' || getPileRole(id) === 'spot';

const isPileVisible = (game: Game, id: PileId) =>
  getPileRole(id) !== 'spot' || getPileSize(getCurrentPosition(game), id) > 0;

export function findAdjacentPile(specs: readonly PileSpec[], pile: PileId, direction: Direction): PileId {
  const current = specs.find(({ id }) => id === pile);
  if (!current) return pile;
  const rows = [...new Set(specs.map(({ y }) => y))].sort((a, b) => a - b);
  const y = rows[rows.indexOf(current.y) + (direction === 'up' ? -1 : direction === 'down' ? 1 : 0)] ?? current.y;
  const row = specs.filter((spec) => spec.y === y).sort((a, b) => a.x - b.x);
  const getDistance = (spec: PileSpec) => Math.abs(spec.x - current.x);
  const nearestIndex = row.indexOf(row.toSorted((a, b) => getDistance(a) - getDistance(b))[0] ?? current);
  const index = {
    left: nearestIndex - 1,
    right: nearestIndex + 1,
    up: nearestIndex,
    down: nearestIndex,
    first: 0,
    last: -1,
  }[direction];
  return row.at(index % row.length)?.id ?? pile;
}
