import { toFace } from '../../engine/cards';
import { countPatternCards, isSpot, getFreedSpots } from '../../engine/pattern';
import { DISCARD, getPile, getTopCard } from '../../engine/position';
import type { Variant } from '../../engine/variant';
import type { PlanOutcome, PlanEnabler } from '../findings';
import { exposesUnseenCard, type Ply } from './plies';
import type { Observation } from './coach';

interface PatternReason {
  /** The number of moves of the line that achieve the outcome. */
  readonly length: number;
  readonly outcome?: PlanOutcome;
  readonly enabler?: PlanEnabler;
}

/** For Pyramid and TriPeaks: returns the main effect of `line` between its leading draws and the next draw. */
export function findPatternReason(variant: Variant, { unseen }: Observation, line: readonly Ply[]): PatternReason {
  const start = line.findIndex(({ step }) => step);
  if (start < 0) {
    const revealsCard = exposesUnseenCard(line.at(-1)!.position, unseen);
    return revealsCard ? { length: line.length, outcome: { code: 'showsStock' } } : { length: 1 };
  }
  const end = line.findIndex(({ step }, index) => index > start && !step);
  const plies = line.slice(0, end < 0 ? undefined : end);
  const { step, lead, onto, before } = plies[start]!;
  const reachedCard = step && (isSpot(step.from) ? !isSpot(step.to) && onto : lead);
  const enabler: PlanEnabler | undefined =
    start > 0 && reachedCard ? { code: 'reaches', card: toFace(reachedCard) } : undefined;

  const remainingCount = countPatternCards(plies.at(-1)!.position);
  if (remainingCount === 0) return { length: plies.length, outcome: { code: 'winsGame' }, enabler };
  for (const [index, ply] of plies.entries()) {
    const outcome = findFreeingOutcome(variant, ply);
    if (outcome) return { length: index + 1, outcome, enabler };
  }
  if (start === 0 && step?.to === DISCARD) return { length: 1, outcome: { code: 'leavesAlone' } };
  if (remainingCount === countPatternCards(before))
    return { length: start + 1, outcome: { code: 'thinsStock' }, enabler };
  const length = plies.findIndex(({ position }) => countPatternCards(position) === remainingCount) + 1;
  return { length, outcome: { code: 'leavesToClear', count: remainingCount }, enabler };
}

export function findFreeingOutcome(variant: Variant, { before, position }: Ply): PlanOutcome | undefined {
  const freedSpots = getFreedSpots(variant, before, position);
  const turnedCount = freedSpots.filter((id) => getPile(before, id).faceDown > 0).length;
  if (turnedCount > 0) return { code: 'turnsCards', count: turnedCount };
  return freedSpots.length > 0
    ? { code: 'frees', cards: freedSpots.map((id) => toFace(getTopCard(position, id)!)) }
    : undefined;
}
