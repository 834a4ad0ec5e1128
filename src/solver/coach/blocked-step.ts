import { isFoundationStep } from '../../engine/building';
import type { Card } from '../../engine/cards';
import { STOCK, type Move } from '../../engine/notation';
import { getDiscardedCards, hasPattern } from '../../engine/pattern';
import { hasPile, generateLegalSteps, stepToMove, tryApplyMove, getStepRefusal } from '../../engine/play';
import {
  findPileOfCard,
  DISCARD,
  getLeadCard,
  getPile,
  getPileRole,
  getPileSize,
  getTopCard,
  type PileId,
  type Position,
  type Step,
} from '../../engine/position';
import type { Variant } from '../../engine/variant';
import type { Obstacle } from '../findings';
import { exposesUnseenCard, type Ply } from './plies';

// Replays the coach's plan after the player's move, matching cards by id, to find the step that became illegal.

export interface BlockedStep {
  readonly obstacle: Obstacle;
  /** The index in the plan of the step that became illegal. `blockedCard` is the card that it would have moved. */
  readonly index: number;
  readonly blockedCard: Card;
  /** The moves of the plan before that step that are still legal. */
  readonly precedingMoves: readonly Move[];
}

interface MistakeContext {
  readonly variant: Variant;
  readonly unseen: ReadonlySet<number>;
  readonly mistake: Ply;
}

type CardPly = Ply & { readonly step: Step; readonly lead: Card };

const isCardPly = (ply: Ply): ply is CardPly => ply.step !== undefined && ply.lead !== undefined;
const findPileId = (position: Position, card: Card): PileId => findPileOfCard(position, card.id)!;
const getCardsFrom = (position: Position, card: Card): readonly Card[] => {
  const { cards } = getPile(position, findPileId(position, card));
  return cards.slice(cards.findIndex(({ id }) => id === card.id));
};
const isOutOfPlay = (position: Position, card: Card): boolean =>
  ['foundation', 'discard'].includes(getPileRole(findPileId(position, card)));
const isInTalon = (position: Position, card: Card): boolean => ['s', 'w'].includes(findPileId(position, card));

export function findBlockedStep(context: MistakeContext, plan: readonly Ply[]): BlockedStep | undefined {
  const { variant, mistake } = context;
  const hasWaste = hasPile(variant, 'w');
  if (!mistake.step && !hasWaste) {
    const [first] = plan;
    return first?.lead && { obstacle: { code: 'dealsOver' }, index: 0, blockedCard: first.lead, precedingMoves: [] };
  }
  const precedingMoves: Move[] = [];
  let current = mistake.position;
  for (const [index, ply] of plan.entries()) {
    if (!isCardPly(ply) || isStepAlreadyMade(context, current, ply)) continue;
    const replayed = playStepWithDraws(context, current, ply);
    if (replayed) {
      precedingMoves.push(...replayed.moves);
      current = replayed.position;
      continue;
    }
    const obstruction = findObstacle(context, current, ply);
    if (obstruction) return { ...obstruction, index, precedingMoves };
    // The player moved this card elsewhere, which matters only if a later step needs it at its planned destination.
    if (ply.lead.id !== mistake.lead?.id) return undefined;
  }
  return undefined;
}

function isStepAlreadyMade({ variant }: MistakeContext, current: Position, { step, lead, onto }: CardPly): boolean {
  if (hasPattern(variant))
    return isOutOfPlay(current, lead)
      ? !onto || isOutOfPlay(current, onto)
      : step.to === 'w' && step.from !== 's' && isInTalon(current, lead);
  if (isOutOfPlay(current, lead)) return getPileRole(step.from) !== 'foundation';
  if (onto) return getCardsFrom(current, onto)[1]?.id === lead.id;
  const pile = findPileId(current, lead);
  return getPileRole(pile) === getPileRole(step.to) && getPile(current, pile).cards[0]?.id === lead.id;
}

/** Plays the equivalent of `ply` from `start`, first drawing through seen cards as needed. */
function playStepWithDraws(context: MistakeContext, start: Position, ply: CardPly) {
  const { variant, unseen, mistake } = context;
  const hidden = new Set([...unseen].filter((id) => !getPile(start, 'w').cards.some((card) => card.id === id)));
  const canDraw = [ply.lead, ply.onto].some((card) => card && isInTalon(start, card));
  // If the mistake was a draw, a card that it skipped counts as unreachable, even if a refill would return it.
  const maxRefills = ply.before.refills + (mistake.step ? 1 : 0);
  const moves: Move[] = [];
  for (let current = start; ; moves.push(STOCK)) {
    const step = findEquivalentStep(context, current, ply);
    const played = tryApplyMove(variant, current, step ? stepToMove(variant, current, step) : STOCK);
    if (!played.ok) return undefined;
    if (step) return { moves: [...moves, played.value.move], position: played.value.position };
    current = played.value.position;
    const revealsCard = ['s', 'w'].some((id) => exposesUnseenCardInPile(current, id, hidden));
    if (!canDraw || revealsCard || current.refills > maxRefills) return undefined;
  }
}

