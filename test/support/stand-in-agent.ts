import { parse } from 'jsonc-parser';
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Text of the conversation, which is in every payload and must never reach the disk. */
export const CONVERSATION_TEXT = 'confidential conversation text';

type StandInEvent = 'working' | 'toolFinished' | 'input' | 'idle' | 'finished';

/** Each agent's published format. It is independent of the extension's table, so that it checks that table. */
const FORMATS = {
  claude: {
    files: '.claude/settings.json',
    events: {
      working: ['UserPromptSubmit'],
      toolFinished: ['PostToolUse', 'Bash'],
      input: ['Notification', 'permission_prompt'],
      idle: ['Notification', 'idle_prompt'],
      finished: ['Stop'],
    },
  },
  copilot: {
    files: '.copilot/hooks/*.json',
    events: {
      working: ['userPromptSubmitted'],
      toolFinished: ['postToolUse', 'bash'],
      input: ['notification', 'permission_prompt'],
      idle: ['notification', 'shell_completed'],
      finished: ['agentStop'],
    },
  },
  codex: {
    files: '.codex/hooks.json',
    events: {
      working: ['UserPromptSubmit'],
      toolFinished: ['PostToolUse', 'Bash'],
      input: ['PermissionRequest', 'Bash'],
      finished: ['Stop'],
    },
  },
  cursor: { files: '.cursor/hooks.json', events: { working: ['beforeSubmitPrompt'], finished: ['stop'] } },
};

/** Reads an agent's user-level hook configuration in `homeDirectory`, and runs its commands as that agent would. */
export class StandInAgent {
  constructor(
    private readonly homeDirectory: string,
    private readonly agentId: keyof typeof FORMATS,
    private readonly workingDirectory: string,
  ) {}

  /** Runs the hooks for `event`, asserts that each succeeds with no output, and returns their count. */
  async emit(event: StandInEvent): Promise<number> {
    const [eventName, matchedValue] = FORMATS[this.agentId].events[event] ?? [];
    assert.ok(eventName, `${this.agentId} has no event for "${event}".`);
    const commands = this.readCommands(eventName, matchedValue);
    for (const command of commands) await this.runCommand(command, eventName, matchedValue);
    return commands.length;
  }

  private readCommands(eventName: string, matchedValue = ''): string[] {
    const { agentId, homeDirectory } = this;
    return globSync(FORMATS[agentId].files, { cwd: homeDirectory }).flatMap((file) => {
      const errors = [];
      const config = parse(readFileSync(join(homeDirectory, file), 'utf8'), errors);
      assert.deepEqual(errors, [], `${file} is malformed.`);
      if (agentId === 'copilot' || agentId === 'cursor') assert.equal(config.version, 1);
      const entries = (config.hooks?.[eventName] ?? []).filter(
        ({ matcher }) => !matcher || new RegExp(`^(?:${matcher})$`).test(matchedValue),
      );
      if (agentId === 'cursor') return entries.map(({ command }) => command);
      const handlers = agentId === 'copilot' ? entries : entries.flatMap(({ hooks }) => hooks);
      return handlers
        .filter(({ type }) => type === 'command')
        .map((handler) => (agentId === 'copilot' ? (handler.bash ?? handler.command) : handler.command));
    });
  }

  private async runCommand(command: string, eventName: string, matchedValue?: string): Promise<void> {
    const { agentId, homeDirectory, workingDirectory } = this;
    const child = spawn(agentId === 'copilot' ? 'bash' : '/bin/sh', ['-c', command], {
      // Cursor runs a user-level hook in its own configuration directory.
      cwd: agentId === 'cursor' ? join(homeDirectory, '.cursor') : workingDirectory,
      env: {
        HOME: homeDirectory,
        PATH: '/usr/bin:/bin',
        ...(['claude', 'cursor'].includes(agentId) && { CLAUDE_PROJECT_DIR: workingDirectory }),
        ...(agentId === 'cursor' && { CURSOR_PROJECT_DIR: workingDirectory }),
      },
    });
    const failures: string[] = [];
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => failures.push(String(chunk)));
    child.stdin.on('error', (error) => failures.push(error.message));
    const payload = {
      hook_event_name: eventName,
      ...(agentId === 'cursor' ? { workspace_roots: [workingDirectory] } : { cwd: workingDirectory }),
      [/^notification$/i.test(eventName) ? 'notification_type' : 'tool_name']: matchedValue,
      // Larger than a pipe's buffer, so a hook that does not read it breaks the pipe.
      prompt: CONVERSATION_TEXT.repeat(10_000),
    };
    child.stdin.end(JSON.stringify(payload));
    const [exitCode] = await once(child, 'close');
    assert.deepEqual({ exitCode, failures }, { exitCode: 0, failures: [] });
  }
}
