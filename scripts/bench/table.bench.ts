// Measures the table's speed in a real VS Code against an empty webview extension. Options: --runs
import { statSync } from 'node:fs';
import type { Frame } from 'playwright-core';
import { getWinningLine } from '../../test/support/data';
import type { EditorWindow } from '../../test/support/editor/window';
import {
  measureActivationTimes,
  benchmarkInEditor,
  computeMedian,
  formatMs,
  waitForIdle,
  reportResult,
  measureTimeToPaint,
} from './editor-measurements';

const FRAME_MS = 1000 / 60;
// Not multiples of `FRAME_MS`, so that the key presses are spread over all phases of a frame.
const KEY_INTERVALS_MS = { 'on a still table': 607, 'while cards are moving': 157 };

/** Returns the ms from `klondike.resume` to the end of the first visible frame. A hidden table retains its page. */
async function measureRevealTime(window: EditorWindow): Promise<number> {
  const webview = await (await window.table.waitForFrame()).parentFrame().frameElement();
  await window.openTextEditor();
  await waitForIdle(window);
  const paintedAt = webview.evaluate(async (element: HTMLElement) => {
    while (getComputedStyle(element).visibility !== 'visible') await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return Date.now();
  });
  const startedAt = await window.host.evaluate(
    (vscode) => [Date.now(), vscode.commands.executeCommand('klondike.resume')][0],
  );
  return (await paintedAt) - startedAt;
}

async function benchmarkOpening(window: EditorWindow, runCount: number): Promise<void> {
  const samples = { product: [], empty: [], firstOpen: [], open: [], reveal: [], emptyOpen: [] };
  for (let run = 0; run < runCount; run++) {
    const { product, empty } = await measureActivationTimes(window);
    samples.product.push(product);
    samples.empty.push(empty);
    await measureTimeToPaint(window, 'empty.open');
    samples.firstOpen.push(await measureTimeToPaint(window, 'klondike.newGame'));
    samples.emptyOpen.push(await measureTimeToPaint(window, 'empty.open'));
    samples.open.push(await measureTimeToPaint(window, 'klondike.newGame'));
    samples.reveal.push(await measureRevealTime(window));
  }
  const [product, empty, firstOpen, open, reveal, emptyOpen] = Object.values(samples).map(computeMedian);
  reportResult(
    'Activation',
    `${formatMs(product)}, empty ${formatMs(empty)}`,
    'under 10 ms more',
    product - empty < 10,
  );
  for (const [label, time, maxRatio] of [
    ['the first time', firstOpen, 2],
    ['later', open, 1.4],
    ['back from hiding', reveal, 1.4],
  ] as const) {
    const ratio = time / emptyOpen;
    reportResult(
      `Command to a playable table, ${label}`,
      `${formatMs(time)}, empty ${formatMs(emptyOpen)}: ${ratio.toFixed(2)}×`,
      `${maxRatio.toFixed(1)}×`,
      ratio <= maxRatio,
    );
  }
}

/**
 * Records the ms from each keydown to the end of the frame with the host's response. Returns a function that drains
 * them.
 */
async function recordKeyLatencies(frame: Frame): Promise<() => Promise<number[]>> {
  await frame.evaluate(() => {
    const times = ((globalThis as any).times = []);
    let pressedAt: number;
    addEventListener('keydown', (event) => (pressedAt = event.timeStamp), true);
    addEventListener('message', ({ data }) => {
      if (data.echoes || data.spoken)
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - pressedAt)));
    });
  });
  return () => frame.evaluate(() => (globalThis as any).times.splice(0));
}

async function measureKeyLatency(window: EditorWindow, frame: Frame, pressCount: number): Promise<number[]> {
  const drainLatencies = await recordKeyLatencies(frame);
  const medians = [];
  for (const intervalMs of Object.values(KEY_INTERVALS_MS)) {
    for (let press = 0; press < pressCount; press++) {
      await window.page.keyboard.press('d');
      await waitForIdle(window, intervalMs);
    }
    medians.push(computeMedian(await drainLatencies()));
  }
  return medians;
}

/** Returns the percentage of frames dropped during a 10 s elliptical drag from `origin`. */
async function measureDroppedFrames(
  window: EditorWindow,
  frame: Frame,
  origin: { x: number; y: number },
): Promise<number> {
  const { mouse } = window.page;
  await mouse.move(origin.x, origin.y);
  await mouse.down();
  await frame.evaluate(() => {
    const timestamps = ((globalThis as any).frameTimestamps = []);
    const recordFrame = (timestamp: number) => (timestamps.push(timestamp), requestAnimationFrame(recordFrame));
    requestAnimationFrame(recordFrame);
  });
  for (const start = Date.now(); Date.now() - start < 10_000;) {
    const angle = (Date.now() - start) / 400;
    await mouse.move(origin.x + 300 * (1 - Math.cos(angle)), origin.y + 120 * Math.sin(angle));
  }
  const timestamps: number[] = await frame.evaluate(() => (globalThis as any).frameTimestamps);
  await mouse.up();
  return 100 * (1 - (timestamps.length - 1) / Math.round((timestamps.at(-1) - timestamps[0]) / FRAME_MS));
}

