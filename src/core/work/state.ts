import type { NoPayload } from '../intent';
import type { State } from '../state';
import type { AwaitedWork, WorkInterruption } from './interruption';

declare module '../state' {
  interface State {
    /** The last displayed failure, and whether the player has opened its source. */
    readonly lastFailure?: { readonly interruption: WorkInterruption; readonly isRead: boolean };
    /** An unread failure that the displayed question covers. */
    readonly deferredFailure?: WorkInterruption;
    /** Whether the focus has left the table since the displayed question arrived, so that it may have been answered. */
    readonly hasLeftQuestion?: boolean;
    /** The last displayed bell or agent event, and its arrival time. */
    readonly lastSignal?: { readonly interruption: WorkInterruption; readonly ticks: number };
    /** `seconds` is the work's duration as of the last intent. */
    readonly awaitedWork?: AwaitedWork & { readonly seconds?: number };
  }
}

declare module '../intent' {
  interface EditorEvents {
    workCalls: { interruption: WorkInterruption };
    wentToWork: NoPayload;
    /** The agent `name` has started a turn or finished a tool call. */
    agentResumed: { name: string };
    /** The player has muted the program whose bell is displayed. */
    mutedProgram: NoPayload;
    awaitsWork: { work?: AwaitedWork };
  }
}

export const isPausedForWork = ({ mode }: State): boolean => mode.kind === 'paused' && mode.interruption !== undefined;

/** Returns the interruption on the pause overlay, or in the notice if there was no game to pause. */
export function getDisplayedInterruption({ mode, ui: { notice } }: State): WorkInterruption | undefined {
  if (mode.kind === 'paused') return mode.interruption;
  return notice?.code === 'calledAside' ? notice.interruption : undefined;
}
