/** An event from a coding agent's hook, or a `call` from a script. */
export interface AgentEvent {
  readonly type: 'working' | 'input' | 'finished' | 'call';
  /** The agent's display name, or `''` for a script. */
  readonly agent: string;
  /** A script's text, or `''`. */
  readonly text: string;
}
