// Writes TriPeaks' winnable deals. Usage: node scripts/run.mjs scripts/deals/tripeaks.ts
// Deals are ranked by the number of cards cleared in rollouts that play a random legal card.
import { createGame } from '../../src/games';
import { createSeededRandom } from '../../src/solver/random';
import { TriPeaksBoard, triPeaksSpots } from '../../src/solver/tripeaks/board';
import { solveTriPeaks } from '../../src/solver/tripeaks/solve';
import { findLowestBit } from '../../src/solver/int32';
import { assertWins, range, sum } from '../../test/support/solver-runs';
import { buildBank, writeJson, writeDailyBank, type EaseScorer } from './banks';

const ROLLOUT_COUNT = 100;
const WIN_BONUS = 28;

function scoreRollout(
  { occupiedMask: initialMask, playableByRank, ranks, talon }: TriPeaksBoard,
  random: () => number,
): number {
  let [occupiedMask, topRank, drawnCount, clearedCount] = [initialMask, talon[0], 0, 0];
  while (occupiedMask !== 0 && drawnCount < talon.length) {
    const playableSpots: number[] = [];
    for (let mask = triPeaksSpots.getFreeMask(occupiedMask, playableByRank[topRank]); mask !== 0; mask &= mask - 1)
      playableSpots.push(findLowestBit(mask));
    const spot = playableSpots[Math.floor(random() * playableSpots.length)];
    if (spot === undefined) topRank = talon[++drawnCount];
    else [occupiedMask, topRank, clearedCount] = [occupiedMask ^ (1 << spot), ranks[spot], clearedCount + 1];
  }
  return clearedCount + (occupiedMask === 0 ? WIN_BONUS : 0);
}

const scoreEase: EaseScorer = (deal) => {
  const game = createGame({ game: 'tripeaks', scored: true }, deal);
  const solution = solveTriPeaks(game.start);
  if (solution.verdict !== 'winnable') return undefined;
  assertWins(game, solution.moves);
  const [peaks, random] = [new TriPeaksBoard(game.start).assignRanks(({ rank }) => rank), createSeededRandom(deal)];
  return sum(range(1, ROLLOUT_COUNT).map(() => scoreRollout(peaks, random)));
};

writeJson('src/games/tripeaks/winnable.json', buildBank(1, scoreEase));
writeDailyBank('tripeaks', scoreEase);
