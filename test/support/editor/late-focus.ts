import type { Frame } from 'playwright-core';
import { waitUntil } from '../wait-until';
import type { EditorWindow } from './window';

/**
 * Makes the editor focus the page in `frame`, and intercepts its follow-up `focus` message to simulate a slow machine.
 * The returned function delivers the message and waits until the page's `focus()` is called.
 */
export async function delayFocusMessage(window: EditorWindow, frame: Frame): Promise<() => Promise<void>> {
  const { page } = window;
  const intercepted = await page.evaluateHandle(() => {
    const message: { deliver?(): void } = {};
    const { prototype } = MessagePort;
    const { postMessage } = prototype;
    prototype.postMessage = function (data, ...rest) {
      if (data?.channel !== 'focus') return postMessage.call(this, data, ...rest);
      prototype.postMessage = postMessage;
      message.deliver = () => this.postMessage(data);
    };
    return message;
  });
  await waitUntil(async () => {
    await window.execute('workbench.action.focusActiveEditorGroup');
    await page.waitForFunction((message) => message.deliver, intercepted, { timeout: 2000 });
  });
  return async () => {
    const calls = await frame.evaluateHandle(() => {
      const { focus } = globalThis;
      const counter = { count: 0 };
      globalThis.focus = () => (focus(), counter.count++);
      return counter;
    });
    await intercepted.evaluate((message) => message.deliver());
    await frame.waitForFunction(({ count }) => count > 0, calls);
  };
}
