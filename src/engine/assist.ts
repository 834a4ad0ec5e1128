import { isFoundationStep } from './building';
import { playMoves, getCurrentPosition, getPlayedTurns, type Game, type Turn } from './game';
import type { Move } from './notation';
import { applyStep, generateLegalSteps, stepToMove } from './play';
import {
  countStockAndWaste,
  countFaceDownInColumns,
  getLeadCard,
  getPileRole,
  getPileSize,
  getTopCard,
  type PileId,
  type Position,
  type Step,
} from './position';
import { findUnnamedCards } from './unnamed';
import type { Variant } from './variant';

export interface AutomationSettings {
  readonly autoMove: 'off' | 'safe';
  readonly autoFinish: boolean;
}

/** Appends the auto-move and auto-finish moves to `game`. `before` is the game before the player's move. */
export function withAutomaticMoves(before: Game, game: Game, { autoMove, autoFinish }: AutomationSettings): Game {
  const afterSafeMoves =
    autoMove === 'safe' ? playAutomaticMoves(game, findSafeMoves(game, getAutoMoveExclusions(before, game))) : game;
  return autoFinish ? playAutomaticMoves(afterSafeMoves, findFinishingMoves(afterSafeMoves)) : afterSafeMoves;
}

function playAutomaticMoves(game: Game, moves: readonly Move[]): Game {
  const result = playMoves(game, moves, () => true);
  return result.ok ? result.value : game;
}

/**
 * Returns the ids of the cards that the player took back from a foundation, or whose foundation move was just undone.
 */
function getAutoMoveExclusions(before: Game, game: Game): Set<number | undefined> {
  const takenBack = getPlayedTurns(game).filter(({ step }) => step && getPileRole(step.from) === 'foundation');
  const undone = before.turns.slice(before.cursor).filter(({ step }) => step && isFoundationStep(step));
  return new Set(
    [...takenBack, ...undone].map(({ step, position }: Turn) => step && getTopCard(position, step.to)?.id),
  );
}

/** Returns the foundation moves of all safe cards, except those in `excludedIds`. */
export function findSafeMoves(game: Game, excludedIds: ReadonlySet<number | undefined> = new Set()): Move[] {
  const isSafe = (position: Position, step: Step) =>
    isFoundationStep(step) &&
    game.variant.isSafe?.(position, step.from) === true &&
    !excludedIds.has(getTopCard(position, step.from)?.id);
  return playMatchingSteps(game, isSafe).moves;
}

/** Returns the finishing steps as moves if they win, and no card is face down or in the stock or waste. */
function findFinishingMoves(game: Game): Move[] {
  const start = getCurrentPosition(game);
  if (countFaceDownInColumns(start) + countStockAndWaste(start) > 0) return [];
  const { moves, position } = playMatchingSteps(
    game,
    (current, step) => game.variant.isFinishingStep?.(current, step) === true,
  );
  return game.variant.isWon(position) ? moves : [];
}

/** Plays the steps that match `predicate`, lowest rank first, until none remains or an unknown card is face up. */
function playMatchingSteps(game: Game, predicate: (position: Position, step: Step) => boolean) {
  const { variant } = game;
  const moves: Move[] = [];
  for (let position = getCurrentPosition(game); ;) {
    const getLeadRank = ({ from, count }: Step) => getLeadCard(position, from, count)?.rank ?? 0;
    const steps = generateLegalSteps(variant, position).filter((step) => predicate(position, step));
    const step = steps.sort((a, b) => getLeadRank(a) - getLeadRank(b))[0];
    if (!step || findUnnamedCards(variant, position, { position }).length > 0) return { moves, position };
    moves.push(stepToMove(variant, position, step));
    position = applyStep(variant, position, step);
  }
}

/**
 * Returns the best step for the top `count` cards of `from`, or for any run if `count` is omitted. Ties go to the next
 * pile in `pileSpecs` order, so that repeated calls cycle through the destinations.
 */
export function findBestStep(variant: Variant, position: Position, from: PileId, count?: number): Step | undefined {
  const order = variant.pileSpecs.map((spec) => spec.id);
  const getDistance = ({ to }: Step) => (order.indexOf(to) - order.indexOf(from) + order.length) % order.length;
  const getScore = (step: Step) => scoreDestination(position, step);
  return generateLegalSteps(variant, position, [{ id: from }])
    .filter((step) => step.count === (count ?? step.count) && getScore(step) > 0)
    .sort((a, b) => getScore(b) - getScore(a) || b.count - a.count || getDistance(a) - getDistance(b))[0];
}

function scoreDestination(position: Position, step: Step): number {
  const { from, to, count } = step;
  if (isFoundationStep(step)) return 5;
  const targetCard = getTopCard(position, to);
  if (targetCard) return targetCard.suit === getLeadCard(position, from, count)?.suit ? 4 : 3;
  const isNoOp = getPileRole(from) === getPileRole(to) && count === getPileSize(position, from);
  if (isNoOp) return 0;
  // Prefers a cell, since an empty column is more valuable.
  return getPileRole(to) === 'cell' ? 2 : 1;
}
