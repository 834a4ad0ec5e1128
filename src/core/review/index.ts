import type { Feature } from '../feature';
import { reconcileAccuracy, handleAccuracyResult } from './accuracy';
import {
  reconcileReview,
  reviewHandlers,
  handleCoachDealResult,
  handleCoachGameResult,
  handleLossResult,
  handleReviewProgress,
  handleReviewResult,
} from './reducer';

/** The coach's review of a game, on request and in the background. */
export const reviewFeature = {
  handlers: reviewHandlers,
  eventHandlers: { progressed: handleReviewProgress },
  searchHandlers: {
    review: handleReviewResult,
    accuracy: handleAccuracyResult,
    loss: handleLossResult,
    coach: handleCoachGameResult,
    coachDeal: handleCoachDealResult,
  },
  reconcile(tx, before) {
    reconcileReview(tx);
    reconcileAccuracy(tx, before);
    return undefined;
  },
} satisfies Feature;
