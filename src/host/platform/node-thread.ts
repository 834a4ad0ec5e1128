import { Worker } from 'node:worker_threads';
import type { Thread, ThreadListener } from './platform';

/** A worker that exceeds this heap size is terminated, and its request fails. */
export const MAX_HEAP_MB = 64;

// The script is written for a web worker. A Node port has the same two methods that it uses.
const WEB_WORKER_SHIM = `
  const { parentPort, workerData } = require('node:worker_threads');
  globalThis.self = parentPort;
  require(workerData);`;

export function startNodeThread(path: string, listener: ThreadListener, heapMb = MAX_HEAP_MB): Promise<Thread> {
  const resourceLimits = { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: 16 };
  const worker = new Worker(WEB_WORKER_SHIM, { eval: true, workerData: path, resourceLimits });
  worker.on('message', (message) => listener.onMessage(message));
  worker.on('error', (error) => listener.onExit(error.stack ?? error.message));
  worker.on('exit', (code) => listener.onExit(`The worker ended with code ${code}.`));
  return Promise.resolve({ post: (message) => worker.postMessage(message), terminate: () => void worker.terminate() });
}
