import { t } from '../../language/message';
import { defineIntentCommands, type CommandTable } from './command';

/** Commands that open and navigate a game's review. */
export const reviewCommands: CommandTable = defineIntentCommands({
  review: { getTitle: () => t`Review This Game`, keys: ['v'], when: 'game && hasSolver && !inDuelTurn' },
  // For scripts, which need the coach's moves as a result. A player has `watchCoachDeal` in the review.
  watchCoach: { getTitle: () => t`Watch the Coach Play from Here`, when: false },
  watchCoachDeal: { getTitle: () => t`Watch the Coach Play This Deal`, when: 'reviewing' },
  showLine: {
    getTitle: () => t`Show the Better Line, Then What Goes Wrong`,
    keys: [{ key: 'l', when: 'replaying' }],
    when: 'replaying',
  },
  retry: {
    getTitle: () => t`Try Again`,
    keys: [
      { key: 'e', when: 'reviewing' },
      { key: 'e', when: 'solving', isAlias: true },
    ],
    when: 'reviewing || solving',
  },
  nextMistake: { getTitle: () => t`Go to the Next Marked Move`, keys: ['.'], when: 'reviewing || solving' },
  previousMistake: { getTitle: () => t`Go to the Previous Marked Move`, keys: [','], when: 'reviewing' },
});
