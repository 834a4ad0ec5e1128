import { STOCK, type Move, type Transfer } from './notation';
import { getLeadCard, getPile, getPileSize, transferCards, type PileId, type Position, type Step } from './position';
import type { Refusal } from './refusal';
import { ok, err, type Result } from './result';
import { findPileSpec, type Variant } from './variant';

export interface PlayedMove {
  /** The move in its shortest notation. */
  readonly move: Move;
  /** The cards transferred. Absent for a stock move. */
  readonly step?: Step;
  readonly position: Position;
}

export function tryApplyMove(variant: Variant, position: Position, move: Move): Result<PlayedMove> {
  if (variant.isWon(position)) return err({ code: 'alreadyWon' });
  if (move === STOCK) {
    const stockResult = variant.useStock(position);
    return stockResult.ok ? ok({ move, position: stockResult.value }) : stockResult;
  }
  const step = variant.notation.resolveStep(variant.pileSpecs, position, move);
  if (!step.ok) return step;
  const refusal = getStepRefusal(variant, position, step.value);
  if (refusal) return err(refusal);
  return ok({
    move: stepToMove(variant, position, step.value),
    step: step.value,
    position: applyStep(variant, position, step.value),
  });
}

/** Plays `moves` from `start`, and stops before the first illegal one. */
export function playLegalPrefix(variant: Variant, start: Position, moves: readonly Move[]): PlayedMove[] {
  const turns: PlayedMove[] = [];
  for (const move of moves) {
    const played = tryApplyMove(variant, turns.at(-1)?.position ?? start, move);
    if (!played.ok) break;
    turns.push(played.value);
  }
  return turns;
}

/** Returns the position after `step`, which must be legal. */
export const applyStep = (variant: Variant, position: Position, step: Step): Position =>
  variant.completeStep(transferCards(position, step), step, position);

export const stepToMove = (variant: Variant, position: Position, step: Step): Transfer =>
  variant.notation.toMove(position, step);

export const hasPile = (variant: Variant, id: PileId): boolean => variant.pileSpecs.some((spec) => spec.id === id);

export const isCovered = (variant: Variant, position: Position, pile: PileId): boolean =>
  findPileSpec(variant, pile)?.coveredBy?.some((id) => getPileSize(position, id) > 0) ?? false;

export function getLiftRefusal(variant: Variant, position: Position, pile: PileId, count: number): Refusal | undefined {
  const { cards, faceDown } = getPile(position, pile);
  if (cards.length === 0) return { code: 'pileIsEmpty', pile };
  if (count > cards.length) return { code: 'tooFewCards', pile, holds: cards.length };
  if (count > cards.length - faceDown) return { code: 'faceDown' };
  return isCovered(variant, position, pile) ? { code: 'covered' } : variant.getLiftRefusal(position, pile, count);
}

/** Returns the most cards that can be picked up from `from` at once. */
export function getMaxLiftCount(variant: Variant, position: Position, from: PileId): number {
  const { cards, faceDown } = getPile(position, from);
  const faceUpCount = isCovered(variant, position, from) ? 0 : cards.length - faceDown;
  let count = 0;
  while (count < faceUpCount && !variant.getLiftRefusal(position, from, count + 1)) count++;
  return count;
}

export function getStepRefusal(variant: Variant, position: Position, step: Step): Refusal | undefined {
  const lead = getLeadCard(position, step.from, step.count);
  const refusal = getLiftRefusal(variant, position, step.from, step.count);
  if (refusal || !lead) return refusal;
  return step.from === step.to ? { code: 'alreadyThere' } : variant.getLandRefusal(position, step, lead);
}

/** Returns the legal steps from the piles in `sources`. Stock moves are not steps. */
export function generateLegalSteps(
  variant: Variant,
  position: Position,
  sources: readonly { readonly id: PileId }[] = variant.pileSpecs,
): Step[] {
  const steps: Step[] = [];
  for (const { id: from } of sources) {
    for (let count = getMaxLiftCount(variant, position, from); count > 0; count--) {
      const lead = getLeadCard(position, from, count);
      for (const { id: to } of variant.pileSpecs) {
        const step = { from, to, count };
        if (lead && to !== from && !variant.getLandRefusal(position, step, lead)) steps.push(step);
      }
    }
  }
  return steps;
}
