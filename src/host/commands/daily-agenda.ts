import type { PlayerIntent } from '../../core/intent';
import { getCurrentRound, type State } from '../../core/state';
import { DONE, type CommandResult } from '../../core/transaction';
import { t } from '../../language/message';
import { buildAgenda, listNextAgendaItems } from '../../records/daily/agenda';
import type { Session } from '../session';
import { loadAgendaInputs } from '../daily/agenda-inputs';
import type { CommandTable, CommandContext } from './command';
import { createPuzzleIntent } from './puzzle';

export const agendaCommands: CommandTable = {
  today: { getTitle: () => t`Today`, run: ({ dialogs }) => Promise.resolve(showToday(dialogs)) },
  nextOfToday: {
    getTitle: () => t`Next Daily Challenge`,
    keys: [{ key: 'n', when: 'onDailyDeal && ended' }],
    run: (context) => advanceAgenda(context, () => undefined),
  },
};

function showToday(dialogs: CommandContext['dialogs']): CommandResult {
  dialogs.revealToday();
  return DONE;
}

/** Dispatches the override intent, or else starts today's next agenda item. Shows Today if none remains. */
export async function advanceAgenda(
  { session, dialogs, dispatch }: CommandContext,
  getOverrideIntent: (state: State) => Promise<PlayerIntent> | PlayerIntent | undefined,
): Promise<CommandResult> {
  // The remaining items are known only when the command is dequeued.
  const agenda = { isDone: false };
  const result = await dispatch(async (state) => {
    const intent = (await getOverrideIntent(state)) ?? (await findNextAgendaIntent(session, state));
    agenda.isDone = !intent;
    return intent ?? { type: 'refused', reason: { code: 'cancelled' } };
  });
  return agenda.isDone ? showToday(dialogs) : result;
}

async function findNextAgendaIntent(session: Session, state: State): Promise<PlayerIntent | undefined> {
  const inputs = await loadAgendaInputs(session);
  for (const { kind, id } of listNextAgendaItems(buildAgenda(inputs), getCurrentRound(state))) {
    if (kind === 'deal') return { type: 'dailyDeal', game: id, results: inputs.results };
    const intent = await createPuzzleIntent(
      session,
      state,
      kind === 'puzzle' ? { id, daily: true } : { id, mistake: 'due' },
    );
    if (intent.type !== 'refused') return intent;
  }
  return undefined;
}
