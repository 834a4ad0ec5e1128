import { findSafeMoves } from '../../engine/assist';
import { playMoves, redoMove, restartGame, undoMove, type Game } from '../../engine/game';
import { parseMoves } from '../../engine/notation';
import { err } from '../../engine/result';
import { canCashOut, computeRoundStats, markPlayed, withGame } from '../../records/rounds/round';
import { CLEARED_HIGHLIGHTS } from '../hint/state';
import { closeReviewOfCurrentRound } from '../replay/reducer';
import { DONE, type IntentHandlers } from '../transaction';
import {
  advanceRound,
  finishRound,
  consumeInputIfPaused,
  requirePlayableRound,
  playWithAutomation,
  replaceRound,
  requireRoundAllowing,
  announceEnding,
  resumeIfPaused,
} from './round-updates';

export const playHandlers: IntentHandlers<
  'move' | 'sendSafeCards' | 'undo' | 'redo' | 'restart' | 'pause' | 'cashOut'
> = {
  move(tx, { text }) {
    closeReviewOfCurrentRound(tx);
    return playWithAutomation(tx, (game) => {
      const moves = parseMoves(game.variant.notation, text);
      return moves.ok ? playMoves(game, moves.value) : moves;
    });
  },

  sendSafeCards: (tx) => (consumeInputIfPaused(tx) ? DONE : playWithAutomation(tx, playSafeMoves)),

  undo(tx) {
    const round = requireRoundAllowing('allowsUndo', tx);
    if (!round.ok) return round;
    const game = undoMove(round.value.game);
    return game.ok ? advanceRound(tx, round.value, game.value, { code: 'undid', game: game.value }) : game;
  },

  redo(tx) {
    const round = requireRoundAllowing('allowsUndo', tx);
    if (!round.ok) return round;
    const start = round.value.game.cursor;
    const game = redoMove(round.value.game);
    return game.ok ? advanceRound(tx, round.value, game.value, { code: 'played', game: game.value, start }) : game;
  },

  /** Restarts the deal and resets the clock. The round still counts once in the statistics. */
  restart(tx) {
    const round = requireRoundAllowing('allowsUndo', tx);
    if (!round.ok) return round;
    if (round.value.game.turns.length === 0) return DONE;
    replaceRound(
      tx,
      markPlayed({ ...withGame(round.value, restartGame(round.value.game)), elapsedMs: 0 }, tx.context.order),
    );
    tx.showNotice({ code: 'restarted' });
    return DONE;
  },

  cashOut(tx) {
    closeReviewOfCurrentRound(tx);
    const round = requirePlayableRound(tx);
    if (!round.ok) return round;
    if (!canCashOut(round.value)) return err({ code: 'notForDollars' });
    if (!round.value.started) return err({ code: 'nothingAtStake' });
    tx.clearPositionState();
    finishRound(tx, { ...round.value, cashedOut: true });
    announceEnding(tx);
    return { ...DONE, dollars: computeRoundStats(round.value).score?.value };
  },

  pause(tx) {
    const round = requirePlayableRound(tx);
    if (!round.ok) return round;
    tx.updateUi({ helpOpen: false });
    if (resumeIfPaused(tx)) return DONE;
    tx.updateUi({ ...CLEARED_HIGHLIGHTS, notice: undefined });
    tx.set({ mode: { kind: 'paused' } });
    tx.announce({ code: 'paused' });
    return DONE;
  },
};

function playSafeMoves(game: Game) {
  if (!game.variant.isSafe) return err({ code: 'sendsNoCardsUp', game });
  const moves = findSafeMoves(game);
  return moves.length > 0 ? playMoves(game, moves, (index) => index > 0) : err({ code: 'noSafeCard' });
}
