import { playMoves, getPositionAt, withCursor, type Game } from '../../engine/game';
import { clamp } from '../../engine/math';
import { STOCK, type Move } from '../../engine/notation';
import { getPile, getPileIds } from '../../engine/position';
import type { Advice, PlanOutcome, LossCause, PlanEnabler, Objective } from '../../solver/findings';
import type { Loss } from '../../solver/loss';
import { formatAndList, formatPercent, formatScore } from '../../language/format';
import { joinSentences, t, term, type Term } from '../../language/message';
import { getCardName, getCardNames, getPileName, getSuitName } from '../../language/names';
import { getTurnName, getMoveName } from '../text/narration';
import { formatByCode, type MessageTable } from '../text/message-table';

/** Each outcome is a `Term`, so that the enclosing message can request another form of its verb. */
const OUTCOME_TERMS: MessageTable<PlanOutcome, Term> = {
  startsFoundation: () => term`an ace starts a foundation`,
  safe: () => term`the columns no longer need it`,
  showsStock: () => term`shows what the stock holds next`,
  dealsRow: () => term`brings ten new cards`,
  freesCell: () => term`frees a cell`,
  keepsWin: () => term`keeps the game winnable`,
  winsGame: () => term`wins the game`,
  leavesAlone: () => term`it needs no partner`,
  thinsStock: () => term`leaves fewer cards in the stock and waste`,
  turnsCards: ({ count }) => term`turns up {count, plural, one {# card} other {# cards}} ${{ count }}`,
  leavesToClear: ({ count }) => term`leaves {count, plural, one {# card} other {# cards}} to clear ${{ count }}`,
  frees: ({ cards: freed }) => term`frees {cards, the} ${{ cards: getCardNames(freed, formatAndList) }}`,
  playsOn: () => term`makes what progress is left`,
  turnsCard: ({ pile, isDeepest }) =>
    term`turns a card in {pile, the}{isDeepest, select, true {, the deepest} other {}} ${{ pile: getPileName(pile), isDeepest }}`,
  emptiesColumn: ({ pile }) => term`empties {pile, the} ${{ pile: getPileName(pile) }}`,
  finishesRun: ({ suit }) => term`finishes a run of {suit} ${{ suit: getSuitName(suit) }}`,
  sendsUp: ({ card }) => term`gets {card, the} onto its foundation ${{ card: getCardName(card) }}`,
  joinsSuit: ({ card }) => term`builds in suit on {card, the} ${{ card: getCardName(card) }}`,
  playsFromStock: ({ card }) => term`gets {card, the} out of the stock ${{ card: getCardName(card) }}`,
  uncovers: ({ card }) => term`uncovers {card, the} ${{ card: getCardName(card) }}`,
  builds: ({ card }) => term`builds on {card, the} ${{ card: getCardName(card) }}`,
  keepsChance: ({ chance }) => term`keeps a chance of {chance} ${{ chance: formatChance(chance) }}`,
  keepsWorth: ({ expectedValue: { objective, value } }) =>
    objective === 'dollars'
      ? term`keeps an expected result of {dollars} ${{ dollars: formatObjectiveValue(objective, value) }}`
      : term`keeps {points, plural, one {# point} other {# points}} within reach ${{ points: value }}`,
};

export const getOutcomeTerm = (outcome: PlanOutcome): Term => formatByCode(OUTCOME_TERMS, outcome);

function getEnablerTerm(enabler: PlanEnabler, aim: Term): Term {
  const card = getCardName(enabler.card);
  if (enabler.code === 'makesRoomFor')
    return term`frees {pile, the} for {card, the}, and then {aim} ${{ pile: getPileName(enabler.pile), card, aim }}`;
  return {
    reaches: term`reaches {card, the}, and then {aim} ${{ card, aim }}`,
    makesPlaceFor: term`makes a place for {card, the}, and then {aim} ${{ card, aim }}`,
    uncovers: term`uncovers {card, the}, and then {aim} ${{ card, aim }}`,
  }[enabler.code];
}

/** Formats a probability. Only exactly 0 and 1 are shown as 0% and 100%. */
export const formatChance = (chance: number): string =>
  formatPercent(chance > 0 && chance < 1 ? clamp(chance, 0.01, 0.99) : chance);

