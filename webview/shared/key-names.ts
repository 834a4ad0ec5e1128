type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** Whether Ctrl, Cmd or Alt is held. Shift does not count. */
export const hasModifier = (event: KeyPress): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Returns a key press in keybinding syntax, such as "shift+n". Cmd is also mapped to `ctrl`. */
export function toKeybinding({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  // The editor identifies digits and non-Latin letters by their physical key, `code`.
  const usesKeyCode = code.startsWith('Digit') || (code.startsWith('Key') && key > '~');
  const name = usesKeyCode ? code.slice(-1) : key === ' ' ? 'space' : key.replace('Arrow', '');
  const modifiers = [(ctrlKey || metaKey) && 'ctrl', altKey && 'alt', shiftKey && 'shift'];
  return [...modifiers, name.toLowerCase()].filter(Boolean).join('+');
}

/** Maps the characters that resize a pile, and those on the same physical key in common layouts, to a symbol. */
const PILE_SIZE_SYMBOLS: Partial<Record<string, string>> = {
  '+': '+',
  '=': '+',
  '-': '-',
  '<': '<',
  ',': '<',
  '>': '>',
  '.': '>',
  '?': '?',
};

/**
 * Returns the symbol that `event` types during card entry, in any layout and Shift state; none with Ctrl, Cmd or Alt.
 */
export function toEntrySymbol(event: KeyPress): string | undefined {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (hasModifier(event) || !/^(.|Enter|Escape|Backspace|Delete|Arrow\w+)$/u.test(key)) return undefined;
  return (
    PILE_SIZE_SYMBOLS[key] ??
    toKeybinding({ key, code, ctrlKey, metaKey, altKey, shiftKey: shiftKey && key.length > 1 })
  );
}
