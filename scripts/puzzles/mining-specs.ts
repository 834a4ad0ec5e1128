import type { Goal } from '../../src/engine/goal';
import type { GameOptions } from '../../src/games/game-type';
import type { Theme } from '../../src/records/puzzle/puzzle';

/** The parameters of a search for one kind of puzzle. */
export interface PuzzleMiningSpec {
  readonly game: string;
  readonly options?: GameOptions;
  readonly goals: readonly Goal['code'][];
  /** The minimum and maximum answer length. */
  readonly moves: readonly [number, number];
  /** The maximum number of positions that a proof may visit. The extension repeats part of that search after a move. */
  readonly budget: number;
  readonly quota: number;
  /** Restricts the spec to one rare theme. */
  readonly theme?: Theme;
}

const SPIDER_GOALS = ['turnCard', 'emptyColumn', 'finishRun'] as const;
const TRIPEAKS_GOALS = ['turnCard', 'clearPeak'] as const;

/** A spec's index determines its deal numbers, so new specs must be appended. */
export const MINING_SPECS: readonly PuzzleMiningSpec[] = [
  { game: 'klondike', goals: ['turnCard'], moves: [2, 12], budget: 6000, quota: 170 },
  { game: 'klondike', options: { draw: 3 }, goals: ['turnCard'], moves: [2, 12], budget: 6000, quota: 390 },
  { game: 'freecell', goals: ['sendUp'], moves: [3, 6], budget: 10_000, quota: 320 },
  { game: 'freecell', goals: ['sendUp'], moves: [7, 12], budget: 40_000, quota: 100 },
  { game: 'freecell', goals: ['emptyCells'], moves: [3, 10], budget: 20_000, quota: 170 },
  { game: 'freecell', goals: ['emptyColumn'], moves: [3, 8], budget: 10_000, quota: 90 },
  { game: 'spider', goals: SPIDER_GOALS, moves: [3, 12], budget: 10_000, quota: 80 },
  { game: 'spider', options: { suits: 2 }, goals: SPIDER_GOALS, moves: [2, 2], budget: 3000, quota: 100 },
  { game: 'spider', options: { suits: 2 }, goals: SPIDER_GOALS, moves: [3, 12], budget: 20_000, quota: 240 },
  { game: 'spider', options: { suits: 4 }, goals: SPIDER_GOALS, moves: [3, 12], budget: 20_000, quota: 300 },
  { game: 'pyramid', goals: ['clearCard'], moves: [2, 6], budget: 2000, quota: 260 },
  { game: 'pyramid', goals: ['clearCard'], moves: [7, 12], budget: 10_000, quota: 220 },
  { game: 'pyramid', goals: ['win'], moves: [3, 12], budget: 10_000, quota: 80 },
  { game: 'tripeaks', goals: TRIPEAKS_GOALS, moves: [2, 6], budget: 2000, quota: 260 },
  { game: 'tripeaks', goals: TRIPEAKS_GOALS, moves: [7, 12], budget: 10_000, quota: 280 },
  { game: 'tripeaks', goals: ['win'], moves: [3, 12], budget: 10_000, quota: 100 },
  {
    game: 'klondike',
    options: { draw: 3 },
    goals: ['turnCard'],
    moves: [2, 12],
    budget: 2000,
    quota: 12,
    theme: 'rightKing',
  },
  { game: 'freecell', goals: ['sendUp', 'emptyColumn'], moves: [3, 6], budget: 3000, quota: 12, theme: 'regainCell' },
  {
    game: 'spider',
    options: { suits: 2 },
    goals: SPIDER_GOALS,
    moves: [2, 6],
    budget: 3000,
    quota: 12,
    theme: 'inSuit',
  },
];
