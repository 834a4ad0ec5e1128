import { isDate } from '../../engine/calendar';
import { ok, err } from '../../engine/result';
import { DAILY_GAMES } from '../../games';
import { t } from '../../language/message';
import { loadDailyResults } from '../daily/agenda-inputs';
import { defineCommand, type ArgumentSchema, type CommandTable, type CommandContext } from './command';

interface DailyArgument {
  readonly game?: string;
  readonly date?: string;
}

const parseDailyArgument: ArgumentSchema<DailyArgument> = (argument) => {
  const { game, date } = Object(argument) as { game?: unknown; date?: unknown };
  const values = DAILY_GAMES.map(({ id }) => id);
  const gameId = values.find((id) => id === game);
  if (game !== gameId) return err({ code: 'badValue', name: 'game', values });
  return date === undefined || isDate(date) ? ok({ game: gameId, date }) : err({ code: 'needsDate' });
};

const playDailyDeal = (context: CommandContext, daily: DailyArgument = {}) =>
  context.dispatch(async () => {
    await context.session.editor.ensureTimeZone();
    return { type: 'dailyDeal', ...daily, results: await loadDailyResults(context.session) };
  });

export const dailyCommands: CommandTable = {
  dailyDeal: defineCommand({ getTitle: () => t`Daily Deal`, argument: parseDailyArgument, run: playDailyDeal }),
};
