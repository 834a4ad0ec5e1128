import type { Knowledge } from '../../engine/knowledge';
import type { Move } from '../../engine/notation';
import { hasPattern, getFreedSpots } from '../../engine/pattern';
import { generateLegalSteps, stepToMove } from '../../engine/play';
import { getPileRole } from '../../engine/position';
import type { Variant } from '../../engine/variant';
import { simulateLine, type Ply } from './plies';
import { findPrimaryOutcome, OUTCOMES_BY_PRIORITY } from './reasons';

const GAINS_BY_ASCENDING_PRIORITY = OUTCOMES_BY_PRIORITY.slice(
  0,
  OUTCOMES_BY_PRIORITY.indexOf('playsFromStock') + 1,
).reverse();

/** Returns the moves with the highest immediate gain: those that a greedy player would choose from. */
export function findObviousMoves(variant: Variant, knowledge: Knowledge): Move[] {
  const scoreImmediateGain = (ply: Ply) =>
    hasPattern(variant)
      ? 1 + getFreedSpots(variant, ply.before, ply.position).length
      : 1 + GAINS_BY_ASCENDING_PRIORITY.findIndex((code) => code === findPrimaryOutcome(variant, knowledge, ply)?.code);
  const moves = generateLegalSteps(variant, knowledge.position)
    .filter(({ from }) => getPileRole(from) !== 'foundation')
    .flatMap((step) => simulateLine(variant, knowledge, [stepToMove(variant, knowledge.position, step)]))
    .map((ply) => ({ move: ply.move, score: scoreImmediateGain(ply) }));
  const maxScore = Math.max(1, ...moves.map(({ score }) => score));
  return moves.filter(({ score }) => score === maxScore).map(({ move }) => move);
}