async function benchmarkPlaying(window: EditorWindow, runCount: number): Promise<void> {
  await measureTimeToPaint(window, 'empty.open');
  const emptyFrame = await window.table.waitForFrame('#empty');
  const emptyLatencies = await measureKeyLatency(window, emptyFrame, 4 * runCount);
  const emptyDroppedPercent = await measureDroppedFrames(window, emptyFrame, { x: 300, y: 400 });

  await measureTimeToPaint(window, 'klondike.newGame', { deal: 1 });
  const frame = await window.table.waitForFrame();
  const latencies = await measureKeyLatency(window, frame, 4 * runCount);
  for (const [index, condition] of Object.keys(KEY_INTERVALS_MS).entries()) {
    const [time, empty] = [latencies[index], emptyLatencies[index]];
    reportResult(
      `A key’s effect painted, ${condition}`,
      `${formatMs(time)}, empty ${formatMs(empty)}`,
      'within one frame',
      time - empty <= FRAME_MS,
    );
  }

  await window.deal({ deal: 1, draw: 3 }, getWinningLine(1, 3).split(' ').slice(0, 89).join(' '));
  await waitForIdle(window, 1500);
  const droppedPercent = await measureDroppedFrames(window, frame, await window.table.getCardPoint('2', 6));
  reportResult(
    'Frames dropped dragging six cards',
    `${droppedPercent.toFixed(1)}%, empty ${emptyDroppedPercent.toFixed(1)}%`,
    'under 1%',
    droppedPercent < 1,
  );
}

/** Closing the tab terminates the worker, so each first hint includes a worker's startup. */
async function benchmarkHints(window: EditorWindow, runCount: number): Promise<void> {
  const [firstTimes, laterTimes] = [[], []];
  for (let deal = 1; deal <= runCount; deal++) {
    await measureTimeToPaint(window, 'klondike.newGame', { deal });
    await waitForIdle(window);
    const drainLatencies = await recordKeyLatencies(await window.table.waitForFrame());
    for (const samples of [firstTimes, laterTimes]) {
      await window.page.keyboard.press('h');
      await waitForIdle(window);
      samples.push(...(await drainLatencies()));
      await window.run('draw');
      await waitForIdle(window);
      await drainLatencies();
    }
  }
  reportResult(
    'A hint painted',
    `${formatMs(computeMedian(laterTimes))}, or ${formatMs(computeMedian(firstTimes))} the first time`,
    '100 ms',
    computeMedian(firstTimes) <= 100,
  );
}

async function benchmarkHiddenTable(window: EditorWindow): Promise<void> {
  await window.run('solve');
  const frame = await window.table.waitForFrame();
  await window.host.evaluate((vscode) => {
    const counts = ((globalThis as any).counts = { timers: 0, messages: 0 });
    for (const name of ['setTimeout', 'setInterval']) {
      const original = globalThis[name];
      globalThis[name] = (callback, ...rest) => {
        const isFromExtension = new Error().stack.split('\n')[2].includes('klondike.klondike');
        return original((...args) => ((counts.timers += Number(isFromExtension)), callback(...args)), ...rest);
      };
    }
    const panel = vscode.window.createWebviewPanel('probe', 'Probe', { viewColumn: 2, preserveFocus: true });
    const prototype = Object.getPrototypeOf(panel.webview);
    const { postMessage } = prototype;
    prototype.postMessage = function (message) {
      counts.messages++;
      return postMessage.call(this, message);
    };
    panel.dispose();
  });
  const countActivity = async (waitMs: number) => {
    await window.host.evaluate(() => Object.assign((globalThis as any).counts, { timers: 0, messages: 0 }));
    await waitForIdle(window, waitMs);
    return window.host.evaluate(() => (globalThis as any).counts);
  };
  const visibleCounts = await countActivity(5000);
  await window.openTextEditor();
  await waitForIdle(window);
  await frame.evaluate(() => {
    (globalThis as any).requests = 0;
    for (const name of ['setTimeout', 'requestAnimationFrame']) {
      const original = globalThis[name];
      globalThis[name] = (...args) => ((globalThis as any).requests++, original(...args));
    }
  });
  const { timers, messages } = await countActivity(20_000);
  const pageActivityCount = await frame
    .locator('klondike-board')
    .evaluate((board) => (globalThis as any).requests + board.shadowRoot.getAnimations().length);
  const measured = `${timers} timers, ${messages} messages, ${pageActivityCount} timers or animations in the page; visible for 5 s, ${visibleCounts.timers} and ${visibleCounts.messages}`;
  reportResult('Hidden for 20 s', measured, 'none', timers + messages + pageActivityCount === 0);
}

void benchmarkInEditor(async (window, runCount) => {
  const sizeKb = statSync('klondike.vsix').size / 1000;
  reportResult('Package', `${sizeKb.toFixed(0)} KB`, 'under 1,200 KB', sizeKb < 1200);
  await benchmarkOpening(window, runCount);
  await benchmarkPlaying(window, runCount);
  await benchmarkHints(window, runCount);
  await benchmarkHiddenTable(window);
});
