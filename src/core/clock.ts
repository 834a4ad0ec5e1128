import { withCurrentRound } from '../records/rounds/open-rounds';
import type { UpdateContext } from './intent';
import { getCurrentRound, getEffectiveStatus, type State } from './state';
import type { Transaction } from './transaction';

/** A window can close without warning, so a running clock is saved at this interval even if no move is made. */
const CLOCK_SAVE_INTERVAL_MS = 5000;

/** Adds the time since the last intent to the current round's `elapsedMs`, if the clock was running. */
export function addElapsedTime(state: State, { ticks }: UpdateContext): State {
  const { clock, openRounds } = state;
  const round = getCurrentRound(state);
  if (!clock || !round) return state;
  const elapsedMs = round.elapsedMs + ticks - clock.readAt;
  return {
    ...state,
    openRounds: withCurrentRound(openRounds, { ...round, elapsedMs }),
    clock: { ...clock, readAt: ticks },
  };
}

/** Starts or stops the clock to match the state. Returns whether a save is due. */
export function updateClock(tx: Transaction, isChanged: boolean): boolean {
  const { ticks } = tx.context;
  const { clock } = tx.state;
  const isRunning = shouldClockRun(tx.state);
  const isSaveDue =
    isChanged || (clock !== undefined && (!isRunning || ticks - clock.savedAt >= CLOCK_SAVE_INTERVAL_MS));
  tx.set({ clock: isRunning ? { readAt: ticks, savedAt: isSaveDue || !clock ? ticks : clock.savedAt } : undefined });
  return isSaveDue;
}

function shouldClockRun(state: State): boolean {
  const game = getCurrentRound(state)?.game;
  const isInPlay = state.mode.kind === 'playing' || state.mode.kind === 'watching';
  return (
    isInPlay &&
    state.presence === 'visible' &&
    !state.isAway &&
    game !== undefined &&
    game.turns.length > 0 &&
    getEffectiveStatus(state, game) === 'playing'
  );
}

/** Returns the `ticks` at which the store should send `tick`: the next displayed second or playback move. */
export function getNextTickTime(state: State): number | undefined {
  const { clock, mode } = state;
  // The awaited work's time shares the ticks of a running clock, so that the table is drawn once a second.
  const nextSecond = clock
    ? clock.readAt + 1000 - ((getCurrentRound(state)?.elapsedMs ?? 0) % 1000)
    : getNextWorkSecond(state);
  const dueTimes = [nextSecond, 'dueAt' in mode ? mode.dueAt : undefined].filter((ticks) => ticks !== undefined);
  return dueTimes.length > 0 ? Math.min(...dueTimes) : undefined;
}

function getNextWorkSecond({ awaitedWork, presence, mode }: State): number | undefined {
  const { startTicks, seconds = 0 } = awaitedWork ?? {};
  const isDisplayed = startTicks !== undefined && presence === 'visible' && mode.kind !== 'paused';
  return isDisplayed ? startTicks + (seconds + 1) * 1000 : undefined;
}
