import type { Position } from '../../engine/position';
import type { KlondikeRules } from '../../games/klondike/rules';
import type { TimeoutCheck, Solution } from '../solver';
import { BitBoard } from './board';
import { expandStepsToMoves } from './line';
import { LARGE_TABLE_CAPACITY, LossTable } from './loss-table';
import { isLostByCaseAnalysis } from './precedence';
import { expandPlaysToSteps } from './route';
import { RestartingSearch, VISITS_PER_PROBE, type ProbeOutcome } from './search';

/** Most deals are decided in less time than a failing case analysis takes. */
const PROBES_BEFORE_CASE_ANALYSIS = 2;

export function solveKlondike(rules: KlondikeRules, position: Position, isTimedOut: TimeoutCheck): Solution {
  const { outcome, line } = searchForWin(rules, position, isTimedOut);
  if (outcome !== 'won') return { verdict: outcome === 'lost' ? 'unwinnable' : 'unknown' };
  return {
    verdict: 'winnable',
    moves: expandStepsToMoves(rules, position, expandPlaysToSteps(new BitBoard(rules, position), line)),
  };
}

/**
 * Alternates probes of the real game and of a relaxation whose loss implies a real loss. The foundation heights of
 * `board` may differ from those of `position` by transfers.
 */
export function searchForWin(
  rules: KlondikeRules,
  position: Position,
  isTimedOut: TimeoutCheck,
  board = new BitBoard(rules, position),
): { outcome: ProbeOutcome; line: readonly number[] } {
  const losses = new LossTable(LARGE_TABLE_CAPACITY);
  const search = new RestartingSearch(board, losses);
  let relaxedSearch: Iterator<boolean, boolean> | undefined;
  for (let probeCount = 1; ; probeCount++) {
    const outcome = probeCount === 1 ? search.runProbe(VISITS_PER_PROBE, 0) : search.runProbe();
    if (outcome !== 'unknown' || losses.isFull || isTimedOut()) return { outcome, line: search.line };
    if (probeCount === PROBES_BEFORE_CASE_ANALYSIS) {
      if (isLostByCaseAnalysis(board)) return { outcome: 'lost', line: [] };
      if (!board.layout.isRandomAccess) relaxedSearch = proveLossWithRandomAccess(rules, position, board.heights);
    } else if (relaxedSearch?.next().value) {
      return { outcome: 'lost', line: [] };
    }
  }
}

/**
 * Returns whether the game is proved lost even with a random-access stock. Yields `false` after each undecided probe.
 */
function* proveLossWithRandomAccess(
  rules: KlondikeRules,
  position: Position,
  heights: number,
): Generator<boolean, boolean> {
  const losses = new LossTable();
  const board = new BitBoard({ ...rules, draw: 1, passes: 'unlimited' }, position);
  board.setHeights(heights);
  const search = new RestartingSearch(board, losses);
  for (;;) {
    const outcome = search.runProbe();
    if (outcome !== 'unknown' || losses.isFull) return outcome === 'lost';
    yield false;
  }
}
