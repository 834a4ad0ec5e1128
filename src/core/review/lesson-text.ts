import type { Game } from '../../engine/game';
import { joinSentences, t } from '../../language/message';
import { findCostliestMistakeKind } from '../../records/review/evaluation-series';
import { findCostliestMistake, classifyMistake, type ReviewFindings } from '../../records/review/findings';
import type { MistakeKind } from '../../records/review/result';
import { OBJECTIVE_SCALES, getObjective } from '../../solver/findings';
import { formatObjectiveValue } from '../hint/advice-text';
import { formatMistakeKind } from './messages';

const formatTip = (kind: MistakeKind): string =>
  ({
    sentUpEarly: t`Next game: before a card goes up, ask which card may still need to lie on it.`,
    passedBy: t`Next game: look at every move on the table before you draw.`,
    dealtEarly: t`Next game: make every useful move before you deal a row.`,
    tookFromStock: t`Next game: before you take the waste’s card, ask which other card wants that place.`,
    filledColumn: t`Next game: before you fill a space, ask what else could use it.`,
    filledCell: t`Next game: fill a cell only when you can see how its card comes out.`,
    turnedWrongCard: t`Next game: before you turn a card, ask which other move it rules out.`,
    clearedWrongCard: t`Next game: where two cards could go, look one move past each.`,
    movedWrongCard: t`Next game: before you move between columns, ask what it frees and what it blocks.`,
  })[kind];

/** Formats one tip for the next game, from the deciding mistake or else the costliest kind of small error. */
export function formatLesson(game: Game, findings: ReviewFindings): string | undefined {
  const decidingIndex = findCostliestMistake(findings);
  if (decidingIndex !== undefined) {
    const kind = classifyMistake(game, decidingIndex);
    return game.isDuel && kind === 'passedBy'
      ? t`Next duel: a refill costs 100 points, so read the stock and take the cards that you need as they pass.`
      : formatTip(kind);
  }
  const habit = findCostliestMistakeKind(game, findings);
  if (!habit) return undefined;
  const { kind, count, cost } = habit;
  const objective = getObjective(game);
  return joinSentences(
    objective === 'dollars'
      ? t`No one move was to blame, but {count, plural, one {# small slip} other {# small slips}} of one kind cost {dollars} in all: “{kind}”. ${{ count, dollars: formatObjectiveValue(objective, cost * OBJECTIVE_SCALES[objective]), kind: formatMistakeKind(kind) }}`
      : t`No one move was to blame, but {count, plural, one {# small slip} other {# small slips}} of one kind cost {points, plural, one {# point} other {# points}} of chance in all: “{kind}”. ${{ count, points: Math.round(100 * cost), kind: formatMistakeKind(kind) }}`,
    formatTip(kind),
  );
}
