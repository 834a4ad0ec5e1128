import type { Game } from '../../engine/game';
import type { ReviewFindings } from '../../records/review/findings';
import type { Round } from '../../records/rounds/round';
import type { LossAnalysis } from '../hint/state';
import type { NoPayload } from '../intent';
import type { Search } from '../searches';

declare module '../state' {
  interface State {
    /** Ended rounds queued for a background review, newest first. */
    readonly unrated?: readonly Round[];
  }
}

declare module '../intent' {
  interface PlayerIntents {
    review: NoPayload;
    watchCoach: NoPayload;
    watchCoachDeal: NoPayload;
    showLine: NoPayload;
  }

  interface EditorEvents {
    progressed: { search: Search; findings: ReviewFindings };
  }
}

declare module '../searches' {
  interface SearchResults {
    review: ReviewFindings;
    /** Background review of an ended game, which computes its accuracy. */
    accuracy: ReviewFindings;
    /** The coach's continuation from the given position. */
    coach: Game;
    coachDeal: Game;
    loss: LossAnalysis;
  }
}
