// Which of two interruptions is displayed.
import type { State } from '../state';
import type { Transaction } from '../transaction';
import { isFailure, isQuestion, type WorkInterruption } from './interruption';
import { isPausedForWork, getDisplayedInterruption } from './state';

/** An agent can report one event by a bell, a notification sequence and several hooks, all within this interval. */
export const DUPLICATE_SIGNAL_WINDOW_MS = 1000;

/** Claude Code reports an unanswered question again after a few seconds, by a second hook. */
const REMINDER_WINDOW_MS = 10_000;

export const isSignal = ({ source }: WorkInterruption): boolean => source === 'bell' || source === 'agent';

export const isUnreadFailure = ({ lastFailure }: State, interruption: WorkInterruption): boolean =>
  interruption === lastFailure?.interruption && !lastFailure.isRead;

/** Returns the last signal if `interruption` reports the same event. */
export function findDuplicatedSignal(
  { state, context }: Transaction,
  interruption: WorkInterruption,
): WorkInterruption | undefined {
  if (!state.lastSignal || !isSignal(interruption)) return undefined;
  const { interruption: previous, ticks } = state.lastSignal;
  const isDistinct =
    previous.source === interruption.source &&
    (previous.source === 'bell'
      ? previous.name !== interruption.name
      : isQuestion(interruption) && !isQuestion(previous));
  const isReminder = previous.needsAnswer && interruption.needsAnswer && previous.name === interruption.name;
  return context.ticks - ticks < (isReminder ? REMINDER_WINDOW_MS : DUPLICATE_SIGNAL_WINDOW_MS) && !isDistinct
    ? previous
    : undefined;
}

/**
 * A question is replaced only by another question, by the end of the command that rang, or by its agent once the
 * player may have answered. An unread failure is replaced only by a question or by a rerun. A repeat replaces nothing.
 */
export function canReplace(state: State, displayed: WorkInterruption, interruption: WorkInterruption): boolean {
  const hasSameName = displayed.name === interruption.name;
  if (isQuestion(displayed) && isQuestion(interruption)) {
    if (interruption.source === 'bell' && displayed.source === 'agent') return false;
    return !hasSameName || (interruption.text || displayed.text) !== displayed.text;
  }
  if (displayed.source === 'bell' && hasSameName) return true;
  if (isQuestion(displayed))
    return (
      (hasSameName || displayed.source === 'bell') && interruption.source === 'agent' && state.hasLeftQuestion === true
    );
  if (isQuestion(interruption)) return true;
  if (hasSameName && displayed.source === interruption.source) return isFailure(displayed) || isFailure(interruption);
  return !isUnreadFailure(state, displayed);
}

/** Whether the game is paused by a question or an unread failure, which showing the table must not dismiss. */
export function hasUnreadInterruption(state: State): boolean {
  const displayed = isPausedForWork(state) ? getDisplayedInterruption(state) : undefined;
  return displayed !== undefined && (isQuestion(displayed) || isUnreadFailure(state, displayed));
}
