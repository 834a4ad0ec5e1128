import type { ReactiveElement } from 'lit';
import type { TableView } from '../../src/protocol/table';
import { postToHost, postCommand, pageSetup } from '../shared/host';
import { hasModifier, toKeybinding, toEntrySymbol } from '../shared/key-names';
import { FocusReporter } from './focus-reporter';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];
const SCROLLING_KEYS = /^(Arrow|Home|End|Page| $)/;
/** The keys that a focused element handles natively, by tag name. */
const NATIVE_KEYS_BY_TAG: Partial<Record<string, RegExp>> = {
  BUTTON: /^(Enter| )$/,
  INPUT: /^(Arrow|Home|End|Page)/,
  SECTION: SCROLLING_KEYS,
  P: SCROLLING_KEYS,
  ARTICLE: SCROLLING_KEYS,
};

/** Auto-repeat must not deal or switch games 30 times a second. Modified and non-table keys are left to the editor. */
function isRepeatAllowed(event: KeyboardEvent): boolean {
  const { key } = event;
  const isTableKey = key.length === 1 || key === 'Enter' || key === 'Escape';
  return !isTableKey || hasModifier(event) || pageSetup.repeating.includes(toKeybinding(event));
}

/** Returns whether `event` is a table keybinding. Until the host has sent that list, any plausible key counts. */
function mayBeBound(event: KeyboardEvent): boolean {
  if (pageSetup.bound.length > 0) return pageSetup.bound.includes(toKeybinding(event));
  return !hasModifier(event) && !/^(F\d+|Tab)$/.test(event.key);
}

/**
 * The table's keys are editor keybindings, so most key events propagate to the editor. This controller stops those that
 * the page handles, forwards those that arrive before the keybindings are active, and tracks whether the keyboard is in
 * use.
 */
export class KeyboardController {
  inUse = false;
  /** Whether the last key may have started an editor chord, in which case the next key belongs to the editor too. */
  private mayBeInChord = false;
  /** Hides the piles' key labels on blur, so that they show only while the table receives keys. */
  readonly focusReporter = new FocusReporter((hasFocus) => hasFocus || this.onBlur());

  constructor(
    private readonly host: ReactiveElement & { readonly view?: TableView },
    private readonly onKey: (key: string) => void,
  ) {
    document.addEventListener('keydown', (event) => this.onKeyDown(event));
    document.addEventListener('pointerdown', () => this.setInUse(false));
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (MODIFIERS.includes(event.key)) return;
    this.setInUse(true);
    this.onKey(event.key);
    const [target] = event.composedPath();
    const isNativeKey =
      target instanceof Element && NATIVE_KEYS_BY_TAG[target.tagName]?.test(event.key) && !hasModifier(event);
    if (isNativeKey || (event.repeat && !isRepeatAllowed(event)) || this.forwardKeyToHost(event))
      event.stopPropagation();
    this.mayBeInChord = hasModifier(event) && !pageSetup.bound.includes(toKeybinding(event));
  }

  /** Posts a key that no keybinding would handle. Returns whether it was posted. */
  private forwardKeyToHost(event: KeyboardEvent): boolean {
    const key = toKeybinding(event);
    const symbol = this.host.view?.entry && !this.mayBeInChord ? toEntrySymbol(event) : undefined;
    if (symbol) postToHost({ type: 'typed', sign: symbol, key });
    // The question mark is on a different key in each keyboard layout, so no keybinding can name it.
    else if (event.key === '?' && !event.ctrlKey && !event.metaKey) postCommand('showHelp');
    else if (!this.focusReporter.areKeybindingsActive && !this.mayBeInChord && mayBeBound(event))
      postToHost({ type: 'earlyKey', key });
    else return false;
    if (key.startsWith('ctrl')) event.preventDefault();
    return true;
  }

  /** Resets the state: a key that moved the focus away, such as Ctrl+Tab, did not start a chord. */
  private onBlur(): void {
    this.mayBeInChord = false;
    this.setInUse(false);
  }

  private setInUse(inUse: boolean): void {
    if (inUse !== this.inUse) this.host.requestUpdate();
    this.inUse = inUse;
  }
}
