import { STOCK, type Move } from '../../engine/notation';
import { tryApplyMove, type PlayedMove } from '../../engine/play';
import { countFoundationCards, areAllOnFoundations, type Position } from '../../engine/position';
import type { Variant } from '../../engine/variant';
import { KLONDIKE_COLUMNS } from '../../games/klondike/rules';

/** The pass limits that a search for the win with the fewest refills tries, in order. */
export const PASS_LIMITS = [1, 2, 3] as const;

/** Returns a key that orders positions as a duel does: by finishing, then points, then foundation cards. */
export const computeDuelRank = (position: Position): number =>
  (areAllOnFoundations(position) ? 1e6 : 0) + 100 * position.points + countFoundationCards(position);

/** A refill can cost more than the rest of an unfinished game earns, so a turn ends at its highest rank. */
export function truncateAtHighestRank(turns: readonly PlayedMove[]): PlayedMove[] {
  const ranks = turns.map(({ position }) => computeDuelRank(position));
  return turns.slice(0, ranks.indexOf(Math.max(...ranks)) + 1);
}

/** With `usesDetours`, a waste card moves to its foundation via a column where possible, for five more points. */
export function replayDuelLine(
  variant: Variant,
  start: Position,
  moves: readonly Move[],
  usesDetours: boolean,
): PlayedMove[] {
  const turns: PlayedMove[] = [];
  const tryMove = (move: Move): boolean => {
    const played = tryApplyMove(variant, turns.at(-1)?.position ?? start, move);
    if (played.ok) turns.push(played.value);
    return played.ok;
  };
  for (const move of moves) {
    const mayDetour = usesDetours && move !== STOCK && move.from === 'w' && move.to === 'f';
    const column = mayDetour ? KLONDIKE_COLUMNS.find((to) => tryMove({ from: 'w', to })) : undefined;
    if (!tryMove(column ? { from: column, to: 'f' } : move)) break;
  }
  return turns;
}
