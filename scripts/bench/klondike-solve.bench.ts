// How fast deals are decided. Options: --from, --to, --draw, --passes, --limit (CPU ms a deal), --peer (a command).
//
// A peer is another solver, measured on the same deals with unlimited passes. It reads a line for each deal: the draw,
// the limit in ms, the seven columns from the bottom up, and the stock from the first card drawn. It prints a line for
// each: winnable, unwinnable or unknown, then its CPU time in ms.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { formatCard } from '../../src/engine/cards';
import type { Game } from '../../src/engine/game';
import { getPile } from '../../src/engine/position';
import { createGame } from '../../src/games';
import { KLONDIKE_COLUMNS, type KlondikeRules } from '../../src/games/klondike/rules';
import { solver as klondikeSolver } from '../../src/solver/klondike';
import {
  assertWins,
  formatMode,
  formatPercent,
  quantile,
  parseKlondikeOptions,
  sum,
  measureCpuTime,
} from '../../test/support/solver-runs';

interface SolveResult {
  verdict: string;
  ms: number;
}

const { values, modes, deals } = parseKlondikeOptions({ limit: '1000', peer: '' });

function runOwnSolver(rules: KlondikeRules, game: Game): SolveResult {
  const { result, ms } = measureCpuTime(
    (isTimedOut) => klondikeSolver.solve(rules, game.start, isTimedOut),
    Number(values.limit),
  );
  if (result.verdict === 'winnable') assertWins(game, result.moves);
  return { verdict: result.verdict, ms };
}

function runPeerSolver(rules: KlondikeRules): SolveResult[] {
  assert.equal(rules.passes, 'unlimited', '--peer requires --passes unlimited');
  const lines = deals.map((deal) => {
    const { start } = createGame(rules, deal);
    const cards = [
      ...KLONDIKE_COLUMNS.flatMap((id) => getPile(start, id).cards),
      ...getPile(start, 's').cards.toReversed(),
    ];
    return `${rules.draw} ${values.limit} ${cards.map(formatCard).join(' ')}\n`;
  });
  const output = execSync(values.peer, { input: lines.join(''), encoding: 'utf8', maxBuffer: Infinity });
  const outputLines = output.trim().split('\n');
  assert.equal(outputLines.length, deals.length, 'the peer must print one line per deal');
  return outputLines.map((line) => line.split(/\s+/)).map(([verdict, ms]) => ({ verdict, ms: Number(ms) }));
}

function summarizeResults(results: SolveResult[]) {
  const times = results.map((result) => result.ms);
  const countVerdicts = (verdict: string) => results.filter((result) => result.verdict === verdict).length;
  const formatDecidedRate = (limitMs: number) =>
    formatPercent(
      results.filter((result) => result.verdict !== 'unknown' && result.ms <= limitMs).length,
      results.length,
    );
  return {
    won: countVerdicts('winnable'),
    lost: countVerdicts('unwinnable'),
    unknown: countVerdicts('unknown'),
    'in 10 ms': formatDecidedRate(10),
    'in 100 ms': formatDecidedRate(100),
    'in 1 s': formatDecidedRate(1000),
    'median ms': Number(quantile(times, 0.5).toFixed(3)),
    'total s': Number((sum(times) / 1000).toFixed(2)),
  };
}

const table: Record<string, object> = {};
for (const rules of modes) {
  const ownResults = deals.map((deal) => runOwnSolver(rules, createGame(rules, deal)));
  table[formatMode(rules)] = summarizeResults(ownResults);
  if (!values.peer) continue;
  const peerResults = runPeerSolver(rules);
  table[`${formatMode(rules)}: peer`] = summarizeResults(peerResults);
  deals.forEach((deal, index) => {
    const verdicts = [ownResults[index].verdict, peerResults[index].verdict];
    assert.ok(verdicts[0] === verdicts[1] || verdicts.includes('unknown'), `the solvers disagree on deal ${deal}`);
  });
}
console.log(`Deals ${values.from} to ${values.to}, CPU time, at most ${values.limit} ms a deal`);
console.table(table);
console.log(`Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
