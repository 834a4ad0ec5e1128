import assert from 'node:assert/strict';
import { formatCard, DECK } from '../../src/engine/cards';
import { playMoves, getCurrentPosition, withCursor, type Game } from '../../src/engine/game';
import { STOCK, type Move } from '../../src/engine/notation';
import { isSpot } from '../../src/engine/pattern';
import { applyStep, generateLegalSteps, stepToMove } from '../../src/engine/play';
import { getPile, type Position } from '../../src/engine/position';
import type { Variant } from '../../src/engine/variant';
import type { Solver } from '../../src/solver/solver';
import { unwrap } from './games';
import { assertWins } from './solver-runs';

/** Searches every legal move of the engine, pruning only visited positions. */
function canWin(variant: Variant, position: Position, visited = new Set<string>()): boolean {
  const piles = variant.pileSpecs.map(({ id }) =>
    id === 'x' ? '' : getPile(position, id).cards.map(formatCard).join(''),
  );
  if (variant.isWon(position)) return true;
  if (visited.size === visited.add(piles.join() + position.refills).size) return false;
  const drawn = variant.useStock(position);
  const next = generateLegalSteps(variant, position).map((step) => applyStep(variant, position, step));
  return [...next, ...(drawn.ok ? [drawn.value] : [])].some((successor) => canWin(variant, successor, visited));
}

/** Returns the verdict of `solver`, after asserting that an exhaustive search agrees. */
export function solveAndVerify(solver: Solver<any>, game: Game): string {
  const solution = solver.solve(game.rules, getCurrentPosition(game), () => false);
  assert.equal(
    solution.verdict === 'winnable',
    canWin(game.variant, getCurrentPosition(game)),
    JSON.stringify(game.start),
  );
  if (solution.verdict === 'winnable') assertWins(game, solution.moves);
  return solution.verdict;
}

/** Deals the top `rowCount` rows of the pattern, a short stock and a waste from random cards of `ranks`. */
export function generateSmallPiles({ variant }: Game, rowCount: number, ranks: number[], random: () => number) {
  const deck = DECK.filter(({ rank }) => ranks.includes(rank)).map(formatCard);
  const takeCards = (count: number) =>
    Array.from({ length: count }, () => deck.splice(random() * deck.length, 1)[0]).join(' ');
  const spots = variant.pileSpecs.filter(({ id }) => isSpot(id) && Number(id[1]) <= rowCount);
  return {
    ...Object.fromEntries(spots.map(({ id }) => [id, takeCards(1)])),
    w: takeCards(1 + random() * 3),
    s: takeCards(random() * 10),
  };
}

/** Asserts that wherever `line` draws, every other legal move loses. */
export function assertNoIdleDraw(solver: Solver<any>, start: Game, line: readonly Move[]): void {
  const played = unwrap(playMoves(start, line));
  for (const [index, move] of line.entries()) {
    const position = getCurrentPosition(withCursor(played, index));
    for (const step of move === STOCK ? generateLegalSteps(start.variant, position) : []) {
      const alternative = unwrap(playMoves(withCursor(played, index), [stepToMove(start.variant, position, step)]));
      assert.equal(solver.solve(start.rules, getCurrentPosition(alternative), () => false).verdict, 'unwinnable');
    }
  }
}
