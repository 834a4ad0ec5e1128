import { THEMES, type Theme } from './puzzle';
import type { MistakeKind } from '../review/result';
import type { PuzzleProgress, ThemeTally } from './progress';

/** The puzzle themes that train against each mistake kind. */
export const THEMES_BY_MISTAKE_KIND: Readonly<Record<MistakeKind, readonly Theme[]>> = {
  sentUpEarly: ['holdBack', 'takeBack'],
  passedBy: ['digWaste', 'bridge'],
  dealtEarly: ['inSuit', 'splitRun', 'clearRun'],
  tookFromStock: ['passBy', 'rightCard'],
  filledColumn: ['rightKing', 'makeSpace'],
  filledCell: ['regainCell', 'keepRoom', 'parking'],
  turnedWrongCard: ['landing', 'rightKing', 'rightCard'],
  movedWrongCard: ['twinHop', 'bridge', 'splitRun'],
  clearedWrongCard: ['rightPartner', 'freePartner', 'upOrDown', 'detour'],
};

const MIN_ATTEMPT_COUNT = 3;
/** Clearly below the solve rate of 0.7 that puzzle selection targets. */
const WEAK_SOLVE_RATE = 0.6;

/** Returns the themes with a solve rate below `WEAK_SOLVE_RATE`, lowest first. */
export function findWeakThemes({ themes }: PuzzleProgress): (ThemeTally & { theme: Theme })[] {
  const getSolveRate = ({ solved, tried }: ThemeTally) => solved / tried;
  return THEMES.map((theme) => ({ theme, tried: 0, solved: 0, ...themes.get(theme) }))
    .filter((tally) => tally.tried >= MIN_ATTEMPT_COUNT && getSolveRate(tally) < WEAK_SOLVE_RATE)
    .sort((a, b) => getSolveRate(a) - getSolveRate(b));
}
