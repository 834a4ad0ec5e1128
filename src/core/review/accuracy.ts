import { getCurrentPosition, getStatus, type Game } from '../../engine/game';
import { STOCK } from '../../engine/notation';
import { getGameType } from '../../games';
import type { Mistake } from '../../records/puzzle/log-events';
import { serializeDeal, serializeMoves } from '../../records/fields/stored-moves';
import {
  hasEnoughDecisions,
  classifyMistake,
  excludeAssistedMoves,
  buildReviewResult,
  type ReviewFindings,
} from '../../records/review/findings';
import { isClosed, isUnfinished, toReviewedGame, getRecordedLine, type Round } from '../../records/rounds/round';
import { buildMistakeId } from '../../records/puzzle/activity';
import { getCurrentRound, type State } from '../state';
import { DONE, type CommandResult, type Transaction } from '../transaction';
import { hasUnknownCards } from '../../engine/layout';

// Each game that ends is reviewed in the background. Only its accuracy is shown, so this is not help.

const MAX_UNRATED_ROUNDS = 3;
const MAX_LOGGED_MISTAKES = 2;

const hasEnded = (round: Round): boolean => round.started && (isClosed(round) || getStatus(round.game) !== 'playing');

export function enqueueAccuracyReview(tx: Transaction, round: Round): void {
  if (round.review || round.isBorrowed || !getGameType(round.game.rules).hasSolver) return;
  const others = (tx.state.unrated ?? []).filter(({ id }) => id !== round.id);
  tx.set({ unrated: [round, ...others].slice(0, MAX_UNRATED_ROUNDS) });
}

/** Reviews the `unrated` rounds in order while the table is visible and no review or coach search is running. */
export function reconcileAccuracy(tx: Transaction, before: State): void {
  const [round, previousRound] = [tx.round, getCurrentRound(before)];
  const isUnchanged = previousRound?.game === round?.game && previousRound?.finished === round?.finished;
  if (round && !isUnchanged && hasEnded(round)) enqueueAccuracyReview(tx, round);
  const { unrated = [], presence, searches } = tx.state;
  const isIdle = presence === 'visible' && !searches.some(({ purpose }) => /^(review|coach)/.test(purpose));
  const next = isIdle && unrated[0] ? toReviewedGame(unrated[0], getRecordedLine(unrated[0])) : undefined;
  tx.removeSearches(({ purpose, game }) => purpose === 'accuracy' && game.turns !== next?.turns);
  if (next) tx.startSearch('accuracy', next);
}

export function handleAccuracyResult(tx: Transaction, game: Game, findings?: ReviewFindings): CommandResult {
  const [round, ...unrated] = tx.state.unrated ?? [];
  tx.set({ unrated });
  if (round && findings)
    saveReviewResult(tx, round.id, game, excludeAssistedMoves(game, findings, round.assistedMoves));
  return DONE;
}

/** Saves the review of round `id`. An open round stores it only if `game` is its whole recorded line. */
export function saveReviewResult(tx: Transaction, id: string, game: Game, findings: ReviewFindings): void {
  // A duel's mistakes depend on the rival's points, and a retry could reveal an unknown card.
  if (!game.isDuel && !hasUnknownCards(game.deal)) logMistakes(tx, id, game, findings);
  if (!hasEnoughDecisions(findings)) return;
  const { openRounds, ownsOpenRounds } = tx.state;
  const review = buildReviewResult(game, findings);
  const round = openRounds.rounds.find((candidate) => candidate.id === id);
  if (ownsOpenRounds && round && getCurrentPosition(getRecordedLine(round)) === getCurrentPosition(game))
    tx.set({
      openRounds: {
        ...openRounds,
        rounds: openRounds.rounds.map((candidate) => (candidate === round ? { ...round, review } : candidate)),
      },
    });
  if (!round || !isUnfinished(round)) tx.addEffect({ type: 'keepReview', id, moveCount: game.cursor, review });
}

/** Logs the costliest clear mistakes as future puzzles, except those whose better line only draws. */
function logMistakes(tx: Transaction, id: string, game: Game, { assessments }: ReviewFindings): void {
  const events = [...assessments.entries()]
    .filter(([, { grade, isDecision }]) => isDecision && (grade === 'mistake' || grade === 'blunder'))
    .filter(([, { better }]) => better?.plan.some((move) => move !== STOCK))
    .sort(([, a], [, b]) => b.cost - a.cost)
    .slice(0, MAX_LOGGED_MISTAKES)
    .map(([index]): Mistake => ({
      type: 'mistake',
      id: buildMistakeId(id, game, index),
      at: tx.context.order,
      date: tx.context.today,
      kind: classifyMistake(game, index),
      rules: game.rules,
      ...serializeDeal(game.deal),
      moves: serializeMoves(game.turns.slice(0, index + 1)),
    }));
  if (events.length > 0) tx.addEffect({ type: 'log', facts: events });
}
