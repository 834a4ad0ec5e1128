import { withoutPuzzle } from '../../records/rounds/open-rounds';
import { getElapsedSeconds } from '../../records/rounds/round';
import { playNextSolutionMove, stopPlayback } from '../hint/solution-playback';
import { cancelPlayerSearches } from '../hint/state';
import { NO_GAME } from '../play/round-updates';
import { closeReplay } from '../replay/reducer';
import { cancelCoachSearches } from '../review/reducer';
import { showAssumptionsNotice } from '../setup/drafts';
import { isPaused, getDefaultMode, getEffectiveStatus } from '../state';
import { DONE, type IntentHandlers } from '../transaction';
import { describeTable } from './description';
import { getDisplayedRound } from './displayed-round';

export const editorEventHandlers: IntentHandlers<
  'loaded' | 'presence' | 'attention' | 'pageReady' | 'settings' | 'tick' | 'describe'
> = {
  loaded(tx, { openRounds: saved, paused, own }) {
    if (tx.state.ownsOpenRounds) return DONE;
    const openRounds = own ? saved : withoutPuzzle(saved);
    tx.clearPositionState();
    const isSettingUp = own && openRounds.isDraftOpen;
    tx.set({
      openRounds,
      ownsOpenRounds: own,
      mode: isSettingUp ? { kind: 'settingUp' } : getDefaultMode(openRounds.rounds[0], paused),
    });
    showAssumptionsNotice(tx);
    return DONE;
  },

  presence(tx, { presence }) {
    const { mode, presence: previousPresence } = tx.state;
    tx.set({ presence });
    if (presence === 'visible' || presence === previousPresence) return DONE;
    stopPlayback(tx);
    cancelCoachSearches(tx);
    if (mode.kind === 'replay') tx.set({ mode: { ...mode, dueAt: undefined } });
    if (presence === 'closed') {
      closeReplay(tx);
      cancelPlayerSearches(tx);
    }
    return DONE;
  },

  attention(tx, { isAway }) {
    tx.set({ isAway });
    return DONE;
  },

  pageReady(tx) {
    tx.set({ lastDrop: 0 });
    if (tx.round?.finished && !tx.state.ui.standing) tx.addEffect({ type: 'recount' });
    return DONE;
  },

  settings(tx, { settings }) {
    if (tx.state.settings.liveOutlook && !settings.liveOutlook) tx.updateUi({ winnability: undefined });
    tx.set({ settings });
    return DONE;
  },

  tick(tx) {
    const { mode } = tx.state;
    if (mode.kind === 'watching' && tx.context.ticks >= mode.dueAt) playNextSolutionMove(tx, mode.moves);
    return DONE;
  },

  describe(tx, { isByKey }) {
    const { mode } = tx.state;
    // A programmatic caller reads the position at which the review opened, even if the review has since seeked by
    // itself.
    const usesInitialCursor = !isByKey && mode.kind === 'replay' && mode.initialCursor !== undefined;
    const round = getDisplayedRound(
      usesInitialCursor ? { ...tx.state, mode: { ...mode, cursor: mode.initialCursor } } : tx.state,
    );
    if (!round) return NO_GAME;
    if (tx.state.presence === 'visible') tx.announce({ code: 'described', round });
    const seconds = getElapsedSeconds(round);
    const flags = {
      status: getEffectiveStatus(tx.state, round.game),
      helped: !(mode.kind === 'replay' && mode.isSolution) && (tx.round?.helped ?? false),
      paused: isPaused(tx.state),
    };
    return { ...describeTable(round.game, seconds), seconds, ...flags };
  },
};
