import type { AgentEvent } from '../../core/work/agent-event';
import type { AgentFiles, CallFile } from '../platform/agent-files';
import { isWindowDirectory } from './agent-directories';
import { AGENT_IDS, AGENTS, CALLS_DIRECTORY } from './agent-hooks';

/** An interrupted agent sends no event, so an older `working` is not trusted at the start. */
const MAX_WORKING_AGE_MS = 10 * 60_000;
/** A shell may write a script's two lines separately, so a lone first line waits this long for the second. */
const TEXT_TIMEOUT_MS = 50;
/** The order of events whose files have the same modification time. */
const EVENT_TYPES = ['working', 'input', 'finished', 'call'] as const;

interface Call extends CallFile {
  readonly event: AgentEvent;
  readonly directory: string;
  readonly hasSecondLine: boolean;
}

/** Returns `[]` for a file with an unknown name or an unterminated last line. */
function parseCallFile(file: CallFile): Call[] {
  const [, source, typeName] = /^([a-z]+)-([a-z]+)(?:-\d+)?$/.exec(file.name) ?? [];
  const type = EVENT_TYPES.find((eventType) => eventType === typeName);
  const agentId = AGENT_IDS.find((id) => id === source);
  if (!type || (type === 'call' ? source !== 'script' : !agentId) || !file.text.endsWith('\n')) return [];
  const [directory = '', ...lines] = file.text
    .replace(/^\uFEFF/, '')
    .split(/\r?\n/)
    .slice(0, -1);
  const event = { type, agent: agentId ? AGENTS[agentId].name : '', text: agentId ? '' : lines.join(' ') };
  return [{ ...file, event, directory, hasSecondLine: lines.length > 0 }];
}

const getWriteKey = ({ name, modifiedMs, text }: CallFile) => `${name} ${modifiedMs} ${text}`;

/**
 * Emits one event for each write to the calls directory that belongs to this window, and at the start `working` for
 * each agent that still is. Returns a function that stops it.
 */
export function startCallReader(
  files: AgentFiles,
  getWorkspaceDirectories: () => readonly string[] | undefined,
  onEvent: (event: AgentEvent) => void,
  onError: (error: unknown) => void,
): () => void {
  const callsDirectory = files.resolvePath(CALLS_DIRECTORY);
  const getRank = ({ event }: Call) => EVENT_TYPES.indexOf(event.type);
  const readCalls = () =>
    files
      .readCallFiles(callsDirectory)
      .flatMap(parseCallFile)
      .sort((first, second) => first.modifiedMs - second.modifiedMs || getRank(first) - getRank(second));
  const isForWindow = ({ directory }: Call) => isWindowDirectory(files, directory, getWorkspaceDirectories());

  const initialCalls = readCalls();
  const lastWriteKeys = new Map(initialCalls.map((call) => [call.name, getWriteKey(call)]));
  const latestCalls = new Map(initialCalls.filter(isForWindow).map((call) => [call.event.agent, call]));
  for (const { event, modifiedMs } of latestCalls.values())
    if (event.type === 'working' && Math.abs(Date.now() - modifiedMs) < MAX_WORKING_AGE_MS) onEvent(event);

  let textTimer: ReturnType<typeof setTimeout> | undefined;
  function emitNewCalls(hasTextTimedOut = false): void {
    const newCalls = readCalls().filter((call) => lastWriteKeys.get(call.name) !== getWriteKey(call));
    const isPending = (call: Call) => call.event.type === 'call' && !call.hasSecondLine && !hasTextTimedOut;
    clearTimeout(textTimer);
    if (newCalls.some(isPending)) textTimer = setTimeout(() => emitNewCalls(true), TEXT_TIMEOUT_MS);
    for (const call of newCalls.filter((newCall) => !isPending(newCall))) {
      lastWriteKeys.set(call.name, getWriteKey(call));
      if (isForWindow(call)) onEvent(call.event);
    }
  }
  const stopWatching = files.watchDirectory(callsDirectory, emitNewCalls, onError);
  return () => {
    stopWatching();
    clearTimeout(textTimer);
  };
}
