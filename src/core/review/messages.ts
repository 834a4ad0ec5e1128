import { isWon, getCurrentPosition, withCursor, type Game } from '../../engine/game';
import { getRevealedCards } from '../../engine/knowledge';
import type { Move } from '../../engine/notation';
import { countPatternCards, hasPattern } from '../../engine/pattern';
import { countFoundationCards } from '../../engine/position';
import { formatList } from '../../language/format';
import { toSentence, joinSentences, t } from '../../language/message';
import { getCardNames } from '../../language/names';
import type { AnnotationKind } from '../../protocol/review';
import {
  isNotableLuck,
  computeLuck,
  normalizeValueChange,
  findEvaluationSpan,
  type EvaluationSpan,
} from '../../records/review/evaluation-series';
import { computeAccuracy, hasEnoughDecisions, type ReviewFindings, type Review } from '../../records/review/findings';
import type { MistakeKind } from '../../records/review/result';
import { getObjective } from '../../solver/findings';
import { formatBetterMove, formatChance, formatLoss, formatObjectiveValue } from '../hint/advice-text';
import { hasHiddenCards } from '../hint/messages';
import { getMoveName } from '../text/narration';
import { formatDrawback } from './drawback-text';
import { formatMoveCost, formatFinalScore, formatCurrentEvaluation, formatStopAdvice } from './objective-text';

export const formatMarkKind = (kind: AnnotationKind): string =>
  ({
    inaccuracy: t`Inaccuracy`,
    mistake: t`Mistake`,
    blunder: t`Blunder`,
    hard: t`Well found`,
    lucky: t`Good luck`,
    unlucky: t`Bad luck`,
  })[kind];

export const formatMistakeKind = (kind: MistakeKind): string =>
  ({
    sentUpEarly: t`Sending a card up too soon`,
    passedBy: t`Drawing when a move was better`,
    dealtEarly: t`Dealing a row too soon`,
    tookFromStock: t`Playing the wrong card from the waste`,
    filledColumn: t`Spending an empty column`,
    filledCell: t`Filling a cell`,
    turnedWrongCard: t`Turning a card when another move came first`,
    clearedWrongCard: t`Clearing a card that was better kept`,
    movedWrongCard: t`Moving the wrong card between columns`,
  })[kind];

/** Summarizes the number of moves of each suboptimal grade, and the total luck. */
export function formatReviewSummary(game: Game, findings: ReviewFindings): string {
  const countGrade = (grade: string) => findings.assessments.filter((move) => move.grade === grade).length;
  const [blunders, mistakes, inaccuracies] = [countGrade('blunder'), countGrade('mistake'), countGrade('inaccuracy')];
  const mistakeList = formatList([
    blunders > 0 && t`{blunders, plural, one {# blunder} other {# blunders}} ${{ blunders }}`,
    mistakes > 0 && t`{mistakes, plural, one {# mistake} other {# mistakes}} ${{ mistakes }}`,
    inaccuracies > 0 && t`{inaccuracies, plural, one {# inaccuracy} other {# inaccuracies}} ${{ inaccuracies }}`,
  ]);
  const luck = findings.assessments.reduce((sum, _, index) => sum + computeLuck(game, findings, index), 0);
  return joinSentences(
    mistakeList ? toSentence(mistakeList) : t`No mistakes.`,
    !hasEnoughDecisions(findings) && t`Too few decisions of your own for an accuracy.`,
    isNotableLuck(luck) &&
      (luck > 0 ? t`On the whole, the hidden cards were kind.` : t`On the whole, the hidden cards were against you.`),
  );
}

export const formatDrawCount = (count: number): string => t`{count, plural, one {# draw} other {# draws}} ${{ count }}`;

export function formatLossAnalysis(game: Game, { loss, blame }: NonNullable<Review['lost']>): string | undefined {
  if (loss.kind === 'unknown') return undefined;
  const isPeek = hasHiddenCards(withCursor(game, loss.kind === 'found' ? loss.lastWinnable : 0));
  return joinSentences(isPeek && t`Now peeking at the hidden cards.`, formatLoss(game, loss, blame));
}

/** Formats each alternative at `moveIndex` with the value it retains on the review's scale, best first. */
export function formatAlternatives(game: Game, findings: ReviewFindings, moveIndex: number): string[] {
  const { alternatives = [], chance = 0, expectedValue } = findings.assessments[moveIndex] ?? {};
  const [objective, best] = [getObjective(game), expectedValue?.value ?? chance];
  const { before, after, moveCount } = findEvaluationSpan(game, findings, moveIndex);
  const getTerm = (move: Move) => getMoveName(withCursor(game, moveIndex), move);
  const playedName = getTerm(game.turns[moveIndex]?.move ?? 's')();
  if (moveCount > 1 || alternatives.length < 2) return [];
  return alternatives
    .map(({ move, chance, expectedValue }) => ({
      move: getTerm(move),
      retainedValue:
        getTerm(move)() === playedName
          ? after
          : Math.max(expectedValue ? -Infinity : 0, before - (best - (expectedValue?.value ?? chance))),
    }))
    .sort((a, b) => b.retainedValue - a.retainedValue)
    .map(
      ({ move, retainedValue }) =>
        t`{move, Plain}: {value} ${{ move, value: formatObjectiveValue(objective, retainedValue) }}`,
    );
}

