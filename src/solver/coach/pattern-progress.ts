import { countPatternCards, getFreeSpots } from '../../engine/pattern';
import type { Position } from '../../engine/position';
import type { Variant } from '../../engine/variant';

/** Scores a pattern game's `position`: +1 for each free spot, -3 for each card left in the pattern. */
export const scorePatternProgress = (variant: Variant, position: Position): number =>
  getFreeSpots(variant, position).length - 3 * countPatternCards(position);
