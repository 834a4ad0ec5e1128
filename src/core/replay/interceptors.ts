import type { Interceptors } from '../feature';
import { cancelPlayerSearches } from '../hint/state';
import { DONE, type CommandResult, type Transaction } from '../transaction';
import { closeReplay, seekReplay, advanceReplay, toggleReplay } from './reducer';
import type { Replay } from './state';

const SEEK_OFFSETS = { left: -1, right: 1, up: -10, down: 10, first: -Infinity, last: Infinity };

/** Returns an interceptor that runs `handle` while a replay is open. */
const interceptInReplay =
  <Payload>(handle: (tx: Transaction, replay: Replay, intent: Payload) => CommandResult) =>
  (tx: Transaction, intent: Payload, next: () => CommandResult) =>
    tx.state.mode.kind === 'replay' ? handle(tx, tx.state.mode, intent) : next();

/** Overrides of the regular commands while a replay is open. */
export const replayInterceptors: Interceptors = {
  undo: interceptInReplay((tx, { cursor }) => seekReplay(tx, cursor - 1)),
  redo: interceptInReplay((tx, { cursor }) => seekReplay(tx, cursor + 1)),
  moveCursor: interceptInReplay((tx, { cursor }, { direction }) => seekReplay(tx, cursor + SEEK_OFFSETS[direction])),
  activate: interceptInReplay(toggleReplay),

  tick: interceptInReplay((tx, replay) => {
    if (tx.context.ticks >= (replay.dueAt ?? Infinity)) advanceReplay(tx, replay);
    return DONE;
  }),

  cancel(tx, _, next) {
    if (tx.state.mode.kind !== 'replay' || tx.state.ui.helpOpen) return next();
    cancelPlayerSearches(tx);
    closeReplay(tx, false);
    tx.announce({ code: 'replayClosed' });
    return DONE;
  },
};
