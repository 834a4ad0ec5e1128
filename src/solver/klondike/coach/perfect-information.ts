import type { Position } from '../../../engine/position';
import type { KlondikeRules } from '../../../games/klondike/rules';
import type { BitBoard } from '../board';
import { RestartingSearch, VISITS_PER_PROBE, type ProbeOutcome } from '../search';
import { searchForWin } from '../solve';
import type { Plan, Planner } from './planner';

const MAX_ROOT_PROBES = 40;
const PROBES_PER_CHECK = 4;
const MAX_CHECKED_PLANS = 4;

/**
 * Plans for a normalized `board` with every card known. The solver verifies the network's plans, which look more
 * natural than its own.
 */
export function planWithPerfectInformation(
  planner: Planner,
  rules: KlondikeRules,
  position: Position,
  board: BitBoard,
): { plans: Plan[]; isExact: boolean; winningLine?: readonly number[] } {
  let probeCount = 0;
  const { outcome, line } = searchForWin(rules, position, () => ++probeCount >= MAX_ROOT_PROBES, board);
  const proposed = planner
    .findCandidates(board)
    .filter(
      ({ plays }, index, all) => plays.length > 0 && all.findIndex((other) => other.plays[0] === plays[0]) === index,
    );
  if (outcome === 'lost') return { plans: proposed.map(({ plays }) => ({ plays, chance: 0 })), isExact: true };

  const search = new RestartingSearch(board);
  const checked = proposed
    .slice(0, MAX_CHECKED_PLANS)
    .map((plan) => ({ ...plan, outcome: searchAfterPlays(search, board, plan.plays) }));
  const wins = checked.filter((plan) => plan.outcome === 'won').map(({ plays }) => ({ plays, chance: 1 }));
  if (outcome === 'won' && line.length > 0) wins.push({ plays: truncateAfterFirstReveal(board, line), chance: 1 });
  if (outcome === 'won' || wins.length > 0) {
    const losses = checked.filter(
      (plan) => plan.outcome !== 'won' && searchAfterPlays(search, board, plan.plays.slice(0, 1)) === 'lost',
    );
    return {
      plans: [...wins, ...losses.map(({ plays }) => ({ plays, chance: 0 }))],
      isExact: true,
      winningLine: outcome === 'won' ? line : undefined,
    };
  }
  const undecided = [...checked.filter((plan) => plan.outcome === 'unknown'), ...proposed.slice(MAX_CHECKED_PLANS)];
  return { plans: undecided.length > 0 ? undecided : proposed, isExact: false };
}

function searchAfterPlays(search: RestartingSearch, board: BitBoard, plays: readonly number[]): ProbeOutcome {
  return board.runAndRestore(() => {
    for (const play of plays) board.applyPlay(play);
    let outcome = search.runProbe(VISITS_PER_PROBE, 0);
    for (let probeCount = 1; probeCount < PROBES_PER_CHECK && outcome === 'unknown'; probeCount++)
      outcome = search.runProbe();
    return outcome;
  });
}

export function truncateAfterFirstReveal(board: BitBoard, line: readonly number[]): number[] {
  const revealIndex = board.runAndRestore(() => line.findIndex((play) => board.applyPlayWithoutReveal(play)));
  return line.slice(0, revealIndex < 0 ? line.length : revealIndex + 1);
}
