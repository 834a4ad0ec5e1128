import { SUITS } from '../../engine/cards';
import { getCurrentPosition, type Game } from '../../engine/game';
import { STOCK, type Move } from '../../engine/notation';
import { hasPile, generateLegalSteps, getLiftRefusal, getMaxLiftCount, stepToMove } from '../../engine/play';
import { OWN_FOUNDATION } from '../../engine/pile-notation';
import { getPileRole, SUIT_FOUNDATIONS, getFoundationSuit, type PileId } from '../../engine/position';
import { ok, err, type Result } from '../../engine/result';
import type { RefusalReason } from '../text/refusals';
import { getInitialFocus } from './focus-navigation';
import { findBestMove } from './pointer-moves';
import type { InputResult, Selection } from './selection';
import { createStepResult, pickTopCard } from './single-cards';

// Input handling for variants whose notation names piles.

/** Returns the pile that `key` names given the selection, if any. `f` is the held card's foundation. */
export function findPileForKey(game: Game, { held, fromFoundation }: Selection, key: string): PileId | undefined {
  if (game.variant.notation.namesCards) return undefined;
  const suit = SUITS.find((symbol) => symbol.toLowerCase() === key);
  if (fromFoundation && suit) return SUIT_FOUNDATIONS[suit];
  if (key === 'f' || (key === 'h' && held)) return OWN_FOUNDATION;
  return key !== STOCK && hasPile(game.variant, key) ? key : undefined;
}

/**
 * Picks `pile` as the source, or as the destination if cards are held. Picking the source again plays its best move.
 */
export function selectPile(game: Game, selection: Selection, pile: PileId): InputResult {
  const { held, fromFoundation } = selection;
  if (held) {
    const move =
      pile === held.pile
        ? findBestMove(game, pile, held.exact ? held.count : undefined)
        : resolveHeldMove(game, held, pile);
    return { selection: {}, move };
  }
  if (pile === OWN_FOUNDATION) {
    const foundation = game.variant.pileSpecs.find(({ id }) => getPileRole(id) === 'foundation');
    const refusal = foundation && game.variant.getLiftRefusal(getCurrentPosition(game), foundation.id, 1);
    return refusal ? { selection: {}, move: err(refusal) } : { selection: { fromFoundation: !fromFoundation } };
  }
  if (fromFoundation && getPileRole(pile) === 'column') return { selection: {}, move: findTakeBackMove(game, pile) };
  const count = Math.max(1, getMaxLiftCount(game.variant, getCurrentPosition(game), pile));
  return pickUpRun(game, {}, { pile, count, exact: false });
}

/** Handles Enter or Space on the focused pile. */
export function activateFocus(game: Game, { focus, held, offered }: Selection): InputResult {
  if (offered) return createStepResult(game, offered);
  const target = focus ?? held;
  if (target && game.variant.notation.namesCards) return pickTopCard(game, { focus, held }, target.pile);
  if (!focus) return held ? selectPile(game, { held }, held.pile) : { selection: { focus: getInitialFocus(game) } };
  const topCardSelection = { focus: { pile: focus.pile, count: 1 } };
  if (focus.pile === STOCK) return { selection: topCardSelection, move: ok(STOCK) };
  if (!held) return pickUpRun(game, { focus }, { ...focus, exact: focus.count > 1 });
  if (held.pile === focus.pile) return { selection: topCardSelection, move: findBestMove(game, held.pile, held.count) };
  return {
    selection: topCardSelection,
    move: resolveHeldMove(game, held, getFoundationSuit(focus.pile) ? OWN_FOUNDATION : focus.pile),
  };
}

function pickUpRun(game: Game, selection: Selection, held: NonNullable<Selection['held']>): InputResult {
  const refusal = getLiftRefusal(game.variant, getCurrentPosition(game), held.pile, held.count);
  return refusal ? { selection, move: err(refusal) } : { selection: { ...selection, held } };
}

function resolveHeldMove(
  game: Game,
  { pile: from, count, exact }: NonNullable<Selection['held']>,
  to: PileId,
): Result<Move, RefusalReason> {
  if (exact) return ok({ from, to, count });
  const position = getCurrentPosition(game);
  const steps = generateLegalSteps(game.variant, position).filter((step) => step.from === from && step.to === to);
  const step = steps.find((candidate) => candidate.count === count) ?? steps[0];
  // With no legal step, return a move without `count`, so that the engine reports the violated rule.
  return ok(step ? stepToMove(game.variant, position, step) : { from, to });
}

function findTakeBackMove(game: Game, to: PileId): Result<Move, RefusalReason> {
  const steps = generateLegalSteps(game.variant, getCurrentPosition(game));
  const step = steps.find((candidate) => getPileRole(candidate.from) === 'foundation' && candidate.to === to);
  return step ? ok({ from: step.from, to }) : err({ code: 'nothingComesBack' });
}
