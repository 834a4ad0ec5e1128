import { dailyFeature } from './daily';
import { dealFeature } from './deal';
import { duelFeature } from './duel';
import { hintFeature } from './hint';
import { playFeature } from './play';
import { puzzleFeature } from './puzzle';
import { replayFeature } from './replay';
import { reviewFeature } from './review';
import { setupFeature } from './setup';
import { shareFeature } from './share';
import { statisticsFeature } from './statistics';
import { tableFeature } from './table';
import { workFeature } from './work';

/**
 * Interceptors, reconcilers and view extensions run in this order. Set-up is first, since it intercepts the arrow keys,
 * Enter and Escape. A puzzle's answer is a replay, so puzzles precede replays. Duels follow hints and reviews, since
 * they react to the searches that those start.
 */
export const FEATURES = [
  setupFeature,
  hintFeature,
  reviewFeature,
  puzzleFeature,
  replayFeature,
  duelFeature,
  dailyFeature,
  dealFeature,
  playFeature,
  shareFeature,
  statisticsFeature,
  workFeature,
  tableFeature,
] as const;
