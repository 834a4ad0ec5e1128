import { getGameName } from '../../games';
import { formatOrList } from '../../language/format';
import { joinSentences, t } from '../../language/message';
import type { BoardInterpretation } from '../../sharing/board/parse';
import { createAction, createPositiveMessage, createPlainMessage } from '../text/message-builders';
import { formatAssumptions } from './assumption-text';

export const SHARE_NOTICES = {
  copiedDeal: () => createPositiveMessage(t`Copied this deal and its rules.`),
  copiedBoard: () => createPositiveMessage(t`Copied the position as text.`),
  pastedBoard: ({
    interpretations: [{ assumed }, alternative],
  }: {
    interpretations: readonly [BoardInterpretation, ...BoardInterpretation[]];
  }) =>
    createPlainMessage(
      joinSentences(t`Dealt the pasted board. It counts as practice.`, formatAssumptions(assumed)),
      alternative && createAction(t`Show another reading`, 'setUp'),
    ),
  pastedSolution: ({ length }: { length: number }) =>
    createPositiveMessage(
      t`That solution wins, in {count, plural, one {# move} other {# moves}}. The arrow keys step through it. ${{ count: length }}`,
      createAction(t`Watch it from the deal`, 'activate'),
    ),
  copiedResult: () => createPositiveMessage(t`Copied your result.`),
};

export const SHARE_REFUSALS = {
  noResultYet: () => t`There is no result to copy until the game is won.`,
  readsNoSolutions: ({ games }: { games: readonly string[] }) =>
    t`A published solution needs its deal of {games} on the table. ${{ games: formatOrList(games.map((game) => getGameName({ game }))) }}`,
  needsText: () => t`A board or a solution must be given as text.`,
};
