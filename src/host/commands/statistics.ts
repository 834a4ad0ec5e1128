import { CANCELLED, DONE } from '../../core/transaction';
import { joinSentences, t } from '../../language/message';
import { isProvisional } from '../../records/puzzle/rating';
import type { CommandTable } from './command';
import { transferCommands } from './statistics-transfer';

export const statisticsCommands: CommandTable = {
  showStatistics: {
    getTitle: () => t`Show Statistics`,
    async run({ session, dialogs }) {
      dialogs.revealStatistics();
      await session.flush();
      const { statistics, puzzles } = session.storage;
      const [{ headline }, { rating, strength, solved }] = await Promise.all([
        statistics.publishSummary(),
        puzzles.readProgress(),
      ]);
      const { played, won, helpedWins, streak, bestStreak, vegasBalance } = headline;
      return {
        played,
        won,
        helpedWins,
        streak,
        bestStreak,
        vegasBalance,
        puzzleRating: rating,
        puzzleRatingIsProvisional: isProvisional(strength),
        puzzlesSolved: solved,
      };
    },
  },
  ...transferCommands,
  resetStatistics: {
    getTitle: () => t`Reset Statistics…`,
    async run({ session, dialogs }) {
      await session.flush();
      const { history, statistics, puzzles } = session.storage;
      const gameCount = (await history.readGames()).length;
      const { attemptsByPuzzle, scheduledMistakes } = await puzzles.readProgress();
      const detail = joinSentences(
        t`This deletes {count, plural, one {# game} other {# games}} from the history, and cannot be undone. Games in progress stay. ${{ count: gameCount }}`,
        attemptsByPuzzle.size + scheduledMistakes.size > 0 &&
          t`Your puzzle rating and your mistakes to try again are deleted too.`,
        (await statistics.readSummary()).allMachines !== undefined &&
          t`It also resets the totals on your other machines.`,
      );
      if (!(await dialogs.confirm(t`Reset all Klondike statistics?`, detail, t`Reset`))) return CANCELLED;
      await puzzles.clear();
      await statistics.reset();
      return DONE;
    },
  },
};
