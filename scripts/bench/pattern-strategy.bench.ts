// Measures the win rate of each heuristic in the help for Pyramid and TriPeaks. Options: --from, --to.
import { countPatternCards, isSpot, getFreedSpots } from '../../src/engine/pattern';
import { applyStep, generateLegalSteps } from '../../src/engine/play';
import { DISCARD, getPile, getTopCard, type Position, type Step } from '../../src/engine/position';
import type { Variant } from '../../src/engine/variant';
import { areRanksAdjacent } from '../../src/games/tripeaks/rules';
import { dealGame, createSeededRandom } from '../../test/support/games';
import { formatPercent } from '../../test/support/solver-runs';
import { parseBenchmarkOptions } from '../../test/support/solver-benchmarks';

/** Scores a move. The highest-scoring move is played; if every score is negative, the player draws. */
type Heuristic = (variant: Variant, before: Position, after: Position, step: Step) => number;

const { values, deals } = parseBenchmarkOptions({ from: '20001', to: '22000' });

const penalizeStockPairs: Heuristic = (_variant, _before, _after, { from, to }) =>
  isSpot(from) || isSpot(to) || to === DISCARD ? 0 : -1;
const countClearedCards: Heuristic = (_, before, after) => countPatternCards(before) - countPatternCards(after);
const penalizeStranding: Heuristic = (variant, _, after) => (variant.findLossReason(after) ? -Infinity : 0);
const countRevealedCards: Heuristic = (variant, before, after) => getFreedSpots(variant, before, after).length;
const sumHeuristics =
  (...heuristics: Heuristic[]): Heuristic =>
  (...args) =>
    heuristics.reduce((sum, heuristic) => sum + heuristic(...args), 0);

const scoreLongestRun: Heuristic = (variant, before, _, { from }) => {
  const faceUp = variant.pileSpecs.filter(({ id }) => isSpot(id) && id !== from && getPile(before, id).faceDown === 0);
  const findLongestRunLength = (topRank: number, ranks: number[]): number =>
    Math.max(
      0,
      ...ranks.map((rank, index) =>
        areRanksAdjacent(topRank, rank)
          ? 1 +
            findLongestRunLength(
              rank,
              ranks.filter((_, otherIndex) => otherIndex !== index),
            )
          : 0,
      ),
    );
  return findLongestRunLength(
    getTopCard(before, from).rank,
    faceUp.flatMap(({ id }) => getTopCard(before, id)?.rank ?? []),
  );
};

const HEURISTICS: Record<string, Record<string, Heuristic>> = {
  pyramid: {
    'any pair': () => 0,
    'never stock with waste': penalizeStockPairs,
    'two of the pyramid first': countClearedCards,
    'never strands a card': penalizeStranding,
    'all three': sumHeuristics(penalizeStockPairs, countClearedCards, penalizeStranding),
  },
  tripeaks: {
    'any card': () => 0,
    'the longest run': scoreLongestRun,
    'turns most cards': countRevealedCards,
    both: sumHeuristics(scoreLongestRun, countRevealedCards),
  },
};

function winsWithHeuristic(game: string, deal: number, heuristic: Heuristic): boolean {
  const [{ variant, start }, random] = [dealGame(deal, { game }), createSeededRandom(deal)];
  for (let position = start; !variant.isWon(position);) {
    const [best] = generateLegalSteps(variant, position)
      .map((step) => ({ step, after: applyStep(variant, position, step) }))
      .map(({ step, after }) => ({ after, score: heuristic(variant, position, after, step) + random() / 2 }))
      .sort((a, b) => b.score - a.score);
    const next = best?.score >= 0 ? ({ ok: true, value: best.after } as const) : variant.useStock(position);
    if (!next.ok) return false;
    position = next.value;
  }
  return true;
}

console.log(`Deals ${values.from} to ${values.to}`);
for (const [game, heuristics] of Object.entries(HEURISTICS)) {
  const measureWinRate = (heuristic: Heuristic) =>
    formatPercent(deals.filter((deal) => winsWithHeuristic(game, deal, heuristic)).length, deals.length);
  console.log(
    game,
    Object.fromEntries(Object.entries(heuristics).map(([name, heuristic]) => [name, measureWinRate(heuristic)])),
  );
}
