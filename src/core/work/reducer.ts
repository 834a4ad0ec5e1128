import { isWon } from '../../engine/game';
import { stopPlayback } from '../hint/solution-playback';
import { resumeIfPaused } from '../play/round-updates';
import { cancelCoachSearches } from '../review/reducer';
import type { State } from '../state';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';
import { isFailure, isQuestion, type WorkInterruption } from './interruption';
import { canReplace, findDuplicatedSignal, isSignal, isUnreadFailure } from './priority';
import { isPausedForWork, getDisplayedInterruption } from './state';

export const workHandlers: IntentHandlers<'workCalls' | 'wentToWork' | 'agentResumed' | 'mutedProgram' | 'awaitsWork'> =
  {
    workCalls(tx, { interruption }) {
      const { mode, presence, settings, lastFailure } = tx.state;
      if (!settings.pauseForWork || presence !== 'visible' || mode.kind === 'empty') return DONE;
      const displayed = getDisplayedInterruption(tx.state);
      const duplicated = findDuplicatedSignal(tx, interruption);
      // An agent's hook or a notification's text is more specific than the bell that reported the same event.
      const refinesBell = duplicated?.source === 'bell' && duplicated === displayed && interruption.text !== '';
      if (interruption === lastFailure?.interruption || (duplicated && !refinesBell)) return DONE;
      if (!displayed) tx.set({ deferredFailure: undefined });
      else if (!refinesBell && !canReplace(tx.state, displayed, interruption)) {
        if (isQuestion(displayed) && isFailure(interruption))
          tx.set({ deferredFailure: tx.state.deferredFailure ?? interruption });
        return DONE;
      } else if (isQuestion(interruption) && isUnreadFailure(tx.state, displayed))
        tx.set({ deferredFailure: displayed });
      if (isSignal(interruption)) tx.set({ lastSignal: { interruption, ticks: tx.context.ticks } });
      showInterruption(tx, interruption);
      return DONE;
    },

    wentToWork(tx) {
      const { lastFailure } = tx.state;
      const displayed = getDisplayedInterruption(tx.state);
      tx.set({ lastSignal: undefined });
      if (displayed && isQuestion(displayed)) clearQuestion(tx);
      else if (lastFailure) tx.set({ lastFailure: { ...lastFailure, isRead: true } });
      return DONE;
    },

    agentResumed(tx, { name }) {
      const displayed = getDisplayedInterruption(tx.state);
      tx.set({ lastSignal: undefined });
      if (displayed?.source !== 'agent' || displayed.name !== name) return DONE;
      // A parallel tool call can end while the question is still open.
      if (!isQuestion(displayed) || tx.state.hasLeftQuestion || tx.state.isAway) clearQuestion(tx);
      return DONE;
    },

    mutedProgram(tx) {
      clearQuestion(tx);
      if (!isPausedForWork(tx.state)) resumeIfPaused(tx);
      return DONE;
    },

    awaitsWork(tx, { work }) {
      tx.set({ awaitedWork: work });
      return DONE;
    },
  };

/** Updates the awaited work's duration, and records that the focus has left the table, perhaps to answer a question. */
export function reconcileWork(tx: Transaction, previous: State): CommandResult {
  const { awaitedWork } = tx.state;
  if (awaitedWork?.startTicks !== undefined) {
    const seconds = Math.max(0, Math.floor((tx.context.ticks - awaitedWork.startTicks) / 1000));
    if (seconds !== awaitedWork.seconds) tx.set({ awaitedWork: { ...awaitedWork, seconds } });
  }
  if (tx.state.isAway && !previous.isAway) tx.set({ hasLeftQuestion: true, lastSignal: undefined });
  return DONE;
}

function showInterruption(tx: Transaction, interruption: WorkInterruption): void {
  tx.set({ hasLeftQuestion: false });
  if (isFailure(interruption)) tx.set({ lastFailure: { interruption, isRead: false } });
  if (!tx.round || ['replay', 'over', 'settingUp'].includes(tx.state.mode.kind) || isWon(tx.round.game)) {
    tx.showNotice({ code: 'calledAside', interruption });
    return;
  }
  // Either search would replace the paused mode when its answer arrives.
  stopPlayback(tx);
  cancelCoachSearches(tx);
  tx.updateUi({ helpOpen: false });
  tx.set({ mode: { kind: 'paused', interruption } });
  tx.announce({ code: 'called', interruption });
}

/** Removes the displayed interruption and shows the failure that it covered, if any. A paused game stays paused. */
function clearQuestion(tx: Transaction): void {
  const { deferredFailure, mode } = tx.state;
  tx.set({ deferredFailure: undefined });
  if (deferredFailure) showInterruption(tx, deferredFailure);
  else if (mode.kind === 'paused') tx.set({ mode: { kind: 'paused' } });
  else tx.updateUi({ notice: undefined });
}

/** The commands whose keys work during a work interruption. The help overlays the pause and does not end it. */
const UNBLOCKED_COMMANDS = ['pause', 'goToWork', 'toggle', 'showHelp'];

/** An interruption arrives mid-play, so game keys are ignored to keep them from dismissing it unread. */
export const isKeyBlocked = (state: State, command: string): boolean =>
  isPausedForWork(state) && !UNBLOCKED_COMMANDS.includes(command) && !(command === 'cancel' && state.ui.helpOpen);
