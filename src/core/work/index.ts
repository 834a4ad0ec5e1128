import type { Feature } from '../feature';
import { formatAwaitedWork, formatInterruption } from './messages';
import { reconcileWork, workHandlers } from './reducer';

/** Pausing for a task, a terminal command, a coding agent, the debugger or an external caller. */
export const workFeature = {
  eventHandlers: workHandlers,
  reconcile: reconcileWork,
  extendView: (_, { mode, awaitedWork, settings }) => ({
    awaitedWork:
      awaitedWork && settings.pauseForWork && mode.kind !== 'paused' ? formatAwaitedWork(awaitedWork) : undefined,
    interruption: mode.kind === 'paused' && mode.interruption ? formatInterruption(mode.interruption) : undefined,
  }),
} satisfies Feature;
