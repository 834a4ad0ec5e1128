import { formatSetupTitle } from '../../core/setup/messages';
import { getOpenDraft } from '../../core/setup/state';
import { formatDealName, formatRoundStats, formatRoundTitle } from '../../core/text/captions';
import { DONE, type CommandResult } from '../../core/transaction';
import { listSlots } from '../../engine/setup';
import { formatCaption, formatDate } from '../../language/format';
import { t } from '../../language/message';
import { formatMoveCount } from '../../language/names';
import { listSendableTurns } from '../../records/duel/own-turns';
import type { GameRecord } from '../../records/history/game-record';
import { getDuel, getPuzzleActivity } from '../../records/rounds/activity';
import { findAbandonedRound, isResumable } from '../../records/rounds/open-rounds';
import { computeRoundStats, type Round } from '../../records/rounds/round';
import { isDraftResumable, type Draft } from '../../records/setup/draft';
import type { CommandContext } from './command';
import type { PickerRow } from './dialogs';
import { createNewGameRows, createOptionRows } from './new-game-rows';

const hasCodeToSend = (round: Round) => {
  const duel = getDuel(round);
  return round.finished && duel && (!duel.rival || duel.answers);
};

/** Shows a picker of games in progress, new games, other modes and unsent duel codes. */
export async function chooseGame(context: CommandContext): Promise<CommandResult> {
  const { store, storage } = context.session;
  await context.session.flush();
  const { openRounds } = store.state;
  const openDraft = getOpenDraft(store.state);
  const ownRounds = openRounds.rounds.filter(
    (round, index) =>
      isResumable(round) || (index > 0 ? hasCodeToSend(round) : getPuzzleActivity(round)?.state === 'open'),
  );
  const otherRounds = await context.session.awaitWithFallback(
    'reading the saves',
    storage.findRoundsElsewhere(openRounds),
    [],
  );
  const otherDrafts = await context.session.awaitWithFallback(
    'reading the saves',
    storage.findDraftsElsewhere(openRounds),
    [],
  );
  const ownDrafts = openRounds.drafts?.filter(isDraftResumable) ?? [];
  const suspendedRounds = [...ownRounds, ...otherRounds];
  // The current round or draft comes first, so that Enter resumes it.
  const inProgressRows = [
    ...ownDrafts.filter((draft) => draft === openDraft).map((draft) => createDraftRow(context, draft)),
    ...ownRounds.map((round) => createRoundRow(context, round)),
    ...ownDrafts.filter((draft) => draft !== openDraft).map((draft) => createDraftRow(context, draft)),
    ...otherRounds.map((round) => createRoundRow(context, round)),
    ...otherDrafts.map((draft) => ({ ...createDraftRow(context, draft), detail: t`From another window.` })),
  ];
  const history = await context.session.awaitWithFallback('reading the history', storage.history.readGames(), []);
  const unsentTurns = listSendableTurns(history).filter(
    ({ id }) => ![openRounds.rounds[0], ...suspendedRounds].some((round) => round?.id === id),
  );
  const createCommandRow = (icon: string, label: string, commandName: string, description?: string): PickerRow => ({
    label: `$(${icon}) ${label}`,
    description,
    choose: () => context.run(commandName).then(() => DONE),
  });
  return context.dialogs.showQuickPick(t`Choose a Game`, [
    ...(inProgressRows.length > 0 ? [{ label: t`In progress` }] : []),
    ...inProgressRows,
    { label: t`New game` },
    ...createNewGameRows(context),
    { label: t`More` },
    createCommandRow('calendar', t`Today`, 'today', t`daily deals and puzzles, the same for everyone`),
    createCommandRow('extensions', t`Solve a puzzle`, 'puzzle', t`a goal in a few moves`),
    ...createOptionRows(context),
    createCommandRow('symbol-number', t`Play a deal by its number…`, 'playDeal'),
    createCommandRow('edit', t`Set up a position`, 'setUp', t`for help with a game on another table`),
    createCommandRow('clippy', t`Play a pasted board`, 'playBoard', t`from the clipboard`),
    createCommandRow('organization', t`Duel a colleague`, 'newDuel', t`the same deal, open cards, a code to send`),
    createCommandRow('hubot', t`Duel the computer…`, 'duelComputer'),
    createCommandRow('mail', t`Accept a duel…`, 'acceptDuel'),
    ...(unsentTurns.length > 0 ? [{ label: t`Your duel turns` }] : []),
    ...unsentTurns.map((record) => createTurnRow(context, record)),
  ]);
}

function createDraftRow({ dispatch }: CommandContext, draft: Draft): PickerRow {
  const count = listSlots(draft.setup).filter(({ card }) => card).length;
  return {
    label: `$(edit) ${formatSetupTitle(draft.setup.variant.rules)}`,
    description: t`{count, plural, one {# card entered} other {# cards entered}} ${{ count }}`,
    choose: () => dispatch({ type: 'takeUpDraft', draft }),
  };
}

function createRoundRow({ session, dispatch }: CommandContext, round: Round): PickerRow {
  const { openRounds } = session.store.state;
  const isOwn = openRounds.rounds.some(({ id, game }) => id === round.id && game === round.game);
  const isOnTable = isOwn && openRounds.rounds[0]?.id === round.id && !openRounds.isDraftOpen;
  const abandonedRound = findAbandonedRound(openRounds, round);
  const originDetail = abandonedRound
    ? t`From another window or machine. Taking it up abandons your game ({deal}). ${{ deal: formatDealName(abandonedRound.game.deal) }}`
    : t`From another window or machine, or another way in which it was played.`;
  return {
    label: `$(debug-continue) ${round.finished ? t`{title}: your code and result ${{ title: formatRoundTitle(round) }}` : formatRoundTitle(round)}`,
    description: getPuzzleActivity(round)
      ? undefined
      : formatCaption(formatDealName(round.game.deal), formatRoundStats(computeRoundStats(round))),
    detail: isOwn ? undefined : originDetail,
    choose: () => dispatch(isOnTable ? { type: 'resume' } : { type: 'takeUp', round }),
  };
}

function createTurnRow({ dispatch }: CommandContext, record: GameRecord): PickerRow {
  const { answers, deal, moveCount, endedAt } = record;
  return {
    label: `$(mail) ${answers ? t`Duel: your reply’s code` : t`Duel: your code, not yet answered`}`,
    description: formatCaption(formatDealName(deal), formatMoveCount(moveCount), formatDate(endedAt)),
    choose: () => dispatch({ type: 'showTurn', record }),
  };
}
