import { err } from '../../engine/result';
import { DEFAULT_GAME, findGame, createGame, resolveRules } from '../../games';
import { hasWonDaily } from '../../records/daily/results';
import { getDaily, getActivityPolicy } from '../../records/rounds/activity';
import { createRound } from '../../records/rounds/round';
import { beginRound } from '../play/round-updates';
import type { IntentHandlers } from '../transaction';

export const dailyHandlers: IntentHandlers<'dailyDeal'> = {
  dailyDeal(tx, { results, game = DEFAULT_GAME.id, date = tx.context.today }) {
    const { today, id } = tx.context;
    const isWon = hasWonDaily(results, date, game);
    const dailyRounds = tx.state.openRounds.rounds.filter(
      (round) => getDaily(round)?.date === date && round.game.rules.game === game,
    );
    // A won round that a statistics reset removed from `results` must not block a new round that counts.
    const existing = dailyRounds.find((round) =>
      getActivityPolicy(round).counts ? !round.finished || isWon : !round.finished && isWon,
    );
    if (existing) return beginRound(tx, existing);
    const daily = findGame(game)?.getDailyDeal?.(date);
    if (!daily || date > today) return err({ code: 'dailyIsNotOut' });
    const activity = { kind: 'daily', counts: !isWon, date, isLate: date < today } as const;
    return beginRound(tx, createRound(id, createGame(resolveRules({ game }), daily.deal), activity));
  },
};
