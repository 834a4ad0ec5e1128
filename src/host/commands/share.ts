import { t } from '../../language/message';
import { loadDailyResults } from '../daily/agenda-inputs';
import { defineIntentCommands, type CommandTable } from './command';

/** Commands that copy something for the player to paste elsewhere. */
export const shareCommands: CommandTable = {
  copyResult: {
    getTitle: () => t`Copy the Result or Duel Code`,
    keys: [{ key: 'shift+c', when: 'over' }],
    when: 'over',
    run: (context) =>
      context.dispatch(async () => ({
        type: 'copyResult',
        results: await loadDailyResults(context.session),
        history: await context.session.awaitWithFallback(
          'reading the history',
          context.session.storage.history.readGames(),
          undefined,
        ),
      })),
  },
  ...defineIntentCommands({
    copyDeal: { getTitle: () => t`Copy This Deal`, when: 'game' },
    copyBoard: { getTitle: () => t`Copy the Position as Text`, when: 'game && !inDuelTurn' },
  }),
};
