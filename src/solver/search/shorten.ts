import { serializeLayout } from '../../engine/layout';
import { STOCK, type Move } from '../../engine/notation';
import { playLegalPrefix, type PlayedMove } from '../../engine/play';
import { getLeadCard, type Position, type Step } from '../../engine/position';
import type { Variant } from '../../engine/variant';

/** The maximum distance, in moves, between the two moves of a detour. */
const MAX_DETOUR_SPAN = 40;
const MAX_REPLAYED_MOVES = 12_000;

/** Returns the shortest of `lines` without its detours: two moves of the same cards where one or none suffices. */
export function shortenBestLine(
  variant: Variant,
  start: Position,
  lines: readonly (readonly Move[])[],
): readonly Move[] {
  const moves = lines.reduce((best, line) => (line.length < best.length ? line : best));
  let replayedMoveCount = 0;
  const replayMoves = (from: Position, candidateMoves: readonly Move[]): PlayedMove[] | undefined => {
    const turns = playLegalPrefix(variant, from, candidateMoves);
    replayedMoveCount += Math.min(turns.length + 1, candidateMoves.length);
    return turns.length === candidateMoves.length ? turns : undefined;
  };

  const turns = replayMoves(start, moves);
  if (!turns) return moves;
  const haveSameLayout = (a: Position, b: Position) =>
    serializeLayout(variant, a.piles) === serializeLayout(variant, b.piles);
  const getPositionBefore = (index: number) => turns[index - 1]?.position ?? start;
  const getMovedCard = (index: number) => {
    const step = turns[index]?.step;
    return step && getLeadCard(getPositionBefore(index), step.from, step.count);
  };

  const removeDetour = (firstIndex: number): void => {
    const movedCard = getMovedCard(firstIndex);
    let secondIndex = firstIndex + 1;
    while (secondIndex <= firstIndex + MAX_DETOUR_SPAN && getMovedCard(secondIndex) !== movedCard) secondIndex++;
    const [firstStep, secondStep] = [turns[firstIndex]?.step, turns[secondIndex]?.step];
    if (!firstStep || !secondStep || getMovedCard(secondIndex) !== movedCard) return;
    const movesBetween = turns.slice(firstIndex + 1, secondIndex).map(({ step }) => step ?? STOCK);
    for (const candidateMoves of listDirectLines(firstStep, movesBetween, secondStep)) {
      const directTurns = replayMoves(getPositionBefore(firstIndex), candidateMoves);
      if (
        directTurns &&
        haveSameLayout(
          directTurns.at(-1)?.position ?? getPositionBefore(firstIndex),
          getPositionBefore(secondIndex + 1),
        )
      ) {
        turns.splice(firstIndex, secondIndex + 1 - firstIndex, ...directTurns);
        return;
      }
    }
  };

  for (let previousLength = Infinity; turns.length < previousLength;) {
    previousLength = turns.length;
    for (let firstIndex = previousLength - 2; firstIndex >= 0 && replayedMoveCount < MAX_REPLAYED_MOVES; firstIndex--)
      removeDetour(firstIndex);
  }
  return turns.map(({ move }) => move);
}

/** Returns replacements for a detour: no move if the cards come back, otherwise one direct move, made late or early. */
function listDirectLines(firstStep: Step, movesBetween: readonly Move[], secondStep: Step): (readonly Move[])[] {
  if (firstStep.from === secondStep.to) return [movesBetween];
  return [
    [...movesBetween, { ...secondStep, from: firstStep.from }],
    [{ ...firstStep, to: secondStep.to }, ...movesBetween],
  ];
}
