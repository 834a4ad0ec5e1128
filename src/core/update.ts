import { addElapsedTime, updateClock } from './clock';
import { features, handleIntent, isPlayerIntent } from './handlers';
import { stopPlayback } from './hint/solution-playback';
import type { Effect, Intent, UpdateContext } from './intent';
import { isPaused, type State } from './state';
import { DONE, isRefusal, Transaction, type CommandResult } from './transaction';

export interface UpdateResult {
  readonly state: State;
  readonly effects: readonly Effect[];
  readonly result: CommandResult;
}

/** The root reducer: every state change goes through it. */
export function update(state: State, intent: Intent, context: UpdateContext): UpdateResult {
  const previous = addElapsedTime(state, context);
  const tx = new Transaction(previous, context);
  if (isPlayerIntent(intent)) stopPlayback(tx);
  const result = handleIntent(tx, intent);
  // A handler may close a review to act on the current round. If it then refuses, the review stays open.
  const isRefusedInReplay = isPlayerIntent(intent) && isRefusal(result) && previous.mode.kind === 'replay';
  if (isRefusedInReplay && tx.state.openRounds === previous.openRounds) tx.state = previous;
  if (isRefusal(result) && result.reason.code !== 'cancelled') showRefusal(tx, result);
  const pendingResult = features.map((feature) => feature.reconcile?.(tx, previous, intent)).find(Boolean);
  reconcileSearches(tx, previous);

  // A record that cannot be written to the history is kept in the save.
  const hasRecord = tx.effects.some(({ type }) => type === 'record');
  const isChanged =
    hasRecord || tx.state.openRounds !== previous.openRounds || isPaused(tx.state) !== isPaused(previous);
  // A player intent that changes the game overrides the editor's last `attention` event.
  if (isChanged && isPlayerIntent(intent) && tx.state.isAway) tx.set({ isAway: false });
  if (isChanged && intent.type !== 'loaded') tx.set({ ownsOpenRounds: true });
  if (updateClock(tx, isChanged) && tx.state.ownsOpenRounds && intent.type !== 'loaded') {
    tx.addEffect({ type: 'save', openRounds: tx.state.openRounds, paused: isPaused(tx.state) });
  }
  return {
    state: tx.state,
    effects: tx.effects,
    result: result === DONE && isPlayerIntent(intent) ? (pendingResult ?? DONE) : result,
  };
}

function showRefusal(tx: Transaction, { reason }: Extract<CommandResult, { ok: false }>): void {
  const notice = { code: 'refused', reason } as const;
  const { presence, mode } = tx.state;
  if (presence === 'visible' && mode.kind !== 'paused') tx.showNotice(notice);
  else tx.addEffect({ type: 'notify', notice });
}

/** Handlers only modify `state.searches`. This converts the difference into `search` and `cancelSearch` effects. */
function reconcileSearches(tx: Transaction, { searches: previous }: State): void {
  const { searches } = tx.state;
  for (const search of previous) if (!searches.includes(search)) tx.addEffect({ type: 'cancelSearch', search });
  for (const search of searches) if (!previous.includes(search)) tx.addEffect({ type: 'search', search });
}
