import { isKeyBlocked } from '../../core/work/reducer';
import { DONE, isRefusal, type CommandResult } from '../../core/transaction';
import { ok } from '../../engine/result';
import { formatRefusal } from '../../core/text/refusals';
import type { Session } from '../session';
import { getErrorMessage, FileError } from '../storage/environment';
import { hintCommands } from './hint';
import { parseFileArgument, getPressedKey } from './arguments';
import { reviewCommands } from './review';
import type { Command, CommandTable, CommandContext } from './command';
import { dealCommands } from './deal';
import { ChosenFile, type Dialogs } from './dialogs';
import { duelCommands } from './duel';
import { tableCommands } from './table';
import { replayCommands } from './replay';
import { playCommands } from './play';
import { puzzleCommands } from './puzzle';
import { shareCommands } from './share';
import { statisticsCommands } from './statistics';
import { workCommands } from './work';
import { agentCommands } from './work-agents';
import { setUpCommands } from './setup';

export const COMMANDS: CommandTable = {
  ...dealCommands,
  ...playCommands,
  ...hintCommands,
  ...reviewCommands,
  ...puzzleCommands,
  ...setUpCommands,
  ...duelCommands,
  ...shareCommands,
  ...replayCommands,
  ...statisticsCommands,
  ...tableCommands,
  ...workCommands,
  ...agentCommands,
};

/** Runs a command by its name, and resolves to its public result. */
export async function runCommand(
  session: Session,
  dialogs: Dialogs,
  name: string,
  rawArgument?: unknown,
): Promise<unknown> {
  const { store } = session;
  if (COMMANDS[name]?.keys && getPressedKey(rawArgument) !== undefined && isKeyBlocked(store.state, name)) return DONE;
  const context: CommandContext = {
    session,
    dialogs,
    dispatch(intent) {
      // A command that dispatches has no more dialogs to show.
      session.reportRejection('returning the focus', dialogs.restoreFocus());
      return store.dispatch(intent);
    },
    run: (otherName) => runCommand(session, dialogs, otherName),
  };
  // A game copied from another window may have advanced there since it was loaded.
  if (!store.state.ownsOpenRounds && store.state.presence === 'closed')
    session.reportRejection('loading', session.load());
  const result = await validateAndRun(context, COMMANDS[name], rawArgument).catch((error: unknown) => {
    session.environment.logError(`running klondike.${name}`, error);
    const reason = {
      code: error instanceof FileError ? 'fileFailed' : 'fault',
      cause: getErrorMessage(error),
    } as const;
    return context.dispatch({ type: 'refused', reason });
  });
  return isRefusal(result) ? { ok: false, reason: formatRefusal(result.reason) } : result;
}

async function validateAndRun(
  context: CommandContext,
  command: Command | undefined,
  rawArgument: unknown,
): Promise<CommandResult> {
  // A title bar button passes its editor's URI, which is ignored.
  const isAbsent =
    rawArgument === undefined ||
    rawArgument === null ||
    (rawArgument instanceof ChosenFile && command?.argument !== parseFileArgument);
  const argument = isAbsent || !command?.argument ? ok(undefined) : command.argument(rawArgument);
  return argument.ok
    ? command?.run(context, argument.value)
    : context.dispatch({ type: 'refused', reason: argument.reason });
}
