import { isSafeCard } from '../../engine/building';
import { isRed, SUITS, type Card } from '../../engine/cards';
import { MAX_MOVES_IN_GAME, playMoves, type Game } from '../../engine/game';
import { parseMove, formatMove, STOCK, type Move } from '../../engine/notation';
import { applyStep, generateLegalSteps, stepToMove, tryApplyMove } from '../../engine/play';
import {
  getFoundationHeight,
  getPileRole,
  getPileSize,
  SUIT_FOUNDATIONS,
  getTopCard,
  type Position,
  type Step,
} from '../../engine/position';
import { createRefusalFactory, type RuleRefusalFactory, type Refusal } from '../../engine/refusal';
import { err, type Result } from '../../engine/result';
import type { Variant } from '../../engine/variant';
import { splitNormalizedLines } from '../../tokens/board-lines';
import { findMoveWords } from './move-words';
import { parsePrintedBoards, hasSameColumnOrder, matchesPosition, type PrintedBoard } from './printed-boards';

export type SolutionRule = 'noMovesFound' | 'solutionStopsShort' | 'boardDoesNotFollow';

const createRuleRefusal: RuleRefusalFactory<SolutionRule> = createRefusalFactory('freecell');

/** Whether a program moves `card` to its foundation without writing the move. */
type AutoMoveRule = (position: Position, card: Card) => boolean;

const isUnneeded: AutoMoveRule = (position, { rank, suit }) =>
  SUITS.every((other) => isRed(other) === isRed(suit) || getFoundationHeight(position, other) >= rank - 1);
const isMicrosoftSafe: AutoMoveRule = (position, card) => card.rank <= 2 || isUnneeded(position, card);
const AUTO_MOVE_RULES: readonly AutoMoveRule[] = [
  () => false,
  isMicrosoftSafe,
  isUnneeded,
  isSafeCard,
  (position, card) => isMicrosoftSafe(position, card) || isSafeCard(position, card),
];

/** A wrong count soon leads to an illegal move, so a real solution needs few moves to be tried again. */
const MAX_RETRIED_MOVES = 10_000;
const MAX_BOARD_COUNT = 6_000;
/** Fewer boards than this only illustrate the moves. */
const MIN_SOLUTION_BOARD_COUNT = 10;

/** A position, with a linked list of the moves that led to it, last move first. */
interface PathNode {
  readonly position: Position;
  readonly last?: { readonly move: Move; readonly parent: PathNode; readonly isImplicit?: boolean };
}

/** Why an interpretation does not win, and after how many moves. */
interface ReplayFailure {
  readonly moveCount: number;
  readonly refusal: Refusal;
}

type ReplayResult = { readonly won: PathNode } | ReplayFailure;

/** Parses `text` and plays it from `start`. If it does not win, returns the refusal at the furthest move. */
export function parseFreeCellSolution(start: Game, text: string): Result<Game> {
  const lines = splitNormalizedLines(text.replace(/[\r\n]\s*[\r\n]/g, '\n'));
  const boards = parsePrintedBoards(lines);
  const boardResult = boards.length > 1 ? replayBoards(start, boards) : undefined;
  if (boardResult && 'won' in boardResult) return replayPath(start, boardResult.won);
  const moveResult = searchConventions(start, findMoveWords(lines, MAX_MOVES_IN_GAME));
  if ('won' in moveResult) return replayPath(start, moveResult.won);
  return err((boardResult && boards.length >= MIN_SOLUTION_BOARD_COUNT ? boardResult : moveResult).refusal);
}

function replayPath(start: Game, node: PathNode): Result<Game> {
  const steps = [];
  for (let { last } = node; last; last = last.parent.last) steps.push(last);
  const inOrder = steps.reverse();
  const moves = inOrder.map(({ move }) => move);
  return playMoves(start, moves, (index) => inOrder[index]?.isImplicit ?? false);
}

const createMoveRefusal = (index: number, move: string, reason: Refusal): Refusal => ({
  code: 'inMove',
  index,
  move,
  reason,
});

function createChildNode(variant: Variant, parent: PathNode, step: Step, isImplicit = false): PathNode {
  const move = stepToMove(variant, parent.position, step);
  return { position: applyStep(variant, parent.position, step), last: { move, parent, isImplicit } };
}

