// Reviews a simulated average player's games, and verifies each mistake's explanation on the actual cards.
// Options: --from (the first deal), --share (the fraction of each mode's games to play), --modes (comma-separated).
import { parseArgs } from 'node:util';
import { withCursor } from '../../src/engine/game';
import { assertAdviceHolds } from '../../test/support/coaching';
import { assertDrawbackHolds, generateMistakes, playTypicalMove } from '../../test/support/drawbacks';
import { dealGame, createSeededRandom } from '../../test/support/games';
import { range, measureCpuTime } from '../../test/support/solver-runs';

/** Modes that are faster to evaluate get more games. */
const MODES: Record<string, [games: number, options: object]> = {
  draw1: [200, {}],
  draw3: [300, { draw: 3 }],
  threePasses: [350, { draw: 3, passes: 3 }],
  open: [100, { draw: 3, open: true }],
  freecell: [50, { game: 'freecell' }],
  spider2: [20, { game: 'spider', suits: 2 }],
  spider4: [30, { game: 'spider', suits: 4 }],
  pyramid: [700, { game: 'pyramid' }],
  tripeaks: [250, { game: 'tripeaks' }],
};
const MAX_MOVES = 100;
const createStringOption = (defaultValue: string) => ({ type: 'string' as const, default: defaultValue });
const { values } = parseArgs({
  options: {
    from: createStringOption('20001'),
    share: createStringOption('1'),
    modes: createStringOption(Object.keys(MODES).join()),
  },
});

function verifyMistakes(gameCount: number, options: object) {
  const counts = {
    games: gameCount,
    faults: 0,
    'name a spoiled step': 0,
    'say something else': 0,
    'say nothing': 0,
    false: 0,
  };
  for (const deal of range(Number(values.from), Number(values.from) + gameCount - 1)) {
    for (const [game, index, mistake] of generateMistakes(
      dealGame(deal, options),
      createSeededRandom(deal),
      MAX_MOVES,
      playTypicalMove,
    )) {
      const code = mistake.drawback?.code;
      counts.faults++;
      counts[code === 'spoils' ? 'name a spoiled step' : code ? 'say something else' : 'say nothing']++;
      try {
        assertDrawbackHolds(game, index, mistake);
        assertAdviceHolds(withCursor(game, index), mistake.better);
      } catch (error) {
        console.error(error.message);
        counts.false++;
        process.exitCode = 1;
      }
    }
  }
  return counts;
}

const rows = values.modes.split(',').map((mode) => {
  const [gameCount, options] = MODES[mode];
  const { result, ms } = measureCpuTime(() => verifyMistakes(Math.ceil(gameCount * Number(values.share)), options));
  return [mode, { ...result, 'CPU s': Math.round(ms / 1000) }];
});
console.table(Object.fromEntries(rows));
