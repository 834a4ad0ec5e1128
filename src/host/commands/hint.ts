import { t } from '../../language/message';
import { parseKeyArgument } from './arguments';
import { defineCommand, defineIntentCommands, type CommandTable } from './command';

/** Commands that query the solver. */
export const hintCommands: CommandTable = {
  hint: defineCommand({
    getTitle: () => t`Hint`,
    keys: ['h'],
    when: 'game && hasSolver && !duel && !settingUp || solving',
    argument: parseKeyArgument,
    run: ({ dispatch }, key) => dispatch({ type: 'hint', key }),
  }),
  ...defineIntentCommands({
    playHint: {
      getTitle: () => t`Play the Suggested Move`,
      keys: [{ key: 'y', when: '!replaying' }],
      when: 'game && hasSuggestion',
    },
    // For scripts, which need the verdict and the moves as a result. A player gets them from the hint's peek.
    solve: { getTitle: () => t`Can I Still Win?`, when: false },
    watchSolution: { getTitle: () => t`Watch the Solution`, when: 'game && hasSolver && !duel && !settingUp' },
    rewind: {
      getTitle: () => t`Rewind to the Last Winnable Position`,
      when: 'game && hasSolver && !duel && !settingUp',
    },
  }),
};
