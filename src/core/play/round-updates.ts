import { withAutomaticMoves, type AutomationSettings } from '../../engine/assist';
import { playMoves, getPositionAt, getCurrentPosition, getStatus, getUnnamedCards, type Game } from '../../engine/game';
import { getAllCards, hasUnknownCards } from '../../engine/layout';
import type { Move } from '../../engine/notation';
import { ok, err, type Err, type Result } from '../../engine/result';
import { getGameType } from '../../games';
import { createGameRecord } from '../../records/history/game-record';
import { addAssistedMoves } from '../../records/review/findings';
import { getActivityPolicy } from '../../records/rounds/activity';
import {
  findAbandonedRound,
  hasUnfinishedProgress,
  isEvictedBy,
  activateRound,
} from '../../records/rounds/open-rounds';
import { isClosed, markPlayed, withGame, type Round } from '../../records/rounds/round';
import { enqueueAccuracyReview } from '../review/accuracy';
import { getDefaultMode, getSelection, getEffectiveStatus } from '../state';
import { buildEnding } from '../table/ending';
import type { Notice } from '../text/notices';
import type { RefusalReason } from '../text/refusals';
import { DONE, type CommandResult, type Transaction } from '../transaction';
import { isPausedForWork } from '../work/state';
import { findNearestFocus } from './focus-navigation';

// The shared updates of the current round, used by commands, the keyboard and the pointer.

export const NO_GAME = err({ code: 'noGame' });
export const SOLVER_STOPPED = err({ code: 'solverStopped' });

/** Returns the current round, or a refusal if the mode accepts no moves. */
export function requirePlayableRound({ state, round }: Transaction): Result<Round, RefusalReason> {
  if (state.mode.kind === 'replay') return err({ code: 'inReplay' });
  if (state.mode.kind === 'settingUp') return err({ code: 'inSetUp' });
  if (state.mode.kind === 'over') return err({ code: round?.cashedOut ? 'cashedOut' : 'turnHasEnded' });
  return round ? ok(round) : NO_GAME;
}

/** Like `requirePlayableRound`, but also refuses unless the activity's policy grants `permission`. */
export function requireRoundAllowing(
  permission: 'allowsHelp' | 'allowsUndo',
  tx: Transaction,
): Result<Round, RefusalReason> {
  const round = requirePlayableRound(tx);
  if (!round.ok || getActivityPolicy(round.value)[permission]) return round;
  return err({ code: getActivityPolicy(round.value).restriction ?? 'notInPuzzle' });
}

/** Returns a refusal if a face-up card is unnamed. Such a card blocks moves and hints. */
export function checkCardsNamed(game: Game): Err<RefusalReason> | undefined {
  const count = getUnnamedCards(game).length;
  return count > 0 ? err({ code: 'cardsUnnamed', count }) : undefined;
}

/** Returns a refusal if any card of the deal is unknown. Guards the searches that read hidden cards. */
export function checkCardsKnown({ start }: Game): Err<RefusalReason> | undefined {
  const count = getAllCards(start).filter(({ unknown }) => unknown).length;
  return count > 0 ? err({ code: 'needsEveryCard', count }) : undefined;
}

/** Marks the current round as helped. `revealedMoves` were shown to the player, and start at the current position. */
export function markRoundHelped(tx: Transaction, revealedMoves: readonly Move[] = []): void {
  const { round } = tx;
  if (!round || round.finished || (round.helped && revealedMoves.length === 0)) return;
  const line = revealedMoves.length > 0 ? playMoves(round.game, revealedMoves) : undefined;
  if (line?.ok)
    tx.setRound({
      ...round,
      helped: true,
      assistedMoves: addAssistedMoves(round.assistedMoves, line.value, round.game.cursor),
    });
  else tx.setRound({ ...round, helped: true });
}

/** Resumes play. Returns whether the game was paused. */
export function resumeIfPaused(tx: Transaction): boolean {
  if (tx.state.mode.kind !== 'paused') return false;
  tx.set({ mode: getDefaultMode(tx.round) });
  tx.announce({ code: 'resumed' });
  if (tx.state.ui.notice) tx.announce(tx.state.ui.notice);
  return true;
}

/**
 * Returns whether the game was paused, in which case the input does nothing but resume it. A work interruption is not
 * resumed: it can arrive mid-move, and the rest of that move must not dismiss it unread.
 */
export const consumeInputIfPaused = (tx: Transaction): boolean => isPausedForWork(tx.state) || resumeIfPaused(tx);

/** Plays one keyboard or pointer move. */
export function playInputMove(tx: Transaction, chooseMove: (game: Game) => Result<Move, RefusalReason>): CommandResult {
  const { settings } = tx.state;
  const forcesSafeAutoMove = !settings.isAutoMoveExplicit && tx.round?.game.variant.autoMovesByDefault;
  return playWithAutomation(
    tx,
    (game) => {
      const move = chooseMove(game);
      return move.ok ? playMoves(game, [move.value]) : move;
    },
    forcesSafeAutoMove ? { ...settings, autoMove: 'safe' } : settings,
  );
}

