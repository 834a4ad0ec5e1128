import type { Strength } from '../../engine/duel';
import { STOCK, type Move } from '../../engine/notation';
import { playLegalPrefix } from '../../engine/play';
import type { Position } from '../../engine/position';
import { createKlondikeVariant, type KlondikeRules } from '../../games/klondike/rules';
import { createSeededRandom } from '../random';
import { BitBoard } from './board';
import { runGreedyRollout } from './rollout';
import { PASS_LIMITS, computeDuelRank, replayDuelLine, truncateAtHighestRank } from './duel-turn';
import { expandStepsToMoves } from './line';
import { findRouteToMaxHeights, expandPlaysToSteps } from './route';
import { shortenKlondikeSolution } from './shorten';
import { solveKlondike } from './solve';

/** A rival plays the best of this many greedy rollouts. Only `master` first asks the solver for a win. */
const ROLLOUT_COUNTS: Record<Strength, number> = { novice: 1, club: 8, master: 60 };
const MAX_PROBES = 300;

/** Returns all the moves of the computer's turn in a duel. */
export function generateRivalMoves(rules: KlondikeRules, deal: number, strength: Strength): Move[] {
  const isMaster = strength === 'master';
  const variant = createKlondikeVariant(rules);
  const start = variant.deal(deal);
  const random = createSeededRandom(deal);
  const win = isMaster ? findWinWithFewestRefills(rules, start) : undefined;
  const lines = win
    ? [win]
    : Array.from({ length: ROLLOUT_COUNTS[strength] }, () => generateRolloutMoves(rules, start, random));

  let best = { moves: [STOCK] as Move[], rank: 0 };
  for (const line of lines) {
    const turns = truncateAtHighestRank(replayDuelLine(variant, start, line, isMaster));
    const rank = computeDuelRank(turns.at(-1)?.position ?? start);
    if (rank > best.rank) best = { moves: turns.map(({ move }) => move), rank };
  }
  return best.moves;
}

function findWinWithFewestRefills(rules: KlondikeRules, start: Position): readonly Move[] | undefined {
  const findWin = (passes: KlondikeRules['passes']) => {
    let probesLeft = MAX_PROBES;
    const solution = solveKlondike({ ...rules, passes }, start, () => --probesLeft <= 0);
    return solution.verdict === 'winnable'
      ? shortenKlondikeSolution({ ...rules, passes }, start, solution.moves)
      : undefined;
  };
  const win = findWin(rules.passes);
  if (!win) return undefined;
  const refillCount = playLegalPrefix(createKlondikeVariant(rules), start, win).at(-1)?.position.refills ?? 0;
  for (const passes of PASS_LIMITS.slice(0, refillCount)) {
    const winWithFewerRefills = findWin(passes);
    if (winWithFewerRefills) return winWithFewerRefills;
  }
  return win;
}

function generateRolloutMoves(rules: KlondikeRules, start: Position, random: () => number): Move[] {
  const board = new BitBoard(rules, start);
  const steps = expandPlaysToSteps(board, runGreedyRollout(new BitBoard(rules, start), random));
  return expandStepsToMoves(rules, start, [...steps, ...findRouteToMaxHeights(board)]);
}
