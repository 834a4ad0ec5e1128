import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { playMoves, getStatus, type Game } from '../../src/engine/game';
import type { Move } from '../../src/engine/notation';
import { resolveRules } from '../../src/games';
import type { KlondikeRules } from '../../src/games/klondike/rules';
import type { TimeoutCheck } from '../../src/solver/solver';
import { unwrap } from './games';

export const createKlondikeRules = (draw: number, passes: number | string = 'unlimited'): KlondikeRules =>
  resolveRules({ draw, passes: Number(passes) || 'unlimited' } as any) as KlondikeRules;

export const ALL_KLONDIKE_MODES = [1, 3].flatMap((draw) =>
  ['unlimited', 1, 2, 3].map((passes) => createKlondikeRules(draw, passes)),
);

/** Creates a timeout check that returns true from call number `maxChecks` on. */
export function timeOutAfterChecks(maxChecks: number): TimeoutCheck {
  let checkCount = 0;
  return () => ++checkCount >= maxChecks;
}

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Parses `--from`, `--to`, `--draw`, `--passes` and the benchmark's own options in `defaults`. */
export function parseKlondikeOptions(defaults: Record<string, string>) {
  const all = Object.entries({ from: '1', to: '1000', draw: '1,3', passes: 'unlimited', ...defaults });
  const options = Object.fromEntries(all.map(([name, value]) => [name, { type: 'string' as const, default: value }]));
  const values = parseArgs({ options }).values as Record<string, string>;
  const modes = values.draw.split(',').map((draw) => createKlondikeRules(Number(draw), values.passes));
  return { values, modes, deals: range(Number(values.from), Number(values.to)) };
}

/** The CPU time of the whole process, compiler and garbage collector included. */
function getCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function measureCpuTime<T>(
  task: (isTimedOut: TimeoutCheck) => T,
  timeoutMs = Infinity,
): { result: T; ms: number } {
  const start = getCpuMs();
  const result = task(() => getCpuMs() - start > timeoutMs);
  return { result, ms: getCpuMs() - start };
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const quantile = (values: number[], fraction: number): number =>
  [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(fraction * values.length))];
export const formatPercent = (count: number, total: number): string =>
  `${((100 * count) / total).toFixed(total > 1000 ? 2 : 1)}%`;
export const formatMode = ({ draw, passes }: KlondikeRules): string => `draw ${draw}, passes ${passes}`;

export const assertWins = (game: Game, moves: readonly Move[]): void =>
  assert.equal(getStatus(unwrap(playMoves(game, moves))), 'won', `the line for deal ${game.deal} does not win`);
