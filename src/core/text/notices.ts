import { formatList } from '../../language/format';
import { toSentence, joinSentences, t } from '../../language/message';
import type { Ending, Message } from '../../protocol/table';
import { getCataloguePuzzle, getPuzzleActivity } from '../../records/rounds/activity';
import { computeRoundStats, type Round } from '../../records/rounds/round';
import { DEAL_NOTICES } from '../deal/messages';
import { DUEL_NOTICES } from '../duel/messages';
import { HINT_NOTICES } from '../hint/messages';
import { PLAY_NOTICES } from '../play/messages';
import { PUZZLE_NOTICES, formatPuzzleTask } from '../puzzle/messages';
import { REPLAY_NOTICES } from '../replay/messages';
import { REVIEW_NOTICES } from '../review/messages';
import { SETUP_NOTICES } from '../setup/messages';
import { SHARE_NOTICES } from '../share/messages';
import { WORK_NOTICES } from '../work/messages';
import { getDealLabels, formatDealName, formatRoundStats, formatRoundTitle } from './captions';
import { narrateEnding } from './endings';
import { createAction, createNegativeMessage, createPlainMessage } from './message-builders';
import { formatByCode, type MessageTableEntry } from './message-table';
import { narrateTable } from './narration';
import { isLoggedRefusal, formatRefusal, type RefusalReason } from './refusals';

/**
 * Formatters for the notices that are shown under the cards or announced. A string result is a plain message without an
 * action.
 */
const NOTICES = {
  ...PLAY_NOTICES,
  ...DEAL_NOTICES,
  ...HINT_NOTICES,
  ...REVIEW_NOTICES,
  ...REPLAY_NOTICES,
  ...PUZZLE_NOTICES,
  ...DUEL_NOTICES,
  ...SETUP_NOTICES,
  ...SHARE_NOTICES,
  ...WORK_NOTICES,

  refused: ({ reason }: { reason: RefusalReason }) =>
    createNegativeMessage(
      formatRefusal(reason),
      isLoggedRefusal(reason) ? createAction(t`Show the log`, 'showLog') : undefined,
    ),

  dealt({ round }: { round: Round }) {
    const { deal } = round.game;
    const puzzleActivity = getPuzzleActivity(round);
    if (puzzleActivity)
      return joinSentences(...[formatRoundTitle(round), formatPuzzleTask(puzzleActivity)].map(toSentence));
    const name = typeof deal === 'number' ? t`deal {deal} ${{ deal: String(deal) }}` : formatDealName(deal);
    return toSentence(formatList([formatRoundTitle(round), name, ...getDealLabels(round)]));
  },
  ended: ({ ending }: { ending: Ending }) => narrateEnding(ending),
  described({ round }: { round: Round }) {
    const puzzleActivity = getPuzzleActivity(round);
    const headings = [
      formatRoundTitle(round),
      ...(puzzleActivity ? [formatPuzzleTask(puzzleActivity)] : []),
      formatRoundStats(computeRoundStats(round)),
    ];
    return joinSentences(...headings.map(toSentence), narrateTable(round.game, getCataloguePuzzle(round)?.showsStock));
  },

  dealNumbersDiffer({ introduction }: { introduction?: object }): Message {
    const message = introduction ? toMessage(introduction as Notice) : createPlainMessage('');
    return {
      ...message,
      text: joinSentences(message.text, t`Other programs may deal different cards for this number.`),
    };
  },
};

export type Notice = MessageTableEntry<typeof NOTICES>;

export function toMessage(notice: Notice): Message {
  const formatted = formatByCode<Message | string>(NOTICES, notice);
  return typeof formatted === 'string' ? createPlainMessage(formatted) : formatted;
}