export function formatCoachResult(game: Game): string {
  const [objective, value] = [getObjective(game), game.variant.computeScore?.(getCurrentPosition(game), 0)?.value ?? 0];
  if (objective === 'dollars')
    return t`Without peeking, the coach ends this deal at {dollars}. ${{ dollars: formatObjectiveValue(objective, value) }}`;
  if (objective === 'points')
    return t`The coach {isWon, select, true {finishes this deal} other {does not finish this deal, and stops}} with {points, plural, one {# point} other {# points}}. ${{ isWon: isWon(game), points: value }}`;
  if (isWon(game))
    return t`Without peeking, the coach wins this deal in {count, plural, one {# move} other {# moves}}. ${{ count: game.cursor }}`;
  return hasPattern(game.variant)
    ? t`Without peeking, the coach loses this deal, with {count, plural, one {# card} other {# cards}} left. ${{ count: countPatternCards(getCurrentPosition(game)) }}`
    : t`Without peeking, the coach loses this deal, with {count, plural, one {# card} other {# cards}} up. ${{ count: countFoundationCards(getCurrentPosition(game)) }}`;
}

/** Formats the comment on the move at `moveIndex`, or on the final position if there is no such move. */
export function formatMoveComment(game: Game, findings: ReviewFindings, moveIndex: number): string {
  const [turn, assessment] = [game.turns[moveIndex], findings.assessments[moveIndex]];
  if (!turn) return formatFinalComment(game, findings);
  const before = withCursor(game, moveIndex);
  const played = t`Move {index}: {move}. ${{ index: moveIndex + 1, move: getMoveName(before, turn.move) }}`;
  if (!assessment) return played;
  const { grade, better, isHard } = assessment;
  const stretch = findEvaluationSpan(game, findings, moveIndex);
  const { after, startIndex, moveCount } = stretch;
  if (grade === 'good') {
    return joinSentences(
      moveCount > 1
        ? t`Moves {first} to {last}: {count, plural, one {# draw} other {# draws}}. ${{ first: startIndex + 1, last: startIndex + moveCount, count: moveCount }}`
        : played,
      isHard && t`Well found: the obvious move would have been a fault.`,
      formatCurrentEvaluation(getObjective(game), after),
      formatLuck(game, stretch),
    );
  }
  return joinSentences(
    played,
    formatMoveCost(game, moveIndex, assessment, stretch),
    formatDrawback(game, moveIndex, assessment),
    formatLuck(game, stretch),
    better ? formatBetterMove(before, better) : formatStopAdvice(getObjective(game)),
  );
}

/** Describes luck separately from the move's cost, if it changes the displayed value. */
function formatLuck(game: Game, { after, next, startIndex, moveCount }: EvaluationSpan): string | undefined {
  const to = formatObjectiveValue(getObjective(game), next);
  if (to === formatObjectiveValue(getObjective(game), after)) return undefined;
  const luck = isNotableLuck(normalizeValueChange(game, next - after)) ? (next > after ? 'good' : 'bad') : 'slight';
  const revealedCards = getRevealedCards(game, startIndex);
  return revealedCards.length > 3 || moveCount > 1
    ? t`{luck, select, good {Good luck:} bad {Bad luck:} other {Then}} the new cards take it to {to}. ${{ luck, to }}`
    : t`{luck, select, good {Good luck:} bad {Bad luck:} other {Then}} seeing {cards, the} takes it to {to}. ${{ luck, cards: getCardNames(revealedCards), to }}`;
}

function formatFinalComment(game: Game, { finalChance, finalValue }: ReviewFindings): string {
  if (finalValue !== undefined) return formatFinalScore(game, finalValue);
  if (isWon(game)) return t`Won in {count, plural, one {# move} other {# moves}}. ${{ count: game.cursor }}`;
  if (finalChance === undefined) return t`After the last move.`;
  return finalChance === 0
    ? t`From here the game cannot be won.`
    : t`From here, the chance to win is {chance}. ${{ chance: formatChance(finalChance) }}`;
}

export const REVIEW_NOTICES = {
  reviewed: ({ game, findings }: { game: Game; findings: ReviewFindings }) =>
    joinSentences(
      hasEnoughDecisions(findings) && t`Accuracy {accuracy}. ${{ accuracy: computeAccuracy(findings) }}`,
      formatReviewSummary(game, findings),
      t`Comma and full stop go to the marked moves.`,
    ),
  reviewAt: ({ game, findings, at }: { game: Game; findings: ReviewFindings; at: number }) =>
    formatMoveComment(game, findings, at),
};

export const REVIEW_REFUSALS = {
  noFaultHere: () => t`Go to a marked move in a review first.`,
  noMistakes: () => t`The review has found no mistake to try again.`,
};
