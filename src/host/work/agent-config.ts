// Adds and removes the hooks in the text of an agent's configuration. `undefined` stands for a missing file.
import { getNodeValue, type Node } from 'jsonc-parser';
import { AGENTS, createHookEntries, getCallPathPrefix, type AgentId } from './agent-hooks';
import { appendChild, findValue, hasComments, parseObject, removeChild } from './jsonc-edits';

const isBlank = (text: string) => text.trim() === '';

function appendEntry(text: string, eventName: string, entry: object): string {
  const root = parseObject(text);
  const hooks = findValue(text, root, 'hooks', 'object');
  if (!hooks) return appendChild(text, root, { [eventName]: [entry] }, 'hooks');
  const entries = findValue(text, hooks, eventName, 'array');
  if (!entries) return appendChild(text, hooks, [entry], eventName);
  return appendChild(text, entries, entry);
}

/** Whether `text` has every current hook entry of `agentId`. Throws `JsoncError` if `text` is malformed. */
export function hasHooks(text: string | undefined, agentId: AgentId, isWindows: boolean): boolean {
  if (text === undefined || isBlank(text)) return false;
  const hooks = findValue(text, parseObject(text), 'hooks', 'object');
  // `filter` validates every event, so that an error's line refers to the unedited text.
  const missingEntries = createHookEntries(agentId, isWindows).filter(([eventName, entry]) => {
    const nodes = (hooks && findValue(text, hooks, eventName, 'array')?.children) ?? [];
    return !nodes.some((node) => JSON.stringify(getNodeValue(node)) === JSON.stringify(entry));
  });
  return missingEntries.length === 0;
}

/** `text` must have none of the hooks of `agentId`. Throws `JsoncError` if it is malformed. */
export function addHooks(text: string | undefined, agentId: AgentId, isWindows: boolean): string {
  const { configVersion } = AGENTS[agentId];
  let edited = text === undefined || isBlank(text) ? '{}\n' : text;
  const root = parseObject(edited);
  if (configVersion && !findValue(edited, root, 'version', 'number'))
    edited = appendChild(edited, root, configVersion, 'version');
  for (const [eventName, entry] of createHookEntries(agentId, isWindows))
    edited = appendEntry(edited, eventName, entry);
  return edited;
}

/** Returns the first object in `node` with a command that contains `marker`. */
function findHandler(node: Node, marker: string): Node | undefined {
  const hasMarker = ({ children: [, value] = [] }: Node) =>
    value?.type === 'string' && String(value.value).includes(marker);
  if (node.type === 'object' && node.children?.some(hasMarker)) return node;
  return node.children?.map((child) => findHandler(child, marker)).find(Boolean);
}

/** Removes `node`, and each container below the root that would be left empty. */
function removeWithEmptyContainers(text: string, node: Node): string {
  const { parent } = node;
  if (!parent) return text;
  const isLastContent = parent.children?.every((child) => child === node || child.children?.[0]?.value === 'matcher');
  return parent.type === 'property' ||
    (parent.parent && isLastContent && !hasComments(text, parent.parent.type === 'property' ? parent.parent : parent))
    ? removeWithEmptyContainers(text, parent)
    : removeChild(text, parent, node);
}

/** Returns `undefined` if the hooks were the file's only content. Throws `JsoncError` if `text` is malformed. */
export function removeHooks(text: string | undefined, agentId: AgentId): string | undefined {
  if (text === undefined || isBlank(text)) return text;
  const hooks = findValue(text, parseObject(text), 'hooks', 'object');
  const handler = hooks && findHandler(hooks, getCallPathPrefix(agentId));
  if (!handler) return text;
  const edited = removeWithEmptyContainers(text, handler);
  return /^\s*\{\s*("version":\s*1\s*)?\}\s*$/.test(edited) ? undefined : removeHooks(edited, agentId);
}
