import { parseFace } from '../../engine/cards';
import { getCurrentPosition, type Game } from '../../engine/game';
import { STOCK } from '../../engine/notation';
import { getNoMoveReason } from '../../engine/no-move-reason';
import { getFreeSpots } from '../../engine/pattern';
import { hasPile, generateLegalSteps, getLiftRefusal, stepToMove, getStepRefusal } from '../../engine/play';
import { DISCARD, getTopCard, type PileId, type Step } from '../../engine/position';
import { ok, err } from '../../engine/result';
import type { InputResult, Selection } from './selection';

// Input handling for variants whose notation names cards. A card is removed alone or as one of a pair.

const toMove = (game: Game, step: Step) => stepToMove(game.variant, getCurrentPosition(game), step);
const isPair = (game: Game, step: Step) => toMove(game, step).to !== '';

/** Handles a click or Enter on the top card of `pile`. On the stock it draws, unless that card has a move. */
export function pickTopCard(game: Game, { focus, held }: Selection, pile: PileId): InputResult {
  const [{ variant }, position] = [game, getCurrentPosition(game)];
  const steps = generateLegalSteps(variant, position);
  const step =
    steps.find(({ from, to }) => from === held?.pile && to === pile) ??
    steps.find((candidate) => candidate.from === pile && !isPair(game, candidate));
  if (step) return { selection: { focus }, move: ok(toMove(game, step)) };
  const isSecondCard = held && held.pile !== pile && pile !== STOCK && !getLiftRefusal(variant, position, pile, 1);
  const pairRefusal = isSecondCard
    ? getStepRefusal(variant, position, { from: held.pile, to: pile, count: 1 })
    : undefined;
  if (held?.pile !== pile && steps.some(({ from }) => from === pile)) {
    const selection = { focus, held: { pile, count: 1, exact: true } };
    if (pile === STOCK) return { selection, notice: { code: 'holdingStock', game } };
    return pairRefusal ? { selection, notice: { code: 'refused', reason: pairRefusal } } : { selection };
  }
  if (pile === STOCK) return { selection: { focus }, move: ok(STOCK) };
  if (held?.pile === pile) return { selection: { focus } };
  return {
    selection: { focus },
    move: err(pairRefusal ?? getLiftRefusal(variant, position, pile, 1) ?? getNoMoveReason(variant, position, pile, 1)),
  };
}

/** Plays the move for the rank that `key` names. If several match, each press proposes the next. */
export function pickRank(game: Game, selection: Selection, key: string): InputResult {
  const [{ variant }, position] = [game, getCurrentPosition(game)];
  const rank = parseFace(`${key === '0' ? 'T' : key}S`)?.rank;
  if (!rank) {
    return hasPile(variant, key) ? pickTopCard(game, selection, key) : { selection, move: err({ code: 'needsRank' }) };
  }
  const hasRank = (pile: PileId) => getTopCard(position, pile)?.rank === rank;
  const { held, offered } = selection;
  if (offered && isPair(game, offered) && hasRank(offered.to)) return createStepResult(game, offered);
  const rankSteps = generateLegalSteps(variant, position).filter(({ from }) => hasRank(from));
  const stepsWithHeld = rankSteps.filter(({ to }) => to === held?.pile);
  const steps = stepsWithHeld.length > 0 ? stepsWithHeld : rankSteps;
  const stepIndex = (steps.findIndex(({ from, to }) => from === offered?.from && to === offered.to) + 1) % steps.length;
  const step = steps[stepIndex];
  if (!step) {
    const freeSpot = getFreeSpots(variant, position).find(hasRank);
    return {
      selection: {},
      move: err(freeSpot ? getNoMoveReason(variant, position, freeSpot, 1) : { code: 'noMoveForRank', rank }),
    };
  }
  // Discarding a single card is always safe, so the order needs no confirmation.
  if (steps.length === 1 || step.to === DISCARD) return createStepResult(game, step);
  return {
    selection: { held, offered: step },
    notice: { code: 'offered', game, move: toMove(game, step), place: stepIndex + 1, count: steps.length },
  };
}

export const createStepResult = (game: Game, step: Step): InputResult => ({
  selection: {},
  move: ok(toMove(game, step)),
});
