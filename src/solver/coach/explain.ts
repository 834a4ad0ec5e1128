import { formatCard, type Card } from '../../engine/cards';
import { playMoves, withCursor, getStatus, type Game } from '../../engine/game';
import { isRevealingTurn } from '../../engine/knowledge';
import type { Move } from '../../engine/notation';
import { getDiscardedCards, hasPattern, getFreedSpots } from '../../engine/pattern';
import { getPile, getTopCard } from '../../engine/position';
import type { Variant } from '../../engine/variant';
import type { Advice, PlanOutcome, Assessment } from '../findings';
import { simulateLine, exposesUnseenCard, type Ply } from './plies';
import type { Coach, Observation } from './coach';
import { findFreeingOutcome } from './pattern-reasons';
import { findPrimaryOutcome, findSecondaryOutcomes, OUTCOMES_BY_PRIORITY } from './reasons';
import { createObservation } from './observation';
import { findBlockedStep } from './blocked-step';

type Explanation = Pick<Assessment, 'drawback' | 'cards' | 'refutation'>;

/** The maximum number of hints by which a plan is extended to find the step that a mistake blocks. */
const MAX_HINTS = 16;
/** The longest refutation that is shown to the player, in moves other than draws. */
const MAX_REFUTATION_LENGTH = 10;
/** The outcome codes that count as a gain of a line, highest priority first. */
const GAINS_BY_PRIORITY: readonly PlanOutcome['code'][] = [
  'turnsCards',
  'frees',
  ...OUTCOMES_BY_PRIORITY.filter((code) => code !== 'dealsRow' && code !== 'builds'),
];

/** Explains the mistake at turn `index`, using only the cards that were seen before it. */
export function explainMistake(coach: Coach, game: Game, index: number, better: Advice): Explanation {
  const [before, after] = [withCursor(game, index), withCursor(game, index + 1)];
  const { variant } = game;
  const observation = createObservation(before);
  const { unseen } = observation;
  const { move } = game.turns[index]!;
  const mistake = simulateLine(variant, observation, [move])[0]!;
  const toRefutation = (moves: readonly Move[]) => {
    const steps = simulateLine(variant, { position: mistake.position, unseen: new Set() }, moves).filter(
      ({ step }) => step,
    );
    return moves.length > 0 && steps.length <= MAX_REFUTATION_LENGTH ? { refutation: moves } : {};
  };

  const plan = simulateLine(variant, observation, extendWithHints(coach, before, better.plan, MAX_HINTS).moves);
  const getLineUpTo = (lastIndex: number) => plan.slice(0, lastIndex + 1).map((ply) => ply.move);
  const blocked = findBlockedStep({ variant, unseen, mistake }, plan);
  if (blocked) {
    const { obstacle, blockedCard, precedingMoves } = blocked;
    const outcome = findGain(variant, observation, plan[blocked.index]!);
    const mentionedCards = [
      ...Object.values(obstacle).filter((value): value is Card => typeof value === 'object'),
      blockedCard,
    ];
    return {
      drawback: {
        code: 'spoils',
        obstacle,
        blockedCard,
        line: getLineUpTo(blocked.index),
        ...(outcome && { outcome }),
      },
      cards: [...new Map(mentionedCards.map((card) => [card.id, card])).values()],
      ...toRefutation(precedingMoves),
    };
  }

  const revealsCard = exposesUnseenCard(mistake.position, unseen);
  const movedCards = mistake.lead ? [mistake.lead] : [];
  if (!revealsCard && getStatus(after) === 'stuck') return { drawback: { code: 'endsGame' }, cards: movedCards };
  if (mistake.lead && better.outcome.code === 'showsStock' && better.plan.length === 1) {
    const discarded = getDiscardedCards(mistake.before, mistake.position);
    const cards = discarded.length > 0 ? discarded : movedCards;
    return { drawback: { code: 'commits', cards }, cards };
  }

  const { moves, hasEnded } = extendWithHints(coach, before, [move], 3 * MAX_HINTS);
  const actualPlies = simulateLine(variant, observation, moves);
  const achievedKeys = actualPlies
    .flatMap((ply) => [findGain(variant, observation, ply) ?? [], findSecondaryOutcomes(ply)].flat())
    .flatMap(getGainKeys);
  const isWon = variant.isWon(actualPlies.at(-1)!.position);
  const missedGains = plan.map((ply) => {
    const outcome = findGain(variant, observation, ply);
    return outcome && !getGainKeys(outcome).some((key) => achievedKeys.includes(key)) ? outcome : undefined;
  });
  const lastIndex = GAINS_BY_PRIORITY.map((code) => missedGains.findIndex((outcome) => outcome?.code === code)).find(
    (plyIndex) => plyIndex >= 0,
  );
  if (lastIndex === undefined || !hasEnded || isWon)
    return explainPrematureMove(mistake, plan.slice(0, better.plan.length));
  const lineAfterMistake = actualPlies.slice(1).map((ply) => ply.move);
  return {
    drawback: { code: 'forgoes', outcome: missedGains[lastIndex]!, line: getLineUpTo(lastIndex), lineAfterMistake },
    cards: getGainCards(variant, plan[lastIndex]!, missedGains[lastIndex]!),
    ...toRefutation(lineAfterMistake),
  };
}

