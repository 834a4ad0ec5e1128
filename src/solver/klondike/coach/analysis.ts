import type { Knowledge } from '../../../engine/knowledge';
import { createFaceDownPile, getPile, withPiles, type Position } from '../../../engine/position';
import type { KlondikeRules } from '../../../games/klondike/rules';
import { MemoCache } from '../../coach/memo-cache';
import { BitBoard } from '../board';
import { findMaxHeights } from '../route';
import { FirstPassSampler } from './first-pass';
import { planWithPerfectInformation, truncateAfterFirstReveal } from './perfect-information';
import { getVisibleKey, getFullKey } from './board-key';
import { findMaxFoundationLine, findEarlierPlay, findShortWin } from './stock-cycling';
import { EXTENDED_SEARCH_LIMITS, Planner, type Plan } from './planner';
import { ValueNetwork } from './network';
import { CARDS_IN_DECK, createFoundationEvaluator } from './evaluator';
import draw1 from './weights/draw-1.json';
import draw3 from './weights/draw-3.json';
import limited from './weights/limited.json';
import vegas from './weights/vegas.json';

/** What the plans maximize: the chance to win or, in Vegas, the number of foundation cards. */
export type PlanningGoal = 'win' | 'cards';

export interface PositionAnalysis {
  /** Best first. Empty if only moving loose cards to the foundations remains. */
  readonly plans: readonly Plan[];
  /** The chance to win, or the expected fraction of cards on the foundations. Uncalibrated, unless `isExact`. */
  readonly chance: number;
  readonly isExact: boolean;
  /** With every card known, the solver's line if it found one. */
  readonly winningLine?: readonly number[];
}

const plannerCache = new MemoCache<Planner>(6);
const analysisCache = new MemoCache<PositionAnalysis>(1000);

export const getPlanningGoal = ({ scoring }: KlondikeRules): PlanningGoal => (scoring === 'vegas' ? 'cards' : 'win');

export function getPlanner({ draw, passes }: KlondikeRules, goal: PlanningGoal = 'win'): Planner {
  // With unlimited passes, nearly all of the expected foundation cards come from wins.
  const networkName = passes === 'unlimited' ? (`draw${draw}` as const) : goal === 'win' ? 'limited' : 'vegas';
  return plannerCache.getOrCompute(`${networkName} ${goal}`, () => {
    const network = ValueNetwork.fromStored({ draw1, draw3, limited, vegas }[networkName]);
    return new Planner(
      goal === 'win' ? network : createFoundationEvaluator(network),
      networkName === 'draw3' ? EXTENDED_SEARCH_LIMITS : undefined,
    );
  });
}

/** A single unseen card counts as known, since it is the one that is missing. */
export const isEveryCardKnown = ({ unseen }: Knowledge): boolean => unseen.size <= 1;

export const countUnseenInStock = ({ position, unseen }: Knowledge): number =>
  getPile(position, 's').cards.filter((card) => unseen.has(card.id)).length;

/** Returns the board that represents all positions reachable from `position` by twin and foundation transfers. */
export function createCanonicalBoard(rules: KlondikeRules, position: Position): BitBoard {
  const board = new BitBoard(rules, position);
  board.setHeights(findMaxHeights(board));
  return board;
}

/**
 * Finds the best plans. Twin and foundation transfers do not change them, and a draw only brings a fixed play nearer
 * (see `stock-cycling.ts`). Plays are irreversible, so hints cannot loop.
 */
export function analyzePosition(
  rules: KlondikeRules,
  knowledge: Knowledge,
  goal: PlanningGoal = 'win',
): PositionAnalysis {
  const { position } = knowledge;
  const board = createCanonicalBoard(rules, position);
  if (isEveryCardKnown(knowledge)) {
    const analysis = analysisCache.getOrCompute(getFullKey(board), () => {
      const { plans, isExact, winningLine } = planWithPerfectInformation(getPlanner(rules), rules, position, board);
      return { plans, chance: board.isWon ? 1 : (plans[0]?.chance ?? 0), isExact, winningLine };
    });
    if (analysis.chance === 0 || (goal === 'cards' && !analysis.isExact))
      return analyzeLostGame(board, goal, analysis.isExact, false);
    return prependPlan(
      analysis.winningLine?.length
        ? truncateAfterFirstReveal(board, findShortWin(board, analysis.winningLine))
        : undefined,
      analysis,
    );
  }
  const planner = getPlanner(rules, goal);
  const unseenSlotCount = countUnseenInStock(knowledge);
  const analysis = analysisCache.getOrCompute(`${goal} ${unseenSlotCount} ${getVisibleKey(board)}`, () => {
    const plans =
      unseenSlotCount === 0
        ? planner.findPlans(board)
        : new FirstPassSampler(planner, board, unseenSlotCount).findPlans(createSeenBoard(rules, position));
    return { plans, chance: plans[0]?.chance ?? 0, isExact: false };
  });
  const [best] = analysis.plans;
  if (!best?.plays.length) return analyzeLostGame(board, goal, goal === 'cards', true);
  if (unseenSlotCount > 0 || !board.layout.hasUnlimitedPasses) return analysis;
  return prependPlan(findEarlierPlay(planner, board, best), analysis);
}

/** Plans for the most foundation cards, when no win is found. */
function analyzeLostGame(
  board: BitBoard,
  goal: PlanningGoal,
  isExact: boolean,
  avoidsReveals: boolean,
): PositionAnalysis {
  const { plays, foundationCount } = findMaxFoundationLine(board, avoidsReveals);
  const chance = goal === 'cards' ? foundationCount / CARDS_IN_DECK : 0;
  return {
    plans: plays.length > 0 ? [{ plays: truncateAfterFirstReveal(board, plays), chance }] : [],
    chance,
    isExact,
  };
}

/** Prepends the faster `plays`, if any. They equal the best plan within the error margin, so they get its chance. */
const prependPlan = (plays: readonly number[] | undefined, analysis: PositionAnalysis): PositionAnalysis =>
  plays ? { ...analysis, plans: [{ plays, chance: analysis.chance }, ...analysis.plans] } : analysis;

/** Returns the board without the undrawn cards: they are unseen, so no play may depend on them. */
const createSeenBoard = (rules: KlondikeRules, position: Position): BitBoard =>
  createCanonicalBoard({ ...rules, passes: 1 }, withPiles(position, { s: createFaceDownPile([]) }));
