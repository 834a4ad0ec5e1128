import type { Strength } from '../engine/duel';
import { getPlayedMoves, type Game } from '../engine/game';
import type { Goal } from '../engine/goal';
import type { Deal } from '../engine/layout';
import type { Move } from '../engine/notation';
import type { Rules } from '../engine/variant';
import type { Advice, Assessment, LossCause } from './findings';
import type { Solution } from './solver';

interface RequestGame {
  readonly rules: Rules;
  readonly deal: Deal;
  readonly moves: readonly Move[];
  readonly isDuel?: boolean;
}

export const toRequestGame = (game: Game): RequestGame => ({
  rules: game.rules,
  deal: game.deal,
  moves: getPlayedMoves(game),
  ...(game.isDuel && { isDuel: true }),
});

/** A message from the host to the worker, as plain data. */
export type SolverRequest =
  | ({ readonly type: 'solve' | 'follow' | 'blame'; readonly limitMs: number } & RequestGame)
  /** Assesses the moves starting at index `from`: at least one, and as many as fit in `limitMs`. */
  | ({ readonly type: 'assess'; readonly from: number; readonly limitMs: number } & RequestGame)
  | ({ readonly type: 'hint' } & RequestGame)
  | ({ readonly type: 'reach'; readonly goal: Goal; readonly movesLeft: number } & RequestGame)
  | { readonly type: 'rival'; readonly rules: Rules; readonly deal: number; readonly strength: Strength };

export interface SolverResponses {
  solve: Solution;
  /** The best choice first. If there is none, `stuck` tells whether the game is proved to be out of moves. */
  hint: { readonly choices: readonly Advice[]; readonly stuck?: boolean };
  assess: { readonly assessments: readonly Assessment[]; readonly finalChance?: number; readonly finalValue?: number };
  /** The next moves when the coach plays the game itself. */
  follow: { readonly moves: readonly Move[]; readonly hasEnded: boolean };
  /** The cause of the loss, given that the last of `moves` lost the game. */
  blame: LossCause;
  /** Whether some line reaches `goal` within `movesLeft` moves. */
  reach: boolean;
  rival: readonly Move[];
}

/** A message from the worker: the response, or the stack trace of an error. */
export type WorkerReply =
  { readonly response: SolverResponses[keyof SolverResponses] | undefined } | { readonly stack: string };

/** A solver that runs outside the host's thread. */
export interface RemoteSolver {
  /** Resolves to `undefined` if the request is cancelled. Rejects if the solver fails. */
  sendRequest<SentRequest extends SolverRequest>(
    request: SentRequest,
    signal?: AbortSignal,
  ): Promise<SolverResponses[SentRequest['type']] | undefined>;
}
