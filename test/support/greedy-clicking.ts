import { findBestStep } from '../../src/engine/assist';
import { isFoundationStep } from '../../src/engine/building';
import type { Game } from '../../src/engine/game';
import { isGoalReached, type Goal } from '../../src/engine/goal';
import { hasPattern } from '../../src/engine/pattern';
import { applyStep, generateLegalSteps } from '../../src/engine/play';
import { getLeadCard, getPile, getPileRole, type Position, type Step } from '../../src/engine/position';
import { getPilesByRole } from '../../src/engine/variant';

/** Orders the candidate `steps`, which are given left to right. The first result is played. */
type ClickStrategy = (steps: Step[], position: Position) => Step[];

function revealsCard(position: Position, { from, count }: Step): boolean {
  const { cards, faceDown } = getPile(position, from);
  return faceDown > 0 && faceDown === cards.length - count;
}

/** Whether `step` moves cards off a parent of the next rank to a pile other than a foundation. */
function isLateralMove(position: Position, step: Step): boolean {
  const { cards, faceDown } = getPile(position, step.from);
  const [under, lead] = cards.slice(faceDown).slice(-step.count - 1);
  return (
    getPileRole(step.from) === 'column' &&
    !isFoundationStep(step) &&
    cards.length - faceDown > step.count &&
    under.rank === lead.rank + 1
  );
}

const orderByPriority: ClickStrategy = (steps, position) => [
  ...steps.filter((step) => revealsCard(position, step)),
  ...steps.filter(isFoundationStep),
  ...steps.filter(({ from }) => from === 'w'),
  ...steps,
];

const CLICK_STRATEGIES: ClickStrategy[] = [
  (steps, position) => orderByPriority(steps, position).filter((step) => !isLateralMove(position, step)),
  orderByPriority,
  (steps) => steps,
  (steps) => [...steps].reverse(),
];

/**
 * Whether a greedy strategy reaches `goal` within `maxMoves`: leftmost first, rightmost first, or reveals and
 * foundation moves first (with or without lateral moves). Each draws when no step is available, and moves a card a
 * second time only to a foundation.
 */
export function isSolvedByClicking({ variant, start }: Game, goal: Goal, maxMoves: number): boolean {
  const getClickSteps = (position: Position): Step[] => {
    if (hasPattern(variant)) return generateLegalSteps(variant, position);
    return getPilesByRole(variant, 'waste', 'cell', 'column')
      .flatMap((from) => findBestStep(variant, position, from) ?? [])
      .filter(({ to }) => getPileRole(to) !== 'cell');
  };
  return CLICK_STRATEGIES.some((strategy) => {
    const movedCards = new Set();
    let position = start;
    for (let moveCount = 0; moveCount < maxMoves; moveCount++) {
      const getMovedCard = ({ from, count }: Step) => getLeadCard(position, from, count);
      const [step] = strategy(
        getClickSteps(position).filter(
          (candidate) => isFoundationStep(candidate) || !movedCards.has(getMovedCard(candidate)),
        ),
        position,
      );
      if (step) {
        movedCards.add(getMovedCard(step));
        position = applyStep(variant, position, step);
      } else {
        const drawn = variant.useStock(position);
        if (!drawn.ok) return false;
        position = drawn.value;
      }
      if (isGoalReached(goal, variant, start, position)) return true;
    }
    return false;
  });
}
