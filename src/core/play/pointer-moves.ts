import { findBestStep } from '../../engine/assist';
import { getCurrentPosition, type Game } from '../../engine/game';
import { STOCK, type Move } from '../../engine/notation';
import { getNoMoveReason } from '../../engine/no-move-reason';
import { hasPile, getLiftRefusal, stepToMove, getStepRefusal } from '../../engine/play';
import {
  getLeadCard,
  getPile,
  SUIT_FOUNDATIONS,
  getFoundationSuit,
  type PileId,
  type Position,
} from '../../engine/position';
import { ok, err, type Result } from '../../engine/result';
import type { RefusalReason } from '../text/refusals';

const CARD_HAS_MOVED = err({ code: 'cardHasMoved' });

/** Counts the cards from `cardId` to the top of pile `from`, inclusive; 0 if the card is not in that pile. */
function getRunLength(position: Position, from: PileId, cardId: number): number {
  const { cards } = getPile(position, from);
  const index = cards.findIndex(({ id }) => id === cardId);
  return index < 0 ? 0 : cards.length - index;
}

/** Returns the best move for the top `count` cards of `from`, or for any run of it if `count` is undefined. */
export function findBestMove(game: Game, from: PileId, count?: number): Result<Move, RefusalReason> {
  const position = getCurrentPosition(game);
  const lead = getLeadCard(position, from, count ?? 1);
  const liftRefusal = getLiftRefusal(game.variant, position, from, count ?? 1);
  if (liftRefusal || !lead) return err(liftRefusal ?? CARD_HAS_MOVED.reason);
  const step = findBestStep(game.variant, position, from, count);
  return step
    ? ok(stepToMove(game.variant, position, step))
    : err(getNoMoveReason(game.variant, position, from, count ?? 1));
}

export function resolveClickMove(game: Game, from: PileId, cardId: number): Result<Move, RefusalReason> {
  const count = getRunLength(getCurrentPosition(game), from, cardId);
  return count === 0 ? CARD_HAS_MOVED : findBestMove(game, from, count);
}

/**
 * Returns the move to the first of `targets` that accepts the card. Any suit's foundation stands for the card's own.
 */
export function resolveDropMove(
  game: Game,
  from: PileId,
  cardId: number,
  targets: readonly PileId[],
): Result<Move, RefusalReason> {
  const { variant } = game;
  const position = getCurrentPosition(game);
  const count = getRunLength(position, from, cardId);
  const lead = count > 0 && getLeadCard(position, from, count);
  if (!lead) return CARD_HAS_MOVED;
  const steps = targets
    .filter((to) => hasPile(variant, to))
    .map((to) => ({ from, to: getFoundationSuit(to) ? SUIT_FOUNDATIONS[lead.suit] : to, count }));
  const refusals = steps.map((step) => getStepRefusal(variant, position, step));
  const step = steps[refusals.indexOf(undefined)];
  if (!step && from === STOCK && targets[0] === 'w') return ok(STOCK);
  if (step) return ok(stepToMove(variant, position, step));
  if (refusals[0]) return err(refusals[0]);
  // The drop hit no pile. If the card has no legal move at all, report that reason instead.
  const best = findBestMove(game, from, count);
  return best.ok ? err({ code: 'droppedNowhere' }) : best;
}
