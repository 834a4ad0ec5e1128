// Usage: npm run puzzles -- [mine] [add] [check]. The default is all three steps. See docs/puzzles.md.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { serializePuzzle, parsePuzzle, VERSION_LINE } from '../../src/records/puzzle/catalogue';
import type { Puzzle } from '../../src/records/puzzle/puzzle';
import { createSeededRandom } from '../../src/solver/random';
import { sum, measureCpuTime } from '../../test/support/solver-runs';
import { minePuzzles } from './mine';
import { RATING_PLAYERS, createBeamSearchPlayer, countWins } from './simulated-players';
import { fitRatings, computeRankCorrelation } from './ratings';
import { MINING_SPECS } from './mining-specs';
import { toShuffled } from './shuffle';

const CATALOGUE_PATH = 'media/puzzles.tsv';
const CACHE_DIRECTORY = 'out/puzzles';
const DEALS_PER_SPEC = 10_000;
const ATTEMPT_COUNT = 6;
const VALIDATION_PLAYERS = [1, 2, 4, 8, 16].map(createBeamSearchPlayer);

const readLines = (file: string) => readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean);
const writeLines = (file: string, lines: string[]) => writeFileSync(file, `${lines.join('\n')}\n`);
const getCachePath = (index: number) => `${CACHE_DIRECTORY}/seam-${index + 1}.tsv`;

function parsePuzzleOrThrow(line: string): Puzzle {
  const puzzle = parsePuzzle(line);
  if (!puzzle) throw new Error(`Cannot parse the puzzle line: ${line}`);
  return puzzle;
}

const readShippedPuzzles = () => readLines(CATALOGUE_PATH).slice(1).map(parsePuzzleOrThrow);

function mineAllSpecs(): void {
  for (const [index, spec] of MINING_SPECS.entries()) {
    if (existsSync(getCachePath(index))) continue;
    const { result, ms } = measureCpuTime(() => minePuzzles(spec, 1 + index * DEALS_PER_SPEC));
    writeLines(getCachePath(index), result.map(serializePuzzle));
    console.log(`${getCachePath(index)}: ${result.length} of ${spec.game} in ${Math.round(ms / 1000)} s`);
  }
}

function countRatingWins(puzzles: readonly Puzzle[]): number[][] {
  const file = `${CACHE_DIRECTORY}/wins.json`;
  const cachedWins: Record<string, number[]> = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const wins = puzzles.map((puzzle) => (cachedWins[puzzle.id] ??= countWins(RATING_PLAYERS, puzzle, ATTEMPT_COUNT)));
  writeFileSync(file, JSON.stringify(cachedWins));
  return wins;
}

/**
 * Rates and appends the new puzzles. Shipped puzzles are included in the fit to keep the scale, but are not changed.
 */
function addMinedPuzzles(): void {
  const existing = readShippedPuzzles();
  const ids = new Set(existing.map(({ id }) => id));
  const mined = MINING_SPECS.flatMap((_, index) => readLines(getCachePath(index)).map(parsePuzzleOrThrow));
  const isNew = ({ id }: Puzzle) => !ids.has(id) && ids.add(id);
  const added = toShuffled(mined.filter(isNew), createSeededRandom(existing.length));
  const { players, puzzles } = fitRatings(countRatingWins([...added, ...existing]), ATTEMPT_COUNT);
  const rated = added.map((puzzle, index) => ({ ...puzzle, rating: puzzles[index] }));
  writeLines(CATALOGUE_PATH, [VERSION_LINE, ...[...existing, ...rated].map(serializePuzzle)]);
  console.log(`Added ${added.length} to ${existing.length}. The players are rated ${players.join(', ')}.`);
}

/** Prints the rank correlation of rating, and of answer length, with the failures of `VALIDATION_PLAYERS`. */
function validateRatings(): void {
  const results = readShippedPuzzles().map((puzzle) => ({
    puzzle,
    failures: -sum(countWins(VALIDATION_PLAYERS, puzzle, ATTEMPT_COUNT)),
  }));
  const games = new Set(MINING_SPECS.map(({ game }) => game));
  const rows = [...games, 'all'].map((game) => {
    const gameResults = results.filter(({ puzzle }) => game === 'all' || puzzle.start.rules.game === game);
    const formatCorrelation = (getMetric: (puzzle: Puzzle) => number) =>
      computeRankCorrelation(
        gameResults.map(({ puzzle }) => getMetric(puzzle)),
        gameResults.map(({ failures }) => failures),
      ).toFixed(2);
    return {
      game,
      puzzles: gameResults.length,
      rating: formatCorrelation(({ rating }) => rating),
      length: formatCorrelation(({ answer }) => answer.length),
    };
  });
  console.table(rows);
}

const STEPS: Record<string, () => void> = { mine: mineAllSpecs, add: addMinedPuzzles, check: validateRatings };
const steps = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
const unknownStep = steps.find((step) => !Object.hasOwn(STEPS, step));
if (unknownStep) throw new Error(`Unknown step "${unknownStep}". The steps are ${Object.keys(STEPS).join(', ')}.`);
mkdirSync(CACHE_DIRECTORY, { recursive: true });
for (const step of steps) STEPS[step]();
