// Searches consecutive deals for puzzles.
import { findSafeMoves } from '../../src/engine/assist';
import type { Goal } from '../../src/engine/goal';
import { playLegalPrefix } from '../../src/engine/play';
import type { Position } from '../../src/engine/position';
import type { Variant } from '../../src/engine/variant';
import { createGame } from '../../src/games';
import { getPuzzleRules, computePuzzleId } from '../../src/records/puzzle/catalogue';
import type { Puzzle } from '../../src/records/puzzle/puzzle';
import { createSeededRandom } from '../../src/solver/random';
import { generateGoals, isAcceptableEndPosition, generateGamePositions, createPuzzleStart } from './games';
import { provePuzzle, findShortestLength } from './prove';
import type { PuzzleMiningSpec } from './mining-specs';
import { toShuffled } from './shuffle';
import { detectTheme } from './themes';

const DEFAULT_RATING = 1500;
/** A candidate is a pair of a position and a goal. */
const MAX_CANDIDATES_PER_DEAL = 60;
const MIN_MOVES_BETWEEN_PUZZLES = 10;
/** The maximum fraction of a spec's puzzles that have the same theme. */
const MAX_THEME_FRACTION = 0.55;

function tryCreatePuzzle(variant: Variant, position: Position, goal: Goal, spec: PuzzleMiningSpec): Puzzle | undefined {
  const length = findShortestLength(variant, position, goal, spec);
  if (!length) return undefined;
  const start = createPuzzleStart(variant, position, goal);
  // A player would already have moved a safe card to its foundation.
  if (variant.isSafe && findSafeMoves(start).length > 0) return undefined;
  const proof = provePuzzle(start, goal, length, spec.budget);
  const themeMatch = proof && detectTheme(proof.search, proof.lines);
  if (!themeMatch) return undefined;
  const { search, lines } = proof;
  const answer = search.toEngineMoves(
    start.start,
    lines[0].map(({ move }) => move),
  );
  if (!isAcceptableEndPosition(start, playLegalPrefix(variant, start.start, answer).at(-1).position)) return undefined;
  return {
    id: computePuzzleId(start, goal),
    ...themeMatch,
    rating: DEFAULT_RATING,
    start,
    goal,
    answer,
    showsStock: search.showsStock,
  };
}

/** Returns the puzzles in `deal`. They are `MIN_MOVES_BETWEEN_PUZZLES` apart and differ in their first key card. */
export function findPuzzlesInDeal(spec: PuzzleMiningSpec, deal: number): Puzzle[] {
  const rules = { ...getPuzzleRules(spec.game), ...spec.options };
  const { variant } = createGame(rules, deal);
  const candidates = generateGamePositions(rules, deal).flatMap((position, moveIndex) =>
    generateGoals(variant, position).flatMap((goal) =>
      spec.goals.includes(goal.code) ? { position, at: moveIndex, goal } : [],
    ),
  );
  const found: { moveIndex: number; puzzle: Puzzle }[] = [];
  const getKeyCardId = ({ keyCards: [{ rank, suit }] }: Puzzle) => rank + suit;
  for (const { position, at: moveIndex, goal } of toShuffled(candidates, createSeededRandom(deal)).slice(
    0,
    MAX_CANDIDATES_PER_DEAL,
  )) {
    if (found.some((entry) => Math.abs(entry.moveIndex - moveIndex) < MIN_MOVES_BETWEEN_PUZZLES)) continue;
    const puzzle = tryCreatePuzzle(variant, position, goal, spec);
    if (puzzle && !found.some((entry) => getKeyCardId(entry.puzzle) === getKeyCardId(puzzle)))
      found.push({ moveIndex, puzzle });
  }
  return found.map(({ puzzle }) => puzzle);
}

/** Returns the first `spec.quota` puzzles, searching from `deal` upwards. */
export function minePuzzles(spec: PuzzleMiningSpec, deal: number): Puzzle[] {
  const puzzles: Puzzle[] = [];
  while (puzzles.length < spec.quota) {
    for (const puzzle of findPuzzlesInDeal(spec, deal++)) {
      const sameTheme = puzzles.filter(({ theme }) => theme === puzzle.theme);
      if (spec.theme ? puzzle.theme === spec.theme : sameTheme.length < MAX_THEME_FRACTION * spec.quota)
        puzzles.push(puzzle);
    }
  }
  return puzzles.slice(0, spec.quota);
}
