import { getCataloguePuzzle, getPuzzleActivity } from '../../records/rounds/activity';
import { formatPuzzleText } from '../../sharing/puzzle-text';
import { dealFromOptions } from '../deal/reducer';
import type { Interceptors } from '../feature';
import { cancelPlayerSearches } from '../hint/state';
import { pickPileOrRun } from '../play/keyboard';
import { requirePlayableRound } from '../play/round-updates';
import { isHoldingCards } from '../play/state';
import { isShowingAnswer } from '../replay/state';
import { copyText } from '../share/reducer';
import { getDisplayedRound } from '../table/displayed-round';
import { DONE, type Transaction } from '../transaction';
import { closePuzzle, resetPuzzle, showAnswer } from './reducer';
import { returnToReview, getReviewedMistake, startNextMistake } from './retry';
import { describePuzzle } from './view';

/** Overrides of the general intents while a puzzle is open. */
export const puzzleInterceptors: Interceptors = {
  hint: (tx, { key }, next) =>
    key !== undefined && getPuzzleActivity(tx.round) ? pickPileOrRun(tx, key, () => showAnswer(tx)) : next(),
  nextGame: (tx, _, next) => (getReviewedMistake(tx) ? startNextMistake(tx) : next()),

  restart(tx, _, next) {
    if (!getPuzzleActivity(tx.round) || !requirePlayableRound(tx).ok) return next();
    resetPuzzle(tx);
    return DONE;
  },

  cancel(tx, _, next) {
    const { mode, ui } = tx.state;
    const isCancelTarget =
      getPuzzleActivity(tx.round) && mode.kind !== 'replay' && mode.kind !== 'paused' && !isHoldingCards(tx.state);
    if (ui.helpOpen || !(isCancelTarget || isShowingAnswer(tx.state))) return next();
    cancelPlayerSearches(tx);
    cancelPuzzle(tx);
    return DONE;
  },

  copyDeal(tx, _, next) {
    const puzzle = getCataloguePuzzle(getDisplayedRound(tx.state));
    return puzzle ? copyText(tx, formatPuzzleText(puzzle.id), { code: 'copiedPuzzle' }) : next();
  },

  describe: (tx, _, next) => ({ ...next(), ...describePuzzle(tx.state) }),
};

/** Returns to the review or the previous round. Deals a new game if there is neither. */
function cancelPuzzle(tx: Transaction): void {
  if (getReviewedMistake(tx)) return void returnToReview(tx);
  closePuzzle(tx);
  if (tx.round) tx.announce({ code: 'dealt', round: tx.round });
  else dealFromOptions(tx, {});
}
