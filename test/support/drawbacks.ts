import assert from 'node:assert/strict';
import { formatCard, type Card } from '../../src/engine/cards';
import {
  getPlayedMoves,
  playMoves,
  getPositionAt,
  getCurrentPosition,
  withCursor,
  getStatus,
  type Game,
} from '../../src/engine/game';
import { getKnowledge, isRevealingTurn } from '../../src/engine/knowledge';
import { formatMoves, STOCK, type Move } from '../../src/engine/notation';
import { generateLegalSteps } from '../../src/engine/play';
import {
  getLeadCard,
  getPile,
  getPileIds,
  getPileRole,
  getPileSize,
  getTopCard,
  type Position,
} from '../../src/engine/position';
import type { Variant } from '../../src/engine/variant';
import { simulateLine } from '../../src/solver/coach/plies';
import { assessMove } from '../../src/solver/coach/advise';
import { findObviousMoves } from '../../src/solver/coach/obvious-moves';
import { findBlockedStep } from '../../src/solver/coach/blocked-step';
import type { Assessment } from '../../src/solver/findings';
import { assertAdviceHolds, playWithHints, getGameSolver } from './coaching';
import { getLegalMoves, unwrap } from './games';

const findPileId = (position: Position, { id }: Card) =>
  getPileIds(position).find((pile) => getPile(position, pile).cards.some((card) => card.id === id));

/** Returns the ids of the cards that become the waste's top card by drawing alone, within two passes. */
function getReachableWasteIds(variant: Variant, start: Position): (number | undefined)[] {
  const tops = [];
  for (let position = start; position && position.refills <= start.refills + 1;) {
    tops.push(getTopCard(position, 'w')?.id);
    const drawn = variant.useStock(position);
    position = drawn.ok ? drawn.value : undefined;
  }
  return tops;
}

/** Returns `game` after one more move, or unchanged if it has ended. */
type PlayerPolicy = (game: Game, random: () => number) => Game;

const playCarelessMove: PlayerPolicy = (game, random) => playWithHints(game, { slips: 0.5, random, most: 1 });

/** Plays a move with the greatest immediate gain, or else draws. With probability 0.1, plays at random. */
export const playTypicalMove: PlayerPolicy = (game, random) => {
  const pickRandom = (moves: Move[]) => moves[Math.floor(random() * moves.length)];
  const legal = getStatus(game) === 'playing' ? getLegalMoves(game) : [];
  if (legal.length === 0) return game;
  const preferred =
    pickRandom(findObviousMoves(game.variant, getKnowledge(game))) ?? legal.find((move) => move === STOCK);
  return unwrap(playMoves(game, [preferred && random() >= 0.1 ? preferred : pickRandom(legal)]));
};

/** Yields each suboptimal move of `player`. Stops once the win probability is below 0.05. */
export function* generateMistakes(
  start: Game,
  random: () => number,
  maxMoves = 60,
  player = playCarelessMove,
): Generator<[Game, number, Assessment]> {
  for (let game = start; game.cursor < maxMoves;) {
    const index = game.cursor;
    game = player(game, random);
    if (game.cursor === index) return;
    // A forced move cannot be a mistake.
    if (getLegalMoves(withCursor(game, index)).length < 2) continue;
    const assessment = assessMove(getGameSolver(game).coach, game, index);
    if (assessment.better) yield [game, index, assessment];
    if (assessment.chance - assessment.cost < 0.05) return;
  }
}

