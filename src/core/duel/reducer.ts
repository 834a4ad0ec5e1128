import { formatCard } from '../../engine/cards';
import { decideDuel, STRENGTHS } from '../../engine/duel';
import type { Game } from '../../engine/game';
import type { Deal } from '../../engine/layout';
import { getPile } from '../../engine/position';
import { err } from '../../engine/result';
import { DUEL_RULES, createGame } from '../../games';
import { computeFingerprint, serializeDuelTurn, type DuelTurn } from '../../records/duel/code';
import {
  hasRecordedOutcome,
  isSameDuelTurn,
  findOwnTurns,
  buildReplyKey,
  findAnsweredTurn,
  convertRecordToDuelRound,
  type OwnTurn,
} from '../../records/duel/own-turns';
import { createGameRecord, type GameRecord } from '../../records/history/game-record';
import { getDuel, type Duel, type Rival } from '../../records/rounds/activity';
import {
  toDuelTurn,
  isInDuelTurn,
  isCountedDuelTurn,
  createRound,
  markPlayed,
  toReviewedGame,
  type Round,
} from '../../records/rounds/round';
import { takeNextDeal } from '../deal/reducer';
import type { Interceptors } from '../feature';
import { beginRound, finishRound, announceEnding } from '../play/round-updates';
import { closeReplay, openReplay } from '../replay/reducer';
import { copyText } from '../share/reducer';
import type { State } from '../state';
import { getDisplayedRound } from '../table/displayed-round';
import { buildDuelEnding } from '../text/endings';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';
import { formatDuelInvitation } from './messages';

const NO_DUEL = err({ code: 'noDuel' });
const RIVAL_IS_HIDDEN = err({ code: 'rivalIsHidden' });

export const duelHandlers: IntentHandlers<
  'newDuel' | 'endTurn' | 'acceptDuel' | 'showTurn' | 'passKeyboard' | 'replayRival'
> = {
  /** The turn starts at once, and the computer plays its own meanwhile. */
  newDuel(tx, { deal = takeNextDeal(tx, DUEL_RULES, 'winnable'), computer }) {
    const rival = computer && { kind: computer, game: createGame(DUEL_RULES, deal), seconds: 0, pending: true };
    return beginRound(tx, createDuelRound(tx, deal, { counts: true, rival }));
  },

  endTurn(tx) {
    const { round } = tx;
    const duel = getDuel(round);
    if (!round || !duel) return NO_DUEL;
    closeReplay(tx);
    if (!round.finished) {
      tx.clearPositionState();
      // A turn with a code to send is kept even if it is empty, since the other side counts it.
      const hasCode = !duel.rival || duel.answers !== undefined;
      finishRound(tx, { ...round, started: round.started || hasCode });
      announceEnding(tx);
    }
    tx.updateUi({ endingDismissed: false });
    return startRivalSearch(tx) ?? buildTurnResult(round);
  },

  /** Shows the result if `turn` replies to one of the player's turns. Otherwise starts the player's turn. */
  acceptDuel(tx, { turn, history }) {
    const playerTurns = findOwnTurns(tx.state.openRounds, history, turn.game.deal);
    const isOwn = playerTurns.some((playerTurn) => isSameDuelTurn(playerTurn, turn));
    const challenge = findAnsweredTurn(playerTurns, turn);
    if (!challenge) return answerChallenge(tx, history, turn, isOwn);
    const { game, seconds, practice } = turn;
    return showReply(tx, challenge, { kind: 'colleague', game, seconds, practice: isOwn || practice }, isOwn);
  },

  showTurn(tx, { record }) {
    const round = convertRecordToDuelRound(record);
    if (!round) return err({ code: 'recordIsDamaged' });
    if (!isInMidTurn(tx)) return beginRound(tx, round);
    tx.addEffect({ type: 'copy', text: formatDuelInvitation(round, serializeDuelTurn(toDuelTurn(round))) });
    tx.addEffect({ type: 'notify', notice: { code: 'copiedCode' } });
    return DONE;
  },

  passKeyboard(tx) {
    const { round } = tx;
    if (!round || !getDuel(round)) return NO_DUEL;
    if (!round.finished) return err({ code: 'endTurnToPass' });
    const { game, seconds } = toDuelTurn(round);
    return beginRound(
      tx,
      createDuelRound(tx, game.deal, { counts: false, rival: { kind: 'neighbour', game, seconds } }),
    );
  },

  replayRival(tx) {
    const rival = getDuel(tx.round)?.rival;
    if (!rival) return err({ code: 'noRival' });
    return tx.round?.finished && !rival.pending
      ? openReplay(tx, { game: toReviewedGame(tx.round, rival.game), seconds: rival.seconds, cursor: 0, rival }, true)
      : RIVAL_IS_HIDDEN;
  },
};

/** Overrides of the general intents during a duel. */
export const duelInterceptors: Interceptors = {
  copyBoard(tx, _, next) {
    const round = getDisplayedRound(tx.state);
    return round && isCountedDuelTurn(round) ? err({ code: 'endTurnToCopy' }) : next();
  },

  copyResult(tx, _, next) {
    const { round } = tx;
    if (!round || !getDuel(round)) return next();
    if (!round.finished) return err({ code: 'endTurnForCode' });
    const text = serializeDuelTurn(toDuelTurn(round));
    const message = formatDuelInvitation(round, text);
    copyText(tx, message, { code: 'copiedCode' });
    return { ...DONE, text, message };
  },

  replayRecord(tx, { record }, next) {
    const isAnswering = (turn: Round) => getDuel(turn)?.rival && !turn.finished && turn.game.deal === record.deal;
    return record.duel && tx.state.openRounds.rounds.some(isAnswering) ? RIVAL_IS_HIDDEN : next();
  },
};

