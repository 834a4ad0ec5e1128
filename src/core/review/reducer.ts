import { formatCard } from '../../engine/cards';
import { isWon, getPlayedMoves, playMoves, restartGame, withCursor, type Game } from '../../engine/game';
import { hasUnknownCards } from '../../engine/layout';
import { formatMove, formatMoves } from '../../engine/notation';
import { err } from '../../engine/result';
import { getGameType } from '../../games';
import { computeWinChanceSeries, computeEvaluationSeries } from '../../records/review/evaluation-series';
import {
  computeAccuracy,
  findCostliestMistake,
  excludeAssistedMoves,
  type ReviewFindings,
  type Review,
} from '../../records/review/findings';
import { getCataloguePuzzle, getActivityPolicy } from '../../records/rounds/activity';
import { isInDuelTurn, getElapsedSeconds, toReviewedGame } from '../../records/rounds/round';
import { getObjective } from '../../solver/findings';
import { formatAdviceReason } from '../hint/advice-text';
import type { LossAnalysis } from '../hint/state';
import type { EditorEvents } from '../intent';
import {
  markRoundHelped,
  NO_GAME,
  SOLVER_STOPPED,
  checkCardsKnown,
  checkCardsNamed,
  resumeIfPaused,
} from '../play/round-updates';
import { returnToReview, getReviewedMistake } from '../puzzle/retry';
import { closeReplay, openReplay, truncateAtCursor } from '../replay/reducer';
import type { Replay } from '../replay/state';
import { CANCELLED, DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';
import { saveReviewResult } from './accuracy';

const NO_SOLVER = err({ code: 'noSolver' });

/** The coach's review of a game, and its own games. */
export const reviewHandlers: IntentHandlers<'review' | 'watchCoach' | 'watchCoachDeal' | 'showLine'> = {
  review(tx) {
    const refusal = getCoachRefusal(tx);
    if (refusal) return refusal;
    if (tx.state.mode.kind !== 'replay' && getReviewedMistake(tx)) returnToReview(tx);
    const { round } = tx;
    const { mode } = tx.state;
    if (mode.kind === 'replay') {
      const { roundId, assistedMoves } = mode.review ?? {};
      const review: Review =
        mode.review && !mode.review.hasFailed ? mode.review : { assessments: [], roundId, assistedMoves };
      const isNew = review.finalChance === undefined;
      tx.set({
        mode: {
          ...mode,
          review,
          dueAt: undefined,
          initialCursor: mode.initialCursor ?? (isNew ? mode.cursor : undefined),
        },
      });
      tx.addEffect({ type: 'reveal' });
      return isNew ? tx.startSearch('review', mode.game) : buildReviewCommandResult(mode.game, review);
    }
    if (!round) return NO_GAME;
    const unnamed = checkCardsNamed(round.game);
    if (unnamed) return unnamed;
    const { assistedMoves, game: played } = round;
    const roundId = getActivityPolicy(round).isRecorded ? round.id : undefined;
    // After a rewind to the losing move, the undone moves are reviewed too.
    const game = toReviewedGame(
      round,
      tx.state.ui.losingMove ? withCursor(played, played.turns.length) : truncateAtCursor(played),
    );
    markRoundHelped(tx);
    const review: Review = { assessments: [], roundId, assistedMoves };
    openReplay(tx, {
      game,
      seconds: getElapsedSeconds(round),
      cursor: played.cursor,
      initialCursor: played.cursor,
      review,
    });
    return tx.startSearch('review', game);
  },

  /** Cycles from a suboptimal move in a review to its better line, its refutation, and back to the review. */
  showLine(tx) {
    const { mode } = tx.state;
    const replay = mode.kind === 'replay' ? mode : undefined;
    const parent = replay?.line ? replay.parent : replay;
    const { better, refutation = [] } = parent?.review?.assessments[parent.cursor] ?? {};
    if (!replay || !parent || !better) return err({ code: 'noFaultHere' });
    const line = replay.line === undefined ? 'better' : 'refutation';
    if (replay.line === 'refutation' || (line === 'refutation' && refutation.length === 0)) {
      closeReplay(tx, false);
      return DONE;
    }
    const game =
      line === 'better'
        ? playMoves(withCursor(parent.game, parent.cursor), better.plan)
        : playMoves(withCursor(parent.game, parent.cursor + 1), refutation);
    return game.ok ? openReplay(tx, { game: game.value, seconds: 0, cursor: parent.cursor, line, parent }, true) : game;
  },

  watchCoach(tx) {
    const refusal = getCoachRefusal(tx);
    const { mode } = tx.state;
    if (refusal || !tx.round) return refusal ?? NO_GAME;
    const unknown = checkCardsKnown(mode.kind === 'replay' ? mode.game : tx.round.game);
    if (unknown) return unknown;
    resumeIfPaused(tx);
    tx.addEffect({ type: 'reveal' });
    return tx.startSearch(
      'coach',
      truncateAtCursor(
        mode.kind === 'replay' ? withCursor(mode.game, mode.cursor) : toReviewedGame(tx.round, tx.round.game),
      ),
    );
  },

  watchCoachDeal(tx) {
    const { mode } = tx.state;
    const game = mode.kind === 'replay' ? mode.review?.coachGame : undefined;
    if (game) showCoachGame(tx, game, 0);
    return game ? DONE : err({ code: 'noReplay' });
  },
};

function getCoachRefusal({ round, state: { mode } }: Transaction) {
  if (mode.kind === 'settingUp') return err({ code: 'inSetUp' });
  if (isInDuelTurn(round)) return err({ code: 'notInDuel' });
  if (getCataloguePuzzle(round) && (mode.kind !== 'replay' || mode.line === 'answer'))
    return err({ code: 'notInPuzzle' });
  const game = mode.kind === 'replay' ? mode.game : round?.game;
  return game && !getGameType(game.rules).hasSolver ? NO_SOLVER : undefined;
}

/** Starts the pending searches of a visible review: first the moves, then the coach's own game. */
export function reconcileReview(tx: Transaction): void {
  const { mode, presence } = tx.state;
  if (mode.kind !== 'replay' || !mode.review || mode.review.hasFailed || presence !== 'visible') return;
  const { finalChance, coachGame, lost, roundId } = mode.review;
  if (finalChance === undefined) tx.startSearch('review', mode.game);
  if (hasUnknownCards(mode.game.deal)) return;
  if (finalChance !== undefined && !coachGame) tx.startSearch('coachDeal', restartGame(mode.game));
  // The loss search reveals hidden cards, so it is skipped for an open round that may still be won.
  const isInPlay =
    finalChance !== 0 && tx.state.openRounds.rounds.some((round) => round.id === roundId && !round.finished);
  if (finalChance !== undefined && roundId && !lost && !isInPlay && !isWon(mode.game))
    tx.startSearch('loss', mode.game);
}

export function cancelCoachSearches(tx: Transaction): void {
  tx.removeSearches(({ purpose }) => ['review', 'coach', 'coachDeal', 'loss'].includes(purpose));
}

function updateReview(tx: Transaction, change: Partial<Review>): Replay | undefined {
  const { mode } = tx.state;
  if (mode.kind !== 'replay' || !mode.review) return undefined;
  const updated = { ...mode, review: { ...mode.review, ...change } };
  tx.set({ mode: updated });
  return updated;
}

/** Merges the partial `findings` of a running `search` into the review. */
export function handleReviewProgress(tx: Transaction, { search, findings }: EditorEvents['progressed']): CommandResult {
  if (tx.state.searches.includes(search)) updateReview(tx, findings);
  return DONE;
}

export function handleReviewResult(tx: Transaction, game: Game, rawFindings?: ReviewFindings): CommandResult {
  const { mode } = tx.state;
  const findings =
    rawFindings &&
    excludeAssistedMoves(game, rawFindings, mode.kind === 'replay' ? mode.review?.assistedMoves : undefined);
  const replay = updateReview(tx, findings ?? { hasFailed: true });
  if (!replay?.review || !findings) return replay ? SOLVER_STOPPED : CANCELLED;
  if (replay.review.roundId) saveReviewResult(tx, replay.review.roundId, game, findings);
  tx.announce({ code: 'reviewed', game, findings });
  const decidingIndex = replay.initialCursor === undefined ? undefined : findCostliestMistake(findings);
  if (decidingIndex !== undefined) {
    tx.set({ mode: { ...replay, cursor: decidingIndex } });
    tx.announce({ code: 'reviewAt', game, findings, at: decidingIndex });
  }
  return buildReviewCommandResult(game, findings);
}

function buildReviewCommandResult(game: Game, findings: ReviewFindings): CommandResult {
  const series = computeEvaluationSeries(game, findings);
  const moves = computeWinChanceSeries(game, findings).map(({ before, after, next }, index) => {
    const { grade, better, cards = [] } = findings.assessments[index] ?? {};
    const swing = series[index] ?? { before, after };
    return {
      move: formatMove(game.turns[index]?.move ?? 's'),
      grade,
      chance: before,
      cost: before - after,
      luck: next - after,
      value: swing.before,
      valueCost: swing.before - swing.after,
      ...(better && {
        better: formatMove(better.move),
        reason: formatAdviceReason(better),
        cards: cards.map(formatCard),
      }),
    };
  });
  const decidingIndex = findCostliestMistake(findings);
  return {
    ...DONE,
    stake: getObjective(game),
    accuracy: computeAccuracy(findings),
    moves,
    ...(decidingIndex !== undefined && { deciding: decidingIndex }),
  };
}

export function handleLossResult(tx: Transaction, _: Game, lost?: LossAnalysis): CommandResult {
  updateReview(tx, { lost: lost ?? { loss: { kind: 'unknown' } } });
  return DONE;
}

export function handleCoachDealResult(tx: Transaction, _: Game, coachGame?: Game): CommandResult {
  updateReview(tx, coachGame ? { coachGame } : { hasFailed: true });
  return DONE;
}

export function handleCoachGameResult(tx: Transaction, start: Game, played?: Game): CommandResult {
  if (!played) return SOLVER_STOPPED;
  if (tx.state.mode.kind !== 'replay') markRoundHelped(tx);
  showCoachGame(tx, played, start.cursor);
  return { ...DONE, moves: formatMoves(getPlayedMoves(played).slice(start.cursor)), won: isWon(played) };
}

function showCoachGame(tx: Transaction, game: Game, moveIndex: number): void {
  const { mode } = tx.state;
  const parent = mode.kind === 'replay' ? (mode.parent ?? mode) : undefined;
  openReplay(tx, { game, seconds: 0, cursor: moveIndex, isCoach: true, parent }, moveIndex < game.cursor);
}
