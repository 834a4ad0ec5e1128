// Generates the source positions of puzzles, and the candidate goals for each position.
import { ACE, KING, SUITS } from '../../src/engine/cards';
import { startGame, type Game } from '../../src/engine/game';
import { countFaceDownInTableau, countEmptyPiles, type Goal } from '../../src/engine/goal';
import { serializeLayout } from '../../src/engine/layout';
import type { Move } from '../../src/engine/notation';
import { countPatternCards } from '../../src/engine/pattern';
import { isCovered, playLegalPrefix } from '../../src/engine/play';
import {
  countFoundationCards,
  DISCARD,
  createFaceUpPile,
  getFoundationHeight,
  getPile,
  getPileSize,
  withPiles,
  type Position,
} from '../../src/engine/position';
import { getPilesByRole, type Rules, type Variant } from '../../src/engine/variant';
import { createGame } from '../../src/games';
import { packCards } from '../../src/records/puzzle/packed-layout';
import { solver as freecell } from '../../src/solver/freecell';
import { solver as klondike } from '../../src/solver/klondike';
import { solver as pyramid } from '../../src/solver/pyramid';
import type { Solver } from '../../src/solver/solver';
import { solver as spider } from '../../src/solver/spider';
import { solver as tripeaks } from '../../src/solver/tripeaks';
import { timeOutAfterChecks } from '../../test/support/solver-runs';

const SOLVERS: Record<string, Solver> = { klondike, freecell, spider, pyramid, tripeaks };

/** The search limit of each game's solver, in deadline checks. */
const MAX_DEADLINE_CHECKS: Record<string, number> = { freecell: 8, spider: 150, pyramid: 4, tripeaks: 1 };

function findWinningLine({ rules }: Variant, position: Position): readonly Move[] | undefined {
  const solution = SOLVERS[rules.game].solve(rules, position, timeOutAfterChecks(MAX_DEADLINE_CHECKS[rules.game]));
  return solution.verdict === 'winnable' ? solution.moves : undefined;
}

/**
 * Returns whether `end` is won or winnable. Always true with face-down cards in columns, where any goal is progress.
 */
export const isAcceptableEndPosition = ({ variant }: Game, end: Position): boolean =>
  ['klondike', 'spider'].includes(variant.rules.game) ||
  variant.isWon(end) ||
  findWinningLine(variant, end) !== undefined;

/** Returns the positions of `deal` as played by the game's club-level rival if it has one, or else by the solver. */
export function generateGamePositions(rules: Rules, deal: number): Position[] {
  const { variant, start } = createGame(rules, deal);
  const moves = SOLVERS[rules.game].generateRivalMoves?.(rules, deal, 'club') ?? findWinningLine(variant, start) ?? [];
  return playLegalPrefix(variant, start, moves).map(({ position }) => position);
}

/**
 * Returns a puzzle's initial game. Pattern cards are turned face up unless `goal` is `turnCard`, and discarded cards
 * are sorted so that they serialize compactly.
 */
export function createPuzzleStart(variant: Variant, position: Position, goal: Goal): Game {
  const spots = goal.code === 'turnCard' ? [] : getPilesByRole(variant, 'spot');
  const revealed = withPiles(
    position,
    Object.fromEntries(spots.map((id) => [id, createFaceUpPile(getPile(position, id).cards)])),
  );
  const spentPileId = variant.rules.game === 'tripeaks' ? 'w' : DISCARD;
  const { cards } = getPile(position, spentPileId);
  const sorted = cards.slice(0, -1).sort((a, b) => (packCards([a]) < packCards([b]) ? -1 : 1));
  return startGame(
    variant,
    serializeLayout(variant, { ...revealed.piles, [spentPileId]: createFaceUpPile([...sorted, ...cards.slice(-1)]) }),
  );
}

export function generateGoals(variant: Variant, position: Position): Goal[] {
  const includeIf = (condition: boolean, ...goals: Goal[]) => (condition ? goals : []);
  const createTurnGoals = (count: number) =>
    includeIf(countFaceDownInTableau(variant, position) >= count, { code: 'turnCard', ...(count > 1 && { count }) });
  const createSendUpGoals = (rankOffset: number) =>
    SUITS.flatMap((suit) => {
      const rank = getFoundationHeight(position, suit) + rankOffset;
      return includeIf(rank >= ACE && rank < KING - 2, { code: 'sendUp', card: { rank, suit } });
    });
  const emptyColumnCount = countEmptyPiles(position, getPilesByRole(variant, 'column'));
  // Clearing the top card is equivalent to the `winGoals` goal.
  const [, ...spotsBelowTop] = getPilesByRole(variant, 'spot');
  const coveredSpots = spotsBelowTop.filter((id) => isCovered(variant, position, id));
  const clearCardGoals = coveredSpots.map((id): Goal => {
    const [{ rank, suit }] = getPile(position, id).cards;
    return { code: 'clearCard', card: { rank, suit } };
  });
  const winGoals = includeIf(countPatternCards(position) <= 12, { code: 'win' });
  switch (variant.rules.game) {
    case 'klondike':
      return [...createTurnGoals(1), ...includeIf(variant.rules.draw === 3, ...createTurnGoals(2))];
    case 'freecell':
      if (countFoundationCards(position) > 24) return [];
      return [
        ...includeIf(emptyColumnCount === 0, { code: 'emptyColumn' }),
        ...includeIf(countEmptyPiles(position, getPilesByRole(variant, 'cell')) <= 2, { code: 'emptyCells' }),
        ...createSendUpGoals(1),
        ...createSendUpGoals(2),
      ];
    case 'spider':
      return [
        ...createTurnGoals(1),
        ...includeIf(emptyColumnCount <= 1, { code: 'emptyColumn' }),
        ...includeIf(getPileSize(position, 's') === 0, { code: 'finishRun' }),
      ];
    case 'pyramid':
      return [...winGoals, ...clearCardGoals];
    default:
      return [...winGoals, { code: 'clearPeak' }, ...createTurnGoals(3), ...createTurnGoals(4), ...createTurnGoals(5)];
  }
}
