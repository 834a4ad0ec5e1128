import type { NamingRefusal } from '../../engine/naming';
import type { Refusal } from '../../engine/refusal';
import { sanitizeText } from '../../language/format';
import { t } from '../../language/message';
import type { DuelCodeRefusal } from '../../records/duel/code';
import type { ImportRefusal } from '../../records/export/export-file';
import type { BoardRefusal } from '../../sharing/board/refusal';
import type { DealTextRefusal } from '../../sharing/deal-text';
import { DEAL_REFUSALS, DEAL_TEXT_REFUSALS } from '../deal/messages';
import { DUEL_CODE_REFUSALS, DUEL_REFUSALS } from '../duel/messages';
import { HINT_REFUSALS } from '../hint/messages';
import { PLAY_REFUSALS } from '../play/messages';
import { RULE_REFUSALS } from '../play/rule-refusals';
import { PUZZLE_REFUSALS } from '../puzzle/messages';
import { REPLAY_REFUSALS } from '../replay/messages';
import { REVIEW_REFUSALS } from '../review/messages';
import { NAMING_REFUSALS, SETUP_REFUSALS } from '../setup/messages';
import { BOARD_REFUSALS } from '../share/board-refusals';
import { SHARE_REFUSALS } from '../share/messages';
import { IMPORT_REFUSALS } from '../statistics/messages';
import { AGENT_REFUSALS } from '../work/agent-messages';
import { WORK_REFUSALS } from '../work/messages';
import { formatByCode, type MessageTableEntry } from './message-table';
import { formatStorageError } from './storage-errors';

/** Messages for commands that are refused in the current state or for an invalid argument. */
const COMMAND_REFUSALS = {
  ...PLAY_REFUSALS,
  ...DEAL_REFUSALS,
  ...HINT_REFUSALS,
  ...REVIEW_REFUSALS,
  ...REPLAY_REFUSALS,
  ...PUZZLE_REFUSALS,
  ...DUEL_REFUSALS,
  ...SETUP_REFUSALS,
  ...SHARE_REFUSALS,
  ...WORK_REFUSALS,
  ...AGENT_REFUSALS,

  /** The player closed a dialog, or a search became stale. Never displayed. */
  cancelled: () => t`Cancelled.`,
  noGame: () => t`There is no game on the table. Run “Klondike: New Game”.`,
  fileFailed: ({ cause }: { cause: string }) =>
    t`Klondike could not use a file. {cause} ${{ cause: sanitizeText(cause) }}`,
  fault: ({ cause }: { cause: string }) => formatStorageError({ code: 'fault', cause }, ''),

  needsOptions: () => t`The argument must be an object of options, with a “deal” for example.`,
};

export type RefusalReason =
  | Refusal
  | NamingRefusal
  | BoardRefusal
  | DealTextRefusal
  | DuelCodeRefusal
  | ImportRefusal
  | MessageTableEntry<typeof COMMAND_REFUSALS>;

const REFUSALS = {
  ...RULE_REFUSALS,
  ...NAMING_REFUSALS,
  ...BOARD_REFUSALS,
  ...DEAL_TEXT_REFUSALS,
  ...DUEL_CODE_REFUSALS,
  ...IMPORT_REFUSALS,
  ...COMMAND_REFUSALS,
};

/** Whether the refusal was caused by an error that is in the log. */
export const isLoggedRefusal = ({ code }: RefusalReason): boolean =>
  ['fault', 'fileFailed', 'solverStopped', 'rivalFailed'].includes(code);

export const formatRefusal = (reason: RefusalReason): string => formatByCode(REFUSALS, reason);
