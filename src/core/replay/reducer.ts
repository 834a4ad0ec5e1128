import { isWon, restartGame, withCursor, getPlayedTurns, type Game } from '../../engine/game';
import { clamp } from '../../engine/math';
import { err } from '../../engine/result';
import { getGameType } from '../../games';
import { replayRecord } from '../../records/history/game-record';
import { isInDuelTurn, createRound, getElapsedSeconds, toReviewedGame, type Round } from '../../records/rounds/round';
import { beginRound, NO_GAME } from '../play/round-updates';
import { isPaused, getDefaultMode } from '../state';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';
import type { Replay } from './state';

/** A puzzle's answer is short, so it plays more slowly. */
const getStepDelayMs = ({ line }: Pick<Replay, 'line'>) => (line === 'answer' ? 1000 : 450);
const NO_REPLAY = err({ code: 'noReplay' });

export const replayHandlers: IntentHandlers<'replayRecord' | 'replayRound' | 'seek' | 'playOn' | 'tryDealAgain'> = {
  replayRecord(tx, { record, isForReview }) {
    const game = replayRecord(record);
    return game
      ? openOwnReplay(
          tx,
          record.duel ? { ...game, isDuel: true } : game,
          record.seconds,
          { id: record.id, assistedMoves: record.given },
          isForReview,
        )
      : err({ code: 'recordIsDamaged' });
  },

  replayRound(tx) {
    if (!tx.round) return NO_GAME;
    // A replay includes a review, which would count as help in an unfinished round.
    return tx.round.finished
      ? openOwnReplay(
          tx,
          toReviewedGame(tx.round, truncateAtCursor(tx.round.game)),
          getElapsedSeconds(tx.round),
          tx.round,
        )
      : NO_REPLAY;
  },

  seek: (tx, { cursor }) => seekReplay(tx, cursor),

  playOn(tx) {
    const { mode } = tx.state;
    if (mode.kind !== 'replay') return NO_REPLAY;
    const game = withCursor(mode.game, mode.cursor);
    return isWon(game) ? err({ code: 'wonHere' }) : beginPractice(tx, game);
  },

  tryDealAgain: (tx) =>
    tx.state.mode.kind === 'replay' ? beginPractice(tx, restartGame(tx.state.mode.game)) : NO_REPLAY,
};

export const truncateAtCursor = (game: Game): Game => ({ ...game, turns: getPlayedTurns(game) });

/** The player has seen the deal, so the new round is practice. */
const beginPractice = (tx: Transaction, game: Game) =>
  beginRound(tx, createRound(tx.context.id, truncateAtCursor({ ...game, isDuel: false }), { kind: 'practice' }));

/** Opens a replay of the player's own `game` at move 0, and starts its review if one is available. */
function openOwnReplay(
  tx: Transaction,
  game: Game,
  seconds: number,
  { id: roundId, assistedMoves }: Pick<Round, 'id' | 'assistedMoves'>,
  isForReview = false,
): CommandResult {
  // Reviews of all games are disabled during a duel turn.
  const isReviewed = getGameType(game.rules).hasSolver && !isInDuelTurn(tx.round);
  return openReplay(tx, {
    game,
    seconds,
    cursor: 0,
    initialCursor: isForReview ? 0 : undefined,
    review: isReviewed ? { assessments: [], roundId, assistedMoves } : undefined,
  });
}

export function openReplay(
  tx: Transaction,
  options: Omit<Replay, 'kind' | 'id' | 'wasPaused'>,
  autoplay = false,
): CommandResult {
  const dueAt = autoplay ? tx.context.ticks + getStepDelayMs(options) : undefined;
  const replay: Replay = { ...options, kind: 'replay', id: tx.context.id, dueAt, wasPaused: isPaused(tx.state) };
  tx.clearPositionState();
  tx.set({ mode: replay });
  tx.announce({ code: 'replayOpened', replay });
  tx.addEffect({ type: 'reveal' });
  return DONE;
}

/** Closes the replay. Unless `closeAll`, returns to the replay that it was opened from, if any. */
export function closeReplay(tx: Transaction, closeAll = true): void {
  const { mode } = tx.state;
  if (mode.kind !== 'replay') return;
  tx.clearPositionState();
  tx.set({
    mode: mode.parent && !closeAll ? { ...mode.parent, dueAt: undefined } : getDefaultMode(tx.round, mode.wasPaused),
  });
}

/** Closes a puzzle's answer, or a review at the current round's position, so that a command can act on that round. */
export function closeReviewOfCurrentRound(tx: Transaction): void {
  const { mode } = tx.state;
  const { round } = tx;
  if (mode.kind !== 'replay' || !round) return;
  const showsCurrentPosition =
    mode.review?.roundId === round.id && (mode.initialCursor ?? mode.cursor) === round.game.cursor;
  if (showsCurrentPosition || mode.line === 'answer') closeReplay(tx);
}

export function seekReplay(tx: Transaction, requestedCursor: number): CommandResult {
  const { mode } = tx.state;
  if (mode.kind !== 'replay') return DONE;
  const { game, review } = mode;
  const cursor = clamp(requestedCursor, 0, game.cursor);
  tx.set({ mode: { ...mode, cursor, dueAt: undefined, initialCursor: undefined } });
  tx.updateUi({ notice: undefined });
  tx.announce(
    review
      ? { code: 'reviewAt', game, findings: review, at: cursor }
      : { code: 'replayAt', game: withCursor(game, cursor) },
  );
  return DONE;
}

/** Starts or stops autoplay. At the last move it restarts from move 0. */
export function toggleReplay(tx: Transaction, replay: Replay): CommandResult {
  const { cursor, game, dueAt } = replay;
  if (dueAt === undefined)
    tx.set({
      mode: {
        ...replay,
        initialCursor: undefined,
        cursor: cursor < game.cursor ? cursor : 0,
        dueAt: tx.context.ticks + getStepDelayMs(replay),
      },
    });
  else tx.set({ mode: { ...replay, dueAt: undefined } });
  tx.announce(dueAt === undefined ? { code: 'replayPlaying' } : { code: 'replayStopped', cursor });
  return DONE;
}

export function advanceReplay(tx: Transaction, replay: Replay): void {
  const cursor = Math.min(replay.cursor + 1, replay.game.cursor);
  tx.set({
    mode: {
      ...replay,
      cursor,
      dueAt: cursor < replay.game.cursor ? tx.context.ticks + getStepDelayMs(replay) : undefined,
    },
  });
}