/** Explains a mistake that blocks no known step: it moves or draws past a card that `plan` leaves unmoved. */
function explainPrematureMove({ lead, before }: Ply, plan: readonly Ply[]): Explanation {
  const card = lead ?? getTopCard(before, 'w');
  if (!card) return { cards: [] };
  const isUnmovedByPlan = plan.every((ply) =>
    lead ? !getMovedCards(ply).some(({ id }) => id === card.id) : getTopCard(ply.position, 'w')?.id === card.id,
  );
  const line = plan.map(({ move }) => move);
  return {
    cards: [card],
    ...(isUnmovedByPlan && { drawback: { code: lead ? 'movesEarly' : 'drawsEarly', card, line } }),
  };
}

const getMovedCards = ({ before, position, step }: Ply): readonly Card[] =>
  step ? [...getPile(before, step.from).cards.slice(-step.count), ...getDiscardedCards(before, position)] : [];

/**
 * Plays `opening` and then the coach's hints until a move reveals a card. `hasEnded` is false if it stops at
 * `maxHints`.
 */
function extendWithHints(coach: Coach, start: Game, opening: readonly Move[], maxHints: number) {
  const moves: Move[] = [];
  let game = start;
  for (let hintCount = 0, line: readonly Move[] | undefined = opening; line; hintCount++) {
    if (hintCount === maxHints) return { moves, hasEnded: false };
    for (const move of line) {
      const played = playMoves(game, [move]);
      if (!played.ok) return { moves, hasEnded: true };
      moves.push(move);
      game = played.value;
      if (isRevealingTurn(game, game.cursor - 1)) return { moves, hasEnded: true };
    }
    line =
      getStatus(game) !== 'playing'
        ? undefined
        : coach.evaluatePosition(game.rules, createObservation(game)).choices[0]?.line;
  }
  return { moves, hasEnded: true };
}

const findGain = (variant: Variant, observation: Observation, ply: Ply): PlanOutcome | undefined =>
  hasPattern(variant) ? findFreeingOutcome(variant, ply) : findPrimaryOutcome(variant, observation, ply);

/** Returns keys for comparison: two gains are equivalent if they share a key. */
function getGainKeys(outcome: PlanOutcome): string[] {
  if ('cards' in outcome) return outcome.cards.map(formatCard);
  if ('card' in outcome) return [outcome.code + formatCard(outcome.card)];
  return [outcome.code + (outcome.code === 'turnsCard' ? outcome.pile : '')];
}

function getGainCards(variant: Variant, { before, position, step, lead, onto }: Ply, { code }: PlanOutcome): Card[] {
  if (code === 'frees') return getFreedSpots(variant, before, position).map((id) => getTopCard(position, id)!);
  const card = code === 'joinsSuit' ? onto : code === 'uncovers' && step ? getTopCard(position, step.from) : lead;
  return card ? [card] : [];
}
