import type { Move } from '../../engine/notation';
import { playLegalPrefix } from '../../engine/play';
import { getLeadCard, getPileRole, type Position } from '../../engine/position';
import { createKlondikeVariant, type KlondikeRules } from '../../games/klondike/rules';
import { findCheapestWin } from './beam';
import { getStepCard, toBitCard, encodePlay, TO_FOUNDATION } from './bits';
import { BitBoard } from './board';
import { expandStepsToMoves } from './line';
import { expandPlaysToSteps } from './route';

export function shortenKlondikeSolution(
  rules: KlondikeRules,
  position: Position,
  moves: readonly Move[],
): readonly Move[] {
  const knownWin = extractWinningPlays(rules, position, moves);
  if (!knownWin) return moves;
  const board = new BitBoard(rules, position);
  const steps = expandPlaysToSteps(board, findCheapestWin(new BitBoard(rules, position), knownWin));
  if (!board.isWon) return moves;
  const shorter = expandStepsToMoves(rules, position, removeRoundTrips(new BitBoard(rules, position), steps));
  return shorter.length <= moves.length ? shorter : moves;
}

/** Returns the irreversible plays among `moves`, or `undefined` if `moves` do not win. */
function extractWinningPlays(rules: KlondikeRules, start: Position, moves: readonly Move[]): number[] | undefined {
  const turns = playLegalPrefix(createKlondikeVariant(rules), start, moves);
  if (turns.length < moves.length) return undefined;
  const board = new BitBoard(rules, start);
  const plays: number[] = [];
  for (const [index, { step }] of turns.entries()) {
    if (!step) continue;
    const card = toBitCard(getLeadCard(turns[index - 1]?.position ?? start, step.from, step.count)!);
    const encodedStep = getPileRole(step.to) === 'foundation' ? card | TO_FOUNDATION : card;
    const isPlay = board.isInStock(card) || board.isUnmoved(card);
    if (isPlay) plays.push(encodePlay(encodedStep, board.heights));
    if (isPlay || encodedStep & TO_FOUNDATION || board.isOnFoundation(card)) board.applyStep(encodedStep);
  }
  return board.isWon ? plays : undefined;
}

/** Removes from `line` the pairs of steps that move a card to its foundation and back, where the rest stays legal. */
export function removeRoundTrips(board: BitBoard, line: readonly number[]): readonly number[] {
  const isLegal = (steps: readonly number[]) =>
    board.runAndRestore(() => steps.every((step) => board.isLegalStep(step) && (board.applyStep(step), true)));
  let steps = line;
  for (let returnIndex = 0; returnIndex < steps.length; returnIndex++) {
    const card = getStepCard(steps[returnIndex]!);
    const promotionIndex = steps[returnIndex] === card ? steps.lastIndexOf(card | TO_FOUNDATION, returnIndex) : -1;
    if (promotionIndex < 0) continue;
    const [before, rest] = [
      steps.slice(0, promotionIndex),
      [...steps.slice(promotionIndex + 1, returnIndex), ...steps.slice(returnIndex + 1)],
    ];
    const shorter = [
      [...before, ...rest],
      [...before, card, ...rest],
    ].find(isLegal);
    if (!shorter) continue;
    steps = shorter;
    returnIndex = 0;
  }
  return steps;
}
