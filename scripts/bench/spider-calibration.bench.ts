// The Spider coach's chances against its win rate, from positions with low chances. Options: --from, --to, --suits.
import { computeCalibratedChance } from '../../src/solver/spider/coach/calibration';
import { formatPercent, range, sum } from '../../test/support/solver-runs';
import { parseBenchmarkOptions } from '../../test/support/solver-benchmarks';
import { getRandomMoveRate, playAfterCarelessMoves } from '../coach/spider-careless-play';
import type { SuitCount } from '../coach/spider-self-play';

const BAND_COUNT = 5;

const { values, deals } = parseBenchmarkOptions({ from: '20001', to: '21700', suits: '1' });

/** One sample for each move, since the player sees a route's chance at each of its moves. */
const samples = deals.flatMap((deal) => {
  const { won, decisions } = playAfterCarelessMoves(Number(values.suits) as SuitCount, deal);
  return decisions.flatMap(({ state, route }) =>
    route.moves.map(() => ({ deal, won, chance: computeCalibratedChance(state, route.logOdds) })),
  );
});

function summarizeBands(selected: typeof samples) {
  return range(0, BAND_COUNT - 1).map((index) => {
    const band = selected.filter(({ chance }) => Math.min(BAND_COUNT - 1, Math.floor(BAND_COUNT * chance)) === index);
    return {
      'mean chance': formatPercent(sum(band.map(({ chance }) => chance)), band.length),
      won: formatPercent(band.filter(({ won }) => won).length, band.length),
      positions: band.length,
      games: new Set(band.map(({ deal }) => deal)).size,
    };
  });
}

console.log(`Deals ${values.from} to ${values.to}, ${values.suits}-suit`);
console.table(summarizeBands(samples));
console.log('Only the games without random moves');
console.table(summarizeBands(samples.filter(({ deal }) => getRandomMoveRate(deal) === 0)));
