import { err } from '../../engine/result';
import type { Rules } from '../../engine/variant';
import { findGame, createGame, resolveRules } from '../../games';
import type { GameOptions } from '../../games/game-type';
import { pickDeal, type DealPool } from '../../games/winnable';
import { createGameRecord } from '../../records/history/game-record';
import { getDaily, getActivityPolicy } from '../../records/rounds/activity';
import { findPreviousRound } from '../../records/rounds/open-rounds';
import { isUnfinished, createRound, withGame, type Round } from '../../records/rounds/round';
import { beginRound, resumeIfPaused } from '../play/round-updates';
import { closeReplay } from '../replay/reducer';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';

/** A new player gets easy deals until their win count reaches this. */
const EASY_DEAL_WIN_THRESHOLD = 3;

export const dealHandlers: IntentHandlers<
  'deal' | 'playDeal' | 'nextGame' | 'takeUp' | 'bringBack' | 'resume' | 'show'
> = {
  deal(tx, { options, isChoice }) {
    if (isChoice) tx.addEffect({ type: 'keepChoice', options });
    return dealFromOptions(tx, options);
  },

  playDeal(tx, { options }) {
    const game = tx.state.presence === 'closed' ? undefined : tx.round?.game.rules.game;
    const previousNotice = tx.state.ui.notice;
    const result = dealFromOptions(tx, { ...(game && { game }), ...options });
    const { notice } = tx.state.ui;
    const lastStandardDeal = findGame(tx.round?.game.rules.game)?.sharing.lastStandardDeal ?? 0;
    if (Number(options.deal) > lastStandardDeal) {
      const warning = { code: 'dealNumbersDiffer' } as const;
      tx.announce(warning);
      tx.updateUi({ notice: { ...warning, introduction: notice === previousNotice ? undefined : notice } });
    }
    return result;
  },

  nextGame(tx) {
    const { round } = tx;
    if (!round) return dealFromOptions(tx, {});
    const { game } = round.game.rules;
    const sameGameRounds = tx.state.openRounds.rounds.filter((candidate) => candidate.game.rules.game === game);
    const regularRound = sameGameRounds.find(({ activity }) => activity.kind === 'game');
    // A new deal would abandon a background regular round, so resume that instead. After an uncounted round, a counted
    // daily deal is resumed too.
    const shouldResume = (candidate: Round) =>
      candidate === regularRound || (getDaily(candidate)?.counts && !getActivityPolicy(round).counts);
    const unfinished = round === regularRound ? undefined : sameGameRounds.filter(isUnfinished).find(shouldResume);
    if (unfinished) return beginRound(tx, unfinished, { code: 'backToUnfinished' });
    // The rules of a daily deal or a duel were not the player's choice.
    const templateRound = round.activity.kind === 'daily' || round.activity.kind === 'duel' ? regularRound : round;
    const pool = templateRound?.activity.kind === 'game' ? templateRound.activity.pool : undefined;
    return templateRound
      ? dealFromPool(tx, templateRound.game.rules, pool ?? tx.state.settings.deals)
      : dealFromOptions(tx, { game });
  },

  takeUp(tx, { round }) {
    const local = tx.state.openRounds.rounds.find(({ id }) => id === round.id);
    if (!local || local.game.turns === round.game.turns) return beginRound(tx, local ?? round);
    // `round` is another window's copy of `local`, with different moves. Record `local` first, so that the history
    // keeps its line whatever the outcome.
    if (isUnfinished(local))
      tx.addEffect({ type: 'record', record: createGameRecord(local, { ...tx.context, order: local.playedAt ?? 1 }) });
    return beginRound(tx, {
      ...round,
      helped: round.helped || local.helped,
      finished: local.finished,
      playedAt: tx.context.order,
    });
  },

  bringBack(tx) {
    const { openRounds, mode } = tx.state;
    const round = mode.kind === 'replay' && mode.isSolution ? tx.round : findPreviousRound(openRounds);
    if (!round) return err({ code: 'noEarlierGame' });
    // Keep the open round's flags: help used or a win after a restart still applies to this round.
    const openRound = openRounds.rounds.find(({ id }) => id === round.id);
    return beginRound(
      tx,
      openRound && openRound !== round ? { ...withGame(openRound, round.game), elapsedMs: round.elapsedMs } : round,
    );
  },

  show(tx) {
    if (tx.state.mode.kind === 'empty') return dealFromOptions(tx, {});
    tx.addEffect({ type: 'reveal' });
    return DONE;
  },

  resume(tx) {
    if (tx.state.mode.kind === 'empty') return dealFromOptions(tx, {});
    closeReplay(tx);
    resumeIfPaused(tx);
    tx.addEffect({ type: 'reveal' });
    return DONE;
  },
};

/** Deals and begins a game. Missing `options` default to the settings. */
export function dealFromOptions(tx: Transaction, options: GameOptions): CommandResult {
  const { settings } = tx.state;
  const pool = (options.deals as DealPool | undefined) ?? settings.deals;
  return dealFromPool(tx, resolveRules({ ...settings.options, ...options }), pool, options.deal as number | undefined);
}

function dealFromPool(tx: Transaction, rules: Rules, pool: DealPool, dealNumber?: number): CommandResult {
  const isNewPlayer = pool === 'winnable' && tx.state.totals.won < EASY_DEAL_WIN_THRESHOLD;
  const game = createGame(rules, dealNumber ?? takeNextDeal(tx, rules, isNewPlayer ? 'easy' : pool));
  return beginRound(tx, createRound(tx.context.id, game, { kind: 'game', pool }));
}

export function takeNextDeal(tx: Transaction, rules: Rules, pool: DealPool): number {
  const { deal, bookmark } = pickDeal(rules, pool, tx.context.dealCursors, tx.context.random);
  if (bookmark) tx.addEffect({ type: 'bookmark', bookmark });
  return deal;
}
