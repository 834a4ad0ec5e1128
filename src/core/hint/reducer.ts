import { playMoves } from '../../engine/game';
import { hasUnknownCards, isSetUp } from '../../engine/layout';
import { ok, err } from '../../engine/result';
import { getGameType } from '../../games';
import { findAssistedMoveIndexes } from '../../records/review/findings';
import { isUnfinished } from '../../records/rounds/round';
import type { Intent } from '../intent';
import { pickPileOrRun } from '../play/keyboard';
import {
  markRoundHelped,
  consumeInputIfPaused,
  playWithAutomation,
  playInputMove,
  requireRoundAllowing,
  checkCardsKnown,
  checkCardsNamed,
  resumeIfPaused,
} from '../play/round-updates';
import { closeReviewOfCurrentRound } from '../replay/reducer';
import type { SearchPurpose } from '../searches';
import { getEffectiveStatus, type State } from '../state';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';
import { findLeadingDraws } from './messages';
import { showAdvice, showNoHint } from './search-results';
import { getDisplayedAdvice, cancelPlayerSearches } from './state';

/** Intents that start searches. `search-results.ts` handles the answers. */
export const hintHandlers: IntentHandlers<
  'hint' | 'playHint' | 'solve' | 'watchSolution' | 'rewind' | 'stopSearching'
> = {
  hint: (tx, { key }) => pickPileOrRun(tx, key, () => requestHint(tx)),

  /** Consecutive draws are played, and undone, as one move. */
  playHint(tx) {
    const { ui } = tx.state;
    const displayed = getDisplayedAdvice(ui);
    const advice = displayed?.step === 'peek' ? undefined : displayed?.advice;
    const move = ui.suggestedMove ?? advice?.move;
    if (consumeInputIfPaused(tx)) return DONE;
    if (!move || !tx.round) return err({ code: 'noHintToPlay' });
    const draws = advice && findLeadingDraws(tx.round.game, advice);
    return draws
      ? playWithAutomation(tx, (game) => playMoves(game, advice.plan.slice(0, draws.count), (index) => index > 0))
      : playInputMove(tx, () => ok(move));
  },

  solve: (tx) => requestSearch(tx, 'solve'),
  watchSolution: (tx) => requestSearch(tx, 'watch'),
  rewind: (tx) => requestSearch(tx, 'rewind'),

  stopSearching(tx) {
    cancelPlayerSearches(tx);
    return DONE;
  },
};

const requestHint = (tx: Transaction): CommandResult => requestSearch(tx, 'hint');

function requestSearch(tx: Transaction, purpose: SearchPurpose): CommandResult {
  closeReviewOfCurrentRound(tx);
  const round = requireRoundAllowing('allowsHelp', tx);
  if (!round.ok) return round;
  const { game } = round.value;
  if (!getGameType(game.rules).hasSolver) return err({ code: 'noSolver' });
  const refusal = purpose === 'hint' ? checkCardsNamed(game) : checkCardsKnown(game);
  if (refusal) return refusal;
  resumeIfPaused(tx);
  tx.updateUi({ correctedCardId: undefined });
  if (purpose === 'hint' && getEffectiveStatus(tx.state, game) !== 'playing') return showNoHint(tx, game);
  const { advice } = tx.state.ui;
  const isPeeking = tx.state.searches.some((search) => search.purpose === 'peek');
  if (purpose === 'hint' && advice)
    return showAdvice(tx, game, advice.choices, advice.requestCount + Number(!isPeeking));
  if (purpose === 'watch') tx.addEffect({ type: 'reveal' });
  if (purpose !== 'hint' && purpose !== 'rewind') tx.updateUi({ winnability: 'thinking' });
  return tx.startSearch(purpose, game);
}

/** In a set-up game, requests the next hint once a hinted move is played and the revealed cards are named. */
export function requestNextHint(tx: Transaction, previous: State, { type }: Intent): void {
  const { round } = tx;
  const isTurnDone = type === 'playHint' || (type === 'typed' && !tx.state.ui.notice);
  if (!round || !isTurnDone || round.game === previous.openRounds.rounds[0]?.game) return;
  const { game, assistedMoves } = round;
  if (
    isSetUp(game.deal) &&
    findAssistedMoveIndexes(assistedMoves, game).has(game.cursor - 1) &&
    getEffectiveStatus(tx.state, game) === 'playing'
  )
    requestHint(tx);
}

/** Starts a winnability search for each new position while the setting is on, and removes it otherwise. */
export function reconcileWinnability(tx: Transaction): void {
  const round = requireRoundAllowing('allowsHelp', tx);
  const { settings, presence, ui } = tx.state;
  const canSolve = round.ok && getGameType(round.value.game.rules).hasSolver && !hasUnknownCards(round.value.game.deal);
  if (!settings.liveOutlook || presence !== 'visible' || !canSolve) {
    if (tx.state.searches.some(({ purpose }) => purpose === 'outlook')) tx.updateUi({ winnability: undefined });
    tx.removeSearches(({ purpose }) => purpose === 'outlook');
    return;
  }
  if (isUnfinished(round.value)) markRoundHelped(tx);
  if (ui.winnability) return;
  tx.updateUi({ winnability: 'thinking' });
  tx.startSearch('outlook', round.value.game);
}
