import type { Feature, SearchHandlers } from './feature';
import { FEATURES } from './features';
import type { EditorEvents, Intent, PlayerIntent } from './intent';
import type { SearchPurpose } from './searches';
import { CANCELLED, DONE, isRefusal, type CommandResult, type IntentHandlers, type Transaction } from './transaction';

type HandlerKind = 'handlers' | 'eventHandlers' | 'searchHandlers';
type KeysOfUnion<Union> = Union extends unknown ? keyof Union : never;
type HandledKeys<Kind extends HandlerKind> = KeysOfUnion<
  Extract<(typeof FEATURES)[number], Record<Kind, unknown>>[Kind]
>;
type AnyHandler = (tx: Transaction, intent: Intent, next: () => CommandResult) => CommandResult;

export const features: readonly Feature[] = FEATURES;

/** The result has only the keys that some feature handles, so a declared intent without a handler is a type error. */
const mergeHandlers = <Kind extends HandlerKind>(kind: Kind) =>
  Object.assign({}, ...features.map((feature) => feature[kind])) as Required<
    Pick<NonNullable<Feature[Kind]>, HandledKeys<Kind> & keyof NonNullable<Feature[Kind]>>
  >;
const PLAYER_HANDLERS: IntentHandlers<PlayerIntent['type']> = mergeHandlers('handlers');
const SEARCH_HANDLERS: SearchHandlers<SearchPurpose> = mergeHandlers('searchHandlers');
const INTENT_HANDLERS: IntentHandlers<Intent['type']> = {
  ...PLAYER_HANDLERS,
  ...mergeHandlers('eventHandlers'),
  answered: handleSearchResult,
};

export const isPlayerIntent = ({ type }: Intent): boolean => type in PLAYER_HANDLERS;

/** Runs the interceptors of `intent` in the order of `FEATURES`, and then its handler. */
export function handleIntent(tx: Transaction, intent: Intent): CommandResult {
  const chain = [
    ...features.flatMap(({ interceptors }) => interceptors?.[intent.type] ?? []),
    INTENT_HANDLERS[intent.type],
  ] as AnyHandler[];
  const runChain = (index: number): CommandResult => chain[index]?.(tx, intent, () => runChain(index + 1));
  return runChain(0);
}

/** Command results, by purpose, for a search that was removed before its answer arrived. The default is `CANCELLED`. */
const STALE_RESULTS: Partial<Record<SearchPurpose, CommandResult>> = { solve: { verdict: 'unknown' }, reach: DONE };

/**
 * Dispatches `answer` to the handler for `search.purpose`, unless `search` is stale. A handler that reveals anything to
 * the player must mark the round as helped.
 */
function handleSearchResult(tx: Transaction, { search, answer }: EditorEvents['answered']): CommandResult {
  if (!tx.state.searches.includes(search)) return STALE_RESULTS[search.purpose] ?? CANCELLED;
  tx.removeSearches((candidate) => candidate === search);
  const result = SEARCH_HANDLERS[search.purpose](tx, search.game, answer as never);
  const code = search.purpose === 'rival' ? 'rivalFailed' : 'solverStopped';
  if (answer === undefined && !isRefusal(result) && search.purpose !== 'accuracy')
    tx.showNotice({ code: 'refused', reason: { code } });
  return result;
}
