import type { Game } from '../../engine/game';
import { STOCK } from '../../engine/notation';
import { ok, err } from '../../engine/result';
import { CLEARED_HIGHLIGHTS, cancelPlayerSearches } from '../hint/state';
import { closeReviewOfCurrentRound } from '../replay/reducer';
import { getSelection } from '../state';
import { buildEnding } from '../table/ending';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';
import { moveFocus } from './focus-navigation';
import { activateFocus, selectPile, findPileForKey } from './pile-keys';
import { consumeInputIfPaused, NO_GAME, requirePlayableRound, playInputMove, resumeIfPaused } from './round-updates';
import type { InputResult, Selection } from './selection';
import { pickRank } from './single-cards';
import { isHoldingCards } from './state';

/** Keyboard intents. The selection is kept in the core, not in the page, so that keys and commands stay in order. */
export const keyboardHandlers: IntentHandlers<'pick' | 'draw' | 'activate' | 'moveCursor' | 'cancel' | 'showHelp'> = {
  pick: (tx, { key }) => handlePickKey(tx, key),
  draw: (tx, { key }) =>
    pickPileOrRun(tx, key, () => {
      if (key !== undefined) tx.set({ hasDrawnByKey: true });
      return playInputMove(tx, () => ok(STOCK));
    }),

  activate: (tx) => applyInput(tx, activateFocus),

  moveCursor(tx, { direction }) {
    const { settings } = tx.state;
    return runIfPlayable(tx, (game) => {
      setSelection(tx, moveFocus(game, getSelection(tx.state), direction, settings.appearance.leftHanded));
      return DONE;
    });
  },

  /** Dismisses the first that applies: help, held cards, pause, ending, notice and hint, focus. */
  cancel(tx) {
    const { mode, ui } = tx.state;
    const { focus } = getSelection(tx.state);
    if (!ui.helpOpen) cancelPlayerSearches(tx);
    if (ui.helpOpen) tx.updateUi({ helpOpen: false });
    else if (isHoldingCards(tx.state)) {
      setSelection(tx, { focus });
      tx.updateUi({ notice: undefined });
      tx.announce({ code: 'putBack' });
    } else if (mode.kind === 'paused') resumeIfPaused(tx);
    else if (buildEnding(tx.state)) tx.updateUi({ endingDismissed: !ui.endingDismissed });
    else if (ui.notice ?? ui.advice ?? ui.suggestedMove) tx.updateUi({ ...CLEARED_HIGHLIGHTS, notice: undefined });
    else setSelection(tx, {});
    return DONE;
  },

  showHelp(tx) {
    if (tx.state.mode.kind === 'empty') return NO_GAME;
    tx.updateUi({ helpOpen: !tx.state.ui.helpOpen });
    tx.addEffect({ type: 'reveal' });
    return DONE;
  },
};

export function setSelection(tx: Transaction, selection: Selection): void {
  if (tx.state.mode.kind === 'playing') tx.set({ mode: { kind: 'playing', selection } });
}

function runIfPlayable(tx: Transaction, handler: (game: Game) => CommandResult): CommandResult {
  const round = requirePlayableRound(tx);
  if (!round.ok) return round;
  return consumeInputIfPaused(tx) ? DONE : handler(round.value.game);
}

/** Picks the pile that `key` names, if any (such as D for a fourth cell); otherwise runs `command`. */
export function pickPileOrRun(tx: Transaction, key: string | undefined, command: () => CommandResult): CommandResult {
  if (key === undefined) {
    closeReviewOfCurrentRound(tx);
    return command();
  }
  return runIfPlayable(tx, (game) =>
    findPileForKey(game, getSelection(tx.state), key) ? handlePickKey(tx, key) : command(),
  );
}

const handlePickKey = (tx: Transaction, key: string): CommandResult =>
  applyInput(tx, (game, selection) => {
    if (game.variant.notation.namesCards) return pickRank(game, selection, key.toLowerCase());
    const pile = findPileForKey(game, selection, key.toLowerCase());
    return pile ? selectPile(game, selection, pile) : { selection, move: err({ code: 'noPileForKey', key }) };
  });

export function applyInput(
  tx: Transaction,
  interpret: (game: Game, selection: Selection) => InputResult,
): CommandResult {
  return runIfPlayable(tx, (game) => {
    const { selection, move, notice } = interpret(game, getSelection(tx.state));
    setSelection(tx, selection);
    tx.updateUi({ helpOpen: false, notice: undefined });
    if (move) return playInputMove(tx, () => move);
    if (notice) tx.showNotice(notice);
    else if (selection.held) tx.announce({ code: 'holding', game, run: selection.held });
    if (selection.fromFoundation) tx.showNotice({ code: 'takingBack' });
    return DONE;
  });
}
