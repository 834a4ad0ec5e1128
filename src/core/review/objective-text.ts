import { getPositionAt, getCurrentPosition, getStatus, type Game } from '../../engine/game';
import { t } from '../../language/message';
import type { MoveEvaluation } from '../../records/review/evaluation-series';
import { getObjective, type Assessment, type Objective } from '../../solver/findings';
import { formatChance, formatObjectiveValue } from '../hint/advice-text';

// Messages that depend on the game's `Objective`.

export const formatObjectiveName = (objective: Objective): string =>
  ({ win: t`Chance to win`, dollars: t`Expected dollars`, points: t`Points within reach` })[objective];

export function formatCurrentEvaluation(objective: Objective, value: number): string {
  if (objective === 'dollars')
    return t`Expected result: {dollars}. ${{ dollars: formatObjectiveValue(objective, value) }}`;
  if (objective === 'points') return t`Points within reach: {points}. ${{ points: value }}`;
  return value === 0 ? t`The game is already lost.` : t`Chance to win: {chance}. ${{ chance: formatChance(value) }}`;
}

/** Describes the cost of the suboptimal move at `moveIndex`. */
export function formatMoveCost(
  game: Game,
  moveIndex: number,
  { grade, cost }: Assessment,
  { before, after }: MoveEvaluation,
): string {
  const objective = getObjective(game);
  const [from, to] = [formatObjectiveValue(objective, before), formatObjectiveValue(objective, after)];
  // Subtract the rounded values, so that the numbers in the message are consistent.
  const displayedCost = Math.round(before) - Math.round(after);
  const isRefill = getPositionAt(game, moveIndex + 1).refills > getPositionAt(game, moveIndex).refills;
  const move = isRefill ? 'refill' : game.turns[moveIndex]?.step ? 'move' : 'draw';
  if (objective === 'dollars')
    return t`{grade, select, inaccuracy {Inaccuracy} mistake {Mistake} other {Blunder}}: this {move, select, refill {refill} draw {draw} other {move}} cost {dollars}, taking your expected result from {from} to {to}. ${{ grade, move, dollars: formatObjectiveValue(objective, displayedCost), from, to }}`;
  if (objective === 'points' && displayedCost > 0)
    return t`{grade, select, inaccuracy {Inaccuracy} mistake {Mistake} other {Blunder}}: this {move, select, refill {refill} draw {draw} other {move}} cost {losesWin, select, true {the finish and } other {}}{points, plural, one {# point} other {# points}}, leaving {to} within reach. ${{ grade, move, losesWin: cost === 1, points: displayedCost, to }}`;
  return cost === 1
    ? t`{grade, select, inaccuracy {Inaccuracy} mistake {Mistake} other {Blunder}}: the game could be won before it, and cannot after. ${{ grade }}`
    : t`{grade, select, inaccuracy {Inaccuracy} mistake {Mistake} other {Blunder}}: it takes your chance from {from} to {to}. ${{ grade, from, to }}`;
}

export const formatStopAdvice = (objective: Objective): string =>
  objective === 'dollars' ? t`Better: cash out here.` : t`Better: end your turn here.`;

/** Formats the score in dollars or points, and the gain from playing on if `expected` is higher. */
export function formatFinalScore(game: Game, expected: number): string {
  const value = game.variant.computeScore?.(getCurrentPosition(game), 0)?.value ?? 0;
  const hasMore = getStatus(game) === 'playing' && Math.round(expected) > value;
  return getObjective(game) === 'dollars'
    ? t`The game stands at {dollars}.{hasMore, select, true { Playing on is worth about {more}.} other {}} ${{ dollars: formatObjectiveValue('dollars', value), hasMore, more: formatObjectiveValue('dollars', Math.round(expected) - value) }}`
    : t`The turn ended with {points, plural, one {# point} other {# points}}.{hasMore, select, true { Playing on could have reached {expected}.} other {}} ${{ points: value, hasMore, expected }}`;
}

export function formatFailedAttempt({ chance, cost, expectedValue }: Assessment): string {
  if (cost === 1) return t`That loses the game too. Try another move.`;
  if (expectedValue?.objective === 'dollars')
    return t`That costs {dollars}. Try another move. ${{ dollars: formatObjectiveValue('dollars', expectedValue.cost) }}`;
  return expectedValue
    ? t`That costs {points, plural, one {# point} other {# points}}. Try another move. ${{ points: expectedValue.cost }}`
    : t`That takes your chance from {from} to {to}. Try another move. ${{ from: formatChance(chance), to: formatChance(chance - cost) }}`;
}
