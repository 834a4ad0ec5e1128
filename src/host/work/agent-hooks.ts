// The hook entries of each coding agent. docs/agents.md lists the source of each format.
import type { AgentEvent } from '../../core/work/agent-event';

export const AGENT_IDS = ['claude', 'copilot', 'codex', 'cursor'] as const;
export type AgentId = (typeof AGENT_IDS)[number];

interface HookCommands {
  readonly sh: string;
  readonly powershell: string;
}

interface Agent {
  readonly name: string;
  /** The configuration directory, relative to the home directory. */
  readonly configDirectory: string;
  /** The environment variable that overrides `configDirectory`. */
  readonly configDirectoryVariable?: string;
  readonly configFile: string;
  /** The top-level `version` that the file needs. */
  readonly configVersion?: number;
  /** The environment variable that holds the project directory. Defaults to the hook's working directory. */
  readonly projectVariable?: string;
  /** Maps the agent's event names to ours. An `input` event may be restricted by `matcher`. */
  readonly events: Readonly<Record<string, { readonly type: AgentEvent['type']; readonly matcher?: string }>>;
  createEntry(commands: HookCommands, isWindows: boolean): object;
}

const WORKING = { type: 'working' } as const;
const INPUT = { type: 'input' } as const;
const FINISHED = { type: 'finished' } as const;
const INPUT_NOTIFICATION = { type: 'input', matcher: 'permission_prompt|elicitation_dialog' } as const;

/** For an agent whose Windows shell varies. `script` has no `$` or `"`, so no outer shell alters it. */
const wrapPowerShell = (script: string) => `powershell -NoProfile -Command "${script}"`;

export const AGENTS: Readonly<Record<AgentId, Agent>> = {
  claude: {
    name: 'Claude Code',
    configDirectory: '.claude',
    configDirectoryVariable: 'CLAUDE_CONFIG_DIR',
    configFile: 'settings.json',
    projectVariable: 'CLAUDE_PROJECT_DIR',
    events: {
      UserPromptSubmit: WORKING,
      PostToolUse: WORKING,
      PermissionRequest: INPUT,
      Notification: INPUT_NOTIFICATION,
      Stop: FINISHED,
      StopFailure: FINISHED,
    },
    createEntry: ({ sh, powershell }, isWindows) => ({
      hooks: [{ type: 'command', ...(isWindows ? { shell: 'powershell', command: powershell } : { command: sh }) }],
    }),
  },
  copilot: {
    name: 'Copilot',
    configDirectory: '.copilot',
    configDirectoryVariable: 'COPILOT_HOME',
    configFile: 'hooks/klondike.json',
    configVersion: 1,
    events: {
      userPromptSubmitted: WORKING,
      postToolUse: WORKING,
      notification: INPUT_NOTIFICATION,
      agentStop: FINISHED,
    },
    // `cwd` is relative to the repository root.
    createEntry: ({ sh, powershell }) => ({ type: 'command', bash: sh, powershell, cwd: '.' }),
  },
  codex: {
    name: 'Codex',
    configDirectory: '.codex',
    configDirectoryVariable: 'CODEX_HOME',
    configFile: 'hooks.json',
    events: { UserPromptSubmit: WORKING, PostToolUse: WORKING, PermissionRequest: INPUT, Stop: FINISHED },
    createEntry: ({ sh, powershell }, isWindows) => ({
      hooks: [{ type: 'command', command: isWindows ? wrapPowerShell(powershell) : sh }],
    }),
  },
  cursor: {
    name: 'Cursor',
    configDirectory: '.cursor',
    configFile: 'hooks.json',
    configVersion: 1,
    projectVariable: 'CURSOR_PROJECT_DIR',
    events: { beforeSubmitPrompt: WORKING, stop: FINISHED },
    createEntry: ({ sh, powershell }, isWindows) => ({ command: isWindows ? wrapPowerShell(powershell) : sh }),
  },
};

/** Relative to the home directory. */
export const CALLS_DIRECTORY = '.klondike/calls';
/** Concurrent hooks write different files. The count is odd because Windows process ids are multiples of 4. */
const SLOT_COUNT = 7;

/** The start of the paths that the hooks of `agentId` write. It also identifies those hooks in a configuration. */
export const getCallPathPrefix = (agentId: AgentId): string => `${CALLS_DIRECTORY}/${agentId}-`;

/** Both commands discard stdin rather than leave it unread, because an agent may report a broken pipe as a failure. */
function createHookCommands(agentId: AgentId, type: AgentEvent['type']): HookCommands {
  const { projectVariable } = AGENTS[agentId];
  const path = `~/${getCallPathPrefix(agentId)}${type}-`;
  const shDirectory = projectVariable ? `\${${projectVariable}:-$PWD}` : '$PWD';
  // `Combine` returns its second argument if that is absolute, and its first if the second is empty.
  const powershellDirectory = projectVariable
    ? `[IO.Path]::Combine((Get-Location).Path, [string][Environment]::GetEnvironmentVariable('${projectVariable}'))`
    : '(Get-Location).Path';
  return {
    // An agent may use the login shell, which need not be POSIX.
    sh:
      `sh -c 'exec >/dev/null 2>&1; umask 077; mkdir -p ~/${CALLS_DIRECTORY}; ` +
      `printf "%s\\n" "${shDirectory}" >${path}$(($$ % ${SLOT_COUNT})); cat; exit 0'`,
    powershell:
      'try { [void](New-Item -Force -ItemType File -ErrorAction Stop ' +
      `-Path ('${path}' + [Diagnostics.Process]::GetCurrentProcess().Id % ${SLOT_COUNT}) ` +
      `-Value (${powershellDirectory} + [char]10)); [void][Console]::In.ReadToEnd() } catch {}; exit 0`,
  };
}

/** Returns the entry to add for each of the agent's event names. */
export function createHookEntries(agentId: AgentId, isWindows: boolean): [eventName: string, entry: object][] {
  const agent = AGENTS[agentId];
  return Object.entries(agent.events).map(([eventName, { type, matcher }]) => [
    eventName,
    { ...(matcher && { matcher }), ...agent.createEntry(createHookCommands(agentId, type), isWindows) },
  ]);
}
