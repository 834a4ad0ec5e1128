import { setLocale } from '../../src/language/locale';
import type { PageCommand } from '../../src/protocol/commands';
import type { HostMessage, PageMessage, PageSetup } from '../../src/protocol/messages';
import { toKeybinding } from './key-names';
import { ignoreStaleFocusCalls } from './outer-frame';

const vscodeApi = acquireVsCodeApi();

/** Embedded in the HTML by the host, so that the first render has the right locale and keybindings. */
export const pageSetup = JSON.parse(document.getElementById('setup')?.textContent ?? '') as PageSetup;
setLocale(pageSetup.locale);

export const postToHost = (message: PageMessage): void => vscodeApi.postMessage(message);
export const postCommand = (name: PageCommand): void => postToHost({ type: 'command', name });

export const reportError = (error: unknown): void =>
  postToHost({ type: 'error', stack: String((Object(error) as Error).stack ?? error) });
window.addEventListener('error', ({ error }) => error !== null && reportError(error));
window.addEventListener('unhandledrejection', ({ reason }) => reportError(reason));

// The editor forwards keys to its keybindings without preventing the default: Ctrl+K would focus the browser's search
// bar.
window.addEventListener('keydown', (event) => toKeybinding(event) === 'ctrl+k' && event.preventDefault(), true);
ignoreStaleFocusCalls();

/** Persists `nonce` and `window` for a restored tab. Returns whether this HTML is loaded for the first time. */
export function savePageState(): boolean {
  const { nonce, window } = pageSetup;
  const isFirstLoad = (Object(vscodeApi.getState()) as { nonce?: unknown }).nonce !== nonce;
  vscodeApi.setState({ nonce, window });
  return isFirstLoad;
}

/** Subscribes `onMessage` and posts `ready`, since any message that the host sent earlier may have been lost. */
export function connectToHost(onMessage: (message: HostMessage) => void): void {
  window.addEventListener('message', ({ data }: MessageEvent<HostMessage>) => onMessage(data));
  postToHost({ type: 'ready', timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
}

/** Returns the webview URL of `path`, which is relative to the extension's root. */
export const getResourceUrl = (path: string): string => `${document.body.dataset.root ?? ''}/${path}`;
