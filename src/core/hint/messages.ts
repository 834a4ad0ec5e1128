import { playMoves, getPositionAt, getCurrentPosition, withCursor, type Game } from '../../engine/game';
import { formatMove, STOCK, type Move } from '../../engine/notation';
import { getTopCard } from '../../engine/position';
import { getUnseenCards } from '../../engine/unseen';
import { joinSentences, t } from '../../language/message';
import { getCardName } from '../../language/names';
import type { Message } from '../../protocol/table';
import type { Round } from '../../records/rounds/round';
import type { Advice, LossCause } from '../../solver/findings';
import type { Loss } from '../../solver/loss';
import type { Solution } from '../../solver/solver';
import { formatCurrentEvaluation } from '../review/objective-text';
import {
  createAction,
  createNegativeMessage,
  createReviewAction,
  createWatchAction,
  createPositiveMessage,
  createPlainMessage,
} from '../text/message-builders';
import { getMoveName } from '../text/narration';
import { formatAdvice, formatBetterMove, formatChance, formatLoss, formatPlan, getAdviceReason } from './advice-text';
import { getRewindAction } from './rewind-action';

/** Returns the `count` of draws that start `plan` and the `card` they expose, if the next move uses that waste card. */
export function findLeadingDraws(game: Game, { plan }: Advice) {
  const count = plan.findIndex((move) => move !== STOCK);
  const played = playMoves(game, plan.slice(0, count + 1));
  const wasteTurn = count > 0 && played.ok ? played.value.turns.at(-1) : undefined;
  if (!played.ok || !wasteTurn || (wasteTurn.step?.from !== 'w' && wasteTurn.step?.to !== 'w')) return undefined;
  const card = getTopCard(getPositionAt(played.value, game.cursor + count), 'w');
  return card && { count, card };
}

export function formatHint(game: Game, advice: Advice): string {
  const draws = findLeadingDraws(game, advice);
  const remainingAdvice = draws && { ...advice, plan: advice.plan.slice(draws.count), enabler: undefined };
  return joinSentences(
    remainingAdvice
      ? t`Draw to {card, the}: {reason}. ${{ card: getCardName(draws.card), reason: getAdviceReason(remainingAdvice) }}`
      : formatAdvice(game, advice),
    advice.chance === 0
      ? t`The game cannot be won from here.`
      : !advice.expectedValue && formatCurrentEvaluation('win', advice.chance),
    advice.expectedValue && formatCurrentEvaluation(advice.expectedValue.objective, advice.expectedValue.value),
  );
}

/** A single unseen card can be deduced, so it does not count as hidden. */
export const hasHiddenCards = (game: Game): boolean => getUnseenCards(game, getCurrentPosition(game)).length > 1;

/** Formats the solver's verdict. `chance` is the win probability that the last hint estimated from the seen cards. */
export function formatVerdict(game: Game, solution: Solution, chance = 0): string {
  const isPeek = hasHiddenCards(game);
  if (solution.verdict === 'unknown') return t`The solver could not tell in time whether this game can be won.`;
  if (solution.verdict === 'winnable')
    return t`{isPeek, select, true {Peeking at the hidden cards: this} other {This}} game can still be won, in {count, plural, one {# move} other {# moves}}. First: {move}. ${{ isPeek, count: solution.moves.length, move: getMoveName(game, solution.moves[0] ?? STOCK) }}`;
  if (isPeek && chance > 0)
    return t`The cards that you have seen give {chance}, but peeking shows that the hidden ones allow no win. ${{ chance: formatChance(chance) }}`;
  return game.cursor === 0
    ? t`This deal could never be won. It was the cards, not you.`
    : t`{isPeek, select, true {Peeking at the hidden cards: this} other {This}} game can no longer be won. ${{ isPeek }}`;
}

export const HINT_NOTICES = {
  hint({
    game,
    round,
    advice,
    step,
    next,
  }: {
    game: Game;
    round?: Round;
    advice: Advice;
    step: string;
    next?: string;
  }): Message {
    const peekLabel = hasHiddenCards(game) ? t`Peek at the hidden cards` : t`Can it be won?`;
    const nextLabel = next === 'plan' ? t`Show the plan` : next === 'nextBest' ? t`Next best` : peekLabel;
    const text = step === 'plan' ? formatPlan(game, advice.plan) : formatHint(game, advice);
    return {
      ...createPlainMessage(
        joinSentences(step === 'nextBest' && t`Next best.`, text),
        createAction(t`Play it`, 'playHint'),
      ),
      more:
        advice.chance === 0 && !advice.expectedValue
          ? (getRewindAction(round) ?? createReviewAction())
          : next
            ? createAction(nextLabel, 'hint')
            : undefined,
    };
  },
  noHint: () =>
    createNegativeMessage(
      t`The coach found no useful move, but has not proved that the game is out of moves.`,
      createReviewAction(),
    ),
  peeked({
    game,
    round,
    solution,
    chance,
  }: {
    game: Game;
    round?: Round;
    solution: Solution;
    chance?: number;
  }): Message {
    const text = formatVerdict(game, solution, chance);
    if (solution.verdict === 'unknown') return createPlainMessage(text);
    if (solution.verdict === 'winnable') return createPositiveMessage(text, createWatchAction());
    return {
      ...createNegativeMessage(text, game.cursor > 0 ? createReviewAction() : undefined),
      more: getRewindAction(round),
    };
  },
  watching: (): Message => ({
    ...createPlainMessage(t`Playing the solution. Any key or click stops it.`),
    untilInput: true,
  }),
  isWon: () => createPositiveMessage(t`This game is won.`, createAction(t`Review it`, 'review')),
  loss: ({ game, loss }: { game: Game; loss: Loss }) =>
    loss.kind === 'none'
      ? createPositiveMessage(formatLoss(game, loss), createWatchAction())
      : createPlainMessage(formatLoss(game, loss)),
  rewound: ({ count }: { count: number }) => t`Rewound {count, plural, one {# move} other {# moves}}. ${{ count }}`,
  betterMove({
    game,
    loss,
    cause,
    cursor,
    move,
  }: {
    game: Game;
    loss: Loss;
    cause?: LossCause;
    cursor: number;
    move: Move;
  }) {
    const before = withCursor(game, cursor);
    const advice = cause?.kind === 'mistake' ? cause.assessment.better : undefined;
    const alternative =
      advice && formatMove(advice.move) === formatMove(move)
        ? formatBetterMove(before, advice)
        : t`With every card known, the way to win starts here: {move}. ${{ move: getMoveName(before, move) }}`;
    return createPositiveMessage(joinSentences(formatLoss(game, loss, cause), alternative), createWatchAction());
  },
};

export const HINT_REFUSALS = {
  noSolver: () => t`This game has no solver.`,
  solverStopped: () => t`The solver stopped before it had an answer. Your game is safe; ask again.`,

  noHintToPlay: () => t`Ask for a hint first.`,
  needsEveryCard: ({ count }: { count: number }) =>
    t`That needs every card, and {count, plural, one {# is} other {# are}} still unknown. Hints and the review work without them. ${{ count }}`,
};
