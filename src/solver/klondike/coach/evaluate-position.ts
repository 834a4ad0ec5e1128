import type { Knowledge } from '../../../engine/knowledge';
import { formatMove, type Move } from '../../../engine/notation';
import { countFoundationCards, areAllOnFoundations } from '../../../engine/position';
import type { KlondikeRules } from '../../../games/klondike/rules';
import { MAX_CHOICES, type PositionEvaluation } from '../../coach/coach';
import { BitBoard } from '../board';
import { canProgress } from '../progress';
import { analyzePosition, getPlanningGoal, isEveryCardKnown, countUnseenInStock } from './analysis';
import { calibrateChance } from './calibration';
import { toVegasDollars } from './dollars';
import { findFinalLine, expandPlanToMoves, findSafeLine } from './lines';
import { CARDS_IN_DECK } from './evaluator';

export function evaluateKlondikePosition(rules: KlondikeRules, knowledge: Knowledge): PositionEvaluation {
  const { position } = knowledge;
  const isVegas = getPlanningGoal(rules) === 'cards';
  if (
    areAllOnFoundations(position) ||
    (countUnseenInStock(knowledge) === 0 && !canProgress(new BitBoard(rules, position)))
  ) {
    const expectedValue = {
      objective: 'dollars',
      value: toVegasDollars(countFoundationCards(position) / CARDS_IN_DECK),
    } as const;
    return { chance: 0, choices: [], isExact: isEveryCardKnown(knowledge), ...(isVegas && { expectedValue }) };
  }
  const winAnalysis = analyzePosition(rules, knowledge);
  const { isExact } = winAnalysis;
  const toChance = (estimate: number) => (isExact ? estimate : calibrateChance(rules, knowledge, estimate));
  const lines = findBestLines(rules, knowledge, MAX_CHOICES);
  if (!isVegas) {
    const choices = lines.map(({ line, estimate }) => ({ line, chance: toChance(estimate) }));
    return { chance: choices[0]?.chance ?? 0, choices, isExact };
  }
  const cardsAnalysis = analyzePosition(rules, knowledge, 'cards');
  const toExpectedValue = (estimate: number) => ({ objective: 'dollars', value: toVegasDollars(estimate) }) as const;
  // When every card is known, a choice that loses the win is not searched for its foundation count.
  const valuedLines = lines.filter(({ estimate }, index) => index === 0 || estimate > 0);
  const chance = lines.length > 0 ? toChance(winAnalysis.chance) : 0;
  const choices = valuedLines.map(({ line, estimate, firstPlay }, index) => {
    const matchingPlan = index === 0 ? undefined : winAnalysis.plans.find(({ plays }) => plays[0] === firstPlay);
    return {
      line,
      chance: matchingPlan ? Math.min(chance, toChance(matchingPlan.chance)) : chance,
      expectedValue: toExpectedValue(estimate),
    };
  });
  return {
    chance,
    choices,
    isExact,
    expectedValue: toExpectedValue(cardsAnalysis.chance),
    hasTrap: valuedLines.length < lines.length,
  };
}

/** Returns up to `maxCount` best lines for the rules' objective, each starting with a different move. */
export function findBestLines(rules: KlondikeRules, knowledge: Knowledge, maxCount: number) {
  const { plans, chance } = analyzePosition(rules, knowledge, getPlanningGoal(rules));
  const lines: { line: readonly Move[]; estimate: number; firstPlay?: number }[] = [];
  const addLine = (line: readonly Move[], estimate: number, firstPlay?: number) => {
    const [move] = line;
    if (!move || lines.length === maxCount) return;
    if (lines.some((other) => formatMove(other.line[0]!) === formatMove(move))) return;
    lines.push({ line, estimate: Math.min(estimate, lines.at(-1)?.estimate ?? 1), firstPlay });
  };
  addLine(findSafeLine(rules, knowledge), chance);
  for (const { plays, chance: estimate } of plans) {
    if (lines.length < maxCount)
      addLine(expandPlanToMoves(rules, knowledge, plays, lines.length === 0), estimate, plays[0]);
  }
  if (plans.length === 0) addLine(findFinalLine(rules, knowledge), chance);
  return lines;
}
