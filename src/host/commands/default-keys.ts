import type { EditorView } from '../../core/table/editor-view';
import type { PageSetup } from '../../protocol/messages';
import { COMMANDS } from '.';
import { getKeybindings } from './command';

/** Returns the default keybindings in the form that the pages need. */
export function getDefaultKeybindings(): Pick<PageSetup, 'keys' | 'bound' | 'repeating'> {
  const keys = Object.entries(COMMANDS).flatMap(([name, command]) => {
    const [primaryBinding] = getKeybindings(command);
    const title = command.isInKeyGuide ? undefined : command.getTitle();
    return primaryBinding
      ? [{ command: `klondike.${name}`, key: primaryBinding.key, mac: primaryBinding.mac, title }]
      : [];
  });
  const repeating = Object.values(COMMANDS).flatMap((command) => (command.repeats ? getKeybindings(command) : []));
  return { keys, bound: getTableKeybindings().map(({ key }) => key), repeating: repeating.map(({ key }) => key) };
}

const getTableKeybindings = () =>
  Object.entries(COMMANDS).flatMap(([name, command]) =>
    getKeybindings(command).flatMap((key) => (key.anywhere ? [] : { ...key, name })),
  );

/** Finds the table's default binding of `pressedKey` under `context`. As in the editor, the last match wins. */
export function findCommandForKey(pressedKey: string, context: EditorView['context']) {
  const isSatisfied = (term: string) => (term.startsWith('!') ? !context[term.slice(1)] : context[term]);
  return getTableKeybindings()
    .filter(({ key, when }) => key === pressedKey && (when?.split(' && ').every(isSatisfied) ?? true))
    .at(-1);
}
