import type { Knowledge } from '../../../engine/knowledge';
import { STOCK, type Move } from '../../../engine/notation';
import { tryApplyMove, playLegalPrefix } from '../../../engine/play';
import { createKlondikeVariant, KLONDIKE_COLUMNS, type KlondikeRules } from '../../../games/klondike/rules';
import { getStepCard, encodePlay, TO_FOUNDATION, WORD_B } from '../bits';
import { BitBoard } from '../board';
import { expandStepsToMoves } from '../line';
import { findMaxHeights, findRouteToMaxHeights, findRouteToPlay, expandPlaysToSteps } from '../route';
import { analyzePosition, getPlanningGoal, countUnseenInStock } from './analysis';
import { DRAW_UNSEEN } from './first-pass';

const isSafe = (board: BitBoard, card: number): boolean =>
  (board.getSafeCards(card < WORD_B ? board.foundationB : board.foundationA) & (1 << card)) !== 0;

/** Returns the move of a safe top card to its foundation, or an empty line. */
export function findSafeLine(rules: KlondikeRules, knowledge: Knowledge): Move[] {
  const { position } = knowledge;
  const variant = createKlondikeVariant(rules);
  const from = [...KLONDIKE_COLUMNS, 'w'].find(
    (id) => variant.isSafe?.(position, id) && tryApplyMove(variant, position, { from: id, to: 'f' }).ok,
  );
  return from ? [{ from, to: 'f' }] : [];
}

/** Converts `plays` to engine moves, up to the first move that reveals a card. */
export function expandPlanToMoves(
  rules: KlondikeRules,
  knowledge: Knowledge,
  plays: readonly number[],
  isHint: boolean,
): Move[] {
  if (plays[0] === DRAW_UNSEEN) return [STOCK];
  const { position } = knowledge;
  const board = new BitBoard(rules, position);
  const steps: number[] = [];
  for (const [index, play] of plays.entries()) {
    const route = isColumnMoveEquivalent(board, play) ? [getStepCard(play)] : findRouteToPlay(board, play);
    let step = route.pop();
    if (step === undefined) break;
    for (const transfer of route) board.applyStep(transfer);
    steps.push(...route);
    const card = getStepCard(step);
    const isSafeFoundationMove = step & TO_FOUNDATION && isSafe(board, card);
    // A card that would move to its foundation only to be taken back goes to a column instead.
    if (step & TO_FOUNDATION && !isSafeFoundationMove && board.isLegalStep(card)) {
      const isTakenBack = () =>
        board.revealsCard(card) ||
        board.runAndRestore(() => expandPlaysToSteps(board, plays.slice(index)).includes(card)) ||
        (isHint && index === 0 && isUndoneByNextHint(rules, knowledge, [...steps, card | TO_FOUNDATION]));
      if (isTakenBack()) step = card;
    }
    board.applyStep(step);
    steps.push(step);
    // A safe foundation move is a complete hint, and the later plays may be unrelated to it.
    if (isSafeFoundationMove && index === 0) break;
  }
  const moves = expandStepsToMoves(rules, position, steps);
  const firstDrawIndex = countUnseenInStock(knowledge) > 0 ? moves.indexOf(STOCK) : -1;
  return firstDrawIndex < 0 ? moves : moves.slice(0, firstDrawIndex + 1);
}

/**
 * Whether the card that `play` moves to a foundation to reveal another can instead move to a column now, without the
 * foundation transfers that `play` needs.
 */
function isColumnMoveEquivalent(board: BitBoard, play: number): boolean {
  const card = getStepCard(play);
  const revealsCard = board.revealsCard(card);
  if (!(play & TO_FOUNDATION) || !revealsCard || board.isLegalStep(card | TO_FOUNDATION) || !board.isLegalStep(card))
    return false;
  const getMaxHeightsAfter = (candidatePlay: number) =>
    board.runAndRestore(() => (board.applyPlayWithoutReveal(candidatePlay), findMaxHeights(board)));
  return getMaxHeightsAfter(encodePlay(card, board.heights)) === getMaxHeightsAfter(play);
}

function isUndoneByNextHint(rules: KlondikeRules, knowledge: Knowledge, steps: readonly number[]): boolean {
  const moves = expandStepsToMoves(rules, knowledge.position, steps);
  const position = playLegalPrefix(createKlondikeVariant(rules), knowledge.position, moves)[moves.length - 1]?.position;
  if (!position || (moves.includes(STOCK) && countUnseenInStock(knowledge) > 0)) return false;
  const nextPlay =
    analyzePosition(rules, { ...knowledge, position }, getPlanningGoal(rules)).plans[0]?.plays[0] ?? DRAW_UNSEEN;
  return (
    nextPlay !== DRAW_UNSEEN &&
    findRouteToPlay(new BitBoard(rules, position), nextPlay).includes(getStepCard(steps.at(-1)!))
  );
}

/** Returns the hint for when there is no plan: moving the loose cards to the foundations. */
export const findFinalLine = (rules: KlondikeRules, { position }: Knowledge): Move[] =>
  expandStepsToMoves(rules, position, findRouteToMaxHeights(new BitBoard(rules, position)));
