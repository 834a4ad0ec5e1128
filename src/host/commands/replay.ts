import { getCurrentRound } from '../../core/state';
import type { CommandResult } from '../../core/transaction';
import { getRecordOutcome, buildRecordSummary } from '../../core/statistics/view';
import { ok } from '../../engine/result';
import type { GameRecord } from '../../records/history/game-record';
import { countMoves, getLines } from '../../records/fields/lines';
import { formatDealName } from '../../core/text/captions';
import { formatCaption, formatDate } from '../../language/format';
import { t } from '../../language/message';
import { formatMoveCount } from '../../language/names';
import { defineCommand, defineIntentCommands, type CommandTable, type CommandContext } from './command';
import type { PickerRow } from './dialogs';

const PAGE_SIZE = 500;
const OUTCOME_ICONS = { won: 'check', lost: 'close', tie: 'dash', played: 'dash' };

/** Commands that replay an ended game, and play on from it. */
export const replayCommands: CommandTable = {
  browseHistory: { getTitle: () => t`Review a Game from the History…`, run: browseHistory },
  replayGame: defineCommand({
    getTitle: () => t`Replay This Game`,
    when: 'over',
    argument: (argument) => ok(typeof argument === 'string' ? argument : undefined),
    async run(context, id) {
      const { storage } = context.session;
      // Whether there is a finished game to replay is known only when the command is dequeued.
      const needs = { list: false };
      const result = await context.dispatch(async (state) => {
        if (id === undefined) {
          needs.list = !getCurrentRound(state)?.finished || state.mode.kind === 'replay';
          return needs.list ? { type: 'refused', reason: { code: 'cancelled' } } : { type: 'replayRound' };
        }
        const record = (await storage.history.readGames()).find((game) => game.id === id);
        return record ? { type: 'replayRecord', record } : { type: 'refused', reason: { code: 'notInHistory' } };
      });
      return needs.list ? browseHistory(context) : result;
    },
  }),
  ...defineIntentCommands({
    replayRival: { getTitle: () => t`Watch the Rival’s Game`, when: 'game && duel == rival && !inDuelTurn' },
    playOn: { getTitle: () => t`Play On from Here`, keys: [{ key: 'y', when: 'replaying' }], when: 'replaying' },
    tryDealAgain: { getTitle: () => t`Practise This Deal`, when: 'replaying' },
  }),
};

async function browseHistory(context: CommandContext): Promise<CommandResult> {
  await context.session.flush();
  const games = await context.session.storage.history.readGames();
  return games.length > 0
    ? pickGame(context, games)
    : context.dispatch({ type: 'refused', reason: { code: 'historyIsEmpty' } });
}

/** Shows `games` newest first, in pages of `PAGE_SIZE`. */
function pickGame(context: CommandContext, games: readonly GameRecord[]): Promise<CommandResult> {
  const earlierGames = games.slice(0, -PAGE_SIZE);
  const rows = games
    .slice(-PAGE_SIZE)
    .reverse()
    .flatMap((record) => createRecordRows(context, record));
  const nextPageRow = { label: `$(history) ${t`Earlier games…`}`, choose: () => pickGame(context, earlierGames) };
  return context.dialogs.showQuickPick(t`Review a Game`, earlierGames.length > 0 ? [...rows, nextPageRow] : rows);
}

/** Returns a row for the main line of `record`, followed by one for each alternative line. */
function createRecordRows({ dispatch }: CommandContext, record: GameRecord): PickerRow[] {
  const { result, title, detail, endedAt } = buildRecordSummary(record);
  return getLines(record).map((line, index) => ({
    label:
      index === 0
        ? `$(${OUTCOME_ICONS[getRecordOutcome(record)]}) ${t`{result}: {title} ${{ result, title }}`}`
        : `$(blank) $(git-branch) ${t`Another line of this game`}`,
    description:
      index === 0
        ? formatCaption(detail, formatDate(endedAt))
        : formatCaption(formatDealName(record.deal), formatMoveCount(countMoves(line))),
    choose: () => dispatch({ type: 'replayRecord', record: { ...record, moves: line }, isForReview: true }),
  }));
}
