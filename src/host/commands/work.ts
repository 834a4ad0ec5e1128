import { DONE } from '../../core/transaction';
import { getDisplayedInterruption } from '../../core/work/state';
import { t } from '../../language/message';
import { createStringSchema } from './arguments';
import { defineCommand, type CommandTable } from './command';

/** Commands for work interruptions. */
export const workCommands: CommandTable = {
  callBack: defineCommand({
    getTitle: () => t`Call the Player Back`,
    when: false,
    argument: createStringSchema({ code: 'needsCallText' }),
    run: ({ session }, name = '') =>
      session.store.dispatch({ type: 'workCalls', interruption: { source: 'caller', name } }),
  }),
  goToWork: {
    getTitle: () => t`Go Back to Work`,
    keys: [{ key: 'j', when: 'called' }],
    when: 'called',
    async run({ session: { store }, dialogs }) {
      const interruption = getDisplayedInterruption(store.state);
      if (interruption)
        await Promise.all([store.dispatch({ type: 'wentToWork' }), dialogs.revealInterruptionSource(interruption)]);
      return DONE;
    },
  },
  muteProgram: {
    getTitle: () => t`Mute the Program That Rang`,
    when: 'canMute',
    async run({ session: { store }, dialogs }) {
      const interruption = getDisplayedInterruption(store.state);
      if (interruption?.source !== 'bell') return DONE;
      dialogs.muteInterruptionSource(interruption);
      return store.dispatch({ type: 'mutedProgram' });
    },
  },
};
