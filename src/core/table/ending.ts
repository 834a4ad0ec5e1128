import type { Ending } from '../../protocol/table';
import { getDuel, getPuzzleActivity } from '../../records/rounds/activity';
import { buildCashedOutEnding, buildDuelEnding, buildStuckEnding, buildWinEnding } from '../text/endings';
import { getCurrentRound, getEffectiveStatus, type State } from '../state';

/** Builds the end-of-game dialog if the current round is over or stuck. */
export function buildEnding(state: State): Ending | undefined {
  const round = getCurrentRound(state);
  const { mode, ui } = state;
  if (
    !round ||
    getPuzzleActivity(round) ||
    ['replay', 'paused', 'settingUp'].includes(mode.kind) ||
    ui.correctedCardId !== undefined
  )
    return undefined;
  const duel = getDuel(round);
  if (duel) return mode.kind === 'over' && !duel.rival?.pending ? buildDuelEnding(round) : undefined;
  if (round.cashedOut) return buildCashedOutEnding(round);
  const status = getEffectiveStatus(state, round.game);
  if (status === 'playing') return undefined;
  return status === 'won' ? buildWinEnding(round, ui.standing) : buildStuckEnding(round, ui.isDealUnwinnable ?? false);
}