/** Plays the lines of the mistake at `index` on the actual cards, and asserts every claim of `drawback`. */
export function assertDrawbackHolds(game: Game, index: number, { drawback, cards, refutation = [] }: Assessment): void {
  const [before, after] = [withCursor(game, index), withCursor(game, index + 1)];
  const assertHolds = (condition: unknown, description: string) =>
    assert.ok(
      condition,
      `${description}: ${JSON.stringify([game.rules, game.deal, drawback])} after ${formatMoves(getPlayedMoves(after))}`,
    );
  const { unseen } = getKnowledge(before);
  const start = getCurrentPosition(before);
  const isSeen = (card: Card) =>
    !unseen.has(card.id) &&
    getPile(start, findPileId(start, card)).cards.some(
      (real) => real.id === card.id && formatCard(real) === formatCard(card),
    );
  assertHolds(cards.every(isSeen), 'highlights only seen cards');
  const refuted = unwrap(playMoves(after, refutation));
  assertHolds(
    refutation.slice(0, -1).every((_, offset) => !isRevealingTurn(refuted, index + 1 + offset)),
    'the refutation goes through seen cards',
  );
  if (!drawback) return;
  if (drawback.code === 'endsGame') return assertHolds(getStatus(after) === 'stuck', 'ends the game');
  const { step } = game.turns[index];
  if (drawback.code === 'commits') {
    const hasMoved = (card: Card) => findPileId(start, card) !== findPileId(getCurrentPosition(after), card);
    const isStockUnseen = getPile(start, 's').cards.some(({ id }) => unseen.has(id));
    return assertHolds(isStockUnseen && drawback.cards.every(hasMoved), 'commits');
  }

  const planned = unwrap(playMoves(before, drawback.line));
  if ('card' in drawback) {
    const { card, code } = drawback;
    const getCardLocation = (position: Position) => findPileId(position, card).replace('s', 'w');
    const isKept =
      code === 'drawsEarly'
        ? !step && getTopCard(getCurrentPosition(planned), 'w').id === card.id
        : getCardLocation(getCurrentPosition(planned)) === getCardLocation(start) &&
          findPileId(getCurrentPosition(after), card) !== findPileId(start, card);
    return assertHolds(isSeen(card) && isKept, 'the better line keeps the card');
  }

  const { line, outcome } = drawback;
  if (outcome) assertAdviceHolds(before, { move: line[0], plan: line, outcome, chance: 0 });
  if (drawback.code === 'forgoes') {
    const mistakeLine = [game.turns[index].move, ...drawback.lineAfterMistake];
    unwrap(playMoves(before, mistakeLine));
    const reachesOutcome = (length: number) => {
      try {
        assertAdviceHolds(before, { move: mistakeLine[0], plan: mistakeLine.slice(0, length), outcome, chance: 0 });
        return true;
      } catch {
        return false;
      }
    };
    return assertHolds(
      !mistakeLine.some((_, offset) => reachesOutcome(offset + 1)),
      'the line after the mistake does not reach the outcome',
    );
  }

  const { obstacle, blockedCard } = drawback;
  const [blockedStep, beforeBlockedStep] = [planned.turns.at(-1).step, getPositionAt(planned, planned.cursor - 1)];
  const [lead, onto] = [
    getLeadCard(beforeBlockedStep, blockedStep.from, blockedStep.count),
    getTopCard(beforeBlockedStep, blockedStep.to),
  ];
  const isInBlockedStep = (card: Card) => card.id === lead.id || card.id === onto?.id;
  assertHolds(isSeen(blockedCard) && isInBlockedStep(blockedCard), 'the plan plays the card');
  const end = getCurrentPosition(after);
  if (obstacle.code === 'dealsOver')
    return assertHolds(
      !step &&
        getTopCard(end, findPileId(start, blockedCard))?.id !== getTopCard(start, findPileId(start, blockedCard)).id,
      'deals',
    );

  // The assessment omits a long refutation, so recompute it. The engine still validates its moves.
  const { variant } = game;
  const [[mistake], plan] = [[game.turns[index].move], line].map((moves) =>
    simulateLine(variant, getKnowledge(before), moves),
  );
  const { precedingMoves } = findBlockedStep({ variant, unseen, mistake }, plan);
  assertHolds(
    refutation.length === 0 || formatMoves(refutation) === formatMoves(precedingMoves),
    'the refutation leads to the step',
  );
  const blockedPosition = getCurrentPosition(unwrap(playMoves(after, precedingMoves)));

  const { card } = obstacle;
  const isMoved = step && getLeadCard(start, step.from, step.count).id === card.id;
  const isPlaced = () =>
    isMoved && 'pile' in obstacle && step.to === obstacle.pile && getPileSize(start, step.to) === 0;
  const facts: Record<typeof obstacle.code, (facts: any) => unknown> = {
    takesPlace: ({ place }) => isMoved && getTopCard(start, step.to).id === place.id && onto.id === place.id,
    takesSpace: () => isPlaced() && !onto && getPileRole(blockedStep.to) === getPileRole(step.to),
    takesRoom: () => isPlaced() && blockedStep.count > 1,
    sendsUp: () => isMoved && getPileRole(step.to) === 'foundation' && onto.id === card.id,
    usesUp: () => findPileId(start, card) !== 'x' && findPileId(end, card) === 'x' && isInBlockedStep(card),
    buries: () => isMoved && findPileId(blockedPosition, blockedCard) === findPileId(blockedPosition, card),
    shiftsStock: () =>
      isMoved &&
      step.from === 'w' &&
      blockedStep.from === 'w' &&
      ![end, blockedPosition].some((offset) => getReachableWasteIds(variant, offset).includes(lead.id)),
    drawsPast: () => game.turns[index].move === STOCK && findPileId(end, card) === 'w' && isInBlockedStep(card),
  };
  assertHolds(isSeen(card) && facts[obstacle.code](obstacle), 'obstacle');

  const isStepLegal = generateLegalSteps(variant, blockedPosition).some((candidate) => {
    const target = getTopCard(blockedPosition, candidate.to);
    const isSameTarget = onto
      ? target?.id === onto.id
      : !target && getPileRole(candidate.to) === getPileRole(blockedStep.to);
    return getLeadCard(blockedPosition, candidate.from, candidate.count).id === lead.id && isSameTarget;
  });
  assertHolds(!isStepLegal, 'the step is illegal after the mistake');
}
