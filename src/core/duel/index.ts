import type { Feature } from '../feature';
import { duelHandlers, duelInterceptors, reconcileDuels, handleRivalResult } from './reducer';
import { buildDuelSides } from './view';

/** Duels against a code, a neighbour or the computer. */
export const duelFeature = {
  handlers: duelHandlers,
  searchHandlers: { rival: handleRivalResult },
  interceptors: duelInterceptors,
  reconcile: (tx, before) => {
    reconcileDuels(tx, before);
    return undefined;
  },
  extendView: (_view, _state, round) => ({ duel: buildDuelSides(round) }),
} satisfies Feature;
