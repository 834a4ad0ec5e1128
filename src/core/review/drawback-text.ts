import { formatCard, type Card } from '../../engine/cards';
import { getPositionAt, type Game } from '../../engine/game';
import { findPileOfCard, getPileRole, type Position } from '../../engine/position';
import type { PlanOutcome, Assessment, Drawback, Obstacle } from '../../solver/findings';
import { formatAndList } from '../../language/format';
import { t, term, type Term } from '../../language/message';
import { getCardName, getCardNames, getPileName } from '../../language/names';
import { getOutcomeTerm } from '../hint/advice-text';
import { RULE_REFUSALS } from '../play/rule-refusals';
import { formatByCode } from '../text/message-table';
import { hasUnknownCards } from '../../engine/layout';

/** Describes the drawback of the suboptimal move at `moveIndex`. */
export function formatDrawback(game: Game, moveIndex: number, { drawback }: Assessment): string | undefined {
  const lossReason = hasUnknownCards(game.deal)
    ? undefined
    : game.variant.findLossReason?.(getPositionAt(game, moveIndex + 1));
  if (lossReason) return formatByCode(RULE_REFUSALS, lossReason);
  switch (drawback?.code) {
    case 'spoils':
      return formatBlockedPlan(getPositionAt(game, moveIndex), drawback);
    case 'endsGame':
      return t`After it, no move makes progress.`;
    case 'commits':
      return t`It commits {cards, the} before you have seen what the stock holds. ${{ cards: getCardNames(drawback.cards, formatAndList) }}`;
    case 'movesEarly':
      return t`It commits {card, the}, which the better line keeps for later. ${{ card: getCardName(drawback.card) }}`;
    case 'drawsEarly':
      return t`It draws past {card, the}, which the better line keeps in reach. ${{ card: getCardName(drawback.card) }}`;
    case 'forgoes':
      return t`The better line {aim}, and this one does not. ${{ aim: getOutcomeTerm(drawback.outcome) }}`;
    case undefined:
      return undefined;
  }
}

function formatBlockedPlan(
  position: Position,
  { obstacle, blockedCard, outcome }: Extract<Drawback, { code: 'spoils' }>,
): string {
  const [blockedName, purpose] = [getUnambiguousCardName(position, blockedCard, obstacle), getPurposeTerm(outcome)];
  const need = purpose
    ? term`{other, the} needs {purpose} ${{ other: blockedName, purpose }}`
    : term`{other, the} needs ${{ other: blockedName }}`;
  const plainUse = outcome?.code === 'sendsUp' ? term`the better line sends up` : term`the better line plays`;
  const use = purpose ? term`the better line plays {purpose} ${{ purpose }}` : plainUse;
  if (obstacle.code === 'dealsOver')
    return t`The new row covers {other, the}, which {use}. ${{ other: blockedName, use }}`;
  const card = getCardName(obstacle.card);
  switch (obstacle.code) {
    case 'takesPlace':
      return t`{card, The} takes {place, the}, which {need}. ${{ card, place: getCardName(obstacle.place), need }}`;
    case 'takesSpace':
      return getPileRole(obstacle.pile) === 'cell'
        ? t`{card, The} takes a cell, which {need}. ${{ card, need }}`
        : t`{card, The} takes the space in {pile, the}, which {need}. ${{ card, pile: getPileName(obstacle.pile), need }}`;
    case 'takesRoom':
      return t`With {card, the} in {pile, the}, there is too little room to move the run from {other, the}. ${{ card, pile: getPileName(obstacle.pile), other: blockedName }}`;
    case 'sendsUp':
      return t`It sends up {card, the}, which {need}. ${{ card, need }}`;
    case 'usesUp':
      return t`It uses up {card, the}, which {need}. ${{ card, need }}`;
    case 'buries':
      return t`{card, The} blocks {other, the}, which {use}. ${{ card, other: blockedName, use }}`;
    case 'shiftsStock':
      return t`With {card, the} gone, the draws no longer bring up {other, the}, which {use}. ${{ card, other: blockedName, use }}`;
    case 'drawsPast':
      return obstacle.card.id === blockedCard.id
        ? t`It draws past {card, the}, which {use}. ${{ card, use }}`
        : t`It draws past {card, the}, which {need}. ${{ card, need }}`;
  }
}

/** Returns the name of `card`, with its pile if `obstacle` is another card with the same face (Spider). */
function getUnambiguousCardName(position: Position, card: Card, obstacle: Obstacle): Term {
  const isTwin = 'card' in obstacle && obstacle.card.id !== card.id && formatCard(obstacle.card) === formatCard(card);
  const pile = isTwin && findPileOfCard(position, card.id);
  return pile ? term`{card} in {pile, the} ${{ card: getCardName(card), pile: getPileName(pile) }}` : getCardName(card);
}

function getPurposeTerm(aim: PlanOutcome | undefined): Term | undefined {
  switch (aim?.code) {
    case 'turnsCard':
      return term`to turn a card`;
    case 'turnsCards':
      return term`to turn {count, plural, one {a card} other {# cards}} ${{ count: aim.count }}`;
    case 'emptiesColumn':
      return term`to empty {pile, the} ${{ pile: getPileName(aim.pile) }}`;
    case 'finishesRun':
      return term`to finish a run`;
    case 'freesCell':
      return term`to free a cell`;
    case 'joinsSuit':
      return term`to build in suit`;
    case 'uncovers':
      return term`to uncover {card, the} ${{ card: getCardName(aim.card) }}`;
    case 'frees':
      return term`to free {cards, the} ${{ cards: getCardNames(aim.cards, formatAndList) }}`;
    default:
      return undefined;
  }
}
