import { MAX_MOVES_IN_GAME, playMoves, type Game, type Turn } from '../../engine/game';
import { isValidLayout, type Deal } from '../../engine/layout';
import { parseMove, formatMove } from '../../engine/notation';
import type { Rules } from '../../engine/variant';
import { createGame } from '../../games';
import { AUTOMATIC_MOVE_PREFIX } from './lines';

export const MAX_STORED_MOVES_LENGTH = 6 * MAX_MOVES_IN_GAME;

export const MAX_LAYOUT_LENGTH = 1000;

/** A deal number, or `null` and the `layout` of a pasted board. */
export interface StoredDeal {
  readonly deal: number | null;
  readonly layout?: string;
}

export const serializeDeal = (deal: Deal): StoredDeal =>
  typeof deal === 'number' ? { deal } : { deal: null, layout: deal };

export const deserializeDeal = ({ deal, layout = '' }: StoredDeal): Deal => deal ?? layout;

/** Serializes `turns` in move notation, with `AUTOMATIC_MOVE_PREFIX` before each automatic move. */
export const serializeMoves = (turns: readonly Turn[]): string =>
  turns.map(({ move, automatic }) => (automatic ? AUTOMATIC_MOVE_PREFIX : '') + formatMove(move)).join(' ');

/** Replays the line `stored` from `deal`. Returns `undefined` if the layout is invalid or a move is illegal. */
export function replayStoredMoves(rules: Rules, deal: Deal, stored: string): Game | undefined {
  const start = createGame(rules, deal);
  if (typeof deal === 'string' && !isValidLayout(start.variant, deal)) return undefined;
  const tokens = stored ? stored.split(' ') : [];
  const isAutomatic = (index: number) => tokens[index]?.startsWith(AUTOMATIC_MOVE_PREFIX) ?? false;
  const moves = tokens.map((token, index) =>
    parseMove(start.variant.notation, isAutomatic(index) ? token.slice(1) : token),
  );
  if (!moves.every((move) => move !== undefined)) return undefined;
  const game = playMoves(start, moves, isAutomatic);
  return game.ok ? game.value : undefined;
}
