import type { Game } from '../../engine/game';
import { isRevealingTurn } from '../../engine/knowledge';
import { OBJECTIVE_SCALES, getObjective, type Objective } from '../../solver/findings';
import { getNormalizedCost, classifyMistake, type ReviewFindings } from './findings';
import type { MistakeKind } from './result';

// The objective's value over the course of a game. All text, rows and graphs of a review use these values.

/** The chance, dollars or points around one move. */
export interface MoveEvaluation {
  readonly before: number;
  readonly after: number;
  /** The value once the cards that the move revealed are known. `next - after` is luck. */
  readonly next: number;
}

/** One move, or a run of draws that cost nothing. */
export interface EvaluationSpan extends MoveEvaluation {
  readonly startIndex: number;
  readonly moveCount: number;
}

/** A smaller change in win probability is not annotated. */
const MIN_NOTABLE_LUCK = 0.12;
const MIN_DISPLAYED_COST = 0.005;
/** Small costs of one mistake kind are reported once their sum reaches that of an inaccuracy. */
const MIN_CUMULATIVE_COST = 0.05;

/** The maximum value of each objective in Klondike. */
export const MAX_OBJECTIVE_VALUES: Readonly<Record<Objective, number>> = { win: 1, dollars: 208, points: 745 };

const seriesCache = new WeakMap<ReviewFindings['assessments'], readonly MoveEvaluation[]>();

/** Returns one evaluation per move, in the unit of the game's objective. */
export function computeEvaluationSeries(game: Game, findings: ReviewFindings): readonly MoveEvaluation[] {
  const { assessments, finalValue } = findings;
  const objective = getObjective(game);
  const series =
    seriesCache.get(assessments) ??
    (objective === 'win'
      ? computeWinChanceSeries(game, findings)
      : buildSeries(
          game,
          assessments.map(({ expectedValue }) => expectedValue ?? { value: 0, cost: 0 }),
          finalValue,
          MAX_OBJECTIVE_VALUES[objective],
        ));
  seriesCache.set(assessments, series);
  return series;
}

export const computeWinChanceSeries = (
  game: Game,
  { assessments, finalChance }: ReviewFindings,
): readonly MoveEvaluation[] =>
  buildSeries(
    game,
    assessments.map(({ chance, cost }) => ({ value: chance, cost })),
    finalChance,
    MAX_OBJECTIVE_VALUES.win,
  );

/**
 * Between two revealed cards only move costs change the value, which hides the coach's sampling noise. Costs are
 * accumulated backwards, since the latest estimate is the most accurate.
 */
function buildSeries(
  game: Game,
  moves: readonly { value: number; cost: number }[],
  finalValue: number | undefined,
  maxValue: number,
) {
  const series: MoveEvaluation[] = [];
  for (const [index, { value, cost }] of [...moves.entries()].reverse()) {
    const next = series.at(-1)?.before ?? finalValue;
    const after = next === undefined || isRevealingTurn(game, index) ? value - cost : next;
    series.push({ before: Math.min(maxValue, after + cost), after, next: next ?? after });
  }
  return series.reverse();
}

/** Converts `change` from the objective's unit to the scale of a win probability. */
export const normalizeValueChange = (game: Game, change: number): number =>
  change / OBJECTIVE_SCALES[getObjective(game)];

/** Returns the luck of the move at `index`, on the scale of a win probability. */
export function computeLuck(game: Game, findings: ReviewFindings, index: number): number {
  const { after = 0, next = 0 } = computeEvaluationSeries(game, findings)[index] ?? {};
  return normalizeValueChange(game, next - after);
}

export const isNotableLuck = (luck: number): boolean => Math.abs(luck) >= MIN_NOTABLE_LUCK;

export function findEvaluationSpan(game: Game, findings: ReviewFindings, index: number): EvaluationSpan {
  const series = computeEvaluationSeries(game, findings);
  const isCollapsible = (at: number) => {
    const move = findings.assessments[at];
    const isUnremarkable = move && getNormalizedCost(move) < MIN_DISPLAYED_COST && !move.isHard;
    return isUnremarkable && !game.turns[at]?.step && !isNotableLuck(computeLuck(game, findings, at));
  };
  let [startIndex, end] = [index, index];
  while (isCollapsible(index) && isCollapsible(startIndex - 1)) startIndex--;
  while (isCollapsible(index) && isCollapsible(end + 1)) end++;
  const { before = 0, after = 0 } = series[startIndex] ?? {};
  return { startIndex, moveCount: end - startIndex + 1, before, after, next: series[end]?.next ?? after };
}

/** Returns the mistake kind with the highest total cost, on the scale of a win probability. */
export function findCostliestMistakeKind(game: Game, { assessments }: ReviewFindings) {
  const totalsByKind = new Map<MistakeKind, { kind: MistakeKind; count: number; cost: number }>();
  for (const [index, move] of assessments.entries()) {
    const cost = getNormalizedCost(move);
    if (!move.isDecision || cost < MIN_DISPLAYED_COST) continue;
    const kind = classifyMistake(game, index);
    const { count = 0, cost: sum = 0 } = totalsByKind.get(kind) ?? {};
    totalsByKind.set(kind, { kind, count: count + 1, cost: sum + cost });
  }
  return [...totalsByKind.values()]
    .filter(({ count, cost }) => count > 1 && cost >= MIN_CUMULATIVE_COST)
    .sort((a, b) => b.cost - a.cost)[0];
}
