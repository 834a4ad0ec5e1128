import { isWon, playMoves, getCurrentPosition, withCursor, getStatus, type Game } from '../../engine/game';
import { formatMove, STOCK, type Move } from '../../engine/notation';
import { isRevealingTurn } from '../../engine/knowledge';
import { tryApplyMove } from '../../engine/play';
import { OBJECTIVE_SCALES, getObjective, type Advice, type Assessment, type MoveGrade } from '../findings';
import type { CoachChoice, Coach, PositionEvaluation, Observation, MoveCost } from './coach';
import { explainMistake } from './explain';
import { findObviousMoves } from './obvious-moves';
import { buildAdvice, isSafeFoundationMove } from './reasons';
import { createObservation } from './observation';

// Hints, win probabilities, reviews and self-play all use `Coach.evaluatePosition`, so they agree on the best move.

/** The minimum cost of each grade. */
const GRADE_THRESHOLDS: readonly (readonly [MoveGrade, number])[] = [
  ['blunder', 0.25],
  ['mistake', 0.12],
  ['inaccuracy', 0.05],
];
/** Below this win probability, a good move does not count towards accuracy. */
const MIN_DECISION_CHANCE = 0.03;
/** Where the choices differ by less than this, a good move does not count towards accuracy. */
const MIN_DECISION_SPREAD = 0.02;
const MAX_SKIPPED_SAFE_MOVES = 4;

/** Returns the best moves at the game's cursor, best first. Empty if no move makes progress. */
export function getAdvice(coach: Coach, game: Game): Advice[] {
  if (isWon(game)) return [];
  const observation = createObservation(game);
  const { choices, isExact } = coach.evaluatePosition(game.rules, observation);
  return choices.flatMap((choice) => buildAdvice(game.variant, observation, choice, isExact) ?? []);
}

/** Returns 0 for a stuck game regardless of the seen cards, because the player is told that no move remains. */
export const computeWinChance = (coach: Coach, game: Game): number =>
  getStatus(game) === 'playing'
    ? coach.evaluatePosition(game.rules, createObservation(game)).chance
    : Number(isWon(game));

/** Returns the expected dollars or points, or `undefined` if the game is played only for the win. */
export function computeExpectedValue(coach: Coach, game: Game): number | undefined {
  if (getObjective(game) === 'win') return undefined;
  const isPlaying = getStatus(game) === 'playing';
  return (
    isPlaying
      ? coach.evaluatePosition(game.rules, createObservation(game)).expectedValue
      : game.variant.computeScore?.(getCurrentPosition(game), 0)
  )?.value;
}

/** Grades the turn at `index`, using only the cards that were seen before it. */
export function assessMove(coach: Coach, game: Game, index: number): Assessment {
  const { move, automatic } = game.turns[index]!;
  const before = withCursor(game, index);
  const observation = createObservation(before);
  const evaluation = coach.evaluatePosition(game.rules, observation);
  const { chance, choices, isExact, expectedValue, hasTrap = false } = evaluation;
  const [best, worst] = [choices[0], choices.at(-1)];
  const isBest = best !== undefined && isSameMove(before, best.line[0]!, move);
  const hasNoCost = isBest || (!expectedValue && (!best || chance === 0));
  const moveCost = hasNoCost ? { cost: 0, error: 0 } : coach.computeMoveCost(game.rules, observation, move);
  const metrics = {
    chance,
    cost: Math.min(moveCost.cost, chance),
    ...(expectedValue && { expectedValue: { ...expectedValue, cost: moveCost.inStake?.cost ?? 0 } }),
  };
  const normalizedCost = normalizeCost(evaluation, moveCost);
  const grade = automatic ? 'good' : gradeCost(normalizedCost);
  const better = best && grade !== 'good' ? buildBetterAdvice(coach, before, best, isExact) : undefined;
  if (grade !== 'good' && !best) return { grade, ...metrics, isDecision: true };
  const isUninformativeDraw = move === STOCK && !isRevealingTurn(game, index);
  const isForced =
    (choices.length < 2 && !hasTrap) || isSafeFoundationMove(game.variant, getCurrentPosition(before), move);
  const spread = expectedValue
    ? (expectedValue.value - (worst?.expectedValue ?? expectedValue).value) / OBJECTIVE_SCALES[expectedValue.objective]
    : chance - (worst?.chance ?? chance);
  const affectsOutcome = isExact || hasTrap || Math.max(normalizedCost.cost, spread) >= MIN_DECISION_SPREAD;
  const isLost = !expectedValue && chance < MIN_DECISION_CHANCE;
  const isDecision =
    better !== undefined || (affectsOutcome && !(automatic || isUninformativeDraw || isForced || isLost));
  if (!isDecision) return { grade: 'good', ...metrics, isDecision };
  const alternatives = choices.flatMap(
    (choice) => (choice === best && better) || (buildAdvice(game.variant, observation, choice, isExact) ?? []),
  );
  if (better)
    return { grade, ...metrics, isDecision, better, alternatives, ...explainMistake(coach, game, index, better) };
  const isHard = isBest && avoidsTrap(coach, game, observation, move, evaluation);
  return { grade: 'good', ...metrics, isDecision, alternatives, ...(isHard && { isHard }) };
}

