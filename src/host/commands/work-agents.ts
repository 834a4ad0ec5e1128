import type { RefusalReason } from '../../core/text/refusals';
import { CANCELLED, type CommandResult } from '../../core/transaction';
import { formatConnected, formatDisconnected } from '../../core/work/agent-messages';
import { t } from '../../language/message';
import type { AgentFiles } from '../platform/agent-files';
import { getErrorMessage } from '../storage/environment';
import { getConfigPath, planConfigChange } from '../work/agent-connection';
import { AGENT_IDS, AGENTS, type AgentId } from '../work/agent-hooks';
import { JsoncError } from '../work/jsonc-edits';
import { createEnumSchema } from './arguments';
import { defineCommand, type CommandContext, type CommandTable } from './command';

type Action = 'connect' | 'disconnect';

const parseAgentId = createEnumSchema(AGENT_IDS, { code: 'needsAgent' });

async function changeConfig(
  { dialogs, dispatch, session }: CommandContext,
  files: AgentFiles,
  agentId: AgentId,
  action: Action,
  isInteractive: boolean,
): Promise<CommandResult> {
  const refuse = (reason: RefusalReason) => dispatch({ type: 'refused', reason });
  const file = getConfigPath(files, agentId);
  try {
    const change = await planConfigChange(files, agentId, action);
    if (change.after !== change.before) {
      if (isInteractive && !(await dialogs.confirmFileChange(file, change.before ?? '', change.after ?? '')))
        return CANCELLED;
      if (!(await change.apply())) return await refuse({ code: 'agentConfigChanged', file });
    }
  } catch (error) {
    if (error instanceof JsoncError) return refuse({ code: 'agentConfigInvalid', file, line: error.line });
    session.environment.logError(`changing ${file}`, error);
    return refuse({ code: 'fileFailed', cause: `${file}: ${getErrorMessage(error)}` });
  }
  if (isInteractive)
    dialogs.showInformation((action === 'connect' ? formatConnected : formatDisconnected)(AGENTS[agentId].name));
  return { ok: true, file };
}

const defineAgentCommand = (action: Action, getTitle: () => string) =>
  defineCommand({
    getTitle,
    argument: (argument) => parseAgentId((Object(argument) as { agent?: unknown }).agent),
    async run(context, agentId) {
      const loaded = await context.dialogs.loadAgentFiles();
      if (!loaded.ok) return context.dispatch({ type: 'refused', reason: loaded.reason });
      const files = loaded.value;
      if (agentId) return changeConfig(context, files, agentId, action, false);
      const rows = AGENT_IDS.map((id) => ({
        label: AGENTS[id].name,
        description: getConfigPath(files, id),
        choose: () => changeConfig(context, files, id, action, true),
      }));
      return context.dialogs.showQuickPick(getTitle(), rows);
    },
  });

/** Commands that add and remove the hooks in a coding agent's configuration. */
export const agentCommands: CommandTable = {
  connectAgent: defineAgentCommand('connect', () => t`Connect a Coding Agent…`),
  disconnectAgent: defineAgentCommand('disconnect', () => t`Disconnect an Agent…`),
};
