import { isFoundationStep } from '../../engine/building';
import { getPositionAt, type Game, type Turn } from '../../engine/game';
import { computeMean } from '../../engine/math';
import { formatMove } from '../../engine/notation';
import { hasPattern } from '../../engine/pattern';
import { hasPile } from '../../engine/play';
import { getPile, getPileRole, getPileSize } from '../../engine/position';
import type { MistakeKind, ReviewResult } from './result';
import { OBJECTIVE_SCALES, type Assessment, type LossCause } from '../../solver/findings';
import type { Loss } from '../../solver/loss';

/** The coach's assessments of a game, which are partial while the review runs. */
export interface ReviewFindings {
  readonly assessments: readonly Assessment[];
  /** The win probability after the last move. Set once the review is complete. */
  readonly finalChance?: number;
  /** The expected dollars or points after the last move, if that is the objective. */
  readonly finalValue?: number;
}

export interface Review extends ReviewFindings {
  /** The id of the round or record that the result belongs to, if it is the player's own. */
  readonly roundId?: string;
  /** The moves supplied by the coach or solver in that game. */
  readonly assistedMoves?: string;
  /** The point at which the game became unwinnable, with perfect information. */
  readonly lost?: { readonly loss: Loss; readonly blame?: LossCause };
  /** The coach's own game on the same deal. */
  readonly coachGame?: Game;
  /** Whether the solver failed, after which no more requests are sent. */
  readonly hasFailed?: boolean;
}

/** A move's accuracy halves each time that its cost grows by this much. */
const ACCURACY_HALVING_COST = 0.08;
/** The cap on the cost of a move graded good, since any excess is within the coach's error. */
const MAX_GOOD_MOVE_COST = 0.01;
const MIN_ACCURACY = 4;
const MIN_DECISION_COUNT = 5;

/** Returns a move's cost on the scale of a win probability. In a duel, finishing takes priority over points. */
export function getNormalizedCost({ cost, expectedValue }: Assessment): number {
  return !expectedValue || (expectedValue.objective === 'points' && cost === 1)
    ? cost
    : expectedValue.cost / OBJECTIVE_SCALES[expectedValue.objective];
}

/** Returns the index of the mistake with the highest cost, if any. */
export function findCostliestMistake(findings: ReviewFindings): number | undefined {
  const costs = findings.assessments.map(getNormalizedCost);
  return findMistakeIndexes(findings).sort((a, b) => (costs[b] ?? 0) - (costs[a] ?? 0))[0];
}

const serializeAssistedMove = ({ move }: Turn, index: number): string => `${index}:${formatMove(move)}`;

/** Returns `assistedMoves` with the game's moves from `startIndex` on. */
export function addAssistedMoves(assistedMoves: string | undefined, { turns }: Game, startIndex: number): string {
  return [
    ...new Set([...(assistedMoves?.split(' ') ?? []), ...turns.map(serializeAssistedMove).slice(startIndex)]),
  ].join(' ');
}

export function findAssistedMoveIndexes(assistedMoves: string | undefined, { turns }: Game): Set<number> {
  const tokens = new Set(assistedMoves?.split(' '));
  return new Set(turns.flatMap((turn, index) => (tokens.has(serializeAssistedMove(turn, index)) ? [index] : [])));
}

/** Returns `findings` with no assisted move counted as a decision. */
export function excludeAssistedMoves(game: Game, findings: ReviewFindings, assistedMoves?: string): ReviewFindings {
  const indexes = findAssistedMoveIndexes(assistedMoves, game);
  const assessments = findings.assessments.map((move, index) =>
    indexes.has(index) ? { ...move, isDecision: false, isHard: false } : move,
  );
  return { ...findings, assessments };
}

/** Whether there are enough decisions for a meaningful accuracy. */
export const hasEnoughDecisions = ({ assessments }: ReviewFindings): boolean =>
  assessments.filter(({ isDecision }) => isDecision).length >= MIN_DECISION_COUNT;

/** Returns the indexes of the moves not graded good. */
export const findMistakeIndexes = ({ assessments }: ReviewFindings): number[] =>
  assessments.flatMap(({ grade }, index) => (grade === 'good' ? [] : [index]));

/** Returns the indexes of the mistakes that have a better move. For the others it was better to stop. */
export const findRetryableMistakes = (findings: ReviewFindings): number[] =>
  findMistakeIndexes(findings).filter((index) => findings.assessments[index]?.better);

/** Averages the arithmetic and harmonic means of the decisions' scores, so that easy moves do not hide a blunder. */
export function computeAccuracy({ assessments }: ReviewFindings): number {
  const scores = assessments
    .filter(({ isDecision }) => isDecision)
    .map((move) => Math.min(getNormalizedCost(move), move.grade === 'good' ? MAX_GOOD_MOVE_COST : Infinity))
    .map((cost) => Math.max(MIN_ACCURACY, 100 * 0.5 ** (cost / ACCURACY_HALVING_COST)));
  if (scores.length === 0) return 100;
  const accuracy = (computeMean(scores) + 1 / computeMean(scores.map((score) => 1 / score))) / 2;
  // The accuracy is 100 only if no decision had any cost.
  return Math.min(Math.round(accuracy), Math.min(...scores) < 100 ? 99 : 100);
}

export function classifyMistake(game: Game, index: number): MistakeKind {
  const [before, turn] = [getPositionAt(game, index), game.turns[index]];
  const step = turn?.step;
  if (!turn || !step) return hasPile(game.variant, 'w') ? 'passedBy' : 'dealtEarly';
  if (hasPattern(game.variant)) return 'clearedWrongCard';
  if (getPile(turn.position, step.from).faceDown < getPile(before, step.from).faceDown) return 'turnedWrongCard';
  if (isFoundationStep(step)) return 'sentUpEarly';
  if (getPileRole(step.to) === 'cell') return 'filledCell';
  if (getPileSize(before, step.to) === 0) return 'filledColumn';
  return step.from === 'w' ? 'tookFromStock' : 'movedWrongCard';
}

export function buildReviewResult(game: Game, findings: ReviewFindings): ReviewResult {
  const mistakes: Record<string, number> = {};
  for (const kind of findMistakeIndexes(findings).map((index) => classifyMistake(game, index)))
    mistakes[kind] = (mistakes[kind] ?? 0) + 1;
  return { accuracy: computeAccuracy(findings), mistakes };
}
