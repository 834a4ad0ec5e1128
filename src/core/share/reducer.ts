import { isWon, restartGame } from '../../engine/game';
import { err } from '../../engine/result';
import { computeDailyStreaks } from '../../records/daily/results';
import { getActivityPolicy } from '../../records/rounds/activity';
import { computeStanding } from '../../records/statistics/standing';
import { serializeBoard } from '../../sharing/board/serialize';
import { formatDealText } from '../../sharing/deal-text';
import { NO_GAME } from '../play/round-updates';
import { getDisplayedRound } from '../table/displayed-round';
import { formatResultLine } from '../text/captions';
import type { Notice } from '../text/notices';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';

/** Copies a deal, a board or a result to the clipboard. */
export const shareHandlers: IntentHandlers<'copyDeal' | 'copyBoard' | 'copyResult'> = {
  copyDeal(tx) {
    const game = getDisplayedRound(tx.state)?.game;
    if (!game) return NO_GAME;
    const { rules, deal } = game;
    return copyText(tx, typeof deal === 'number' ? formatDealText(rules, deal) : serializeBoard(restartGame(game)), {
      code: 'copiedDeal',
    });
  },

  copyBoard(tx) {
    const round = getDisplayedRound(tx.state);
    return round ? copyText(tx, serializeBoard(round.game), { code: 'copiedBoard' }) : NO_GAME;
  },

  copyResult(tx, { results, history }) {
    const { round } = tx;
    if (!round) return NO_GAME;
    if (!isWon(round.game)) return err({ code: 'noResultYet' });
    const { today } = tx.context;
    // A game that was undone and won again counted only the first time.
    const isCounted = history ? computeStanding(round, history, today) !== undefined : getActivityPolicy(round).counts;
    return copyText(tx, formatResultLine(round, computeDailyStreaks(results, today).current, isCounted), {
      code: 'copiedResult',
    });
  },
};

export function copyText(tx: Transaction, text: string, confirmation: Notice): CommandResult {
  tx.addEffect({ type: 'copy', text });
  tx.showNotice(confirmation);
  return { ...DONE, text };
}
