import { t } from '../../src/language/message';
import type { PageCommand } from '../../src/protocol/commands';
import type { KeyRow } from '../../src/protocol/table';
import { pageSetup } from '../shared/host';

const isMac = /Mac/.test(navigator.userAgent);

/** Replaces each key in `binding`, such as "shift+n", with its entry in `names`, or else upper-cases it. */
function replaceKeyNames(binding: string, names: Partial<Record<string, string>>): string {
  return binding === 'shift+/' ? '?' : binding.replace(/\w+/g, (key) => names[key] ?? key.toUpperCase());
}

/** Formats `binding` for display on this platform: "Shift+N". */
const formatKeybinding = (binding: string, macBinding = binding.replace('ctrl', 'cmd')): string =>
  replaceKeyNames(isMac ? macBinding : binding, {
    ctrl: t`Ctrl`,
    cmd: t`Cmd`,
    shift: t`Shift`,
    enter: t`Enter`,
    escape: t`Escape`,
    backspace: '⌫',
  });

/** `aria-keyshortcuts` takes these names in every language. */
const ARIA_NAMES = {
  ctrl: isMac ? 'Meta' : 'Control',
  shift: 'Shift',
  enter: 'Enter',
  escape: 'Escape',
  backspace: 'Backspace',
};

/** Returns the first default key of command `name`: `label` for display, and `aria` for `aria-keyshortcuts`. */
export function getDefaultKey(name: PageCommand): { label: string; aria: string } | undefined {
  // In a puzzle, the hint's key shows the answer.
  const id = `klondike.${name === 'showAnswer' ? 'hint' : name}`;
  const binding = pageSetup.keys.find(({ command }) => command === id)?.key;
  return binding ? { label: formatKeybinding(binding), aria: replaceKeyNames(binding, ARIA_NAMES) } : undefined;
}

/** Returns a help row for each palette command that has a default key. */
export const buildCommandKeyRows = (): KeyRow[] =>
  pageSetup.keys.flatMap(({ key, mac, title }) =>
    title ? [{ keys: [formatKeybinding(key, mac)], meaning: title.replace('…', '') }] : [],
  );
