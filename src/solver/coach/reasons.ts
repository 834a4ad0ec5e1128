import { isFoundationStep } from '../../engine/building';
import { toFace } from '../../engine/cards';
import type { Knowledge } from '../../engine/knowledge';
import type { Move } from '../../engine/notation';
import { hasPattern } from '../../engine/pattern';
import { tryApplyMove } from '../../engine/play';
import {
  countFoundationCards,
  getPile,
  getPileIds,
  getPileRole,
  getPileSize,
  getTopCard,
  type PileId,
  type Position,
} from '../../engine/position';
import type { Variant } from '../../engine/variant';
import type { Advice, PlanOutcome, PlanEnabler } from '../findings';
import { simulateLine, exposesUnseenCard, type Ply } from './plies';
import type { CoachChoice, Observation } from './coach';
import { findPatternReason } from './pattern-reasons';

/** Outcome codes, highest priority first. */
export const OUTCOMES_BY_PRIORITY: readonly PlanOutcome['code'][] = [
  'finishesRun',
  'turnsCard',
  'emptiesColumn',
  'sendsUp',
  'freesCell',
  'joinsSuit',
  'playsFromStock',
  'showsStock',
  'dealsRow',
  'uncovers',
  'builds',
];

/** Simulates the choice's `line` on the engine and derives the reason from its effects, using only seen cards. */
export function buildAdvice(
  variant: Variant,
  observation: Observation,
  { line, chance, expectedValue }: CoachChoice,
  isExact: boolean,
): Advice | undefined {
  const plies = simulateLine(variant, observation, line);
  const [first] = plies;
  if (!first) return undefined;
  const createAdvice = (length: number, outcome: PlanOutcome): Advice => ({
    move: first.move,
    plan: plies.slice(0, length).map(({ move }) => move),
    outcome,
    enabler: findEnabler(plies.slice(0, length), outcome),
    chance,
    ...(expectedValue && { expectedValue }),
  });

  const winOutcome: PlanOutcome = isExact
    ? { code: chance > 0 ? 'keepsWin' : 'playsOn' }
    : { code: 'keepsChance', chance };
  const fallbackOutcome: PlanOutcome = expectedValue ? { code: 'keepsWorth', expectedValue } : winOutcome;
  if (hasPattern(variant)) {
    const { length, outcome = fallbackOutcome, enabler } = findPatternReason(variant, observation, plies);
    return { ...createAdvice(length, outcome), enabler };
  }
  const outcomes = plies.map((ply) => findPrimaryOutcome(variant, observation, ply));
  if (outcomes[0]?.code === 'sendsUp' && isSafeFoundationMove(variant, first.before, first.move)) {
    return createAdvice(1, { code: first.lead?.rank === 1 ? 'startsFoundation' : 'safe' });
  }
  for (const code of OUTCOMES_BY_PRIORITY) {
    // The stock is available regardless, so its effects do not justify a preceding card move.
    if (first.step && (code === 'showsStock' || code === 'dealsRow')) continue;
    const index = outcomes.findIndex((outcome) => outcome?.code === code);
    if (index === 0 && code === 'sendsUp') return createAdvice(1, findFoundationMoveGain(first) ?? fallbackOutcome);
    if (index >= 0) return createAdvice(index + 1, outcomes[index]!);
  }
  return createAdvice(1, fallbackOutcome);
}

/** Returns the gain at the source pile, since reaching the foundation only restates the move. */
function findFoundationMoveGain({ step, lead, position }: Ply): PlanOutcome | undefined {
  if (!step || !lead) return undefined;
  if (step.from === 'w') return { code: 'playsFromStock', card: toFace(lead) };
  if (getPileRole(step.from) === 'cell') return { code: 'freesCell' };
  const exposedCard = getTopCard(position, step.from);
  return exposedCard && { code: 'uncovers', card: toFace(exposedCard) };
}

export function isSafeFoundationMove(variant: Variant, position: Position, move: Move): boolean {
  const played = tryApplyMove(variant, position, move);
  const step = played.ok ? played.value.step : undefined;
  return step !== undefined && isFoundationStep(step) && variant.isSafe?.(position, step.from) === true;
}