/** Runs `applyMoves` on the current game, then plays the automatic moves that follow. */
export function playWithAutomation(
  tx: Transaction,
  applyMoves: (game: Game) => Result<Game, RefusalReason>,
  automation: AutomationSettings = tx.state.settings,
): CommandResult {
  const round = requirePlayableRound(tx);
  if (!round.ok) return round;
  const [before, policy] = [round.value.game, getActivityPolicy(round.value)];
  const refusal = checkCardsNamed(before);
  if (refusal) return refusal;
  const moved = applyMoves(before);
  if (!moved.ok) return moved;
  // A game with unknown cards mirrors an external game, so safe moves are not automatic.
  const allowsSafeCards = policy.automation === 'all' && !hasUnknownCards(before.deal);
  const game =
    policy.automation === 'none'
      ? moved.value
      : withAutomaticMoves(before, moved.value, allowsSafeCards ? automation : { ...automation, autoMove: 'off' });
  const { moveLimit } = policy;
  if (moveLimit && game.cursor > moveLimit.limit) return err({ ...moveLimit, left: moveLimit.limit - before.cursor });
  advanceRound(tx, round.value, game, { code: 'played', game, start: before.cursor });
  const cost = policy.showsScore ? computeRefillCost(game) : 0;
  if (cost > 0) tx.showNotice({ code: 'passCost', cost });
  return DONE;
}

function computeRefillCost(game: Game): number {
  const [before, after] = [getPositionAt(game, game.cursor - 1), getCurrentPosition(game)];
  const [scoreBefore = 0, scoreAfter = 0] = [before, after].map(
    (position) => game.variant.computeScore?.(position, 0)?.value,
  );
  return after.refills > before.refills ? scoreBefore - scoreAfter : 0;
}

/** Sets the game of `round` to `game`, and finishes the round if the new status ends its activity. */
export function advanceRound(tx: Transaction, round: Round, game: Game, announcement: Notice): CommandResult {
  const { focus } = getSelection(tx.state);
  const status = getStatus(game);
  const isWonByPlayback = status === 'won' && tx.state.mode.kind === 'watching' && !round.finished;
  tx.clearPositionState();
  tx.set({ mode: { kind: 'playing', selection: focus ? { focus: findNearestFocus(game, focus.pile) } : {} } });
  tx.announce(announcement);
  const moved = markPlayed(
    {
      ...withGame(round, game),
      started: getActivityPolicy(round).isRecorded,
      ...(isWonByPlayback && { finishedBySolver: true }),
    },
    tx.context.order,
  );
  if (getActivityPolicy(round).finalStatuses.includes(status) && !round.finished) finishRound(tx, moved);
  else tx.setRound(moved);
  announceEnding(tx);
  return DONE;
}

/** Marks `round` as finished, and records it if it was started. */
export function finishRound(tx: Transaction, round: Round): void {
  const finished = markPlayed({ ...round, finished: true }, tx.context.order);
  tx.setRound(finished);
  if (isClosed(finished)) tx.set({ mode: getDefaultMode(finished) });
  if (round.started) tx.addEffect({ type: 'record', record: createGameRecord(finished, tx.context) });
}

export function announceEnding(tx: Transaction): void {
  const ending = buildEnding(tx.state);
  if (ending) tx.announce({ code: 'ended', ending });
}

/** Makes `round` current. Returns whether that abandons a round that was neither stuck nor evicted. */
export function replaceRound(tx: Transaction, round: Round): boolean {
  const { openRounds } = tx.state;
  const abandoned = findAbandonedRound(openRounds, round);
  const wasStuck = abandoned && getEffectiveStatus(tx.state, abandoned.game) === 'stuck';
  if (abandoned && !abandoned.isBorrowed)
    tx.addEffect({ type: 'record', record: createGameRecord(abandoned, tx.context) });
  if (abandoned?.started) enqueueAccuracyReview(tx, abandoned);
  const isReopened =
    hasUnfinishedProgress(round) && round.id !== tx.context.id && !openRounds.rounds.some(({ id }) => id === round.id);
  // Reopening a round that was recorded as lost retracts the loss, so the totals need a recount.
  if (isReopened) tx.addEffect({ type: 'recount' });
  tx.clearPositionState();
  tx.set({
    openRounds: activateRound(openRounds, isReopened ? markPlayed(round, tx.context.order) : round),
    mode: getDefaultMode(round),
  });
  const isEvicted = abandoned && isEvictedBy(abandoned, round);
  if (isEvicted && !abandoned.isBorrowed)
    tx.addEffect({ type: 'notify', notice: { code: 'crowdedOut', round: abandoned } });
  return abandoned !== undefined && !isEvicted && !wasStuck;
}

/** Makes `round` current, shows `introduction` or a default notice, and reveals the table. */
export function beginRound(tx: Transaction, round: Round, introduction?: Notice): CommandResult {
  const { totals, openRounds } = tx.state;
  const { game } = round;
  // A game type with its own move instructions shows them unless this window has an open round of that type.
  const needsInstructions =
    getGameType(game.rules).messages.getMoveInstructions !== undefined &&
    !openRounds.rounds.some((openRound) => openRound.game.rules.game === game.rules.game);
  const isFirstGame = totals.played === 0 && !openRounds.rounds.some(({ started }) => started);
  const introductionCode = getActivityPolicy(round).introduction;
  const hasAbandoned = replaceRound(tx, round);
  tx.announce({ code: 'dealt', round });
  if (introduction) tx.showNotice(introduction);
  else if (hasAbandoned) tx.showNotice({ code: 'leftUnfinished' });
  else if (introductionCode && !round.started && !round.finished) tx.showNotice({ code: introductionCode });
  else if (isFirstGame || needsInstructions) tx.showNotice({ code: 'firstGame', game });
  announceEnding(tx);
  // The ending compares the result with the history, which must be read first.
  if (round.finished) tx.addEffect({ type: 'recount' });
  tx.addEffect({ type: 'reveal' });
  return DONE;
}