const exposesUnseenCardInPile = (position: Position, id: PileId, unseen: ReadonlySet<number>): boolean =>
  exposesUnseenCard({ ...position, piles: { [id]: getPile(position, id) } }, unseen);

/**
 * Returns the planned step or an equivalent: onto an equivalent card, to another empty pile, or with another partner.
 */
function findEquivalentStep(
  { variant, unseen }: MistakeContext,
  current: Position,
  { step, lead, onto }: CardPly,
): Step | undefined {
  const steps = generateLegalSteps(variant, current)
    .map((candidate) => ({
      candidate,
      card: getLeadCard(current, candidate.from, candidate.count)!,
      target: getTopCard(current, candidate.to),
    }))
    .filter(({ card, target }) => !unseen.has(card.id) && !(target && unseen.has(target.id)));
  const exactMatch = steps.find(({ card, target }) => card.id === lead.id && onto && target?.id === onto.id);
  if (exactMatch) return exactMatch.candidate;
  if (hasPattern(variant)) {
    const requiredCard = onto && isOutOfPlay(current, lead) ? onto : lead;
    return steps.find(({ card }) => card.id === requiredCard.id)?.candidate;
  }
  const mustMatchSuit = variant.shadesFixedCards && onto?.suit === lead.suit;
  return steps.find(
    ({ candidate, card, target }) =>
      card.id === lead.id &&
      getPileRole(candidate.to) === getPileRole(step.to) &&
      (!mustMatchSuit || target?.suit === lead.suit) &&
      (onto === undefined || target !== undefined),
  )?.candidate;
}

/** Returns the obstacle to `ply` if the player's move caused it. */
function findObstacle(
  context: MistakeContext,
  current: Position,
  ply: CardPly,
): Pick<BlockedStep, 'obstacle' | 'blockedCard'> | undefined {
  const { variant, mistake } = context;
  const { step, lead, onto } = ply;
  const createResult = (obstacle: Obstacle, blockedCard = lead) => ({ obstacle, blockedCard });
  const wasDiscarded = (card: Card) =>
    getDiscardedCards(mistake.before, mistake.position).some(({ id }) => id === card.id);
  if (onto && step.to !== DISCARD && wasDiscarded(onto)) return createResult({ code: 'usesUp', card: onto });
  if (onto && step.to !== DISCARD && wasDiscarded(lead)) return createResult({ code: 'usesUp', card: lead }, onto);

  if (!mistake.step || !mistake.lead) {
    const isInWaste = (card: Card) => findPileId(mistake.position, card) === 'w';
    if (isInWaste(lead)) return createResult({ code: 'drawsPast', card: lead });
    return onto && isInWaste(onto) ? createResult({ code: 'drawsPast', card: onto }) : undefined;
  }
  const { lead: card, step: mistakeStep } = mistake;
  if (
    onto &&
    !isFoundationStep(step) &&
    onto.id === card.id &&
    isFoundationStep(mistakeStep) &&
    isOutOfPlay(current, card)
  )
    return createResult({ code: 'sendsUp', card });
  if (card.id === lead.id) return undefined;
  if (
    onto &&
    !isFoundationStep(mistakeStep) &&
    onto.id === mistake.onto?.id &&
    getCardsFrom(current, onto)[1]?.id === card.id
  )
    return createResult({ code: 'takesPlace', card, place: onto });
  if (hasPattern(variant)) return undefined;

  const from = findPileId(current, lead);
  if (
    isInTalon(current, lead) &&
    mistakeStep.from === 'w' &&
    ![mistake.position, current].some((position) => isReachableByDrawing(variant, position, lead))
  )
    return createResult({ code: 'shiftsStock', card });
  const run = getCardsFrom(current, lead);
  if (
    !isFoundationStep(mistakeStep) &&
    mistake.onto &&
    [card, mistake.onto].every(({ id }) => run.some((runCard) => runCard.id === id))
  )
    return createResult({ code: 'buries', card });
  if (mistake.onto || isFoundationStep(mistakeStep) || findPileId(current, card) !== mistakeStep.to) return undefined;
  const findEmptyPiles = (pile: PileId) =>
    variant.pileSpecs.filter(({ id }) => getPileRole(id) === getPileRole(pile) && getPileSize(current, id) === 0);
  if (!onto && getPileRole(step.to) === getPileRole(mistakeStep.to) && findEmptyPiles(mistakeStep.to).length === 0)
    return createResult({ code: 'takesSpace', card, pile: mistakeStep.to });
  const to = onto ? findPileId(current, onto) : findEmptyPiles(step.to)[0]?.id;
  const refusal = to && getStepRefusal(variant, current, { from, to, count: run.length });
  return refusal && refusal.code === 'noRoom'
    ? createResult({ code: 'takesRoom', card, pile: mistakeStep.to })
    : undefined;
}

/** Whether draws alone, with at most one refill, bring `card` to the top of the waste. */
function isReachableByDrawing(variant: Variant, start: Position, card: Card): boolean {
  for (let current = start; current.refills <= start.refills + 1;) {
    if (getTopCard(current, 'w')?.id === card.id) return true;
    const drawn = variant.useStock(current);
    if (!drawn.ok) break;
    current = drawn.value;
  }
  return false;
}