/** Returns the highest-priority effect of one ply. */
export function findPrimaryOutcome(
  variant: Variant,
  knowledge: Knowledge,
  { before, position, step, lead, onto }: Ply,
): PlanOutcome | undefined {
  if (!step || !lead) {
    if (getPileSize(position, 'w') + getPileSize(before, 'w') === 0) return { code: 'dealsRow' };
    return exposesUnseenCard(position, knowledge.unseen) ? { code: 'showsStock' } : undefined;
  }
  const { from, to } = step;
  const countFaceDown = (id: PileId, state = before) => (id === 's' ? 0 : getPile(state, id).faceDown);
  if (!isFoundationStep(step) && countFoundationCards(position) > countFoundationCards(before))
    return { code: 'finishesRun', suit: lead.suit };
  if (countFaceDown(from, position) < countFaceDown(from)) {
    // If any card can fill an empty column, the shallower column is better, so depth is not reported as a reason.
    const depthMatters = variant.pileSpecs.some(({ id, startsWith }) => id === from && startsWith !== undefined);
    const isDeepest =
      depthMatters &&
      countFaceDown(from) > 1 &&
      getPileIds(before).every((id) => id === from || countFaceDown(id) < countFaceDown(from));
    return { code: 'turnsCard', pile: from, isDeepest };
  }
  const exposedCard = getTopCard(position, from);
  const isSafeToFoundation = isFoundationStep(step) && variant.isSafe?.(before, from);
  const fillsColumn = getPileRole(to) === 'column' && !onto;
  if (getPileRole(from) === 'column' && !exposedCard && !fillsColumn && !isSafeToFoundation)
    return { code: 'emptiesColumn', pile: from };
  if (isFoundationStep(step)) return { code: 'sendsUp', card: toFace(lead) };
  if (getPileRole(from) === 'cell' && getPileRole(to) !== 'cell') return { code: 'freesCell' };
  if (from === 'w') return { code: 'playsFromStock', card: toFace(lead) };
  const wasInSuit = exposedCard?.suit === lead.suit && exposedCard.rank === lead.rank + 1;
  if (variant.shadesFixedCards && onto?.suit === lead.suit && !wasInSuit)
    return { code: 'joinsSuit', card: toFace(onto) };
  if (getPileRole(from) === 'column' && exposedCard) return { code: 'uncovers', card: toFace(exposedCard) };
  return onto && { code: 'builds', card: toFace(onto) };
}

/** Returns a ply's other effects. Broader than `findPrimaryOutcome`, so that no achieved gain is reported as missed. */
export function findSecondaryOutcomes({ position, step, lead, onto }: Ply): PlanOutcome[] {
  if (!step || !lead) return [];
  const exposedCard = getTopCard(position, step.from);
  const outcomes: (PlanOutcome | false | undefined)[] = [
    isFoundationStep(step) && { code: 'sendsUp', card: lead },
    step.from === 'w' && { code: 'playsFromStock', card: lead },
    getPileRole(step.from) === 'cell' && getPileRole(step.to) !== 'cell' && { code: 'freesCell' },
    onto?.suit === lead.suit && { code: 'joinsSuit', card: onto },
    exposedCard && { code: 'uncovers', card: exposedCard },
    !exposedCard && getPileRole(step.from) === 'column' && { code: 'emptiesColumn', pile: step.from },
  ];
  return outcomes.flatMap((outcome) => outcome || []);
}

/** Returns how the plan's first ply enables a later one. */
function findEnabler([first, ...laterPlies]: readonly Ply[], outcome: PlanOutcome): PlanEnabler | undefined {
  const omitIfSameCard = (enabler: PlanEnabler | undefined) =>
    enabler && 'card' in outcome && outcome.card.rank === enabler.card.rank && outcome.card.suit === enabler.card.suit
      ? undefined
      : enabler;
  if (!first) return undefined;
  const { step, position } = first;
  if (!step) {
    const firstCardPly = laterPlies.find((ply) => ply.step);
    return omitIfSameCard(
      firstCardPly?.lead && firstCardPly.step?.from === 'w'
        ? { code: 'reaches', card: toFace(firstCardPly.lead) }
        : undefined,
    );
  }
  const [placed, uncovered] = [getTopCard(position, step.to), getTopCard(position, step.from)];
  for (const { lead, onto, step: next } of laterPlies) {
    if (!lead || !next) continue;
    if (onto && onto === placed && !isFoundationStep(next)) return { code: 'makesPlaceFor', card: toFace(lead) };
    if (uncovered && (lead === uncovered || onto === uncovered))
      return omitIfSameCard({ code: 'uncovers', card: toFace(uncovered) });
    const isOnlySpace =
      !uncovered &&
      !getPileIds(first.before).some((id) => getPileRole(id) === 'column' && getPileSize(first.before, id) === 0);
    if (isOnlySpace && getPileRole(step.from) === 'column' && next.to === step.from && !onto) {
      return { code: 'makesRoomFor', card: toFace(lead), pile: step.from };
    }
  }
  return undefined;
}
