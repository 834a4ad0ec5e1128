import type { Knowledge } from '../../../engine/knowledge';
import { formatMove, type Move } from '../../../engine/notation';
import { tryApplyMove, type PlayedMove } from '../../../engine/play';
import { isFoundationStep } from '../../../engine/building';
import { getLeadCard, type Position } from '../../../engine/position';
import { createKlondikeVariant, type KlondikeRules } from '../../../games/klondike/rules';
import type { MoveCost } from '../../coach/coach';
import { getStepCard, toBitCard, encodePlay, TO_FOUNDATION } from '../bits';
import { BitBoard } from '../board';
import { NO_PLAY, findSafePlay } from '../plays';
import { searchForWin } from '../solve';
import {
  analyzePosition,
  getPlanningGoal,
  isEveryCardKnown,
  getPlanner,
  createCanonicalBoard,
  countUnseenInStock,
  type PlanningGoal,
} from './analysis';
import { calibrateChance } from './calibration';
import { toVegasDollars } from './dollars';
import { FirstPassSampler, DRAW_UNSEEN } from './first-pass';
import { findBestLines } from './evaluate-position';

const ZERO_COST: MoveCost = { cost: 0, error: 0 };
/** The network's error margin: `MIN_ERROR` always, plus up to `ERROR_AT_EVEN_ODDS` near a chance of 0.5. */
const MIN_ERROR = 0.01;
const ERROR_AT_EVEN_ODDS = 0.025;
/** In Vegas, this fraction of the expected foundation cards replaces `ERROR_AT_EVEN_ODDS`. */
const VEGAS_RELATIVE_ERROR = 0.025;
/** The probe budget for a move from a proved win to an undecided position. Such moves are rare. */
const MAX_LOSS_PROOF_PROBES = 600;

export function computeKlondikeMoveCost(rules: KlondikeRules, knowledge: Knowledge, move: Move): MoveCost {
  const { position } = knowledge;
  const variant = createKlondikeVariant(rules);
  const played = tryApplyMove(variant, position, move);
  if (!played.ok) throw new Error(played.reason.code);
  const { step } = played.value;
  const play = toPlay(rules, position, played.value);
  if (play === NO_PLAY || (step && isFoundationStep(step) && variant.isSafe?.(position, step.from))) return ZERO_COST;
  const hintedMove = findBestLines(rules, knowledge, 1)[0]?.line[0];
  if (hintedMove && formatMove(hintedMove) === formatMove(played.value.move)) return ZERO_COST;
  const next = { ...knowledge, position: played.value.position };
  const winCost = computeChanceCost(rules, knowledge, play, next);
  return getPlanningGoal(rules) === 'win'
    ? winCost
    : { ...winCost, inStake: computeDollarCost(rules, knowledge, play, next, winCost) };
}

function computeChanceCost(rules: KlondikeRules, knowledge: Knowledge, play: number, next: Knowledge): MoveCost {
  const best = analyzePosition(rules, knowledge);
  if (best.chance === 0) return ZERO_COST;
  if (isEveryCardKnown(knowledge)) return best.isExact && isProvedLost(rules, next) ? { cost: 1, error: 0 } : ZERO_COST;
  const { estimate, samplingError } = estimateAfterPlay(rules, knowledge, play, next, 'win');
  const chance = calibrateChance(rules, knowledge, best.chance);
  const chanceAfter = Math.min(chance, calibrateChance(rules, knowledge, Math.min(1, estimate)));
  const meanChance = (chance + chanceAfter) / 2;
  return {
    cost: chance - chanceAfter,
    error: samplingError + MIN_ERROR + ERROR_AT_EVEN_ODDS * 4 * meanChance * (1 - meanChance),
  };
}

function computeDollarCost(
  rules: KlondikeRules,
  knowledge: Knowledge,
  play: number,
  next: Knowledge,
  winCost: MoveCost,
): MoveCost {
  const best = analyzePosition(rules, knowledge, 'cards');
  const isFullyKnown = isEveryCardKnown(knowledge);
  if (isFullyKnown && best.chance === 1 && winCost.cost === 0) return ZERO_COST;
  const { estimate, samplingError } = isFullyKnown
    ? { estimate: analyzePosition(rules, next, 'cards').chance, samplingError: 0 }
    : estimateAfterPlay(rules, knowledge, play, next, 'cards');
  const [before, after] = [best.chance, estimate].map(toVegasDollars);
  const error = best.isExact
    ? 0
    : toVegasDollars(samplingError + MIN_ERROR + VEGAS_RELATIVE_ERROR * best.chance) - toVegasDollars(0);
  return { cost: Math.max(0, before! - after!), error };
}

/**
 * Returns the planner's estimate after `play`, before any card that it reveals is known, and two standard errors of any
 * sampling.
 */
function estimateAfterPlay(
  rules: KlondikeRules,
  knowledge: Knowledge,
  play: number,
  next: Knowledge,
  goal: PlanningGoal,
) {
  const best = analyzePosition(rules, knowledge, goal);
  const board = createCanonicalBoard(rules, knowledge.position);
  const planner = getPlanner(rules, goal);
  const unseenSlotCount = countUnseenInStock(knowledge);
  if (unseenSlotCount > 0) {
    const [first = DRAW_UNSEEN, second = DRAW_UNSEEN] = best.plans.map(({ plays }) => plays[0]!);
    // A safe card in a column can be played later, so `play` is compared with the second-best play.
    const baselinePlay = first === findSafePlay(board) && board.isUnmoved(getStepCard(first)) ? second : first;
    const { mean, error } = new FirstPassSampler(planner, board, unseenSlotCount).comparePlays(baselinePlay, play);
    return { estimate: best.chance - mean, samplingError: 2 * error };
  }
  if (play === DRAW_UNSEEN || !board.applyPlayWithoutReveal(play))
    return { estimate: analyzePosition(rules, next, goal).chance, samplingError: 0 };
  board.normalize();
  return { estimate: planner.evaluateReveal(board, getStepCard(play)), samplingError: 0 };
}

function isProvedLost(rules: KlondikeRules, knowledge: Knowledge): boolean {
  const { chance, isExact } = analyzePosition(rules, knowledge);
  let probeCount = 0;
  return isExact
    ? chance === 0
    : searchForWin(rules, knowledge.position, () => ++probeCount >= MAX_LOSS_PROOF_PROBES).outcome === 'lost';
}

/** Returns the play that a move makes: `DRAW_UNSEEN` for a draw or refill, and `NO_PLAY` for a reversible move. */
function toPlay(rules: KlondikeRules, position: Position, { step }: PlayedMove): number {
  if (!step) return DRAW_UNSEEN;
  const board = new BitBoard(rules, position);
  const card = toBitCard(getLeadCard(position, step.from, step.count)!);
  return board.isUnmoved(card) || board.isInStock(card)
    ? encodePlay(isFoundationStep(step) ? card | TO_FOUNDATION : card, board.heights)
    : NO_PLAY;
}
