/** An editor event that pauses the game. */
export interface WorkInterruption {
  /** `bell` is a bell or a notification sequence in a terminal command's output. `agent` is a coding agent's hook. */
  readonly source: 'task' | 'terminal' | 'bell' | 'agent' | 'debugger' | 'debugEnd' | 'caller';
  /** A task name, command line, agent name, debug session name or caller's text. */
  readonly name: string;
  readonly exitCode?: number;
  /** The text of a notification sequence, or `''` for a bell. */
  readonly text?: string;
  /** Whether an agent is blocked on the player's answer. */
  readonly needsAnswer?: boolean;
}

/** The running work that the table names. An agent's turn has no `name` or `startTicks`. */
export interface AwaitedWork {
  readonly name?: string;
  readonly startTicks?: number;
}

export const isFailure = ({ exitCode = 0 }: WorkInterruption): boolean => exitCode !== 0;

/** A bell does not say whether its program is blocked, so it ranks as a question. */
export const isQuestion = ({ source, needsAnswer = false }: WorkInterruption): boolean =>
  needsAnswer || source === 'bell';
