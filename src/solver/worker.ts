/* oxlint-disable no-restricted-globals -- Only the worker's entry point accesses the thread's globals and the clock. */
import { handleSolverRequest } from './handle-request';
import type { SolverRequest, WorkerReply } from './requests';

const postReply = (message: WorkerReply) => self.postMessage(message);

self.addEventListener('message', ({ data }: MessageEvent<SolverRequest>) => {
  handleSolverRequest(data, () => performance.now()).then(
    (response) => postReply({ response }),
    (error: unknown) => postReply({ stack: String((Object(error) as Error).stack ?? error) }),
  );
});
