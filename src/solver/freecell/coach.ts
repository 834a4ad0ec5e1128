import { formatCard } from '../../engine/cards';
import type { Move } from '../../engine/notation';
import { playLegalPrefix } from '../../engine/play';
import { countFoundationCards, CELLS, COLUMNS, getPile, type Position } from '../../engine/position';
import { createFreeCellVariant, type FreeCellRules } from '../../games/freecell/rules';
import { MAX_CHOICES, type CoachChoice, type Coach } from '../coach/coach';
import { MemoCache } from '../coach/memo-cache';
import { NO_DEADLINE } from '../search/best-first';
import type { Solution } from '../solver';
import { findPlan } from './plan';
import { createFreeCellBoard, solveFreeCell } from './solve';

/** A line is extended to at most this many moves to reach a foundation move. */
const MAX_LINE_LENGTH = 8;
const CACHE_CAPACITY = 400;
const CHANCE_BY_VERDICT = { winnable: 1, unwinnable: 0, unknown: 0.5 };

const solutionCache = new MemoCache<Solution>(CACHE_CAPACITY);

const createCacheKey = ({ anyColour }: FreeCellRules, position: Position): string =>
  [anyColour, ...[...COLUMNS, ...CELLS].map((id) => getPile(position, id).cards.map(formatCard).join(''))].join();

/** Skips the search if `previous` is cached as unwinnable: its successors are too, and proving a loss is slow. */
function solveWithCache(rules: FreeCellRules, position: Position, previous?: Position): Solution {
  return solutionCache.getOrCompute(createCacheKey(rules, position), () => {
    const previousSolution = previous && solutionCache.get(createCacheKey(rules, previous));
    return previousSolution?.verdict === 'unwinnable' ? previousSolution : solveFreeCell(rules, position, NO_DEADLINE);
  });
}

const applyMoves = (rules: FreeCellRules, position: Position, moves: readonly Move[]): Position =>
  playLegalPrefix(createFreeCellVariant(rules), position, moves).at(-1)?.position ?? position;

/** Appends the subsequent hints to `line` until a card reaches a foundation. */
function extendLine(rules: FreeCellRules, position: Position, line: readonly Move[]): readonly Move[] {
  const endPosition = applyMoves(rules, position, line);
  const nextPlan =
    countFoundationCards(endPosition) === countFoundationCards(position) &&
    line.length < MAX_LINE_LENGTH &&
    findPlan(createFreeCellBoard(rules, endPosition), [], true);
  return nextPlan && line.length + nextPlan.moves.length <= MAX_LINE_LENGTH
    ? extendLine(rules, position, [...line, ...nextPlan.moves])
    : line;
}

/** FreeCell has perfect information, so the win probability follows from the solver's verdict. */
export const freeCellCoach: Coach<FreeCellRules> = {
  evaluatePosition(rules, { position, recentMoves }) {
    const solution = solveWithCache(rules, position, recentMoves.at(-1)?.position);
    const chance = CHANCE_BY_VERDICT[solution.verdict];
    const choices: CoachChoice[] = [];
    for (const triedMoves: number[] = []; triedMoves.length < MAX_CHOICES;) {
      const plan = findPlan(createFreeCellBoard(rules, position), triedMoves, chance > 0);
      if (!plan) break;
      triedMoves.push(plan.firstMove);
      const { moves, isWinning, isForced } = plan;
      if (chance === 0 || isWinning || isForced) choices.push({ line: moves, chance });
      if (isForced) break;
    }
    const [best] = choices;
    if (best && chance > 0) choices[0] = { ...best, line: extendLine(rules, position, best.line) };
    // If no trial search finds a win, falls back to the solver's line.
    if (!best && solution.verdict === 'winnable')
      choices.push({ line: solution.moves.slice(0, MAX_LINE_LENGTH), chance });
    return { chance, choices, isExact: solution.verdict !== 'unknown' };
  },

  computeMoveCost(rules, { position }, move) {
    const wasWinnable = solveWithCache(rules, position).verdict === 'winnable';
    const isLost = solveWithCache(rules, applyMoves(rules, position, [move]), position).verdict === 'unwinnable';
    return { cost: Number(wasWinnable && isLost), error: 0 };
  },
};
