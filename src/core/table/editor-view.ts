import { isWon } from '../../engine/game';
import { isSetUp } from '../../engine/layout';
import { hasPile } from '../../engine/play';
import { getGameName, getGameType } from '../../games';
import {
  getDuel,
  isOnTimeDaily,
  getCataloguePuzzle,
  getActivityPolicy,
  getPuzzleActivity,
} from '../../records/rounds/activity';
import { canCashOut, computeRoundStats, isClosed, isInDuelTurn } from '../../records/rounds/round';
import { getPromptedCard } from '../setup/view';
import { isPaused, getCurrentRound, getSelection, getEffectiveStatus, type State } from '../state';
import { formatRoundStats, formatRoundTitle } from '../text/captions';
import { isPausedForWork, getDisplayedInterruption } from '../work/state';
import { getDisplayedRound } from './displayed-round';

/** The status bar's content for a game in play. */
export interface GameStatus {
  readonly title: string;
  readonly statsText: string;
  readonly paused: boolean;
}

/** The editor UI outside the webview: tab title, status bar and context keys. */
export interface EditorView {
  readonly tabTitle?: string;
  readonly status?: GameStatus;
  /** The `klondike.*` keys that the manifest's `when` clauses read. */
  readonly context: Readonly<Record<string, boolean | string | undefined>>;
}

export function buildEditorView(state: State): EditorView {
  const { mode, presence, openRounds } = state;
  const round = getCurrentRound(state);
  const displayedGame = getDisplayedRound(state)?.game;
  const visibleGame = presence === 'visible' ? displayedGame : undefined;
  const { held, fromFoundation, offered } = getSelection(state);
  const { helpOpen, notice } = state.ui;
  const isReplaying = mode.kind === 'replay';
  const duel = getDuel(round);
  const isOver = round !== undefined && !getPuzzleActivity(round) && (isClosed(round) || isWon(round.game));
  const interruption = getDisplayedInterruption(state);
  const isSolving = visibleGame !== undefined && getPuzzleActivity(getDisplayedRound(state)) !== undefined;
  const isSettingUp = mode.kind === 'settingUp';
  const isInPlay = round !== undefined && !isOver && !isSettingUp && presence !== 'closed';
  return {
    tabTitle: displayedGame && getGameName(displayedGame.rules),
    status: isInPlay
      ? {
          title: formatRoundTitle(round),
          statsText: formatRoundStats(computeRoundStats(round)),
          paused: isPaused(state) || !visibleGame || state.isAway === true,
        }
      : undefined,
    context: {
      loaded: true,
      game: visibleGame?.rules.game,
      playing: isInPlay && visibleGame !== undefined && !isReplaying,
      playable: visibleGame !== undefined && !isSettingUp && mode.kind !== 'over' && !isReplaying,
      over: isOver && !isSettingUp && visibleGame !== undefined && !isReplaying,
      ended:
        isSolving ||
        (visibleGame !== undefined &&
          !isReplaying &&
          !isSettingUp &&
          (isOver || getEffectiveStatus(state, visibleGame) === 'stuck')),
      onDailyDeal: round && isOnTimeDaily(round),
      called: interruption !== undefined && interruption.source !== 'caller',
      canMute: interruption?.source === 'bell',
      // These three keys complete the walkthrough's steps.
      usesKeys: state.hasDrawnByKey ?? Object.values(getSelection(state)).some(Boolean),
      advised: round?.helped,
      hasSeveralGames: openRounds.rounds.length > 1,
      settingUp: isSettingUp,
      canCorrect: isInPlay && isSetUp(round.game.deal),
      replaying: isReplaying,
      reviewing: isReplaying && mode.review !== undefined,
      inDuelTurn: isInDuelTurn(round),
      solving: isSolving,
      duel: duel && (duel.rival ? 'rival' : 'alone'),
      canUndo: round !== undefined && getActivityPolicy(round).allowsUndo && round.game.cursor > 0,
      canRedo:
        round !== undefined && getActivityPolicy(round).allowsUndo && round.game.cursor < round.game.turns.length,
      hasSuggestion: (state.ui.suggestedMove ?? state.ui.advice) !== undefined,
      hasStock: displayedGame && hasPile(displayedGame.variant, 's'),
      hasSafeCards: displayedGame?.variant.isSafe !== undefined,
      canCancel:
        isSolving ||
        (mode.kind !== 'playing' && !isPausedForWork(state)) ||
        [held, fromFoundation, offered, helpOpen, notice, getPromptedCard(state)].some(Boolean),
      canCashOut: round && canCashOut(round),
      picksByRank: displayedGame?.variant.notation.namesCards,
      readsSolutions: visibleGame && getGameType(visibleGame.rules).parseSolution !== undefined,
      hasSolver:
        displayedGame && getGameType(displayedGame.rules).hasSolver && !getCataloguePuzzle(getDisplayedRound(state)),
    },
  };
}