/** Formats `value` as a probability, whole dollars or points. Adding 0 converts -0 to 0. */
export const formatObjectiveValue = (objective: Objective, value: number): string =>
  objective === 'win' ? formatChance(value) : formatScore({ value: Math.round(value) + 0, unit: objective });

export function getAdviceReason({ outcome, enabler, plan }: Advice): Term {
  const aim = getOutcomeTerm(outcome);
  if (plan.length === 1) return aim;
  if (outcome.code === 'showsStock' || outcome.code === 'dealsRow')
    return plan[0] === STOCK ? aim : term`comes before using the stock`;
  if (enabler) return getEnablerTerm(enabler, aim);
  if (plan[0] === STOCK && outcome.code === 'sendsUp')
    return term`reaches {card, the}, which goes up ${{ card: getCardName(outcome.card) }}`;
  if (plan[0] === STOCK && outcome.code === 'playsFromStock')
    return term`reaches {card, the}, which can be played ${{ card: getCardName(outcome.card) }}`;
  // Draws are quick, and counting them would make a short plan sound long.
  if (plan.includes(STOCK)) return term`by way of the stock, {aim} ${{ aim }}`;
  return term`in {count, plural, one {# move} other {# moves}}, {aim} ${{ count: plan.length, aim }}`;
}

export const formatAdviceReason = (advice: Advice): string => getAdviceReason(advice)();

/** For example, "6 of hearts from column 2 to column 3: turns a card in column 2." */
export const formatAdvice = (game: Game, advice: Advice): string =>
  t`{move, Plain}: {reason}. ${{ move: getMoveName(game, advice.move), reason: getAdviceReason(advice) }}`;

export const formatBetterMove = (game: Game, advice: Advice): string =>
  t`Better: {move} ({reason}). ${{ move: getMoveName(game, advice.move), reason: getAdviceReason(advice) }}`;

/** Lists the steps of `plan`. Consecutive draws are one step. */
export function formatPlan(game: Game, plan: readonly Move[]): string {
  const played = playMoves(game, plan);
  const finalGame = played.ok ? played.value : game;
  const steps: Term[] = [];
  let count = 0;
  for (const [index, turn] of finalGame.turns.slice(game.cursor, finalGame.cursor).entries()) {
    count = turn.step ? 0 : count + 1;
    if (count > 1) steps.splice(-1, 1, term`use the stock {count} times ${{ count }}`);
    else steps.push(getTurnName(getPositionAt(finalGame, game.cursor + index), turn, true));
  }
  return t`The plan: {steps}. ${{ steps: steps.reduce((steps, next) => term`{steps}, then {next} ${{ steps, next }}`) }}`;
}

export function formatLoss(game: Game, loss: Loss, cause?: LossCause): string {
  if (loss.kind === 'none') return t`This game can still be won: no move has lost it.`;
  if (loss.kind === 'fromTheDeal') return t`This deal could never be won. It was the cards, not you.`;
  if (loss.kind !== 'found') return t`The solver could not tell in time where, or whether, this game was lost.`;
  const before = withCursor(game, loss.lastWinnable);
  const [index, move] = [before.cursor + 1, getMoveName(before, game.turns[before.cursor]?.move ?? 's')];
  if (!loss.proved || !cause)
    return t`The game was last proved winnable before move {index}, {move}. ${{ index, move }}`;
  if (cause.kind === 'luck') {
    return joinSentences(
      t`Bad luck: move {index}, {move}, was sound on the cards that you could see. ${{ index, move }}`,
      formatHiddenCardCause(before, cause.card),
    );
  }
  return cause.assessment.grade === 'inaccuracy'
    ? t`A small mistake lost the game, at move {index}: {move}. ${{ index, move }}`
    : t`A mistake lost the game, at move {index}: {move}. ${{ index, move }}`;
}

function formatHiddenCardCause(game: Game, cardId: number | undefined): string {
  const position = getPositionAt(game, game.cursor);
  for (const pile of getPileIds(position)) {
    const card = getPile(position, pile).cards.find((candidate) => candidate.id === cardId);
    if (card)
      return t`It lost because of where {card, the} lies, hidden in {pile, the}. ${{ card: getCardName(card), pile: getPileName(pile) }}`;
  }
  return t`The hidden cards decided it, and no single one of them.`;
}
