// Measures the win rate, move count and score of the coach's first choice, the calibration of its chances, and its
// speed.
// Options: --from, --to, --draw, --passes, --open yes, --vegas yes (standard Vegas passes, unless --passes is limited).
import { getCurrentPosition } from '../../src/engine/game';
import { countFoundationCards } from '../../src/engine/position';
import { createGame } from '../../src/games';
import { playCoachMoves } from '../../test/support/klondike-coach';
import { formatMode, formatPercent, quantile, parseKlondikeOptions, sum } from '../../test/support/solver-runs';

const { values, modes, deals } = parseKlondikeOptions({ to: '200', open: 'no', vegas: 'no' });

console.log(`Deals ${values.from} to ${values.to}, winnable or not; CPU time`);
for (const mode of modes) {
  const passes = mode.passes === 'unlimited' ? mode.draw : mode.passes;
  const rules = values.vegas === 'yes' ? ({ ...mode, passes, scoring: 'vegas' } as const) : mode;
  const dollars = { expected: 0, won: 0 };
  const times: number[] = [];
  const chanceBins = Array.from({ length: 5 }, () => ({ positions: 0, chance: 0, won: 0, games: new Set<number>() }));
  const wins: { moves: number; points: number }[] = [];
  const lossFoundationCounts: number[] = [];
  for (const deal of deals) {
    const chances: number[] = [];
    const { game, won } = playCoachMoves(
      createGame({ ...rules, open: values.open === 'yes' }, deal),
      ({ chance, isExact, expectedValue }, _, ms, { cursor }) => {
        if (cursor === 0) dollars.expected += expectedValue?.value ?? 0;
        times.push(ms);
        if (!isExact) chances.push(chance);
      },
    );
    dollars.won += game.variant.computeScore(getCurrentPosition(game), 0).value;
    if (won) wins.push({ moves: game.cursor, points: getCurrentPosition(game).points });
    else lossFoundationCounts.push(countFoundationCards(getCurrentPosition(game)));
    for (const chance of chances) {
      const bin = chanceBins[Math.min(4, Math.floor(5 * chance))];
      bin.positions++;
      bin.chance += chance;
      bin.won += Number(won);
      bin.games.add(deal);
    }
  }
  console.log(
    `${formatMode(rules)}: ${formatPercent(wins.length, deals.length)} won; ${times.length} hints in ${Math.round(sum(times) / 1000)} s,`,
    `99th centile ${quantile(times, 0.99).toFixed(1)} ms, slowest ${Math.round(quantile(times, 1))} ms;`,
    `peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
  );
  const getWinMedian = (field: 'moves' | 'points') =>
    quantile(
      wins.map((win) => win[field]),
      0.5,
    );
  console.log(
    `The median win has ${getWinMedian('moves')} moves and ${getWinMedian('points')} points;`,
    `the mean loss has ${(sum(lossFoundationCounts) / lossFoundationCounts.length).toFixed(1)} cards up`,
  );
  if (values.vegas === 'yes') {
    const [expected, won] = [dollars.expected, dollars.won].map((total) => (total / deals.length).toFixed(2));
    console.log(`Mean dollars: ${won}, where the coach expected ${expected} at the deal`);
  }
  console.table(
    chanceBins.map(({ positions, chance, won, games }) => ({
      'inexact positions': positions,
      games: games.size,
      'mean chance': formatPercent(chance, positions),
      'then won': formatPercent(won, positions),
    })),
  );
}
