import type { HostMessage } from '../../src/protocol/messages';
import { postToHost } from '../shared/host';
import { outerWindow } from '../shared/outer-frame';

/** Reports focus changes to the host, and tracks whether it has activated the table's keybindings since. */
export class FocusReporter {
  areKeybindingsActive = false;
  private serial = 0;
  private hasFocus?: boolean;
  private isPaletteKeyDown = false;

  constructor(private readonly onChange: (hasFocus: boolean) => void) {
    const abortController = new AbortController();
    for (const frame of new Set([window, outerWindow])) {
      for (const type of ['focus', 'blur']) frame.addEventListener(type, () => this.reportFocus(), abortController);
    }
    window.addEventListener('pagehide', () => abortController.abort());
    window.addEventListener('keydown', (event) => (this.isPaletteKeyDown = isPaletteShortcut(event)), true);
    window.addEventListener('pointerdown', () => (this.isPaletteKeyDown = false), true);
    this.reportFocus();
  }

  handleMessage(message: HostMessage): void {
    if (message.type === 'keysLive' && message.serial === this.serial) this.areKeybindingsActive = true;
    // A page that is hidden can lose the focus without an event.
    if (message.type === 'hidden') this.reportFocus();
    if (message.type === 'echo') postToHost(message);
  }

  private reportFocus(): void {
    const focused = outerWindow.document.hasFocus();
    // The editor focuses the inner frame 50 ms later, or never if its polling has just detected a blur.
    if (focused && !document.hasFocus()) queueMicrotask(() => window.focus());
    if (focused === this.hasFocus) return;
    this.hasFocus = focused;
    this.areKeybindingsActive = false;
    postToHost({ type: 'focus', focused, toPalette: !focused && this.isPaletteKeyDown, serial: ++this.serial });
    this.isPaletteKeyDown = false;
    this.onChange(focused);
  }
}

const isPaletteShortcut = ({ key, code, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  key === 'F1' || ((ctrlKey || metaKey) && (code === 'KeyP' || key.toLowerCase() === 'p'));
