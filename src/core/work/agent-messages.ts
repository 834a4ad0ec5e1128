import { sanitizeText } from '../../language/format';
import { t } from '../../language/message';

export const AGENT_REFUSALS = {
  needsAgent: () => t`The argument must be an object whose “agent” is claude, copilot, codex or cursor.`,
  agentsNeedNode: () => t`Klondike runs in the browser here, so it cannot reach a coding agent’s files.`,
  agentIsRemote: () =>
    t`In this remote window, agents run on the other machine and Klondike on this one, so hooks cannot reach it. Set Klondike to “workspace” in the setting “remote.extensionKind”, and install it there.`,
  agentConfigInvalid: ({ file, line }: { file: string; line: number }) =>
    t`{file} is not a valid hook configuration at line {line}. Nothing was changed. ${{ file: sanitizeText(file), line: String(line) }}`,
  agentConfigChanged: ({ file }: { file: string }) =>
    t`{file} changed after the preview. Run the command again. ${{ file: sanitizeText(file) }}`,
};

export const formatConnected = (agent: string): string =>
  t`{agent} is connected, from its next session on. If it asks you to review the new hooks, trust them. ${{ agent }}`;

export const formatDisconnected = (agent: string): string => t`{agent} has no Klondike hooks now. ${{ agent }}`;
