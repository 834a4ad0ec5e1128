import * as v from 'valibot';
import { sumBy } from '../../engine/math';
import { CountSchema } from '../fields/fields';

export const MISTAKE_KINDS = [
  'sentUpEarly',
  'passedBy',
  'dealtEarly',
  'tookFromStock',
  'filledColumn',
  'filledCell',
  'turnedWrongCard',
  'movedWrongCard',
  'clearedWrongCard',
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** The stored result of a review. Mistake kinds unknown to this version are ignored. */
export const ReviewResultSchema = v.object({
  accuracy: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  mistakes: v.record(v.string(), CountSchema),
});
export type ReviewResult = v.InferOutput<typeof ReviewResultSchema>;

const RECENT_REVIEW_COUNT = 50;

export const ReviewProgressSchema = v.object({
  accuracy: v.array(v.number()),
  mistakes: v.record(v.string(), CountSchema),
});

/** Returns the accuracy of each recently reviewed game, and their total mistake counts by kind. */
export function computeReviewProgress(
  games: readonly { review?: ReviewResult }[],
): v.InferOutput<typeof ReviewProgressSchema> {
  const reviews = games.flatMap(({ review }) => review ?? []).slice(-RECENT_REVIEW_COUNT);
  const countMistakes = (kind: MistakeKind) => sumBy(reviews, ({ mistakes }) => mistakes[kind] ?? 0);
  return {
    accuracy: reviews.map(({ accuracy }) => accuracy),
    mistakes: Object.fromEntries(MISTAKE_KINDS.filter(countMistakes).map((kind) => [kind, countMistakes(kind)])),
  };
}
