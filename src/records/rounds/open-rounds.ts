import type { Draft } from '../setup/draft';
import { getDuel, getActivityPolicy, getPuzzleActivity } from './activity';
import { withGame, type Round } from './round';

/** The rounds and drafts of one window. */
export interface OpenRounds {
  /** The current round, followed by the suspended ones, most recent first. */
  readonly rounds: readonly Round[];
  /** The round that the last new game or restart replaced. */
  readonly previous?: Round;
  /** Most recent first. */
  readonly drafts?: readonly Draft[];
  /** Whether the first draft is on the table. */
  readonly isDraftOpen?: boolean;
}

export const EMPTY_OPEN_ROUNDS: OpenRounds = { rounds: [] };

export const withCurrentRound = (openRounds: OpenRounds, round: Round): OpenRounds => ({
  ...openRounds,
  rounds: [round, ...openRounds.rounds.slice(1)],
});

/** Removes the current round if it is a puzzle. A puzzle is never suspended. */
export const withoutPuzzle = (openRounds: OpenRounds): OpenRounds =>
  getPuzzleActivity(openRounds.rounds[0]) ? { ...openRounds, rounds: openRounds.rounds.slice(1) } : openRounds;

/** Ordinary and daily rounds are grouped by game, the others by activity alone. */
const getGroupKey = ({ activity: { kind }, game }: Round): string =>
  kind === 'game' || kind === 'daily' ? `${kind} ${game.rules.game}` : kind;

/** Within a group, a round replaces the one with the same slot key. Those with other keys are suspended. */
function getSlotKey({ id, activity }: Round): string {
  switch (activity.kind) {
    case 'game':
      return 'only';
    case 'daily':
      return activity.counts ? activity.date : id;
    case 'duel':
    case 'practice':
    case 'puzzle':
      return id;
  }
}

/** Whether `round` is unfinished and has a move, or a board that was pasted or set up. */
export const hasUnfinishedProgress = (round: Round): boolean =>
  !round.finished && (round.started || (typeof round.game.deal === 'string' && !getPuzzleActivity(round)));

/** Whether `round` is kept for resuming. A reply to a duel code is kept even before its first move. */
export const isResumable = (round: Round): boolean =>
  hasUnfinishedProgress(round) || (!round.finished && getDuel(round)?.answers !== undefined);

/**
 * Returns the round that `round` replaces. If that was restarted and not played since, its earlier line is restored.
 */
function findReplacedRound({ rounds, previous }: OpenRounds, round: Round): Round | undefined {
  const group = getPuzzleActivity(round) ? [] : rounds.filter((other) => getGroupKey(other) === getGroupKey(round));
  const replaced =
    group.find(({ id }) => id === round.id) ??
    group.find((other) => getSlotKey(other) === getSlotKey(round)) ??
    group.find((other) => !isResumable(other)) ??
    group[getActivityPolicy(round).maxSuspendedCount];
  const isRestarted = previous && replaced?.id === previous.id && replaced.game.turns.length === 0;
  if (!isRestarted || round.id === previous.id) return replaced;
  return { ...withGame(replaced, previous.game), elapsedMs: previous.elapsedMs };
}

/** Whether `abandoned` is replaced only because its group exceeds `maxSuspendedCount`. */
export const isEvictedBy = (abandoned: Round, round: Round): boolean => getSlotKey(abandoned) !== getSlotKey(round);

/** Returns the unfinished round that activating `round` would abandon. */
export function findAbandonedRound(openRounds: OpenRounds, round: Round): Round | undefined {
  const replaced = findReplacedRound(openRounds, round);
  return replaced && replaced.id !== round.id && hasUnfinishedProgress(replaced) ? replaced : undefined;
}

/** Makes `round` current, and suspends all others except the one that it replaces. */
export function activateRound(openRounds: OpenRounds, round: Round): OpenRounds {
  const replaced = findReplacedRound(openRounds, round);
  const rounds = [
    round,
    ...withoutPuzzle(openRounds).rounds.filter(({ id }) => id !== replaced?.id && id !== round.id),
  ];
  const previous = openRounds.previous?.game === round.game ? undefined : openRounds.previous;
  // Running New Game twice must not overwrite a `previous` round that has progress.
  const keepsPrevious =
    !replaced ||
    replaced.game === round.game ||
    (!replaced.started && !hasUnfinishedProgress(replaced) && previous && hasUnfinishedProgress(previous));
  return { ...openRounds, rounds, previous: keepsPrevious ? previous : replaced };
}

/** Returns the round that was on the table before the current one. */
export function findPreviousRound({ rounds: [current, suspended], previous }: OpenRounds): Round | undefined {
  return current && previous && getGroupKey(previous) === getGroupKey(current) ? previous : (suspended ?? previous);
}
