import { isWon, playMoves } from '../../engine/game';
import { STOCK, type Move } from '../../engine/notation';
import { getDefaultMode } from '../state';
import { isRefusal, type Transaction } from '../transaction';
import { playWithAutomation } from '../play/round-updates';

const DRAW_DELAY_MS = 260;
const MOVE_DELAY_MS = 480;

export function schedulePlayback(tx: Transaction, moves: readonly Move[]): void {
  if (moves.length === 0 || !tx.round || isWon(tx.round.game)) return;
  tx.set({
    mode: { kind: 'watching', moves, dueAt: tx.context.ticks + (moves[0] === STOCK ? DRAW_DELAY_MS : MOVE_DELAY_MS) },
  });
  tx.updateUi({ notice: { code: 'watching' } });
}

export function playNextSolutionMove(tx: Transaction, moves: readonly Move[]): void {
  const automation = { autoMove: 'off', autoFinish: tx.state.settings.autoFinish } as const;
  if (isRefusal(playWithAutomation(tx, (game) => playMoves(game, moves.slice(0, 1)), automation))) stopPlayback(tx);
  else schedulePlayback(tx, moves.slice(1));
}

export function stopPlayback(tx: Transaction): void {
  if (tx.state.searches.some(({ purpose }) => purpose === 'watch')) tx.updateUi({ winnability: undefined });
  tx.removeSearches(({ purpose }) => purpose === 'watch');
  if (tx.state.mode.kind !== 'watching') return;
  tx.set({ mode: getDefaultMode(tx.round) });
  tx.updateUi({ notice: undefined });
}