const createDuelRound = (tx: Transaction, deal: Deal, duel: Omit<Duel, 'kind'>): Round =>
  createRound(tx.context.id, createGame(DUEL_RULES, deal), { kind: 'duel', ...duel });

const withDuel = (round: Round, change: Partial<Duel>): Round => ({
  ...round,
  activity: { kind: 'duel', counts: true, ...getDuel(round), ...change },
});

function buildTurnResult(round: Round): CommandResult {
  const rival = getDuel(round)?.rival;
  return {
    ...DONE,
    code: serializeDuelTurn(toDuelTurn(round)),
    ...(rival && { outcome: decideDuel(round.game, rival.game).outcome }),
  };
}

/** Whether a duel turn is in progress. A result must not replace it on the table. */
const isInMidTurn = ({ round }: Transaction): boolean => round?.started === true && isInDuelTurn(round);

function startRivalSearch(tx: Transaction): CommandResult {
  const rival = getDuel(tx.round)?.rival;
  const strength = STRENGTHS.find((kind) => rival?.pending && kind === rival.kind);
  tx.removeSearches(({ purpose, game }) => purpose === 'rival' && game !== rival?.game);
  return rival && strength && tx.startSearch('rival', rival.game, { strength });
}

/** Stores the computer's turn. If the search failed (no `game`), the turn becomes an open challenge. */
export function handleRivalResult(tx: Transaction, _: Game, game?: Game): CommandResult {
  const rival = getDuel(tx.round)?.rival;
  if (!tx.round || !rival) return DONE;
  const round = withDuel(tx.round, { rival: game && { kind: rival.kind, game, seconds: 0 } });
  tx.setRound(round);
  if (round.finished && round.started) {
    const record = createGameRecord(round, { ...tx.context, order: round.playedAt ?? tx.context.order });
    tx.addEffect({ type: 'record', record: { ...record, writtenAt: tx.context.order } });
  }
  announceEnding(tx);
  return buildTurnResult(round);
}

/** Starts the computer's turn. Marks an open turn as practice if a search started on its deal in another game. */
export function reconcileDuels(tx: Transaction, before: State): void {
  startRivalSearch(tx);
  const { openRounds, searches } = tx.state;
  const newSearches = searches.filter(
    (search) => search.purpose !== 'rival' && search.purpose !== 'accuracy' && !before.searches.includes(search),
  );
  const assistedRounds = openRounds.rounds.filter(
    (turn) => isCountedDuelTurn(turn) && newSearches.some(({ game }) => isFromSameDeal(turn.game, game)),
  );
  if (assistedRounds.length === 0) return;
  const rounds = openRounds.rounds.map((round) =>
    assistedRounds.includes(round) ? markPlayed(withDuel(round, { counts: false }), tx.context.order) : round,
  );
  tx.set({ openRounds: { ...openRounds, rounds } });
  tx.addEffect({ type: 'notify', notice: { code: 'turnIsPractice' } });
}

/** Whether the game has the deal of `turn`, or is a pasted position with the same face-down cards. */
function isFromSameDeal(turn: Game, { rules, deal, start, variant }: Game): boolean {
  if (rules.game !== turn.rules.game || typeof deal === 'number')
    return rules.game === turn.rules.game && deal === turn.deal;
  return variant.pileSpecs.every(({ id }) => {
    const [{ cards, faceDown }, dealtCards] = [getPile(start, id), getPile(turn.start, id).cards.map(formatCard)];
    return id === 's' || cards.slice(0, faceDown).every((card, level) => formatCard(card) === dealtCards[level]);
  });
}

function showReply(tx: Transaction, { round, record }: OwnTurn, rival: Rival, isOwn: boolean): CommandResult {
  const { outcome } = decideDuel(round.game, rival.game);
  if (!rival.practice && !hasRecordedOutcome(record, rival)) {
    const baseRecord =
      record ?? createGameRecord(getDuel(round)?.answers ? round : withDuel(round, { rival: undefined }), tx.context);
    const duel = { ...baseRecord.duel, [buildReplyKey(rival)]: outcome };
    tx.addEffect({ type: 'record', record: { ...baseRecord, writtenAt: tx.context.order, duel } });
  }
  const answered = withDuel(round, { rival });
  if (isInMidTurn(tx)) tx.addEffect({ type: 'notify', notice: { code: 'ended', ending: buildDuelEnding(answered) } });
  else beginRound(tx, answered, isOwn ? { code: 'ownReply' } : undefined);
  return { ...DONE, outcome };
}

/** Only the first turn against a challenge counts: after it, the challenger's moves can be watched. */
function answerChallenge(
  tx: Transaction,
  history: readonly GameRecord[],
  turn: DuelTurn,
  isOwn: boolean,
): CommandResult {
  const { game, seconds } = turn;
  const challengeFingerprint = computeFingerprint(game);
  const existingRound = tx.state.openRounds.rounds.find(
    (round) =>
      getDuel(round)?.answers === challengeFingerprint && getDuel(round)?.rival?.seconds === seconds && !round.finished,
  );
  if (existingRound) return beginRound(tx, existingRound);

  const isRetry = history.some(({ duel, practice }) => duel?.[challengeFingerprint] && !practice);
  const practiceReason = isOwn ? 'ownCode' : turn.practice ? 'practiceCode' : isRetry ? 'answeredBefore' : undefined;
  const code =
    turn.answers && !isOwn && !isRetry ? (turn.practice ? 'strayPracticeReply' : 'strayReply') : practiceReason;
  const duel = {
    counts: !practiceReason,
    rival: { kind: 'colleague', game, seconds },
    answers: challengeFingerprint,
  } as const;
  return beginRound(tx, createDuelRound(tx, game.deal, duel), code && { code });
}
