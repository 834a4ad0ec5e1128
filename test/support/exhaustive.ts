// Reference searches and random play on the engine, for verifying the optimized puzzle search.
import type { Game } from '../../src/engine/game';
import { isGoalReached, type Goal } from '../../src/engine/goal';
import { applyStep, generateLegalSteps } from '../../src/engine/play';
import { getPile, getPileRole, type Position } from '../../src/engine/position';
import type { Variant } from '../../src/engine/variant';

export function generateSuccessors(variant: Variant, position: Position): Position[] {
  const drawn = variant.useStock(position);
  const moved = generateLegalSteps(variant, position).map((step) => applyStep(variant, position, step));
  return drawn.ok ? [...moved, drawn.value] : moved;
}

/** Returns a key that ignores the order of the cells and the discard pile. */
function getPositionKey({ pileSpecs }: Variant, position: Position): string {
  const cells: number[] = [];
  let key = String(position.refills);
  for (const { id } of pileSpecs) {
    const { cards, faceDown } = getPile(position, id);
    const ids = cards.map((card) => card.id);
    if (getPileRole(id) === 'cell') cells.push(...ids);
    else if (getPileRole(id) !== 'discard') key += String.fromCharCode(255, faceDown, ...ids);
  }
  return key + cells.sort().join();
}

/** Returns the minimum move count to `goal` by breadth-first search, or `undefined` above `maxMoves`. */
export function findMinMoveCount(
  { variant, start }: Game,
  goal: Goal,
  from: Position,
  maxMoves: number,
): number | undefined {
  const isGoal = (position: Position) => isGoalReached(goal, variant, start, position);
  const visited = new Set([getPositionKey(variant, from)]);
  if (isGoal(from)) return 0;
  for (let moveCount = 1, layer = [from]; moveCount <= maxMoves; moveCount++) {
    const next: Position[] = [];
    for (const position of layer) {
      for (const successor of generateSuccessors(variant, position)) {
        if (isGoal(successor)) return moveCount;
        if (moveCount < maxMoves && visited.size < visited.add(getPositionKey(variant, successor)).size)
          next.push(successor);
      }
    }
    layer = next;
  }
  return undefined;
}

export function isSolvedAtRandom(
  { variant, start }: Game,
  goal: Goal,
  maxMoves: number,
  random: () => number,
): boolean {
  for (let moveCount = 0, position = start; position && moveCount < maxMoves; moveCount++) {
    const next = generateSuccessors(variant, position);
    position = next[Math.floor(random() * next.length)];
    if (position && isGoalReached(goal, variant, start, position)) return true;
  }
  return false;
}