/** Scales a cost in dollars or points to the range of a win probability. In a duel, finishing outranks any points. */
function normalizeCost({ chance, expectedValue }: PositionEvaluation, { cost, error, inStake }: MoveCost): MoveCost {
  if (!expectedValue || (expectedValue.objective === 'points' && cost === 1))
    return { cost: Math.min(cost, chance), error };
  const scale = OBJECTIVE_SCALES[expectedValue.objective];
  return { cost: (inStake?.cost ?? 0) / scale, error: (inStake?.error ?? 0) / scale };
}

/**
 * Whether the obvious move differs from `move` and is a mistake. A persistent trap counts only when it first appears.
 */
function avoidsTrap(
  coach: Coach,
  { variant, rules }: Game,
  observation: Observation,
  move: Move,
  evaluation: PositionEvaluation,
): boolean {
  const [moves, previous] = [findObviousMoves(variant, observation), observation.recentMoves.at(-1)];
  const previousObviousMoves = previous
    ? findObviousMoves(variant, { ...observation, position: previous.position })
    : [];
  const [trap] = moves;
  const includesMove = (candidates: Move[], target: Move) => candidates.map(formatMove).includes(formatMove(target));
  if (!trap || includesMove(moves, move) || includesMove(previousObviousMoves, trap)) return false;
  return gradeCost(normalizeCost(evaluation, coach.computeMoveCost(rules, observation, trap))) !== 'good';
}

/** Builds the advice shown for a mistake. Leading safe foundation moves are skipped when choosing its reason. */
function buildBetterAdvice(coach: Coach, game: Game, best: CoachChoice, isExact: boolean): Advice | undefined {
  const skippedMoves: Move[] = [];
  let [current, next] = [game, best];
  while (
    skippedMoves.length < MAX_SKIPPED_SAFE_MOVES &&
    isSafeFoundationMove(current.variant, getCurrentPosition(current), next.line[0]!)
  ) {
    const played = playMoves(current, next.line.slice(0, 1));
    const nextChoice =
      played.ok &&
      !isRevealingTurn(played.value, current.cursor) &&
      coach.evaluatePosition(game.rules, createObservation(played.value)).choices[0];
    if (!played.ok || !nextChoice) break;
    skippedMoves.push(next.line[0]!);
    [current, next] = [played.value, nextChoice];
  }
  const advice = buildAdvice(game.variant, createObservation(current), next, isExact);
  if (!advice || skippedMoves.length === 0) return advice;
  return {
    move: skippedMoves[0]!,
    plan: [...skippedMoves, ...advice.plan],
    outcome: advice.outcome,
    chance: best.chance,
    ...(best.expectedValue && { expectedValue: best.expectedValue }),
  };
}

const gradeCost = ({ cost, error }: MoveCost): MoveGrade =>
  cost > error ? (GRADE_THRESHOLDS.find(([, minCost]) => cost >= minCost)?.[0] ?? 'good') : 'good';

/** A move has several notations, so `move` is converted to the engine's canonical one, which `played` already uses. */
function isSameMove(game: Game, move: Move, played: Move): boolean {
  const result = tryApplyMove(game.variant, getCurrentPosition(game), move);
  return result.ok && formatMove(result.value.move) === formatMove(played);
}

/** Plays the first hint repeatedly from `start`, until there is none or `shouldStop` returns true. */
export function followHints(coach: Coach, start: Game, shouldStop: (game: Game) => boolean = () => false) {
  for (let game = start; ;) {
    const move =
      getStatus(game) !== 'playing'
        ? undefined
        : coach.evaluatePosition(game.rules, createObservation(game)).choices[0]?.line[0];
    const next = move && playMoves(game, [move]);
    if (!next?.ok) return { game, hasEnded: true };
    game = next.value;
    if (shouldStop(game)) return { game, hasEnded: false };
  }
}