/** Finds the move from each board to the next. */
function replayBoards({ variant, start }: Game, boards: readonly PrintedBoard[]): ReplayResult {
  let node: PathNode = { position: start };
  let moveCount = 0;
  const createFailure = (rule: SolutionRule) => ({
    moveCount,
    refusal: node.last
      ? createMoveRefusal(moveCount, formatMove(node.last.move), createRuleRefusal(rule))
      : createRuleRefusal(rule),
  });
  for (const board of boards.slice(0, MAX_BOARD_COUNT)) {
    const children = generateLegalSteps(variant, node.position).map((step) => createChildNode(variant, node, step));
    const matchingNodes = [node, ...children].filter(({ position }) => matchesPosition(board, position));
    const next = matchingNodes.find(({ position }) => hasSameColumnOrder(board, position)) ?? matchingNodes[0];
    if (!next) return createFailure('boardDoesNotFollow');
    if (next !== node) [node, moveCount] = [next, moveCount + 1];
  }
  return variant.isWon(node.position) ? { won: node } : createFailure('solutionStopsShort');
}

/**
 * Searches over the rule for unwritten moves, and over each count that a move to an empty column omits. A branch plays
 * `words` literally and queues the other counts, so the first win has the fewest departures from the text.
 */
function searchConventions({ variant, start }: Game, words: readonly string[]): ReplayResult {
  let furthest: ReplayFailure = { moveCount: -1, refusal: createRuleRefusal('noMovesFound') };
  const recordFailure = (moveCount: number, refusal: Refusal) => {
    if (moveCount > furthest.moveCount && words.length > 0) furthest = { moveCount, refusal };
  };
  const root: PathNode = { position: start };
  const queue = AUTO_MOVE_RULES.flatMap((rule) =>
    [...new Set([root, playAutoMoves(variant, root, rule)])].map((node) => ({ trail: node, index: 0, rule })),
  );
  let remainingMoves = words.length + MAX_RETRIED_MOVES;
  for (const { rule, ...branch } of queue) {
    let { trail: node, index } = branch;
    for (; remainingMoves > 0; index++, remainingMoves--) {
      const word = words[index];
      if (word === undefined && index > 0) node = playAutoMoves(variant, node, isMicrosoftSafe);
      if (variant.isWon(node.position)) return { won: node };
      const move = word && parseMove(variant.notation, word);
      if (!move) {
        const stopsShort = createMoveRefusal(index, words.at(-1) ?? '', createRuleRefusal('solutionStopsShort'));
        recordFailure(index, word ? { code: 'notAMove', word } : stopsShort);
        break;
      }
      const played = tryApplyMove(variant, node.position, move);
      if (!played.ok) {
        recordFailure(index, createMoveRefusal(index + 1, word, played.reason));
        break;
      }
      for (const step of findLongerRuns(variant, node.position, move))
        queue.push({
          trail: playAutoMoves(variant, createChildNode(variant, node, step), rule),
          index: index + 1,
          rule,
        });
      node = playAutoMoves(variant, { position: played.value.position, last: { move, parent: node } }, rule);
    }
  }
  return furthest;
}

/** Returns the multi-card steps that `move` can denote, if it goes to an empty column and has no count. */
function findLongerRuns(variant: Variant, position: Position, move: Move): Step[] {
  if (move === STOCK || move.count || getPileRole(move.to) !== 'column' || getPileSize(position, move.to) > 0)
    return [];
  return generateLegalSteps(variant, position, [{ id: move.from }]).filter(
    ({ to, count }) => to === move.to && count > 1,
  );
}

function playAutoMoves(variant: Variant, node: PathNode, rule: AutoMoveRule): PathNode {
  const { position } = node;
  for (const { id: from } of variant.pileSpecs) {
    const card = getTopCard(position, from);
    if (!card || getFoundationHeight(position, card.suit) !== card.rank - 1 || !rule(position, card)) continue;
    const step = { from, to: SUIT_FOUNDATIONS[card.suit], count: 1 };
    return playAutoMoves(variant, createChildNode(variant, node, step, true), rule);
  }
  return node;
}
