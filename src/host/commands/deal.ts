import { ok, err, type Result } from '../../engine/result';
import { GAMES } from '../../games';
import { t } from '../../language/message';
import { isAgendaSeries } from '../../records/puzzle/activity';
import { parseDealText } from '../../sharing/deal-text';
import { findPuzzleIds } from '../../sharing/puzzle-text';
import type { RefusalReason } from '../../core/text/refusals';
import type { GameOptions } from '../../games/game-type';
import { GAME_OPTION_VALUES } from '../../games/options';
import { DEAL_POOLS } from '../../games/winnable';
import { createOptionsSchema } from './arguments';
import { chooseGame } from './deal-chooser';
import {
  defineCommand,
  dispatchResult,
  defineIntentCommands,
  type ArgumentSchema,
  type CommandTable,
  type CommandContext,
} from './command';
import { dailyCommands } from './daily';
import { pasteCommands, playBoard } from './share-paste';
import { createPuzzleIntent, getDisplayedSeries } from './puzzle';
import { advanceAgenda, agendaCommands } from './daily-agenda';

const parseNewGameOptions: ArgumentSchema<GameOptions> = (argument) => {
  const { layout, ...rest } = Object(argument) as { layout?: unknown; deal?: unknown };
  const parsed = createOptionsSchema({ ...GAME_OPTION_VALUES, deals: DEAL_POOLS })(
    layout === undefined ? argument : rest,
  );
  if (layout === undefined || !parsed.ok) return parsed;
  if (typeof layout !== 'string') return err({ code: 'needsText' });
  return rest.deal === undefined ? ok({ ...parsed.value, layout }) : err({ code: 'dealOrLayout' });
};

const dealNewGame = (context: CommandContext, { layout, ...options }: GameOptions = {}) =>
  typeof layout === 'string' ? playBoard(context, layout, options) : context.dispatch({ type: 'deal', options });

/** Parses `text` as a deal, and falls back to a puzzle id only if that fails. */
function parseDealOrPuzzle(text: string): Result<GameOptions, RefusalReason> {
  const deal = parseDealText(text);
  const isPuzzle = !deal.ok && deal.reason.code !== 'dealTextTooLong' && findPuzzleIds(text).length > 0;
  return isPuzzle ? ok({ puzzle: text }) : deal;
}

/** The palette puts equal matches in the order of their titles, so none of these may match "New Game". */
const gameCommands: CommandTable = Object.fromEntries(
  GAMES.flatMap(({ id, command: name, messages }) => {
    const definition = defineCommand({
      getTitle: () => t`Deal a Fresh {game} Game ${{ game: messages.getName() }}`,
      argument: parseNewGameOptions,
      run: (context, gameOptions) => dealNewGame(context, { ...gameOptions, game: id }),
    });
    return name ? [[name, definition] as const] : [];
  }),
);

/** Commands that start or resume a game. */
export const dealCommands: CommandTable = {
  newGame: defineCommand({
    getTitle: () => t`New Game`,
    argument: parseNewGameOptions,
    run: dealNewGame,
  }),
  ...gameCommands,
  chooseGame: { getTitle: () => t`Choose a Game…`, keys: ['shift+n'], run: chooseGame },
  nextGame: {
    getTitle: () => t`Play Another of This Kind`,
    keys: [{ key: 'n', when: '!onDailyDeal && ended' }],
    when: 'game',
    run: (context) =>
      advanceAgenda(context, (state) => {
        const series = getDisplayedSeries(state);
        if (!series) return { type: 'nextGame' };
        return isAgendaSeries(series) ? undefined : createPuzzleIntent(context.session, state, series);
      }),
  },
  playDeal: defineCommand({
    getTitle: () => t`Play a Deal by Number…`,
    argument: (argument) =>
      typeof argument === 'string' || typeof argument === 'number'
        ? parseDealOrPuzzle(String(argument))
        : err({ code: 'needsDeal' }),
    async run(context, argument) {
      const parsed = argument
        ? ok(argument)
        : await context.dialogs.promptForInput(parseDealOrPuzzle, {
            title: t`Play a Deal`,
            prompt: t`Type a deal’s number, or paste a deal or a puzzle that someone shared.`,
            placeHolder: '617',
          });
      const id = parsed.ok ? parsed.value.puzzle : undefined;
      if (typeof id === 'string')
        return context.dispatch((state) => createPuzzleIntent(context.session, state, { id }));
      return dispatchResult(context, parsed, (gameOptions) => ({ type: 'playDeal', options: gameOptions }));
    },
  }),
  ...pasteCommands,
  ...agendaCommands,
  ...dailyCommands,
  ...defineIntentCommands({
    resume: { getTitle: () => t`Play Solitaire` },
    bringBack: { getTitle: () => t`Bring Back the Last Game` },
  }),
};
